#pragma once

#include "core/formats/godot/board_frame.h"
#include "core/formats/godot/scene_editor.h"

/// Entities as nodes. A node that Escarp wrote holds its entity's line of the level file, over which its position and
/// its plain metadata apply. Of the game's own nodes, instances, markers, bodies and areas are objects, and paths are
/// lanes.
namespace escarp::godot {

struct EntityNode {
    const Node* node = nullptr;
    EntityReference reference{};
    bool hasRecord = false; ///< It has `metadata::entity`.
};

/// Adds the entities of the scene to `level`, which has its board and no entity. Returns them in the order of nodes.
std::vector<EntityNode> readEntities(SceneTree& tree, const BoardFrame& frame, Level& level,
                                     std::vector<Diagnostic>& warnings);
/// The same result for `level` as that call left it.
std::vector<EntityNode> findEntityNodes(SceneTree& tree, const BoardFrame& frame, const Level& level);

/// A level, and its position in a scene.
struct PlacedLevel {
    const Level& level;
    BoardFrame frame{};
};

/// Writes how the entities of `edited` differ from those of `original`, which was read from `tree`.
void updateEntities(SceneTree& tree, const PlacedLevel& original, const PlacedLevel& edited, SceneEditor& editor,
                    std::vector<Diagnostic>& warnings);

/// The field of an entity's record that has the plain metadata which is not among its stored properties.
constexpr const char* derivedValuesField = "godotMetadata";

Properties getCustomProperties(const Entity& entity);
void setCustomProperties(Entity& entity, Properties properties);
/// The points of the curve of a `Path2D` or `Path3D`. Each has its two handles, and then its position.
std::vector<std::array<glm::dvec3, 3>> readCurvePoints(SceneTree& tree, const Node& node);
void clearEntities(Level& level);

} // namespace escarp::godot
