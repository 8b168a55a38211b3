#include "core/formats/godot/scene_format.h"

#include "core/base/cause.h"
#include "core/formats/godot/exported_scene.h"
#include "core/formats/godot/grid_map.h"
#include "core/formats/godot/node_values.h"
#include "core/formats/godot/tile_map.h"
#include "core/formats/presets.h"
#include "core/model/asset_path.h"
#include "core/model/validation.h"

namespace escarp::godot {
namespace {

/// The nodes of a game's scene that hold its board. Of a scene with both kinds, the `GridMap` nodes do.
struct BoardNodes {
    GridMap gridMap;
    std::optional<TileMap> tileMap;

    BoardNodes(SceneTree& tree, std::vector<Diagnostic>& warnings) : gridMap(tree, warnings) {
        if (!gridMap.hasCells() && tileMap.emplace(tree, warnings).empty()) {
            tileMap.reset();
        }
        if (!tileMap && gridMap.empty()) {
            const Diagnostic error{
                "no-tiles", ESCARP_TR("the scene has no GridMap, and no TileMapLayer or TileMap with a TileSet")};
            const std::vector<Diagnostic>& causes = warnings.empty() ? tree.getWarnings() : warnings;
            throw FormatError{causes.empty() ? error : withCause(error, causes.front(), "; ")};
        }
    }
    BoardFrame getFrame(const Level& level) const { return tileMap ? tileMap->getFrame(level) : gridMap.getFrame(); }
};

void readGameScene(SceneTree& tree, Level& level, std::vector<Diagnostic>& warnings) {
    BoardNodes nodes(tree, warnings);
    inference::applyPresetChoice(tree.getLoader().getContext(), level);
    level.settings.rows = RowDirection::South;
    level.settings.properties = readNodeValues(tree.getRoot());
    if (nodes.tileMap) {
        nodes.tileMap->read(level, warnings);
    } else {
        nodes.gridMap.read(level, warnings);
    }
    if (level.rules.terrains.empty()) {
        level.rules.terrains.push_back(builtInPreset("classic")->rules.terrains.front());
    }
    readEntities(tree, nodes.getFrame(level), level, warnings);
    inference::warnIfNoObstacle(level, warnings);
}

WrittenLevel updateGameScene(SceneTree& tree, const Level& original, const Level& level) {
    WrittenLevel written;
    std::vector<Diagnostic> readWarnings;
    BoardNodes nodes(tree, readWarnings);
    if (level.grid() != original.grid() || level.settings.rows != original.settings.rows) {
        throwFormatError(
            "grid-mismatch",
            ESCARP_TR("the level's grid or row direction differs from the scene's; restore it, or export a new scene"));
    }
    SceneEditor editor(tree);
    if (nodes.tileMap) {
        nodes.tileMap->update(original, level, editor, written.warnings);
    } else {
        nodes.gridMap.update(original, level, editor, written.warnings);
    }
    updateNodeValues(tree.getRoot(), original.settings.properties, level.settings.properties, editor);
    const BoardFrame frame = nodes.getFrame(original);
    updateEntities(tree, {original, frame}, {level, frame}, editor, written.warnings);
    written.bytes = editor.finish();
    return written;
}

/// `res://` paths stay as they are, since Godot resolves them in whichever project the scene is.
void rebasePaths(WrittenLevel& written, const ReadContext& context, const WriteContext& destination) {
    SceneTree tree(std::move(written.bytes), context);
    SceneEditor editor(tree);
    for (const Section& section : tree.getFile().getSections()) {
        const Variant path = section.getAttribute("path");
        if (section.tag == "ext_resource" && path.exists() && !path.toString().contains("://")) {
            editor.replaceValue(
                path, formatString(toRelativeAssetPath(tree.getLoader().resolvePath(section), destination.directory)));
        }
    }
    written.bytes = editor.finish();
    if (written.bytes.contains("path=\"res://") &&
        findAncestorWithFile(destination.directory, "project.godot", destination.readSibling).empty()) {
        written.warnings.push_back(
            {"outside-project",
             ESCARP_TR("the scene is outside a Godot project, so its res:// paths cannot be resolved there")});
    }
}

} // namespace
} // namespace escarp::godot

namespace escarp {

bool isGodotScene(std::string_view bytes) {
    const std::string_view start =
        bytes.substr(godot::skipWhitespace(bytes, bytes.starts_with("\xef\xbb\xbf") ? 3 : 0));
    return start.starts_with("[gd_scene") || start.starts_with("[gd_resource") || bytes.starts_with("RSRC") ||
           bytes.starts_with("RSCC");
}

Result<LoadedLevel> readGodotScene(std::string_view bytes, const ReadContext& context) {
    return catchFormatError([&] {
        godot::SceneTree tree(std::string(bytes), context);
        LoadedLevel loaded{.warnings = tree.getWarnings()};
        Level& level = loaded.level;
        if (godot::isExportedScene(tree)) {
            level = godot::readExportedScene(tree, loaded.warnings).level;
            godot::readEntities(tree, godot::getExportedFrame(tree, level), level, loaded.warnings);
        } else {
            godot::readGameScene(tree, level, loaded.warnings);
        }
        valueOrThrow(checkLevel(level));
        loaded.warnings.append_range(findDanglingReferences(level));
        return loaded;
    });
}

Result<WrittenLevel> writeGodotScene(const Level& level, const WriteContext& destination) {
    return catchFormatError([&] { return godot::exportScene(level, destination); });
}

Result<WrittenLevel> updateGodotScene(const OriginalMap& original, const Level& level,
                                      const WriteContext& destination) {
    return catchFormatError([&] {
        valueOrThrow(checkLevel(level));
        godot::SceneTree tree(std::string(original.bytes), original.context);
        const std::string directory = original.context.resolveDirectory({});
        const bool isMoved = !directory.empty() && !destination.directory.empty() && directory != destination.directory;
        WrittenLevel written{std::string(original.bytes)};
        if (!godot::isExportedScene(tree)) {
            written = godot::updateGameScene(tree, original.level, level);
        } else if (isMoved || !godot::hasSameSceneContent(original.level, level)) {
            WriteContext source = destination;
            source.directory = directory;
            source.readSibling = original.context.resolve;
            written = godot::updateExportedScene(tree, original.level, level, source, destination.directory);
        }
        if (isMoved) {
            godot::rebasePaths(written, original.context, destination);
        }
        return written;
    });
}

} // namespace escarp
