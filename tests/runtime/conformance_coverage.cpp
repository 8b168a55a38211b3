#include "tests/runtime/conformance_coverage.h"

#include "core/model/enum_names.h"
#include "runtime/c/escarp.h"

namespace escarp::test {
namespace {

using FeatureRemoval = std::function<void(Level&, ScriptQuery&)>;

template <typename Value>
FeatureRemoval resetTypeField(Value UnitType::* member, const std::type_identity_t<Value>& value = {}) {
    return [=](Level& level, ScriptQuery& /*query*/) {
        for (UnitType& type : level.rules.unitTypes) {
            type.*member = value;
        }
    };
}

template <typename Value>
FeatureRemoval resetRule(Value Rules::* member) {
    return [=](Level& level, ScriptQuery& /*query*/) { level.rules.*member = {}; };
}

template <typename Value>
FeatureRemoval resetDetail(Value TileDetail::* member) {
    return [=](Level& level, ScriptQuery& /*query*/) {
        Board(level.board).forEachTile([&](Place place, Tile tile) {
            if (tile.detail != 0) {
                TileDetail detail = level.board.detail(tile);
                detail.*member = TileDetail().*member;
                level.board.set(place, {tile.height, tile.terrain, level.board.detailKey(detail)});
            }
        });
    };
}

template <typename Value>
FeatureRemoval resetUnitField(Value Unit::* member) {
    return [=](Level& level, ScriptQuery& /*query*/) {
        level.units.modifyEach([=](Unit& unit) { unit.*member = Unit().*member; });
    };
}

FeatureRemoval toggleFlag(int flag) {
    return [=](Level& /*level*/, ScriptQuery& query) { query.flags ^= flag; };
}

/// By the command whose answers are compared.
const std::map<std::string, std::map<std::string, FeatureRemoval>>& getFeatures() {
    static const FeatureRemoval removeObjects = [](Level& level, ScriptQuery& /*query*/) { level.objects.clear(); };
    static const std::map<std::string, std::map<std::string, FeatureRemoval>> features{
        {"reach",
         {{"diagonals", resetRule(&Rules::diagonals)},
          {"difficult diagonals", resetRule(&Rules::difficultDiagonals)},
          {"corners", resetRule(&Rules::corners)},
          {"leftover points", resetRule(&Rules::leftover)},
          {"teleports", resetTypeField(&UnitType::reach)},
          {"bands", resetTypeField(&UnitType::bands)},
          {"climb", resetTypeField(&UnitType::climb)},
          {"drop", resetTypeField(&UnitType::drop)},
          {"climb cost", resetTypeField(&UnitType::climbCost)},
          {"gap jumps", resetTypeField(&UnitType::gapJump)},
          {"horizontal leaps", resetTypeField(&UnitType::leapStyle)},
          {"holes", resetTypeField(&UnitType::crossesHoles)},
          {"headroom", resetTypeField(&UnitType::bodyHeight)},
          {"footprints", resetTypeField(&UnitType::footprint, 1)},
          {"passing allies", resetTypeField(&UnitType::passesAllies)},
          {"passing enemies", resetTypeField(&UnitType::passesEnemies)},
          {"zones of control", resetTypeField(&UnitType::hasZone)},
          {"ignoring zones", resetTypeField(&UnitType::ignoresZones)},
          {"walls", resetDetail(&TileDetail::walls)},
          {"ramps", resetDetail(&TileDetail::ramp)},
          {"props", resetDetail(&TileDetail::prop)},
          {"overrides", resetDetail(&TileDetail::overrides)},
          {"own move", resetUnitField(&Unit::move)},
          {"reinforcements", resetUnitField(&Unit::arrivalTurn)},
          {"other units", toggleFlag(ESCARP_QUERY_IGNORE_UNITS)},
          {"odd diagonal", toggleFlag(ESCARP_QUERY_ODD_DIAGONAL)},
          {"pass through", toggleFlag(ESCARP_QUERY_PASS_THROUGH)},
          {"entities", removeObjects},
          {"spent points", [](Level& /*level*/, ScriptQuery& query) { query.spent = {}; }},
          {"links", [](Level& level, ScriptQuery& /*query*/) { level.links.clear(); }},
          {"alliances", [](Level& level, ScriptQuery& /*query*/) { level.settings.teams = defaultTeams(); }}}},
        {"path", {{"approach", toggleFlag(ESCARP_QUERY_APPROACH)}, {"this turn", toggleFlag(ESCARP_QUERY_THIS_TURN)}}},
        {"field", {{"holes", toggleFlag(ESCARP_QUERY_HOLES)}, {"other units", toggleFlag(ESCARP_QUERY_IGNORE_UNITS)}}},
        {"visible",
         {{"entities", removeObjects},
          {"walls", resetDetail(&TileDetail::walls)},
          {"props", resetDetail(&TileDetail::prop)}}},
        {"attackable", {{"own items", resetUnitField(&Unit::items)}, {"entities", removeObjects}}}};
    return features;
}

} // namespace

void countCoverage(std::map<std::string, int>& counts, const std::string& command, const Level& level,
                   const ScriptQuery& query, const std::string& answer, const AnswerFunction& getAnswer) {
    if (const auto features = getFeatures().find(command); features != getFeatures().end()) {
        for (const auto& [name, removeFeature] : features->second) {
            if (int& count = counts[std::string(command).append(": ").append(name)]; count < minCoverageCount) {
                Level changedLevel = level;
                ScriptQuery changedQuery = query;
                removeFeature(changedLevel, changedQuery);
                count += getAnswer(changedLevel, changedQuery) != answer ? 1 : 0;
            }
        }
    }
    const auto countChoice = [&]<typename Enum>(const std::string& group, Enum value) {
        for (const std::string_view name : enumNames<Enum>) {
            counts[std::string(group).append(name)] += name == nameOf(value) && answer != "ok" ? 1 : 0;
        }
    };
    countChoice(command + " on ", level.grid().shape());
    if (command == "reach" && !level.grid().isHex()) {
        countChoice("diagonals: ", level.rules.diagonals);
        countChoice("corners: ", level.rules.diagonals == Diagonals::None ? Corners::Both : level.rules.corners);
    }
    if (command == "why") {
        for (const char* const code : {"blocked", "climb", "closed", "cost", "drop", "entity", "headroom", "hole",
                                       "occupied", "pass-only", "prop", "uneven", "wall", "zone"}) {
            counts[std::string("why: ") + code] += answer.starts_with(std::string("ok ") + code + ' ') ? 1 : 0;
        }
    }
}

} // namespace escarp::test
