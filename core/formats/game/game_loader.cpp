#include "core/formats/game/game_content.h"
#include "core/formats/game/game_format.h"
#include "core/formats/level/rules_json.h"
#include "core/model/validation.h"

namespace escarp {
namespace {

std::vector<ListLimit> gameListLimits() {
    std::vector<ListLimit> lists = ruleListLimits("rules.");
    lists.insert(lists.end(), {{"units", limits::units},
                               {"reinforcements", limits::units},
                               {"entities", limits::objects},
                               {"entityTypes", limits::objectTypes},
                               {"links", limits::links},
                               {"regions", limits::regions},
                               {"lanes", limits::lanes},
                               {"surfaces", limits::boardSide * limits::layers},
                               {"surfaces.kinds", limits::boardSide},
                               {"surfaces.heights", limits::boardSide}});
    return lists;
}

template <typename List, typename IdType>
void requireDefinition(const List& list, const IdType& id, const char* listName) {
    if (findById(list, id) == nullptr) {
        throwFormatError("unknown-id", "\"%1\" is used but not defined", {id.text}, {.field = listName});
    }
}

} // namespace

GameContent readGameContent(std::string_view bytes) {
    const JsonDocument document(bytes, {}, gameListLimits());
    JsonObject root{JsonValue(document)};
    GameContent content{readGameLevel(root)};
    const Level& level = content.level;
    for (std::size_t key = 1; key < level.board.terrainKeyCount(); ++key) {
        requireDefinition(level.rules.terrains, level.board.terrainId(static_cast<Tile::TerrainKey>(key)),
                          "rules.terrains");
    }
    for (const auto& [id, unit] : level.units) {
        requireDefinition(level.rules.unitTypes, unit.type, "rules.unitTypes");
        requireDefinition(level.settings.teams, unit.team, "teams");
    }
    if (const std::optional<JsonValue> art = root.find("art")) {
        content.art = readGameArt(*art);
    }
    return content;
}

bool isGameExport(std::string_view bytes) {
    return bytes.contains(toJson(gameFormatName));
}

Result<LoadedLevel> readGameExport(std::string_view bytes, const ReadContext& /*source*/) {
    return catchFormatError([&] {
        const JsonDocument document(bytes, {}, gameListLimits());
        JsonObject root{JsonValue(document)};
        Level level = readGameLevel(root);
        std::vector<Diagnostic> warnings = findDanglingReferences(level);
        return LoadedLevel{std::move(level), std::move(warnings)};
    });
}

} // namespace escarp
