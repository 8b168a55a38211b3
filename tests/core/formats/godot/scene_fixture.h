#pragma once

#include "core/formats/format_error.h"
#include "core/formats/godot/scene_format.h"
#include "core/model/asset_path.h"
#include "tests/support/temporary_directory.h"

#include <QRegularExpression>
#include <QSet>

namespace escarp::test {

/// A Godot project in memory, at `/game`, whose scenes are in `/game/maps`. Its functions throw a `FormatError`.
class GodotProject {
public:
    std::map<std::string, std::string> files{{"/game/project.godot", "config_version=5"}};

    GodotProject() = default;
    GodotProject(const GodotProject&) = delete;

    Result<std::string> readFile(const std::string& path, const std::string& directory = "/game/maps") const {
        const auto match = files.find(toAbsoluteAssetPath(path, directory));
        return match != files.end() ? Result<std::string>(match->second)
                                    : failure("cannot-read", "there is no such file");
    }
    ReadContext getReadContext() const {
        return {.resolve = [this](const std::string& path) { return readFile(path); },
                .resolveDirectory =
                    [](const std::string& path) {
                        return path.empty() ? "/game/maps" : toAbsoluteAssetPath(path + "/..", "/game/maps");
                    }};
    }
    WriteContext getWriteContext(const std::string& directory = "/game/maps") const {
        return {.name = "level",
                .readSibling = [this, directory](const std::string& path) { return readFile(path, directory); },
                .directory = directory};
    }
    Result<LoadedLevel> load(const QString& scene) const {
        return readGodotScene(scene.toStdString(), getReadContext());
    }
    Level read(const QString& scene) const { return valueOrThrow(load(scene)).level; }
    QString write(const Level& level) const {
        return QString::fromStdString(valueOrThrow(writeGodotScene(level, getWriteContext())).bytes);
    }
    QString update(const QString& scene, const Level& level, const std::string& directory = "/game/maps") {
        const WrittenLevel written = valueOrThrow(
            updateGodotScene({scene.toStdString(), read(scene), getReadContext()}, level, getWriteContext(directory)));
        warnings = written.warnings;
        return QString::fromStdString(written.bytes);
    }

    std::vector<Diagnostic> warnings; ///< Of the last `update`.
};

inline QString readSceneFixture(const QString& name) {
    return QString::fromUtf8(contentsOf(ESCARP_SOURCE_DIR "/tests/fuzz/inputs/godot-scene/" + name + ".tscn"));
}

/// Empty, or the first line for which Godot's loader would reject `scene`: a section out of order, a resource that is
/// used before its definition, a node with no parent or a repeated name, or a name that metadata cannot have.
inline QString findSceneError(const QString& scene) {
    static const QRegularExpression header(R"re(^\[(\w+)(?: .*)?\]$)re");
    static const QRegularExpression id(R"re( id="(\w+)")re");
    static const QRegularExpression reference(R"re((?:Ext|Sub)Resource\("(\w+)"\))re");
    static const QRegularExpression node(R"re(^\[node name="([^".:@/%]+)"(?:.* parent="([^"]+)")?)re");
    static const QRegularExpression metadata(R"re(^metadata/[A-Za-z_]\w* = )re");
    const QStringList order{"gd_scene", "ext_resource", "sub_resource", "node", "connection", "editable"};
    qsizetype rank = 0;
    QSet<QString> ids;
    QSet<QString> paths;
    for (const QString& line : scene.split('\n')) {
        bool isValid = !line.contains("metadata/") || metadata.match(line).hasMatch();
        for (const QRegularExpressionMatch& match : reference.globalMatch(line)) {
            isValid = isValid && ids.contains(match.captured(1));
        }
        if (const QString tag = header.match(line).captured(1); order.contains(tag)) {
            isValid = isValid && std::exchange(rank, order.indexOf(tag)) <= order.indexOf(tag);
            const QString parent = node.match(line).captured(2);
            const QString path =
                parent.isEmpty() ? "." : QString(parent + '/' + node.match(line).captured(1)).remove("./");
            if (tag == "node") {
                isValid = isValid && !paths.contains(path) && (parent.isEmpty() || paths.contains(parent));
                paths.insert(path);
            } else if (tag.endsWith("_resource")) {
                isValid = isValid && !ids.contains(id.match(line).captured(1));
                ids.insert(id.match(line).captured(1));
            }
        }
        if (!isValid) {
            return line;
        }
    }
    return {};
}

/// The start of each line of `after` that `before` lacks, up to its ` = `, and with `-` those that `after` lacks.
inline QString listChangedLines(const QString& before, const QString& after) {
    const QStringList oldLines = before.split('\n');
    const QStringList newLines = after.split('\n');
    QStringList changes;
    for (const QString& line : newLines) {
        changes += oldLines.contains(line) ? QStringList() : QStringList(line.section(" = ", 0, 0));
    }
    for (const QString& line : oldLines) {
        if (!newLines.contains(line) && !changes.contains(line.section(" = ", 0, 0))) {
            changes += '-' + line.section(" = ", 0, 0);
        }
    }
    return changes.join('|');
}

} // namespace escarp::test
