#include "tests/runtime/reference_answers.h"

#include "core/analysis/sight.h"
#include "core/analysis/targets.h"
#include "core/art/art_resolver.h"
#include "core/movement/navigator.h"
#include "core/movement/neighbourhood.h"
#include "runtime/c/escarp.h"

#include <cmath>

namespace escarp::test {
namespace {

/// What escarp.h says that a query means.
struct ReferenceMover {
    ReferenceMover(const Level& source, const ScriptQuery& query)
        : level(source), occupancy(source, source.units), flags(query.flags) {
        mover.start = {query.getStart(level), query.spent,
                       hasFlag(ESCARP_QUERY_ODD_DIAGONAL) && level.rules.diagonals == Diagonals::Alternating &&
                           !level.grid().isHex()};
        mover.others = hasFlag(ESCARP_QUERY_IGNORE_UNITS) ? nullptr : &occupancy;
        const Unit* const unit = query.unit.empty() ? occupancy.unitAt(query.from) : &level.units.at(query.unit);
        if (unit != nullptr) {
            mover.self = unit->id;
            mover.team = unit->team;
        }
        mover.team = query.team.empty() ? mover.team : query.team;
        const bool hasOwnStats = unit != nullptr && (query.unitType.empty() || query.unitType == unit->type);
        type = hasOwnStats ? *level.resolveUnitType(*unit) : *findById(level.rules.unitTypes, query.unitType);
        type.move = query.move != Cost{} ? query.move : type.move;
    }

    bool hasFlag(int flag) const { return (flags & flag) != 0; }
    Navigator createNavigator() const { return {level, type}; }
    bool canHitFrom(const ObjectEffectCache& effects, Place from, Place target) const {
        return std::ranges::any_of(attackRangesOf(type),
                                   [&](AttackRange range) { return canHit(effects, type, range, from, target); });
    }
    bool sees(const ObjectEffectCache& effects, Place target, int radius) const {
        const auto parts = movement::coveredPlaces(level, mover.start.place, level.footprintOf(type.id));
        return std::ranges::any_of(parts, [&](Place part) {
            return attackDistance(level, part.cell(), target.cell()) <= radius && canSee(effects, type, part, target);
        });
    }

    const Level& level;
    Occupancy occupancy;
    int flags;
    Mover mover;
    UnitType type;
};

template <typename Predicate>
std::string listSurfaces(const Level& level, const Predicate& isListed) {
    Tokens answer{"ok"};
    forEachSurfaceIn(level.board, level.board.bounds(), [&](Place place) {
        if (isListed(place)) {
            answer << place;
        }
    });
    return answer.text;
}

struct ValueFormatter {
    std::string operator()(std::monostate /*unset*/) const { return "none"; }
    std::string operator()(bool value) const { return value ? "b:1" : "b:0"; }
    std::string operator()(std::int64_t value) const { return "n:" + std::to_string(value * Cost::perPoint); }
    std::string operator()(double value) const { return "n:" + std::to_string(std::llround(value * Cost::perPoint)); }
    std::string operator()(const std::string& text) const { return "t:" + text; }
    std::string operator()(const UnknownValue& value) const { return "t:" + value.json; }
    std::string operator()(ColourValue colour) const { return "c:" + std::to_string(colour.rgb); }
    std::string operator()(Place place) const { return "p:" + (Tokens() << place).text.substr(1); }
    std::string operator()(const EntityReference& reference) const {
        return (reference.type.text == Unit::typeId ? "r:0:" : "r:4:") + reference.id;
    }
    std::string operator()(const PropertyList& list) const {
        Tokens tokens{"l:" + std::to_string(list.items.size())};
        for (const PropertyValue& item : list.items) {
            tokens << formatValue(item);
        }
        return tokens.text;
    }
};

} // namespace

Tokens& Tokens::operator<<(Place place) {
    return *this << std::to_string(place.x) + ',' + std::to_string(place.y) + ',' + std::to_string(place.layer);
}

Place ScriptQuery::getStart(const Level& level) const {
    return unit.empty() || (flags & ESCARP_QUERY_FROM) != 0 ? from : level.units.at(unit).place;
}

std::string ScriptQuery::format() const {
    return (Tokens() << unit.text << unitType.text << team.text << from << flags << turns << move << spent)
        .text.substr(1);
}

std::string formatValue(const PropertyValue& value) {
    return std::visit(ValueFormatter(), value);
}

std::string answerInfo(const Level& level) {
    const CellRect bounds = level.board.bounds();
    return (Tokens{"ok"} << static_cast<int>(level.grid().shape()) << bounds.min.x << bounds.min.y << bounds.width()
                         << bounds.height() << level.board.layerCount() << static_cast<int>(level.board.tileCount()))
        .text;
}

std::string answerTile(const Level& level, Place place) {
    Tokens answer{"ok"};
    if (const Tile tile = level.board.at(place); tile.exists()) {
        const TileDetail& detail = level.board.detail(tile);
        const Ramp ramp = detail.ramp.value_or(Ramp{0, 0});
        int wallSides = 0;
        for (const auto& [side, wall] : detail.walls) {
            wallSides += 1 << side;
        }
        answer << level.board.terrainId(tile.terrain).text << tile.height << detail.prop.text << ramp.highSide
               << ramp.rise << wallSides;
    }
    return answer.text;
}

std::string answerEntities(const Level& level, bool listsUnits) {
    Tokens answer{"ok"};
    for (const auto& [id, unit] : listsUnits ? level.units : Units()) {
        answer << id.text << unit.type.text << unit.team.text << unit.place << unit.facing
               << (unit.isOnBoard() ? 1 : 0);
    }
    for (const auto& [id, object] : listsUnits ? GameObjects() : level.objects) {
        const auto holder = object.properties.find("holder");
        const bool isHeld =
            holder != object.properties.end() && std::holds_alternative<EntityReference>(holder->second);
        answer << id.text << object.type.text << object.team.text << object.places.front() << object.side
               << (isHeld ? 0 : 1);
    }
    return answer.text;
}

std::string answerArt(const Level& level) {
    Tokens answer{"ok"};
    ArtResolver resolver(level);
    const auto appendLayer = [&](const char* kind, const auto& resolve) {
        answer << kind;
        forEachSurfaceIn(level.board, level.board.bounds(), [&](Place place) {
            if (const ResolvedTile tile = resolve(place); tile.exists()) {
                answer << place << tile.tileset->path << tile.tile;
            }
        });
    };
    for (const ArtLayer& layer : level.art->layers) { // These levels have one layer, or no art.
        appendLayer("top", [&](Place place) { return resolver.resolveTerrain(place).top; });
        appendLayer("painted", [&](Place place) { return resolver.resolveLayer(layer, place); });
    }
    return answer.text;
}

std::string answerReach(const Level& level, const ScriptQuery& query) {
    const ReferenceMover reference(level, query);
    Navigator navigator = reference.createNavigator();
    std::vector<Reached> range;
    if (navigator.canStand(reference.mover)) {
        range = navigator.range(reference.mover, {reference.hasFlag(ESCARP_QUERY_BANDS), std::max(query.turns, 1)});
    }
    std::ranges::sort(range, {}, [](const Reached& tile) { return std::tie(tile.turn, tile.cost, tile.place); });
    Tokens answer{"ok"};
    for (const Reached& tile : range) {
        if (tile.canStop || reference.hasFlag(ESCARP_QUERY_PASS_THROUGH)) {
            answer << tile.place << tile.cost << tile.turn << tile.band << (tile.canStop ? 1 : 0);
        }
    }
    return answer.text;
}

std::string answerPath(const Level& level, const ScriptQuery& query, const std::vector<Place>& stops) {
    const ReferenceMover reference(level, query);
    Navigator navigator = reference.createNavigator();
    const RouteOptions options{reference.hasFlag(ESCARP_QUERY_THIS_TURN), reference.hasFlag(ESCARP_QUERY_APPROACH)};
    Tokens answer{"ok"};
    if (const std::optional<Route> route = navigator.route(reference.mover, stops, options);
        route && navigator.canStand(reference.mover)) {
        answer << route->cost() << route->turns();
        for (const RouteStep& step : route->steps) {
            answer << step.state.place << step.total << step.turn << static_cast<int>(step.kind);
        }
    }
    return answer.text;
}

std::string answerField(const Level& level, const ScriptQuery& query, Place target) {
    const ReferenceMover reference(level, query);
    std::vector<FieldEntry> field;
    reference.createNavigator().fieldTowards(reference.mover, target, field, SIZE_MAX,
                                             reference.hasFlag(ESCARP_QUERY_HOLES) ? FieldCells::SurfacesAndHoles
                                                                                   : FieldCells::Surfaces);
    Tokens answer{"ok"};
    for (const FieldEntry& entry : field) {
        answer << entry.place << entry.next << entry.cost;
    }
    return answer.text;
}

std::string answerAttackable(const Level& level, const ScriptQuery& query) {
    const ReferenceMover reference(level, query);
    std::vector<Reached> stops{{reference.mover.start.place}};
    if (reference.hasFlag(ESCARP_QUERY_AFTER_MOVING)) {
        stops = reference.createNavigator().range(reference.mover);
    }
    const ObjectEffectCache effects(level);
    TargetTiles targetTiles(level, reference.mover.team);
    return listSurfaces(level, [&](Place target) {
        return targetTiles.contains(target) && std::ranges::any_of(stops, [&](const Reached& stop) {
                   return stop.canStop && reference.canHitFrom(effects, stop.place, target);
               });
    });
}

std::string answerVisible(const Level& level, const ScriptQuery& query, int radius) {
    const ReferenceMover reference(level, query);
    const ObjectEffectCache effects(level);
    return listSurfaces(level, [&](Place target) { return reference.sees(effects, target, radius); });
}

std::string answerTarget(const Level& level, const ScriptQuery& query, Place target) {
    const ReferenceMover reference(level, query);
    const bool isAttackable = reference.canHitFrom(level, reference.mover.start.place, target);
    return (Tokens{"ok"} << (reference.sees(level, target, limits::boardSide) ? 1 : 0) + (isAttackable ? 2 : 0)).text;
}

std::string answerWhy(const Level& level, const ScriptQuery& query, Place target) {
    const ReferenceMover reference(level, query);
    const Mover& mover = reference.mover;
    Navigator navigator = reference.createNavigator();
    std::optional<Obstacle> obstacle = navigator.whyNot(mover, target);
    if (const Result<void> stands = navigator.canStand(mover); !stands) {
        obstacle = {stands.error(), mover.start.place, mover.start.place};
    } else if (const auto barrier = navigator.findBarrier(mover, target);
               barrier && obstacle && obstacle->reason.code != "entity") {
        obstacle = barrier->obstacle;
    }
    Tokens answer{"ok"};
    if (obstacle) {
        answer << obstacle->reason.code << obstacle->from << obstacle->to << obstacle->reason.message();
    }
    return answer.text;
}

} // namespace escarp::test
