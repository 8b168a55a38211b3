#include "core/formats/presets.h"

#include "core/formats/level/rules_json.h"

#include <preset_files.h>

#include <iterator>
#include <mutex>

namespace escarp {
namespace {

Preset presetFrom(const PresetFile& file) {
    const JsonDocument document(file.json);
    JsonObject object{JsonValue(document)};
    GridShape shape{};
    object.get("grid").readInto(shape);
    return {std::string(file.id),
            object.get("name").text(),
            object.get("summary").text(),
            object.get("resembles").text(),
            object.get("notModelled").text(),
            Grid(shape),
            readRulesObject(object.get("rules"))};
}

/// Readers ask for presets again and again, and most runs for only one. So each is parsed once, on first use.
const Preset& getParsedPreset(const PresetFile& file) {
    static std::array<std::once_flag, std::size(presetFiles)> flags;
    static std::array<std::optional<Preset>, std::size(presetFiles)> presets;
    const auto index = static_cast<std::size_t>(&file - std::data(presetFiles));
    std::call_once(flags[index], [&] { presets[index] = presetFrom(file); });
    return *presets[index];
}

} // namespace

std::vector<Preset> builtInPresets() {
    std::vector<Preset> presets;
    std::ranges::transform(presetFiles, std::back_inserter(presets), getParsedPreset);
    return presets;
}

std::optional<Preset> builtInPreset(std::string_view id) {
    const auto found = std::ranges::find(presetFiles, id, &PresetFile::id);
    return found != std::end(presetFiles) ? std::optional(getParsedPreset(*found)) : std::nullopt;
}

} // namespace escarp
