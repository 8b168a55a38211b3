#pragma once

#include "core/formats/tiled/tilesets.h"
#include "core/model/level.h"

namespace escarp::tiled {

/// Whether a tile property of this name has a meaning in a map that Escarp wrote.
bool hasMeaningOnTile(const std::string& name);

constexpr const char* ignored = "ignore";

/// The `deck` that `properties` name under `name`, or 0. Takes it out of them.
int takeDeck(Properties& properties, const char* name, Element owner);
/// A value as it would be typed.
std::string textOf(const PropertyValue& value);

} // namespace escarp::tiled
