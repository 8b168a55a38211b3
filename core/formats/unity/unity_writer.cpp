#include "core/base/cause.h"
#include "core/formats/format_error.h"
#include "core/formats/losses.h"
#include "core/formats/names.h"
#include "core/formats/text_lines.h"
#include "core/formats/unity/asset_update.h"
#include "core/formats/unity/unity_format.h"

#include <yaml-cpp/emitter.h>

#include <utility>

namespace escarp {
namespace {

/// Rejects what the game could not load, and warns of what it would not see.
std::vector<Diagnostic> lossesInUnity(const Level& level) {
    rejectHexesAndDecks(level, "unity");
    std::vector<Diagnostic> warnings = partsLeftOut(level, {Part::Heights});
    if (level.settings.rows == RowDirection::South) {
        warnings.push_back(
            {"rows-negated",
             ESCARP_TR("the level's rows run south and Unity's z runs north, so z is the row number negated")});
    }
    return warnings;
}

/// A YAML scalar that every reader takes for this text, and not for a number, a date or a truth value.
std::string yamlText(const std::string& text) {
    constexpr auto reserved = wordList("y", "n", "yes", "no", "on", "off", "true", "false", "null");
    const std::string lower = lowered(text);
    const bool looksLikeWord = lower[0] >= 'a' && lower[0] <= 'z' && !std::ranges::contains(reserved, lower);
    YAML::Emitter emitter;
    emitter << YAML::EscapeNonAscii << (looksLikeWord ? YAML::Auto : YAML::DoubleQuoted) << text;
    return emitter.c_str();
}

/// `fallbackGuid` is used if the context has none.
std::string newAsset(const WriteContext& destination, const GroundInUnity& ground,
                     const std::string& fallbackGuid = {}) {
    constexpr std::size_t guidDigits = 32;
    std::string guid = lowered(trimmed(valueOrThrow(destination.findUnityScriptGuid())));
    guid = guid.empty() ? fallbackGuid : guid;
    if (guid.empty()) {
        throwFormatError("unity-guid-needed",
                         ESCARP_TR("a new asset needs the guid of the game's LevelData script, and there is no "
                                   "LevelData.cs.meta beside it or under an Assets folder around it"));
    }
    if (guid.size() != guidDigits || guid.find_first_not_of("0123456789abcdef") != std::string::npos) {
        throwFormatError("bad-guid", ESCARP_TR("\"%1\" is not a guid of 32 hex digits"), {guid});
    }
    std::string lines = ground.linesMissingFrom({}, "  ", "\n");
    std::string heading = R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &11400000
MonoBehaviour:
  m_ObjectHideFlags: 0
  m_CorrespondingSourceObject: {fileID: 0}
  m_PrefabInstance: {fileID: 0}
  m_PrefabAsset: {fileID: 0}
  m_GameObject: {fileID: 0}
  m_Enabled: 1
  m_EditorHideFlags: 0
)";
    heading += "  m_Script: {fileID: 11500000, guid: " + guid + ", type: 3}\n";
    heading += "  m_Name: " + yamlText(destination.name) + "\n  m_EditorClassIdentifier: \n";
    heading += lines.empty() ? "  tiles: []\n" : "  tiles:\n";
    return std::move(lines.insert(0, heading));
}

WrittenLevel overwrittenAsset(std::string_view bytes, const WriteContext& destination, const GroundInUnity& ground) {
    const LevelAsset asset(bytes);
    // With no list named "tiles", only the script tells a level from another asset that has a list of points.
    if (asset.list() == nullptr || asset.list()->key != LevelAsset::usualListName) {
        const std::string guid = lowered(destination.findUnityScriptGuid().value_or(""));
        if (!guid.empty() && guid != asset.scriptGuid()) {
            throwFormatError("not-a-level-asset",
                             ESCARP_TR("the asset has no list named \"tiles\", and belongs to a script "
                                       "other than LevelData"));
        }
    }
    return updateAsset(bytes, asset, ground);
}

/// A new asset in place of one that `updateError` kept from being updated.
WrittenLevel makeReplacementAsset(std::string_view existing, const Diagnostic& updateError, const WriteContext& context,
                                  const GroundInUnity& ground) {
    const std::string oldGuid = catchFormatError([&] { return LevelAsset(existing).scriptGuid(); }).value_or("");
    auto bytes = catchFormatError([&] { return newAsset(context, ground, oldGuid); });
    if (!bytes) {
        Diagnostic cause = updateError;
        const Location location = std::exchange(cause.location, {});
        const Diagnostic effect{bytes.error().code, ESCARP_TR("the file cannot be updated in place"), {}, location};
        throw FormatError{withCause(withCause(effect, cause), bytes.error(), ESCARP_TR("; "))};
    }
    return {.bytes = std::move(*bytes), .updateError = updateError};
}

} // namespace

Result<WrittenLevel> writeUnityAsset(const Level& level, const WriteContext& destination) {
    return catchFormatError([&] {
        const std::vector<Diagnostic> losses = lossesInUnity(level);
        const GroundInUnity ground(level);
        const std::string existing = valueOrThrow(destination.readExisting());
        if (existing.empty()) {
            return WrittenLevel{newAsset(destination, ground), losses};
        }
        auto written = catchFormatError([&] { return overwrittenAsset(existing, destination, ground); });
        if (written) {
            written->updatesInPlace = true;
        } else {
            written = makeReplacementAsset(existing, written.error(), destination, ground);
        }
        written->warnings.insert(written->warnings.begin(), losses.begin(), losses.end());
        return std::move(*written);
    });
}

std::string_view findUnityTileLines(std::string_view bytes) {
    const std::size_t heading = bytes.find("\n  tiles:");
    if (heading == std::string_view::npos) {
        return bytes;
    }
    const std::string_view section = bytes.substr(heading + 1);
    std::size_t end = section.find('\n');
    while (end != std::string_view::npos && section.substr(end + 1).starts_with("  - ")) {
        end = section.find('\n', end + 1);
    }
    // With any other indent, the end of the list is unknown.
    return end == std::string_view::npos || section.substr(end + 1).starts_with("   ")
               ? section
               : trimmed(section.substr(0, end));
}

} // namespace escarp
