#pragma once

#include "core/model/level.h"

namespace escarp::test {

/// One movement type and one unit type, both `walk` (move 5, climb and drop 1), and the terrains `grass` (cost 1),
/// `water` (cost 3) and `wall` (closed).
Rules plainRules();

/// A level with `plainRules`, drawn from 0,0 with a string per row: a digit is grass of that height, `.` grass at
/// height 0, `~` water, `#` wall, and a space a hole.
Level levelFromRows(const std::vector<std::string>& rows, GridShape shape = GridShape::Square);

/// Grass at height 0, from 0,0.
Level flatLevel(int width, int height, GridShape shape = GridShape::Square);

} // namespace escarp::test
