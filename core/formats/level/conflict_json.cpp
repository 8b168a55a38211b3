#include "core/formats/level/conflict_json.h"

#include "core/formats/level/level_format.h"
#include "core/model/merge_conflicts.h"

namespace escarp {

template <>
inline constexpr auto enumNames<ConflictKind> = wordList("edit", "deletion", "overlap", "invalid");

namespace {

constexpr int conflictFormatVersion = 3;

/// Each run is `[y, first x, last x, layer]`.
std::vector<std::vector<int>> encodeCellRuns(const std::vector<Place>& places) {
    std::vector<std::vector<int>> runs;
    for (Place next{.layer = -1}; const Place place : places) {
        if (place == next) {
            runs.back()[2] = place.x;
        } else {
            runs.push_back({place.y, place.x, place.x, place.layer});
        }
        next = {place.x + 1, place.y, place.layer};
    }
    return runs;
}

/// `cellCount` counts the cells of all conflicts, since a short run can stand for many.
std::vector<Place> decodeCellRuns(const std::vector<JsonValue>& runs, std::int64_t& cellCount) {
    std::vector<Place> places;
    for (const JsonValue& value : runs) {
        const std::vector<int> run = value.integers(-limits::coordinate, limits::coordinate);
        if (run.size() != 4 || run[1] > run[2] || run[3] < 0 || run[3] >= limits::layers ||
            (!places.empty() && places.back() >= Place{run[1], run[0], run[3]})) {
            value.throwFormatError("bad-conflict",
                                   ESCARP_TR("a run of cells is [y, first x, last x, layer], in ascending order"));
        }
        if (cellCount += run[2] - run[1] + 1; cellCount > limits::regionPlaces) {
            value.throwFormatError("count-limit", ESCARP_TR("the conflicts have more than %1 cells in all"),
                                   {std::to_string(limits::regionPlaces)});
        }
        for (int x = run[1]; x <= run[2]; ++x) {
            places.push_back({x, run[0], run[3]});
        }
    }
    return places;
}

JsonLine writeConflictLine(const MergeConflict& conflict) {
    JsonLine line = JsonLine().add("kind", conflict.kind).add("paths", conflict.part.paths);
    return conflict.part.places.empty() ? line : line.add("cells", encodeCellRuns(conflict.part.places));
}

/// A level file without `format` and `version`, by which the enclosing file would be misidentified.
RawJson writeNestedLevel(Level level, const std::string& directory) {
    level.settings.rulesFile.clear();
    const std::string file = valueOrThrow(writeLevelFile(level, {.directory = directory})).bytes;
    std::string text = "{";
    const std::size_t begin = file.find('\n', file.find("\"version\""));
    for (const char character : std::string_view(file).substr(begin, file.rfind('}') + 1 - begin)) {
        text.append(1, character).append(character == '\n' ? 6 : 0, ' ');
    }
    return {std::move(text)};
}

Level readNestedLevel(const JsonValue& value, const std::string& directory) {
    JsonObject(value).get("rules");
    const std::string file = "{\"format\":" + toJson(levelFormatName) + ",\"version\":" + toJson(levelFormatVersion) +
                             ',' + value.toJson().substr(1);
    const ReadContext context{.resolveDirectory = [&directory](const std::string& /*path*/) { return directory; }};
    return value.valueOrThrow(readLevelFile(file, context)).level;
}

} // namespace

void addConflicts(JsonWriter& page, const SharedArt<MergeConflicts>& conflicts, const std::string& directory) {
    if (conflicts->sets.empty()) {
        return;
    }
    page.openList("conflicts");
    for (const ConflictSet& set : conflicts->sets) {
        page.appendObject();
        page.addList("parts", set.conflicts, writeConflictLine);
        if (!set.theirs.settings.rulesFile.empty()) {
            page.add("theirRulesFile", set.theirs.settings.rulesFile);
        }
        page.add("theirs", writeNestedLevel(set.theirs, directory));
        page.close();
    }
    page.close();
}

SharedArt<MergeConflicts> readConflicts(JsonObject& owner, const std::string& directory) {
    SharedArt<MergeConflicts> conflicts;
    const std::optional<JsonValue> field = owner.findAdded("conflicts", conflictFormatVersion);
    std::int64_t cellCount = 0;
    for (const JsonValue& setValue : field ? field->list() : std::vector<JsonValue>()) {
        JsonObject setObject(setValue);
        ConflictSet set{.theirs = readNestedLevel(setObject.get("theirs"), directory)};
        setObject.read("theirRulesFile", set.theirs.settings.rulesFile);
        for (const JsonValue& value : setObject.get("parts").list()) {
            JsonObject object(value);
            MergeConflict& conflict = set.conflicts.emplace_back();
            object.read("kind", conflict.kind);
            object.get("paths").readInto(conflict.part.paths);
            if (conflict.part.paths.empty()) {
                value.throwFormatError("bad-conflict", ESCARP_TR("a conflict has no paths"));
            }
            conflict.part.places = decodeCellRuns(object.listOrNone("cells"), cellCount);
        }
        std::ranges::sort(set.conflicts);
        if (!set.conflicts.empty()) {
            conflicts.detach().sets.push_back(std::move(set));
        }
    }
    return conflicts;
}

} // namespace escarp
