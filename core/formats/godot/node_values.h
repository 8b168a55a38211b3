#pragma once

#include "core/formats/godot/scene_editor.h"

namespace escarp::godot {

/// The values of `node` that belong to the game: its metadata, and the variables of its script. Escarp's own metadata,
/// and values of types that `Variant::toPropertyValue` lacks, are left out.
Properties readNodeValues(const Node& node);
/// Writes how `edited` differs from `original`: to the script's variable if the node sets one, and else to metadata.
void updateNodeValues(const Node& node, const Properties& original, const Properties& edited, SceneEditor& editor);
/// The property in which `node` holds the value `name`, or would hold it. Empty if there can be none.
std::string getValueKey(const Node& node, const std::string& name);
/// Whether Godot accepts `key` as the name of metadata, and `readNodeValues` would return it.
bool isMetadataName(const std::string& key);

} // namespace escarp::godot
