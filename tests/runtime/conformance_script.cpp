#include "tests/runtime/conformance_script.h"

#include "core/formats/format_error.h"
#include "core/formats/game/game_format.h"
#include "core/model/entity_values.h"
#include "runtime/c/escarp.h"
#include "tests/runtime/conformance_coverage.h"
#include "tests/runtime/conformance_level.h"
#include "tests/runtime/reference_answers.h"

#include <random>

namespace escarp::test {
namespace {

/// Appends the lines for one level, and applies each edit to its own copy of that level.
class ScriptWriter {
public:
    ScriptWriter(ConformanceScript& script, Level level, unsigned index)
        : m_script(script), m_index(index), m_random(index), m_level(std::move(level)),
          m_file("level-" + std::to_string(index) + ".json") {
        m_script.files[m_file] = valueOrThrow(writeGameExport(m_level)).bytes;
        addLine(m_index % 2 == 0 ? Tokens{"load"} << m_file : Tokens{"reload"} << m_file << 0);
    }

    void writeCorridorQueries() {
        for (const UnitType& type : std::as_const(m_level.rules.unitTypes)) {
            for (const int y : {0, 2, 4, 6, 10}) {
                for (const int x : {0, 1}) {
                    const ScriptQuery query{.unitType = type.id, .team = {"player"}, .from = {x, y}};
                    addQuery("reach", query, {}, answerReach);
                    for (const Place target : {Place{3, y}, Place{5, y}}) {
                        addQuery("why", query, Tokens() << target, std::bind_back(answerWhy, target));
                        addQuery("path", query, Tokens() << target, std::bind_back(answerPath, std::vector{target}));
                    }
                }
            }
        }
    }

    void writeRandomCalls() {
        const Level original = m_level;
        addLine({"info"}, answerInfo(m_level));
        addLine({"art"}, answerArt(m_level));
        addPropertyLines();
        for (int round = 0; round < 6; ++round) {
            addQueries();
            addTileEdit();
            addUnitEdit();
            addEntityEdit();
        }
        addErrorLines(m_script.files[m_file]);
        addEntityLists();
        addQueries();

        const Units units = std::exchange(m_level, original).units;
        addLine(Tokens{"reload"} << m_file << ESCARP_RELOAD_KEEP_UNITS);
        m_level.units.clear();
        for (const auto& [id, unit] : units) {
            if (m_level.board.at(unit.place).exists()) {
                m_level.units.emplace(id, unit);
            }
        }
        addEntityLists();
        addQueries();
    }

private:
    int drawBelow(std::size_t bound) { return static_cast<int>(m_random() % bound); }
    bool drawOneIn(int odds) { return drawBelow(odds) == 0; }
    int drawFlag(int flag, int odds) { return drawOneIn(odds) ? flag : 0; }
    template <typename List>
    const auto& drawEntry(const List& list) {
        return *std::ranges::next(list.begin(), drawBelow(list.size()));
    }
    /// Usually a tile.
    Place drawPlaceNear(Place centre, int radius) {
        Place place;
        for (int attempt = 0; attempt == 0 || (attempt < 8 && !m_level.board.at(place).exists()); ++attempt) {
            place = {centre.x + drawBelow(2 * radius + 1) - radius, centre.y + drawBelow(2 * radius + 1) - radius,
                     drawBelow(m_level.board.layerCount())};
        }
        return place;
    }
    Place drawTilePlace() {
        Place place = drawPlaceNear({}, m_level.board.bounds().width() / 2);
        while (!m_level.board.at(place).exists()) {
            place = drawPlaceNear({}, 4);
        }
        return place;
    }

    void addLine(const Tokens& line, std::string answer = "ok") {
        m_script.lines.push_back(line.text);
        m_script.answers.push_back(std::move(answer));
    }
    void addError(const Tokens& line, escarp_status status) { addLine(line, "error " + std::to_string(status)); }
    void addEntityLists() {
        addLine(Tokens{"entities"} << ESCARP_KIND_UNIT, answerEntities(m_level, true));
        addLine(Tokens{"entities"} << ESCARP_KIND_ENTITY, answerEntities(m_level, false));
    }

    ScriptQuery drawQuery() {
        ScriptQuery query;
        const Unit& unit = drawEntry(m_level.units).second;
        if (drawOneIn(2)) {
            query.unit = unit.id;
            query.flags = drawFlag(ESCARP_QUERY_FROM, m_level.board.at(unit.place).exists() ? 5 : 1);
        }
        if (query.unit.empty() || drawOneIn(6)) {
            query.unitType = drawOneIn(2) ? UnitTypeId{"walk"} : drawEntry(m_level.rules.unitTypes).id;
        }
        if (query.unit.empty() || query.flags != 0) {
            query.from = drawOneIn(3) && m_level.board.at(unit.place).exists() ? unit.place : drawTilePlace();
        }
        query.team = drawOneIn(3) ? drawEntry(m_level.settings.teams).id : TeamId{};
        query.flags |= drawFlag(ESCARP_QUERY_IGNORE_UNITS, 8);
        query.flags |= drawFlag(ESCARP_QUERY_ODD_DIAGONAL, 5);
        query.move = drawOneIn(5) ? Cost{Cost::perPoint / 4 * (4 + drawBelow(28))} : Cost{};
        query.spent = drawOneIn(6) ? Cost{Cost::perPoint / 2 * drawBelow(5)} : Cost{};
        return query;
    }

    /// `getAnswer(level, query)` gives the expected answer.
    void addQuery(const char* command, const ScriptQuery& query, const Tokens& arguments,
                  const AnswerFunction& getAnswer) {
        addLine({command + (' ' + query.format()) + arguments.text}, getAnswer(m_level, query));
        countCoverage(m_script.coverage, command, m_level, query, m_script.answers.back(), getAnswer);
    }

    void addQueries() {
        const ScriptQuery base = drawQuery();
        const Place start = base.getStart(m_level);
        const auto addFlags = [&](int flags) {
            ScriptQuery query = base;
            query.flags |= flags;
            return query;
        };
        ScriptQuery reach = addFlags(drawFlag(ESCARP_QUERY_BANDS, 2));
        reach.flags |= drawFlag(ESCARP_QUERY_PASS_THROUGH, 2);
        reach.turns = drawBelow(4);
        addQuery("reach", reach, {}, answerReach);
        for (const int flags : std::array<int, 4>{0, 0, ESCARP_QUERY_APPROACH, ESCARP_QUERY_THIS_TURN}) {
            std::vector<Place> stops(drawOneIn(4) ? 2 : 1);
            Tokens arguments;
            for (Place& stop : stops) {
                arguments << (stop = flags == 0 ? drawTilePlace() : drawPlaceNear(start, 2));
            }
            addQuery("path", addFlags(flags), arguments, std::bind_back(answerPath, stops));
            const Place target = drawPlaceNear(start, 1 + drawBelow(4));
            addQuery("why", base, Tokens() << target, std::bind_back(answerWhy, target));
        }
        const Place target = drawPlaceNear(start, 2);
        if (m_level.board.at(target).exists()) {
            addQuery("target", base, Tokens() << target, std::bind_back(answerTarget, target));
        }
        if (drawOneIn(3)) {
            addQuery("field", addFlags(drawFlag(ESCARP_QUERY_HOLES, 2)), Tokens() << target,
                     std::bind_back(answerField, target));
        }
        const int radius = drawBelow(6);
        addQuery("visible", base, Tokens() << radius, std::bind_back(answerVisible, radius));
        addQuery("attackable", addFlags(drawFlag(ESCARP_QUERY_AFTER_MOVING, 4)), {}, answerAttackable);
    }

    void addTileEdit() {
        Place place = drawPlaceNear(drawEntry(m_level.units).second.place, 1);
        place.x += drawOneIn(4) ? 2 : 0;
        Board& board = m_level.board;
        Tile tile = board.at(place);
        TileDetail detail = board.detail(tile);
        // The export has a tile's final costs, so it cannot tell an override that equals its terrain's from none.
        if (detail.overrides.empty()) {
            tile.terrain = board.terrainKey(drawEntry(m_level.rules.terrains).id);
            detail.prop = {drawOneIn(5) ? "tree" : ""};
        }
        tile.height = static_cast<std::int16_t>(tile.height + drawBelow(3) - 1);
        if (drawOneIn(5)) {
            detail.ramp = Ramp{drawBelow(4), 1};
        }
        if (const Side side = drawBelow(m_level.grid().sideCount()); detail.walls.erase(side) == 0 && drawOneIn(2)) {
            detail.walls[side] = {};
        }
        tile.detail = board.detailKey(detail);
        board.set(place, drawOneIn(6) ? Tile{} : tile);
        const std::string answer = answerTile(m_level, place);
        addLine(Tokens{"set-tile"} << place << (answer == "ok" ? "- 0 - 0 0 0" : answer.substr(3)));
        addLine(Tokens{"tile"} << place, answer);
    }

    void addUnitEdit() {
        const UnitId id = drawEntry(m_level.units).first;
        const Place place = drawTilePlace();
        if (drawOneIn(2)) {
            Unit& unit = m_level.units.at(id);
            unit.place = place;
            unit.arrivalTurn = 1;
            unit.group.clear();
            addLine(Tokens{"move-unit"} << id.text << place);
        } else if (drawOneIn(3) && m_level.units.size() > 2) {
            m_level.units.erase(id);
            addLine(Tokens{"remove"} << ESCARP_KIND_UNIT << id.text);
        } else {
            const UnitId newId{"späher-" + std::to_string(m_script.lines.size())};
            const Unit unit{newId, drawEntry(m_level.rules.unitTypes).id, drawEntry(m_level.settings.teams).id, place};
            m_level.units[newId] = unit;
            addLine(Tokens{"add-unit"} << newId.text << unit.type.text << unit.team.text << place);
        }
    }

    void setProperty(escarp_kind kind, const std::string& id, const std::string& key, const PropertyValue& value) {
        Entity entity = *m_level.getEntityStores()[kind]->findEntity(id);
        valueOrThrow(setEntityProperty(m_level, entity, key, value));
        m_level.getStore(entity).setEntity(entity);
        // `id` may have referred into the entity that was replaced.
        addLine(Tokens{"set"} << kind << entity.getId() << key << formatValue(value));
        addLine(Tokens{"get"} << kind << entity.getId() << key, "ok " + formatValue(value));
    }

    void addEntityEdit() {
        const GameObject object = drawEntry(m_level.objects).second;
        if (const auto open = object.properties.find("open"); open == object.properties.end()) {
            const double move = 1.5 + drawBelow(5);
            setProperty(ESCARP_KIND_UNIT, drawEntry(m_level.units).first.text, "move", move);
        } else if (drawOneIn(4)) {
            m_level.objects.erase(object.id);
            addLine(Tokens{"remove"} << ESCARP_KIND_ENTITY << object.id.text);
        } else {
            setProperty(ESCARP_KIND_ENTITY, object.id.text, "open", !std::get<bool>(open->second));
        }
        if (!m_level.links.empty() && drawOneIn(4)) {
            setProperty(ESCARP_KIND_LINK, drawEntry(m_level.links).first.text, "cost", 0.5);
        }
    }

    void addPropertyLines() {
        for (const char* const id : {"schlüssel", "gate", "lever"}) {
            for (const auto& [key, value] : resolveEntityProperties(m_level, *m_level.objects.findEntity(id))) {
                addLine(Tokens{"get"} << ESCARP_KIND_ENTITY << id << key, "ok " + formatValue(value));
            }
        }
        if (m_index % 5 == 0) {
            setProperty(ESCARP_KIND_UNIT, "self", "health", std::int64_t{7});
            setProperty(ESCARP_KIND_ENTITY, "schlüssel", "label", "größer");
            setProperty(ESCARP_KIND_ENTITY, "schlüssel", "tint", ColourValue{0xff8000});
            setProperty(ESCARP_KIND_ENTITY, "schlüssel", "home", Place{-3, 4, 1});
            setProperty(ESCARP_KIND_ENTITY, "schlüssel", "holder", EntityReference::to<GameObject>({"lever"}));
            setProperty(ESCARP_KIND_ENTITY, "gate", "key", std::monostate());
        }
    }

    /// The lines that follow show that none of these changed the level.
    void addErrorLines(const std::string& json) {
        const std::string file = "truncated-" + std::to_string(m_index) + ".json";
        m_script.files[file] = json.substr(0, 1 + drawBelow(json.size() - 3));
        addError(Tokens{"reload"} << file << 0, ESCARP_ERROR_INVALID_EXPORT);
        addError(Tokens{"load"} << file, ESCARP_ERROR_INVALID_EXPORT);
        const Place place = drawTilePlace();
        const std::string& unit = drawEntry(m_level.units).first.text;
        addError(Tokens{"reach"} << ScriptQuery{.unitType = {"dragon"}, .from = place}.format(),
                 ESCARP_ERROR_UNKNOWN_ID);
        addError(Tokens{"reach"} << ScriptQuery{.unitType = {"walk"}, .from = {99, 99}}.format(), ESCARP_ERROR_NO_TILE);
        addError(Tokens{"move-unit"} << "dragon" << place, ESCARP_ERROR_UNKNOWN_ID);
        addError(Tokens{"move-unit"} << unit << Place{99, 99}, ESCARP_ERROR_NO_TILE);
        addError(Tokens{"add-unit"} << unit << "walk player" << place, ESCARP_ERROR_INVALID_ARGUMENT);
        addError(Tokens{"set-tile"} << place << "lava 0 - 0 0 0", ESCARP_ERROR_UNKNOWN_ID);
        addError(Tokens{"set-tile"} << Place{5000, 0} << "grass 0 - 0 0 0", ESCARP_ERROR_INVALID_ARGUMENT);
        addError({"set 4 gate open t:yes"}, ESCARP_ERROR_INVALID_ARGUMENT);
        addError({"get 4 gate ajar"}, ESCARP_ERROR_UNKNOWN_ID);
    }

    ConformanceScript& m_script;
    unsigned m_index;
    std::mt19937 m_random;
    Level m_level;
    std::string m_file;
};

} // namespace

ConformanceScript createConformanceScript() {
    constexpr unsigned levelCount = 36;
    ConformanceScript script;
    for (unsigned index = 0; index < levelCount; ++index) {
        const int side = index % 10 == 9 ? 36 : 10; // The larger boards span several search pages.
        ScriptWriter(script, createConformanceLevel(index, side), index).writeRandomCalls();
    }
    ScriptWriter(script, createCorridorLevel(Diagonals::None), levelCount).writeCorridorQueries();
    ScriptWriter(script, createCorridorLevel(Diagonals::Alternating), levelCount + 1).writeCorridorQueries();
    return script;
}

} // namespace escarp::test
