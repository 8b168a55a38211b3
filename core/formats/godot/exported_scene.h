#pragma once

#include "core/formats/godot/scene_model.h"

/// Scenes that Escarp exported. The root holds the level file, and the cells and entities of the scene apply over it,
/// so that edits made in Godot are read too.
namespace escarp::godot {

bool isExportedScene(const SceneTree& tree);

struct ExportedScene {
    Level recordedLevel{}; ///< As it was last written, with no entities.
    Level level{};         ///< With the scene's cells, and no entities.
    SceneBindings bindings{};
};
ExportedScene readExportedScene(SceneTree& tree, std::vector<Diagnostic>& warnings);
/// Removes what concerns only the level file: its links, targets and reference image.
void removeEditorState(Level& level);
BoardFrame getExportedFrame(const SceneTree& tree, const Level& level);

WrittenLevel exportScene(const Level& level, const WriteContext& context);
/// Whether the two differ only in what a scene does not hold.
bool hasSameSceneContent(const Level& first, const Level& second);
/// `source` describes where the scene is now. The paths in the recorded level are relative to `outputDirectory`.
WrittenLevel updateExportedScene(SceneTree& tree, const Level& original, const Level& level, const WriteContext& source,
                                 const std::string& outputDirectory);

} // namespace escarp::godot
