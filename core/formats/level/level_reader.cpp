#include "core/base/cause.h"
#include "core/formats/level/art_json.h"
#include "core/formats/level/conflict_json.h"
#include "core/formats/level/entity_json.h"
#include "core/formats/level/level_format.h"
#include "core/formats/level/map_link_json.h"
#include "core/formats/level/reference_image_json.h"
#include "core/formats/level/row_json.h"
#include "core/formats/level/rules_file.h"
#include "core/formats/level/rules_json.h"
#include "core/formats/level/scenario_json.h"
#include "core/model/level_art.h"
#include "core/model/validation.h"

#include <iterator>

namespace escarp {
namespace {

ProblemSuppression readDismissal(JsonObject& entry, std::string code) {
    ProblemSuppression dismissal{std::move(code)};
    entry.get("at").readInto(dismissal.place);
    entry.read("tileCount", dismissal.tiles);
    dismissal.unknownFields = entry.rest();
    return dismissal;
}

/// As compact JSON text.
std::string unknownEntry(const JsonObject& entry) {
    std::string text;
    for (const auto& [name, json] : entry.rest()) {
        text.append(text.empty() ? "" : ",").append(toJson(name)).append(":").append(json);
    }
    return '{' + text + '}';
}

ExportTarget readExportEntry(const JsonValue& value) {
    JsonObject entry(value);
    return {entry.get("path").text(), entry.get("format").text(), entry.rest()};
}

/// Takes the entries of `board` one by one, so that a passed limit stops the reading at once.
class BoardEntries {
public:
    explicit BoardEntries(LoadedLevel& loaded) : m_level(loaded.level), m_warnings(loaded.warnings) {}

    /// The level has its grid by now.
    void add(const JsonValue& value) {
        if (++m_count > limits::listEntries) {
            value.throwFormatError("count-limit", ESCARP_TR("a list has more than %1 entries"),
                                   {std::to_string(limits::listEntries)});
        }
        if (!value.isObject() && value.toJson() == endOfBoard) {
            return;
        }
        JsonObject entry(value);
        if (entry.has("tiles") && (entry.has("y") || entry.has("key"))) {
            readRow(entry, m_level, m_placer);
            return;
        }
        if (m_entities.readEntry(entry)) {
            return;
        }
        if (const auto code = entry.has("at") ? entry.findAdded("dismissed") : std::nullopt) {
            m_level.settings.dismissed.push_back(readDismissal(entry, code->text()));
        } else {
            if (m_level.settings.otherEntries.empty()) {
                m_warnings.push_back(
                    {"unknown-entry",
                     ESCARP_TR(
                         "this is not a row, a unit, a link, a region, a lane or an entity; it is kept, but not used"),
                     {},
                     value.location()});
            }
            m_level.settings.otherEntries.push_back(unknownEntry(entry));
        }
    }

    void finish() {
        m_entities.finish(m_warnings);
        std::ranges::sort(m_level.settings.dismissed);
    }

private:
    Level& m_level;
    std::vector<Diagnostic>& m_warnings;
    RowPlacer m_placer{m_level.board};
    EntityReader m_entities{m_level};
    int m_count = 0;
};

/// False if the level's shared rules cannot be read.
bool readRulesOfLevel(JsonObject& root, const ReadContext& source, LoadedLevel& loaded) {
    std::string& rulesFile = loaded.level.settings.rulesFile;
    root.read("rulesFile", rulesFile);
    if (rulesFile.empty()) {
        loaded.level.rules = withAbsoluteAssetPaths(readRulesObject(root.get("rules")), source.resolveDirectory({}));
        return true;
    }
    if (root.has("rules")) {
        throwFormatError("two-rules", ESCARP_TR("the level has both \"rules\" and a \"rulesFile\"; remove one"));
    }
    auto rules = source.resolve(rulesFile).and_then(readRulesFile);
    if (!rules) {
        rules.error().location.file.clear();
        loaded.warnings.push_back(withCause(
            {std::string(rulesFileUnreadable), ESCARP_TR("the shared rules in \"%1\" cannot be used"), {rulesFile}},
            rules.error()));
        return false;
    }
    loaded.level.rules = withAbsoluteAssetPaths(std::move(*rules), source.resolveDirectory(rulesFile));
    return true;
}

} // namespace

bool isLevelFile(std::string_view bytes) {
    return bytes.contains(toJson(levelFormatName));
}

Result<LoadedLevel> readLevelFile(std::string_view bytes, const ReadContext& source) {
    return catchFormatError([&] {
        LoadedLevel loaded;
        BoardEntries board(loaded);
        const auto add = [&](const JsonValue& entry) { board.add(entry); };
        const auto prepare = [&](JsonObject& root) {
            if (!root.has("format") || !root.has("version") || !root.has("grid")) {
                return false;
            }
            root.expectFormat(levelFormatName, levelFormatVersion);
            GridShape shape{};
            root.read("grid", shape);
            loaded.level.settings.grid = Grid(shape);
            return true;
        };
        const JsonDocument document(bytes, {"board", add, prepare}, ruleListLimits("rules."));
        JsonObject root{JsonValue(document)};
        root.expectFormat(levelFormatName, levelFormatVersion);

        loaded.level.settings = readSettings(root, std::move(loaded.level.settings));
        root.read("properties", loaded.level.settings.properties);
        std::ranges::transform(root.listOrNone("exports"), std::back_inserter(loaded.level.settings.exports),
                               readExportEntry);
        if (const auto scenario = root.findAdded("scenario", 3)) {
            loaded.level.settings.scenario = readScenario(*scenario);
        }
        if (const auto image = root.findAdded("referenceImage", 3)) {
            loaded.level.settings.referenceImage = readReferenceImage(*image, source.resolveDirectory({}));
        }
        if (const auto art = root.findAdded("art", artFormatVersion)) {
            loaded.level.art.detach() = readLevelArt(*art);
        }
        loaded.level.settings.mapLink = readMapLink(root, source.resolveDirectory({}));
        loaded.level.settings.conflicts = readConflicts(root, source.resolveDirectory({}));
        const bool hasRules = readRulesOfLevel(root, source, loaded);
        std::ranges::for_each(root.get("board").list(), add);
        board.finish();
        loaded.level.settings.unknownFields = root.rest();
        valueOrThrow(checkLevel(loaded.level));
        if (hasRules) {
            std::ranges::move(findDanglingReferences(loaded.level), std::back_inserter(loaded.warnings));
        }
        return loaded;
    });
}

} // namespace escarp
