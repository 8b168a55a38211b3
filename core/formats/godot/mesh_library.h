#pragma once

#include "core/formats/godot/scene_tree.h"

namespace escarp::godot {

/// What the greybox needs of an item of a `MeshLibrary`.
struct MeshItem {
    std::string name{};
    /// The highest point of its mesh, or else of its collision boxes, above its origin. None if neither can be read.
    std::optional<double> top{};
    std::optional<Colour> colour{}; ///< Of its first material, unless that has a texture.
};

/// The items of the library of the `GridMap` at `node`, by id. Empty, with a warning, if it cannot be read.
std::map<int, MeshItem> readMeshLibrary(SceneTree& tree, const Node& node, std::vector<Diagnostic>& warnings);

} // namespace escarp::godot
