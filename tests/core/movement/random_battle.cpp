#include "tests/core/movement/random_battle.h"

#include "tests/support/boards.h"

namespace escarp::test {

RandomBattle::RandomBattle(unsigned seed, int side) : m_random(seed), m_side(side) {
    level.settings.grid = Grid(oneIn(3) ? static_cast<GridShape>(1 + below(4)) : GridShape::Square);
    m_layers = oneIn(2) ? 1 : 2 + below(2);
    m_clutter = 6 << below(4);
    m_relief = 1 + below(4);
    drawRules();
    drawType();
    for (int layer = 0; layer < m_layers; ++layer) {
        for (int index = 0; index < side * side; ++index) {
            level.board.set({index % side - side / 2, index / side - side / 2, layer}, drawTile(layer));
        }
    }
    for (int links = below(4); links > 0; --links) {
        drawLink();
    }
    start.place = anyPlace();
    if (oneIn(4)) {
        start.spent = anyCost() * (1 + below(2));
        start.oddDiagonals = level.rules.diagonals == Diagonals::Alternating && !level.grid().isHex() && oneIn(2);
        start.halted = oneIn(4);
    }
    drawUnits();
}

Cost RandomBattle::anyCost() {
    return {Cost::perPoint / 2 * (1 + below(6))};
}

Place RandomBattle::anyPlace() {
    Place place;
    for (int tries = 0; tries < 6 && (tries == 0 || !level.board.at(place).exists()); ++tries) {
        place = {below(m_side) - m_side / 2, below(m_side) - m_side / 2, below(m_layers)};
    }
    return place;
}

void RandomBattle::drawRules() {
    Rules& rules = level.rules = plainRules();
    rules.diagonals = static_cast<Diagonals>(below(5));
    rules.corners = static_cast<Corners>(below(3));
    rules.leftover = static_cast<Leftover>(below(2));
    rules.terrains[1].traversal.setEntry({"walk"}, {.cost = anyCost()});
    rules.terrains.push_back({{"ford"}, "Ford", 0, {{.access = Access::PassOnly}}});
    rules.unitTypes.push_back({.id = {"archer"}, .name = "Archer", .hasZone = true});
    rules.unitTypes.push_back({.id = {"giant"}, .name = "Giant", .footprint = 2, .hasZone = true});
}

void RandomBattle::drawRuleVariants() {
    Rules& rules = level.rules;
    rules.corners = oneIn(3) ? Corners::Solid : rules.corners;
    rules.difficultDiagonals = static_cast<DifficultDiagonals>(below(2));
    for (Terrain& terrain : rules.terrains) {
        terrain.blocksCorners = oneIn(2);
    }
    type.leapStyle = static_cast<LeapStyle>(below(2));
    if (type.leapStyle == LeapStyle::Horizontal && oneIn(2)) {
        type.gapJump = 1 + below(3);
    }
    rules.unitTypes.back().bodyHeight = 1 + below(3);
}

void RandomBattle::drawType() {
    type = level.rules.unitTypes.front();
    type.reach = oneIn(10) ? ReachStyle::Distance : ReachStyle::Path;
    type.move = Cost::points(2 + below(3));
    type.bands.assign(below(3), Cost::points(1));
    type.climb = oneIn(4) ? std::nullopt : std::optional(below(3));
    type.drop = oneIn(4) ? std::nullopt : std::optional(1 + below(3));
    type.climbCost = oneIn(4) ? Cost::points(1) : Cost{};
    type.gapJump = oneIn(3) ? 1 + below(3) : 0;
    type.crossesHoles = oneIn(4);
    type.bodyHeight = 1 + below(2);
    type.footprint = oneIn(4) ? 2 + below(4) / 3 : 1;
    type.passesAllies = oneIn(2);
    type.passesEnemies = oneIn(3);
    type.ignoresZones = oneIn(4);
    m_clutter *= type.footprint;
}

Tile RandomBattle::drawTile(int layer) {
    if (layer == 0 ? oneIn(m_clutter) : !oneIn(3)) {
        return {};
    }
    TileDetail detail;
    if (oneIn(m_clutter)) {
        detail.ramp = Ramp{below(4), 1 + below(3)};
    }
    while (oneIn(m_clutter / 2)) {
        Wall& wall = detail.walls[below(level.grid().sideCount())];
        wall.direction = static_cast<WallDirection>(below(3));
        wall.traversal.setEntry({"walk"}, oneIn(2) ? TraversalOverride{anyCost(), Access::Open} : TraversalOverride{});
    }
    if (oneIn(m_clutter * 2)) {
        detail.overrides.everyone = {anyCost(), static_cast<Access>(below(3))};
    }
    detail.prop = oneIn(m_clutter * 3) ? PropTypeId{"rock"} : PropTypeId{};
    detail.thickness = layer > 0 && oneIn(4) ? 2 : 1;
    const std::array oddities{"wall", "ford", "ford", "unknown"};
    const char* const terrain = oneIn(m_clutter) ? oddities.at(below(4)) : oneIn(m_clutter / 3) ? "water" : "grass";
    const int height = layer == 0 ? below(m_relief) : below(7) - 1;
    return {static_cast<std::int16_t>(height), level.board.terrainKey({terrain}), level.board.detailKey(detail)};
}

LinkId RandomBattle::drawLink() {
    Link link{{std::to_string(below(4))}, LinkKind::Portal, anyPlace(), anyPlace(), oneIn(2), anyCost()};
    link.to.layer += oneIn(10) ? 9 : 0;
    if (oneIn(3)) {
        link.allowed = {{oneIn(2) ? "walk" : "fly"}};
    }
    level.links[link.id] = link;
    return link.id;
}

void RandomBattle::drawUnits() {
    level.units = {{{"self"}, {{"self"}, type.id, {"player"}, start.place}}};
    const std::array kinds{"walk", "archer", "archer", "giant", "unknown"};
    for (int count = below(m_side * 2 / 3); count > 0; --count) {
        const UnitId id{std::to_string(count)};
        level.units[id] = {id, {kinds.at(below(5))}, {oneIn(2) ? "player" : "enemy"}, anyPlace()};
        if (m_hasScenario) {
            Unit& unit = level.units[id];
            unit.team = oneIn(3) ? TeamId{"neutral"} : unit.team;
            unit.arrivalTurn = oneIn(6) ? 2 : 1;
            unit.group = oneIn(6) ? "wave" : "";
        }
    }
    m_others = Occupancy(level, level.units);
}

void RandomBattle::drawObjectTypes() {
    const auto drawOverride = [this] {
        TraversalOverride entry;
        if (oneIn(2)) {
            entry.cost = Cost{anyCost().millionths / 2};
        }
        if (!oneIn(3)) {
            entry.access = static_cast<Access>(below(3));
        }
        return entry;
    };
    for (const char* const id : {"a", "b", "c"}) {
        ObjectType objectType{.id = {id}, .footprint = oneIn(3) ? 2 + below(2) : 1};
        objectType.properties = {{.key = "open", .kind = ValueKind::Boolean}};
        for (int count = 1 + below(2); count > 0; --count) {
            ObjectEffect effect{oneIn(4) ? "" : "open", oneIn(2), {drawOverride()}};
            effect.traversal.setEntry({oneIn(2) ? "walk" : "fly"}, oneIn(2) ? drawOverride() : TraversalOverride());
            objectType.effects.push_back(effect);
        }
        level.rules.objectTypes.push_back(objectType);
    }
}

GameObject RandomBattle::drawObject() {
    const std::array types{"a", "b", "c", "door", "door", "unknown"};
    GameObject object{{std::to_string(below(m_side * 2))}, {types.at(below(6))}};
    object.placement = std::array{Placement::Tile, Placement::Edge, Placement::Area, Placement::Path}.at(below(6) % 4);
    const bool hasManyPlaces = object.placement == Placement::Area || object.placement == Placement::Path;
    for (int count = hasManyPlaces ? 1 + below(8) : 1; count > 0; --count) {
        object.places.push_back(anyPlace());
    }
    if (object.placement == Placement::Area) {
        sortUnique(object.places);
    }
    object.side = hasManyPlaces ? 0 : below(level.grid().sideCount());
    object.properties["open"] = oneIn(2);
    return object;
}

void RandomBattle::drawScenario() {
    m_hasScenario = true;
    drawObjectTypes();
    for (int count = 2 + below(m_side * 2); count > 0; --count) {
        level.objects.setEntity(Entity::from(drawObject()));
    }
    level.settings.teams[0].alliance = level.settings.teams[2].alliance = oneIn(2) ? "crown" : "";
    drawUnits();
}

ChangeSet RandomBattle::editScenario() {
    if (oneIn(6)) {
        level.settings.teams[0].alliance = level.settings.teams[0].alliance.empty() ? "crown" : "";
        return {.teams = true};
    }
    GameObject object = drawObject();
    const Entity* const existing = level.objects.findEntity(object.id.text);
    EntityChange change{existing != nullptr ? *existing : Entity()};
    if (change.before && !oneIn(3)) {
        object = change.before.as<GameObject>();
        object.properties["open"] = !std::get<bool>(object.properties["open"]);
    }
    if (change.before && oneIn(5)) {
        level.objects.erase(object.id);
    } else {
        change.after = Entity::from(object);
        level.objects.setEntity(change.after);
    }
    ChangeSet changes;
    changes.addEntityChange(change);
    return changes;
}

ChangeSet RandomBattle::edit() {
    if (m_hasScenario && oneIn(2)) {
        return editScenario();
    }
    switch (below(12)) {
    case 0:
        return {.entities = {EntityReference::to<Link>(drawLink())}};
    case 1:
        drawRules();
        if (m_hasScenario) {
            drawObjectTypes();
        }
        return {.rules = true};
    case 2:
        start.place = anyPlace();
        drawUnits();
        return {.entities = {EntityReference::to<Unit>({"self"})}};
    default:
        break;
    }
    ChangeSet changes;
    for (int count = 1 + below(4); count > 0; --count) {
        Place place = level.links.empty() || !oneIn(6) ? anyPlace() : level.links.begin()->second.from;
        place.x += oneIn(8) ? 2 : 0;
        place.layer = oneIn(4) ? below(m_layers + 1) : place.layer;
        level.board.set(place, oneIn(4) ? Tile{} : drawTile(place.layer));
        changes.tiles.push_back(place);
    }
    return changes;
}

std::string spelled(const std::optional<Route>& route) {
    std::string text;
    for (const RouteStep& step : route ? route->steps : std::vector<RouteStep>{}) {
        text += step.state.place.toString() + " kind " + std::to_string(static_cast<int>(step.kind)) + " turn " +
                std::to_string(step.turn) + " total " + step.total.toString() + " spent " +
                step.state.spent.toString() + "; ";
    }
    return text;
}

} // namespace escarp::test
