#pragma once

#include "core/runtime/runtime_level.h"

// The answers that escarp-cli and the C ABI build from a navigator and the sight rule.
namespace escarp {

/// By turn, cost and place.
void sortRange(std::vector<Reached>& range);
void removePassOnlyTiles(std::vector<Reached>& range);

/// As `Navigator::whyNot`, but it also finds a closed door that lies beyond that function's bounded search.
std::optional<Obstacle> explainUnreachable(Navigator& navigator, const Mover& mover, Place target);

/// The `TargetTiles` that the mover can hit from its start, or with `movesFirst` after an ordinary move. Sorted.
std::vector<Place> findAttackableTiles(RuntimeLevel& level, const ResolvedMover& attacker, bool movesFirst);
/// Whether any of the mover's weapons can hit the surface `target` from its start.
bool canAttackTile(RuntimeLevel& level, const ResolvedMover& attacker, Place target);
/// Whether any cell of the mover's footprint is within `radius` cells of the surface `target`, and sees it.
bool canSeeTile(RuntimeLevel& level, const ResolvedMover& viewer, Place target, int radius);

} // namespace escarp
