#pragma once

#include "core/formats/format.h"

namespace escarp {

/// The `.map` of the Moving AI Lab's pathfinding benchmarks, with the rules that give its published lengths.
bool isMovingAiMap(std::string_view bytes);
Result<LoadedLevel> readMovingAiMap(std::string_view bytes, const ReadContext& source = {});

} // namespace escarp
