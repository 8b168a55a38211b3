#include "core/formats/project/project_file.h"

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"

namespace escarp {
namespace {

constexpr std::string_view projectFormatName = "escarp-project";
constexpr int projectFormatVersion = 1;

/// Accepts the backslashes of a path that was typed on Windows.
std::string readProjectPath(const JsonValue& value) {
    std::string path = value.text();
    std::ranges::replace(path, '\\', '/');
    if (path.empty() || path.starts_with('/') || path.contains(':') || path.contains('\0')) {
        value.throwFormatError("bad-path", ESCARP_TR("\"%1\" is not a path relative to the project file"), {path});
    }
    return path;
}

std::vector<std::string> readProjectPaths(JsonObject& root, std::string_view name) {
    std::vector<std::string> paths;
    std::ranges::transform(root.listOrNone(name), std::back_inserter(paths), readProjectPath);
    return paths;
}

ExportTarget readDefaultTarget(const JsonValue& value) {
    JsonObject entry(value);
    const JsonValue pathValue = entry.get("path");
    std::string path = readProjectPath(pathValue);
    if (!path.contains("{name}") && !path.contains("{path}")) {
        pathValue.throwFormatError(
            "bad-target", ESCARP_TR("\"%1\" needs {name} or {path}, so that each level has its own file"), {path});
    }
    return {std::move(path), entry.get("format").text(), entry.rest()};
}

} // namespace

Result<ProjectFile> readProjectFile(std::string_view bytes) {
    return catchFormatError([&] {
        constexpr int maxPathCount = 256;
        const JsonDocument document(bytes, {},
                                    {{"levels", maxProjectLevelCount},
                                     {"exports", limits::exportTargets},
                                     {"assets", maxPathCount},
                                     {"scripts", maxPathCount}});
        JsonObject root{JsonValue(document)};
        root.expectFormat(projectFormatName, projectFormatVersion);
        ProjectFile project;
        if (const auto rules = root.find("rules")) {
            project.rulesFile = readProjectPath(*rules);
        }
        project.assets = readProjectPaths(root, "assets");
        project.levels = readProjectPaths(root, "levels");
        std::ranges::transform(root.listOrNone("exports"), std::back_inserter(project.exports), readDefaultTarget);
        project.scripts = readProjectPaths(root, "scripts");
        project.unknownFields = root.rest();
        return project;
    });
}

Result<std::string> writeProjectFile(const ProjectFile& project) {
    JsonWriter writer;
    const auto addPaths = [&](std::string_view name, const std::vector<std::string>& paths) {
        if (!paths.empty()) {
            writer.addList(name, paths, std::identity());
        }
    };
    writer.add("format", projectFormatName);
    writer.add("version", projectFormatVersion);
    if (!project.rulesFile.empty()) {
        writer.add("rules", project.rulesFile);
    }
    addPaths("assets", project.assets);
    addPaths("levels", project.levels);
    if (!project.exports.empty()) {
        writer.addList("exports", project.exports, [](const ExportTarget& target) {
            return JsonLine().add("path", target.path).add("format", target.format).addExtras(target.unknownFields);
        });
    }
    addPaths("scripts", project.scripts);
    writer.addExtras(project.unknownFields);
    std::string bytes = writer.finish();
    return readProjectFile(bytes).transform([&](const ProjectFile& /*validated*/) { return std::move(bytes); });
}

} // namespace escarp
