#include "core/art/art_compositor.h"
#include "core/formats/godot/exported_scene.h"
#include "core/formats/godot/metadata_keys.h"
#include "core/formats/level/level_format.h"
#include "core/model/exported_objects.h"
#include "core/model/validation.h"

namespace escarp::godot {
namespace {

std::string formatRecordedLevel(Level level, const std::string& directory) {
    removeEditorState(level);
    clearEntities(level);
    return formatString(valueOrThrow(writeLevelFile(level, {.directory = directory})).bytes, true);
}

SceneModel buildModel(const Level& level, const WriteContext& context, const SceneBindings& bindings) {
    SceneModel model(
        level, context, bindings,
        context.directory.empty() ? "" : findAncestorWithFile(context.directory, "project.godot", context.readSibling));
    (bindings.is3d ? buildGridScene : buildTileScene)(model);
    return model;
}

/// The first pass. The second adds what depicts each entity under its node, wherever that is.
std::string writeEntities(SceneTree& tree, const Level& original, const Level& level,
                          std::vector<Diagnostic>& warnings) {
    SceneEditor editor(tree);
    updateEntities(tree, {original, getExportedFrame(tree, original)}, {level, getExportedFrame(tree, level)}, editor,
                   warnings);
    return editor.finish();
}

void bindEntities(SceneTree& tree, const Level& level, SceneBindings& bindings) {
    for (const EntityNode& entry : findEntityNodes(tree, getExportedFrame(tree, level), level)) {
        if (entry.hasRecord && entry.node->instance == nullptr) {
            bindings.entityPaths[entry.reference] = entry.node->path;
        }
    }
}

} // namespace

void removeEditorState(Level& level) {
    level.settings.rulesFile.clear();
    level.settings.exports.clear();
    level.settings.mapLink.reset();
    level.settings.referenceImage.reset();
    level.settings.conflicts = {};
}

WrittenLevel exportScene(const Level& level, const WriteContext& context) {
    valueOrThrow(checkLevel(level));
    const bool is3d = !context.showsArt || !hasTileArt(level) || !level.rules.art->models.bindings.empty();
    const std::string nodeType = formatTypeAttribute(is3d ? "Node3D" : "Node2D");
    const ReadContext noFiles;
    SceneTree skeleton("[gd_scene format=4]\n\n[node name=" + formatString(sanitizeNodeName(context.name)) + ' ' +
                           nodeType + "]\n" + (is3d ? "" : "texture_filter = 1\n"),
                       noFiles);
    WrittenLevel written;
    Level emptyLevel = level;
    clearEntities(emptyLevel);
    SceneTree tree(writeEntities(skeleton, emptyLevel, level, written.warnings), noFiles);
    SceneBindings bindings{&tree.getFile(), is3d, context.showsArt};
    bindEntities(tree, level, bindings);
    const SceneModel model = buildModel(level, context, bindings);
    const SceneModel emptyModel(emptyLevel, context, bindings, {});
    SceneEditor editor(tree);
    model.applyTo(tree, emptyModel, emptyModel, editor);
    editor.setProperty(tree.getRoot(), metadata::greybox, context.showsArt ? "" : "true");
    editor.setProperty(tree.getRoot(), metadata::level, formatRecordedLevel(level, context.directory));
    written.bytes = editor.finish();
    written.warnings.append_range(model.getWarnings());
    return written;
}

bool hasSameSceneContent(const Level& first, const Level& second) {
    std::array levels{first, second};
    for (Level& level : levels) {
        for (const auto& [id, object] : GameObjects(level.objects)) {
            if (!isExportedObject(level, object)) {
                level.objects.erase(id);
            }
        }
        removeEditorState(level);
    }
    return levels[0] == levels[1];
}

WrittenLevel updateExportedScene(SceneTree& tree, const Level& original, const Level& level, const WriteContext& source,
                                 const std::string& outputDirectory) {
    WrittenLevel written;
    const ReadContext& context = tree.getLoader().getContext();
    SceneTree next(writeEntities(tree, original, level, written.warnings), context);
    std::vector<Diagnostic> readWarnings;
    ExportedScene scene = readExportedScene(next, readWarnings);
    bindEntities(next, level, scene.bindings);
    Level recorded = original;
    std::tie(recorded.rules, recorded.board, recorded.art) =
        std::tie(scene.recordedLevel.rules, scene.recordedLevel.board, scene.recordedLevel.art);

    const SceneModel model = buildModel(level, source, scene.bindings);
    SceneEditor editor(next);
    model.applyTo(next, buildModel(recorded, source, scene.bindings), buildModel(original, source, scene.bindings),
                  editor);
    editor.setProperty(next.getRoot(), metadata::level, formatRecordedLevel(level, outputDirectory));
    written.bytes = editor.finish();
    return written;
}

} // namespace escarp::godot
