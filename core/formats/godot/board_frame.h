#pragma once

#include "core/formats/godot/scene_tree.h"
#include "core/model/level.h"

namespace escarp::godot {

/// Relates positions in the space of a scene to the board.
struct BoardFrame {
    bool is3d = false;
    /// To x and y of the plan. In 3D, z of the result is the height in steps.
    glm::dmat4 sceneToPlan{1};
    glm::dvec3 stepOffset{0}; ///< In 2D: the displacement of a tile that is one step higher.

    /// The centre of the surface at `place`.
    glm::dvec3 toScene(const Level& level, Place place) const;
    /// The surface at `position`. In 2D, where surfaces can hide each other, that is `hint` if it fits.
    Place toPlace(const Level& level, glm::dvec3 position, std::optional<Place> hint = {}) const;
};

} // namespace escarp::godot
