#pragma once

#include "runtime/c/escarp.h"

#include <memory>
#include <string_view>

namespace escarp::test {

using LevelPointer = std::unique_ptr<escarp_level, decltype(&escarp_destroy_level)>;

/// Null on failure.
inline LevelPointer loadRuntimeLevel(std::string_view json) {
    escarp_level* level = nullptr;
    escarp_load_level(json.data(), static_cast<std::int32_t>(json.size()), &level);
    return {level, escarp_destroy_level};
}

} // namespace escarp::test
