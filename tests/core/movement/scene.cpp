#include "tests/core/movement/scene.h"

namespace escarp::test {

void Scene::addDeck(Place place, int height) {
    level.board.set(place, {static_cast<std::int16_t>(height), level.board.terrainKey({"grass"})});
}

void Scene::change(Place place, const std::function<void(TileDetail&)>& edit) {
    Tile tile = level.board.at(place);
    TileDetail detail = level.board.detail(tile);
    edit(detail);
    tile.detail = level.board.detailKey(detail);
    level.board.set(place, tile);
}

void Scene::addWall(Place place, Side side, const Wall& wall) {
    change(place, [&](TileDetail& detail) { detail.walls[side] = wall; });
}

void Scene::addUnit(Place place, const std::string& kind, const std::string& team) {
    if (level.rules.unitTypes.size() == 1) {
        level.rules.unitTypes.push_back({.id = {"archer"}, .name = "Archer", .hasZone = true});
        level.rules.unitTypes.push_back({.id = {"knight"}, .name = "Knight"});
    }
    const UnitId id{place.toString()};
    level.units[id] = {id, {kind}, {team}, place};
}

template <typename Question>
auto Scene::ask(const Question& question) const {
    const Occupancy others(level, level.units);
    Navigator navigator(level, type);
    return question(navigator, Mover{start, {"player"}, {}, &others});
}

std::vector<Reached> Scene::range(RangeOptions options) const {
    return ask([&](Navigator& navigator, const Mover& mover) { return navigator.range(mover, options); });
}

bool Scene::lit(Place place) const {
    return std::ranges::any_of(range(), [&](const Reached& tile) { return tile.place == place && tile.canStop; });
}

std::optional<Route> Scene::route(const std::vector<Place>& stops, RouteOptions options) const {
    return ask([&](Navigator& navigator, const Mover& mover) { return navigator.route(mover, stops, options); });
}

std::string Scene::costTo(Place target) const {
    const auto found = route({target});
    return found ? found->cost().toString() : "none";
}

std::string Scene::whyNot(Place target) const {
    const auto found = ask([&](Navigator& navigator, const Mover& mover) { return navigator.whyNot(mover, target); });
    return found ? found->reason.message() + ": " + found->from.toString() + " > " + found->to.toString() : "";
}

GameObject addObject(Level& level, const std::string& id, const std::string& type, Place place, Properties properties) {
    GameObject object{.id = {id}, .type = {type}, .places = {place}, .properties = std::move(properties)};
    level.objects.setEntity(Entity::from(object));
    return object;
}

GameObject addEdgeObject(Level& level, const std::string& id, const std::string& type, Place place, Side side,
                         Properties properties) {
    GameObject object{{id}, {type}, Placement::Edge, {place}, side, {}, std::move(properties)};
    level.objects.setEntity(Entity::from(object));
    return object;
}

std::string drawn(const std::optional<Route>& route) {
    if (!route) {
        return "none";
    }
    std::string text;
    int turn = 1;
    for (const RouteStep& step : route->steps) {
        for (; turn < step.turn; ++turn) {
            text += " |";
        }
        text += ' ' + step.state.place.toString();
    }
    return text.substr(1);
}

} // namespace escarp::test
