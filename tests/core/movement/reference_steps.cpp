#include "tests/core/movement/reference_steps.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace escarp::test {

ReferenceSteps::ReferenceSteps(const Level& level, const UnitType& type, const Mover& mover)
    : m_level(level), m_type(type), m_grid(level.grid()), m_bounds(level.board.bounds()),
      m_size(m_grid.isHex() ? 1 : type.footprint), m_teleports(type.reach == ReachStyle::Distance),
      m_diagonals(!m_grid.isHex() && level.rules.diagonals != Diagonals::None), m_team(mover.team) {
    for (const auto& [id, unit] : level.units) {
        for (const Place foot : id == mover.self || unit.arrivalTurn > 1 || !unit.group.empty()
                                    ? std::vector<Place>{}
                                    : feet(unit.place, level.footprintOf(unit.type))) {
            m_others.emplace(foot, &unit);
        }
    }
    applyObjects();
}

void ReferenceSteps::modifyDetail(Place place, const std::function<void(TileDetail&)>& modify) {
    if (Tile tile = m_level.board.at(place); tile.exists()) {
        TileDetail detail = detailAt(place);
        modify(detail);
        tile.detail = m_level.board.detailKey(detail);
        m_level.board.set(place, tile);
    }
}

std::optional<TraversalOverride> ReferenceSteps::getEffect(const GameObject& object) const {
    const ObjectType* const type = findById(m_level.rules.objectTypes, object.type);
    for (const ObjectEffect& effect : type != nullptr ? type->effects : std::vector<ObjectEffect>()) {
        if (effect.conditionKey.empty() || object.properties.at(effect.conditionKey) == effect.conditionValue) {
            TraversalOverride entry = effect.traversal.entry(m_type.movementType);
            entry.cost = entry.cost ? entry.cost : effect.traversal.everyone.cost;
            entry.access = entry.access ? entry.access : effect.traversal.everyone.access;
            return entry;
        }
    }
    return std::nullopt;
}

void ReferenceSteps::applyObjects() {
    constexpr Side wholeTile = -1;
    std::map<std::pair<Place, Side>, TraversalOverride> strictest;
    for (const auto& [id, object] : m_level.objects) {
        const std::optional<TraversalOverride> effect = getEffect(object);
        if (!effect) {
            continue;
        }
        const int size =
            m_grid.isHex() ? 1 : findById(std::as_const(m_level).rules.objectTypes, object.type)->footprint;
        for (const Place place : object.placement == Placement::Tile ? feet(object.places[0], size) : object.places) {
            if (hasTile(place)) {
                TraversalOverride& entry =
                    strictest[{place, object.placement == Placement::Edge ? object.side : wholeTile}];
                entry = {std::max(entry.cost, effect->cost), std::max(entry.access, effect->access)};
            }
        }
    }
    for (const auto& [where, entry] : strictest) {
        if (const auto [place, side] = where; side != wholeTile) {
            modifyDetail(levelWith(place, m_grid.neighbour(place.cell(), side)),
                         [&](TileDetail& detail) { detail.walls.erase(m_grid.opposite(side)); });
        }
    }
    for (const auto& [where, entry] : strictest) {
        modifyDetail(where.first, [&](TileDetail& detail) {
            if (where.second != wholeTile) {
                detail.walls[where.second] = {{{entry.cost, entry.access.value_or(Access::Open)}}};
            } else {
                const TraversalRule rule =
                    entry.over(m_level.traversalRuleOf(m_level.board.at(where.first), m_type.movementType));
                detail.overrides = {{rule.cost, rule.access}};
            }
        });
    }
}

bool ReferenceSteps::isAlly(const Unit& unit) const {
    const std::string& alliance = findById(m_level.settings.teams, m_team)->alliance;
    return unit.team == m_team ||
           (!alliance.empty() && findById(m_level.settings.teams, unit.team)->alliance == alliance);
}

std::vector<Place> ReferenceSteps::column(Cell cell) const {
    std::vector<Place> places;
    for (int layer = 0; layer < m_level.board.layerCount(); ++layer) {
        if (hasTile(Place::at(cell, layer))) {
            places.push_back(Place::at(cell, layer));
        }
    }
    return places.empty() ? std::vector{Place::at(cell, 0)} : places;
}

double ReferenceSteps::height(Place place, std::initializer_list<Side> towards) const {
    const auto& ramp = detailAt(place).ramp;
    double share = 0.5;
    for (const Side side : towards) {
        share += ramp && side == ramp->highSide ? 0.5 : 0;
        share -= ramp && side == m_grid.opposite(ramp->highSide) ? 0.5 : 0;
    }
    return m_level.board.at(place).height + (ramp && !m_grid.isHex() ? ramp->rise * share : 0);
}

double ReferenceSteps::roof(Place place) const {
    double lowest = 1e9;
    for (const Place other : column(place.cell())) {
        if (std::pair(height(other), other.layer) > std::pair(height(place), place.layer)) {
            const double underside = m_level.board.at(other).height - detailAt(other).thickness;
            lowest = std::min(lowest, other.layer == 0 ? -1e9 : underside);
        }
    }
    return lowest;
}

Place ReferenceSteps::levelWith(Place place, Cell cell) const {
    return std::ranges::min(column(cell), {}, [&](Place other) {
        return std::tuple(std::abs(height(other) - height(place)), -height(other), -other.layer);
    });
}

std::vector<Place> ReferenceSteps::feet(Place place, int size) const {
    std::vector<Place> places;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            places.push_back(x + y == 0 ? place : levelWith(place, {place.x + x, place.y + y}));
        }
    }
    return places;
}

bool ReferenceSteps::adjacent(Place one, Place other) const {
    const bool near = m_diagonals ? std::max(std::abs(one.x - other.x), std::abs(one.y - other.y)) == 1
                                  : m_grid.distance(one.cell(), other.cell()) == 1;
    return near && hasTile(one) && hasTile(other) && levelWith(one, other.cell()) == other &&
           levelWith(other, one.cell()) == one;
}

std::vector<const Unit*> ReferenceSteps::unitsOn(Place place) const {
    std::vector<const Unit*> units;
    for (const Place foot : feet(place, m_size)) {
        for (auto [entry, end] = m_others.equal_range(foot); entry != end; ++entry) {
            units.push_back(entry->second);
        }
    }
    return units;
}

bool ReferenceSteps::touches(Place place, Place target) const {
    std::vector aimedAt{target};
    for (auto [entry, end] = m_others.equal_range(target); entry != end; ++entry) {
        aimedAt.append_range(feet(entry->second->place, m_level.footprintOf(entry->second->type)));
    }
    const std::vector<Place> own = feet(place, m_size);
    return std::ranges::find_first_of(own, aimedAt, [&](Place one, Place other) { return adjacent(one, other); }) !=
           own.end();
}

bool ReferenceSteps::inZone(Place place) const {
    for (const Place foot : feet(place, m_size)) {
        for (const auto& [theirs, unit] : m_others) {
            if (!isAlly(*unit) && adjacent(foot, theirs) && !m_type.ignoresZones) {
                if (const UnitType* const type = findById(m_level.rules.unitTypes, unit->type); type && type->hasZone) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool ReferenceSteps::fits(Place place) const {
    const std::vector<Place> all = feet(place, m_size);
    for (const Place foot : all) {
        const bool fitting =
            hasTile(foot)
                ? m_level.traversalRuleOf(m_level.board.at(foot), m_type.movementType).access != Access::Closed &&
                      roof(foot) - height(foot) >= m_type.bodyHeight
                : m_type.crossesHoles && m_bounds.contains(foot.cell());
        const auto split = [&](Place other) {
            const Side side = other.x > foot.x ? 0 : 1;
            return other.cell() == m_grid.neighbour(foot.cell(), side) && !edgeOpen(foot, other, side) &&
                   !edgeOpen(other, foot, side + 2);
        };
        if (!fitting || std::ranges::any_of(all, split)) {
            return false;
        }
    }
    return true;
}

bool ReferenceSteps::canStop(Place place) const {
    const auto firm = [&](Place foot) {
        return hasTile(foot) &&
               m_level.traversalRuleOf(m_level.board.at(foot), m_type.movementType).access == Access::Open;
    };
    return fits(place) && std::ranges::all_of(feet(place, m_size), firm) && unitsOn(place).empty();
}

bool ReferenceSteps::canEnter(Place place) const {
    if (m_teleports) {
        return m_bounds.contains(place.cell()) && m_bounds.contains({place.x + m_size - 1, place.y + m_size - 1});
    }
    const auto passes = [&](const Unit* unit) { return isAlly(*unit) ? m_type.passesAllies : m_type.passesEnemies; };
    return fits(place) && std::ranges::all_of(unitsOn(place), passes) && (!inZone(place) || canStop(place));
}

Cost ReferenceSteps::groundCost(Place place) const {
    Cost dearest;
    for (const Place foot : feet(place, m_size)) {
        const Tile tile = m_level.board.at(foot);
        dearest =
            std::max(dearest, tile.exists() && !m_teleports ? m_level.traversalRuleOf(tile, m_type.movementType).cost
                                                            : Cost::points(1));
    }
    return dearest;
}

std::optional<double> ReferenceSteps::climb(Place from, double leaving, Place to, double arriving) const {
    if (!hasTile(from) || !hasTile(to)) {
        return 0;
    }
    const double head = std::max(leaving, arriving) + m_type.bodyHeight;
    const bool allowed = head <= roof(from) && head <= roof(to) && arriving - leaving <= m_type.climb.value_or(99) &&
                         leaving - arriving <= m_type.drop.value_or(99);
    return allowed ? std::optional(std::max(arriving - leaving, 0.0)) : std::nullopt;
}

ReferenceSteps::Extra ReferenceSteps::wallToll(Place from, Place to, Side side) const {
    Cost toll;
    for (const bool leaving : {true, false}) {
        for (const auto& [where, wall] : detailAt(leaving ? from : to).walls) {
            const bool acts =
                wall.direction == WallDirection::Both || (wall.direction == WallDirection::Leaving) == leaving;
            if (acts && where == (leaving ? side : m_grid.opposite(side))) {
                if (wall.traversalRule(m_type.movementType).access == Access::Closed) {
                    return std::nullopt;
                }
                toll += wall.traversalRule(m_type.movementType).cost;
            }
        }
    }
    return toll;
}

bool ReferenceSteps::edgeOpen(Place from, Place to, Side side) const {
    return wallToll(from, to, side) && climb(from, height(from, {side}), to, height(to, {m_grid.opposite(side)}));
}

ReferenceSteps::Extra ReferenceSteps::sideToll(Place from, Place to, Side side) const {
    Cost dearest;
    for (int foot = 0; foot < m_size * m_size; ++foot) {
        const Place start = feet(from, m_size)[foot];
        const Place end = feet(to, m_size)[foot];
        if (!edgeOpen(start, end, side)) {
            return std::nullopt;
        }
        dearest = std::max(dearest, *wallToll(start, end, side));
    }
    return dearest;
}

ReferenceSteps::Extra ReferenceSteps::climbCost(Place from, Place to, std::initializer_list<Side> out,
                                                std::initializer_list<Side> in) const {
    double most = 0;
    for (int foot = 0; foot < m_size * m_size; ++foot) {
        const Place start = feet(from, m_size)[foot];
        const Place end = feet(to, m_size)[foot];
        const auto climbed = climb(start, height(start, out), end, height(end, in));
        if (!climbed) {
            return std::nullopt;
        }
        most = std::max(most, *climbed);
    }
    return Cost::fromNumber(most * m_type.climbCost.toNumber());
}

bool ReferenceSteps::blocksDiagonal(Place from, Place beside, Place to, Side first, Side second) const {
    if (!hasTile(beside)) {
        return false;
    }
    const Tile tile = m_level.board.at(beside);
    const Terrain* const terrain = m_level.terrainOf(tile);
    const bool isFlat = terrain != nullptr && !terrain->blocksCorners && detailAt(beside).prop.empty();
    const bool isSolid = !isFlat && m_level.traversalRuleOf(tile, m_type.movementType).access == Access::Closed;
    if (!hasTile(from) || !hasTile(to)) {
        return isSolid;
    }
    const auto [low, high] =
        std::minmax({height(from, {first, second}), height(to, {m_grid.opposite(first), m_grid.opposite(second)})});
    if (beside.layer > 0 && tile.height - detailAt(beside).thickness - high >= m_type.bodyHeight) {
        return false;
    }
    const double top = height(beside, {m_grid.opposite(first), second});
    return roof(beside) - high < m_type.bodyHeight || top - high > m_type.climb.value_or(99) ||
           (isSolid && low - top <= m_type.bodyHeight);
}

bool ReferenceSteps::hinders(Place place) const {
    const Terrain* const terrain = m_level.terrainOf(m_level.board.at(place));
    if (terrain == nullptr || !detailAt(place).prop.empty()) {
        return false;
    }
    if (terrain->traversalRule(m_type.movementType).access == Access::Closed) {
        return !terrain->blocksCorners;
    }
    return terrain->traversalRule(m_type.movementType).cost > Cost::points(1);
}

bool ReferenceSteps::canLeapOver(Place start, Place place, double leaving, double arriving) const {
    const double top = std::max({height(place, {0}), height(place, {1}), height(place, {2}), height(place, {3})});
    return (top < leaving && top < arriving) ||
           (m_type.leapStyle == LeapStyle::Horizontal && top <= leaving && hinders(place) && !hinders(start));
}

bool ReferenceSteps::isLeapBlockedAt(Cell cell, Place from) const {
    return m_type.leapStyle == LeapStyle::Horizontal && std::ranges::any_of(m_others, [&](const auto& entry) {
               const auto& [place, unit] = entry;
               const UnitType* const type = findById(m_level.rules.unitTypes, unit->type);
               const double offset = height(place) - height(from);
               return place.cell() == cell && hasTile(place) && offset < m_type.bodyHeight &&
                      -offset < (type != nullptr ? type->bodyHeight : 1) &&
                      !(isAlly(*unit) ? m_type.passesAllies : m_type.passesEnemies);
           });
}

ReferenceSteps::Extra ReferenceSteps::cornerToll(Place from, Place to, Side first, Side second) const {
    const Cell cell = m_grid.neighbour(from.cell(), first);
    Extra toll;
    const bool solidsBlock = m_level.rules.corners == Corners::Solid;
    if (m_level.rules.corners == Corners::Neither || solidsBlock) {
        for (int foot = 0; foot < m_size * m_size; ++foot) {
            const Place beside = feet(levelWith(from, cell), m_size)[foot];
            const Extra out = wallToll(feet(from, m_size)[foot], beside, first);
            const Extra in = wallToll(beside, feet(to, m_size)[foot], second);
            if (!out || !in ||
                (solidsBlock &&
                 blocksDiagonal(feet(from, m_size)[foot], beside, feet(to, m_size)[foot], first, second))) {
                return std::nullopt;
            }
            toll = std::max(toll, Extra(*out + *in));
        }
        return toll;
    }
    for (const Place beside : column(cell)) {
        const Extra out = sideToll(from, beside, first);
        const Extra in = sideToll(beside, to, second);
        if (fits(beside) && out && in) {
            toll = std::min(toll.value_or(*out + *in), *out + *in);
        }
    }
    return toll;
}

ReferenceSteps::Extra ReferenceSteps::leapExtra(Place from, Place to, Side side, int gap) const {
    Cost dearest;
    double most = 0;
    int lanes = 0;
    for (const Place start : feet(from, m_size)) {
        for (const Place end : feet(to, m_size)) {
            std::vector line{start.cell()};
            while (std::ssize(line) < gap + 2) {
                line.push_back(m_grid.neighbour(line.back(), side));
            }
            if (line.back() != end.cell()) {
                continue;
            }
            const double leaving = height(start, {side});
            const double arriving = height(end, {m_grid.opposite(side)});
            std::vector under{start};
            for (const Cell cell : std::span(line).subspan(1, gap)) {
                if (isLeapBlockedAt(cell, from)) {
                    return std::nullopt;
                }
                under.push_back({0, 0, -1});
                for (const Place place : column(cell)) {
                    const int underside = m_level.board.at(place).height - detailAt(place).thickness;
                    if (hasTile(place) && canLeapOver(start, place, leaving, arriving)) {
                        under.back() =
                            !hasTile(under.back()) || height(place) >= height(under.back()) ? place : under.back();
                    } else if (hasTile(place) &&
                               (place.layer == 0 || underside < std::max(leaving, arriving) + m_type.bodyHeight)) {
                        return std::nullopt;
                    }
                }
            }
            under.push_back(end);
            Extra toll = Cost{};
            for (int index = 0; index <= gap && toll; ++index) {
                const Extra more = wallToll(under[index], under[index + 1], side);
                toll = more ? Extra(*toll + *more) : std::nullopt;
            }
            const auto climbed = climb(start, leaving, end, arriving);
            if (!toll || !climbed || !hasTile(start) || !hasTile(end) ||
                (m_type.leapStyle == LeapStyle::Horizontal && arriving > leaving)) {
                return std::nullopt;
            }
            dearest = std::max(dearest, *toll);
            most = std::max(most, *climbed);
            ++lanes;
        }
    }
    return lanes > 0 ? Extra(dearest + *Cost::fromNumber(most * m_type.climbCost.toNumber())) : std::nullopt;
}

void ReferenceSteps::addStraight(Place place, Side side, std::vector<ReferenceStep>& steps) const {
    Cell cell = place.cell();
    for (int cells = 1; cells <= m_size + (m_teleports ? 0 : m_type.gapJump); ++cells) {
        cell = m_grid.neighbour(cell, side);
        for (const Place to : column(cell)) {
            Extra extra;
            if (cells == 1) {
                const Extra toll = sideToll(place, to, side);
                extra = toll ? Extra(*toll + *climbCost(place, to, {side}, {m_grid.opposite(side)})) : std::nullopt;
                extra = m_teleports ? Cost{} : extra;
            } else if (cells > m_size) {
                extra = leapExtra(place, to, side, cells - m_size);
            }
            if (extra) {
                const Cost cost = groundCost(to) + *extra + Cost::points(cells - 1);
                steps.push_back({to, cells == 1 ? StepKind::Walk : StepKind::Leap, cost, cost});
            }
        }
    }
}

void ReferenceSteps::addDiagonal(Place place, Side first, std::vector<ReferenceStep>& steps) const {
    const Side second = (first + 1) % 4;
    const bool needsBothSides = m_level.rules.corners == Corners::Both || m_level.rules.corners == Corners::Solid;
    for (const Place to : column(m_grid.neighbour(m_grid.neighbour(place.cell(), first), second))) {
        Cost extra;
        if (!m_teleports) {
            const Extra one = cornerToll(place, to, first, second);
            const Extra other = cornerToll(place, to, second, first);
            const Extra climbing = climbCost(place, to, {first, second}, {(first + 2) % 4, (second + 2) % 4});
            if (!climbing || (one ? 1 : 0) + (other ? 1 : 0) < (needsBothSides ? 2 : 1)) {
                continue;
            }
            extra = *climbing + std::min(one ? *one : *other, other ? *other : *one);
        }
        Diagonals style = m_level.rules.diagonals;
        if (style == Diagonals::Alternating && groundCost(to) > Cost::points(1) &&
            m_level.rules.difficultDiagonals == DifficultDiagonals::OneAndAHalf) {
            style = Diagonals::OneAndAHalf;
        }
        const double factor = style == Diagonals::Euclidean     ? std::numbers::sqrt2
                              : style == Diagonals::OneAndAHalf ? 1.5
                                                                : 1;
        const Cost ground{std::llround(std::floor(static_cast<double>(groundCost(to).millionths) * factor))};
        const bool counts = style == Diagonals::Alternating;
        steps.push_back({to, StepKind::Walk, ground + extra, ground * (counts ? 2 : 1) + extra, counts});
    }
}

const std::vector<ReferenceStep>& ReferenceSteps::from(Place place) {
    const auto [entry, added] = m_steps.try_emplace(place);
    std::vector<ReferenceStep>& steps = entry->second;
    if (!added) {
        return steps;
    }
    for (Side side = 0; side < m_grid.sideCount(); ++side) {
        addStraight(place, side, steps);
        if (m_diagonals) {
            addDiagonal(place, side, steps);
        }
    }
    for (const auto& [id, link] : m_level.links) {
        const bool allowed = !link.allowed || std::ranges::binary_search(*link.allowed, m_type.movementType);
        if (allowed && !m_teleports && hasTile(link.from) && hasTile(link.to) &&
            (link.from == place || (link.twoWay && link.to == place))) {
            steps.push_back({link.from == place ? link.to : link.from, StepKind::Link, link.cost, link.cost});
        }
    }
    for (const Place to : m_teleports ? column(place.cell()) : std::vector<Place>{}) {
        steps.push_back({to, StepKind::Walk, Cost::points(1), Cost::points(1)});
    }
    std::erase_if(steps, [&](const ReferenceStep& step) { return step.to == place || !canEnter(step.to); });
    return steps;
}

} // namespace escarp::test
