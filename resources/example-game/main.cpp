// Loads a game export, and prints the way from its first unit to the first of that unit's enemies.
#include "core/formats/game/game_format.h"
#include "core/movement/navigator.h"

#include <fstream>
#include <iostream>

int fail(const std::string& message) {
    std::cerr << message << '\n';
    return 1;
}

int main(int argc, char** argv) {
    std::ifstream file(argc == 2 ? argv[1] : "", std::ios::binary);
    if (!file) {
        return fail("usage: example-game EXPORT.json");
    }
    const auto loaded = escarp::readGameExport(std::string(std::istreambuf_iterator<char>(file), {}));
    if (!loaded) {
        return fail(loaded.error().text());
    }
    const escarp::Level& level = loaded->level;
    const auto first = level.units.begin();
    const auto foe =
        std::ranges::find_if(level.units, [&](auto& one) { return one.second.team != first->second.team; });
    if (foe == level.units.end()) {
        return fail("the level needs units of two teams");
    }
    const escarp::Unit& unit = first->second;
    escarp::Navigator navigator(level, *escarp::findById(level.rules.unitTypes, unit.type));
    const escarp::Occupancy others(level, level.units);
    const escarp::Mover mover{.start = {unit.place}, .team = unit.team, .self = unit.id, .others = &others};
    const auto route = navigator.route(mover, foe->second.place, {.approach = true});
    if (!route) {
        return fail("there is no way");
    }
    for (const escarp::RouteStep& step : route->steps) {
        std::cout << step.state.place.toString() << " cost " << step.total.toString() << " turn " << step.turn << '\n';
    }
}
