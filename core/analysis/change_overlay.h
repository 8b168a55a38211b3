#pragma once

#include "core/analysis/overlay.h"
#include "core/edit/conflict_resolution.h"

namespace escarp {

constexpr Colour conflictColour = 0xff4fd8;

constexpr Colour getChangeColour(ChangeKind kind) {
    constexpr std::array<Colour, 3> colours{0x2ecc71, 0xff5252, 0xffc933};
    return colours.at(static_cast<std::size_t>(kind));
}

/// Tints the places of `changes`, and over them those of `conflicts`. The legend has only the tints in use.
Overlay createChangeOverlay(std::span<const LevelChange> changes, std::span<const ConflictDescription> conflicts = {});

} // namespace escarp
