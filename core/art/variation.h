#pragma once

#include "core/grid/cell.h"

#include <cstdint>

namespace escarp {

/// A number that differs between neighbouring cells, to vary the decoration on them. The arithmetic is modulo 2^32.
constexpr std::uint32_t hashCellPosition(Cell cell) {
    const auto x = static_cast<std::uint32_t>(cell.x);
    const auto y = static_cast<std::uint32_t>(cell.y);
    return x * 73 + y * 151 + x * y * 17;
}

} // namespace escarp
