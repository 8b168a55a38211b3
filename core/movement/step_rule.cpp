#include "core/movement/step_rule.h"

#include "core/model/object_queries.h"
#include "core/movement/place_iteration.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace escarp::movement {
namespace {

constexpr Cost minStepCost{1}; // Stands in for a cost of zero or less, which no search could finish with.
constexpr Cost airCost = Cost::points(1);

} // namespace

StepRule::StepRule(const Level& level, const UnitType& type, const EffectSelector& selector)
    : m_level(level), m_type(type), m_links(level.links, type.movementType),
      m_surfaceCache(level, type.movementType, selector), m_headings(headingCount(level)),
      m_footprint(level.grid().isHex() ? 1 : std::clamp(type.footprint, 1, limits::footprint)),
      m_parts(m_footprint * m_footprint), m_gapJump(teleports() ? 0 : std::clamp(type.gapJump, 0, limits::gapJump)),
      m_cheapest(type.crossesHoles || m_gapJump > 0 ? airCost : Cost::points(limits::points)) {
    if (teleports()) {
        m_links = LinkIndex({}, {});
    }
    for (int parity = 0; parity < 4; ++parity) {
        for (Heading heading = 0; heading < m_headings; ++heading) {
            const Cell next = cellTowards(level.grid(), {parity % 2, parity / 2}, heading);
            m_offsets[parity][heading] = {next.x - parity % 2, next.y - parity / 2};
        }
    }
}

EdgeCost StepRule::getDiagonalCost(Cost ground) const {
    switch (m_level.rules.diagonals) {
    case Diagonals::OneAndAHalf:
        return {{ground.millionths * 3 / 2}};
    case Diagonals::Euclidean:
        return {{static_cast<std::int64_t>(static_cast<double>(ground.millionths) * std::numbers::sqrt2)}};
    case Diagonals::Alternating:
        if (m_level.rules.difficultDiagonals == DifficultDiagonals::OneAndAHalf && ground > Cost::points(1)) {
            return {{ground.millionths * 3 / 2}};
        }
        return {ground, ground};
    default:
        return {ground};
    }
}

Cost StepRule::cheapestGround() {
    const Board& board = m_level.board;
    for (; m_terrainsSeen < board.terrainKeyCount(); ++m_terrainsSeen) {
        const Tile tile{.terrain = static_cast<Tile::TerrainKey>(m_terrainsSeen)};
        m_cheapest = std::min(m_cheapest, m_level.traversalRuleOf(tile, m_type.movementType).cost);
    }
    for (; m_detailsSeen < board.detailKeyCount(); ++m_detailsSeen) {
        const TraversalTable& overrides =
            board.detail({.detail = static_cast<Tile::DetailKey>(m_detailsSeen)}).overrides;
        m_cheapest = std::min(m_cheapest, overrides.over({m_cheapest}, m_type.movementType).cost);
    }
    if (!std::exchange(m_hasObjectCosts, true) && hasCheaperEffect()) {
        for (const auto& [id, object] : m_level.objects) {
            addObjectCost(object);
        }
    }
    return teleports() ? airCost : std::max(m_cheapest, minStepCost);
}

bool StepRule::hasCheaperEffect() const {
    const auto isCheaper = [&](const ObjectEffect& effect) {
        const Cost cost = effect.traversal.over({Cost{INT64_MAX}}, m_type.movementType).cost;
        // `mergeEffects` can lower a cost to one point.
        return cost != Cost{INT64_MAX} && std::min(cost, Cost::points(1)) < m_cheapest;
    };
    return !m_level.objects.empty() && std::ranges::any_of(m_level.rules.objectTypes, [&](const ObjectType& type) {
        return std::ranges::any_of(type.effects, isCheaper);
    });
}

void StepRule::addObjectCost(const GameObject& object) {
    if (object.placement == Placement::Edge) { // Its cost is added to that of the ground.
        return;
    }
    if (const std::optional<ObjectEffect> effect = selectEffect(m_level, object, getSelector())) {
        m_cheapest = std::min(m_cheapest, effect->traversal.over({m_cheapest}, m_type.movementType).cost);
    }
}

void StepRule::addObjectCostsNear(CellRect cells) {
    if (m_hasObjectCosts && hasCheaperEffect()) {
        for (const GameObject* const object : findObjectsNear(m_level, cells)) {
            addObjectCost(*object);
        }
    }
}

Cost StepRule::cheapestStep() {
    const Cost ground = cheapestGround();
    return std::clamp(m_links.cheapest().value_or(ground), minStepCost, ground);
}

bool StepRule::boundsMoved() {
    const auto before = m_bounds;
    m_bounds = before ? std::optional(m_level.board.bounds()) : std::nullopt;
    return m_bounds != before;
}

bool StepRule::floatsOver(Cell hole) {
    if (!crossesHoles()) {
        return false;
    }
    if (!m_bounds) {
        m_bounds = m_level.board.bounds();
    }
    return m_bounds->contains(hole);
}

void StepRule::focus(CellRect cells) {
    m_focus = cells;
    m_surfaceCache.cover(grown(cells, 0, m_footprint - 1));
    m_covered.clear();
    m_footprintStatuses.clear();
    m_footprintStatuses.reserve(m_surfaceCache.surfaces().size());
    for (const Surface& surface : m_surfaceCache.surfaces()) {
        if (m_footprint > 1) {
            forEachCoveredPlace(m_level, surface.place, m_footprint, [&](Place place) {
                const Surface* const covered = m_surfaceCache.find(place);
                m_covered.push_back(covered != nullptr ? covered : &surface);
            });
        }
        computeFootprintStatus(surface, m_footprintStatuses.emplace_back());
    }
}

FootprintStatus StepRule::getFootprintStatusAt(Place place) {
    focus({place.cell(), place.cell()});
    const Surface* const surface = m_surfaceCache.find(place);
    return surface != nullptr
               ? getFootprintStatus(*surface)
               : FootprintStatus{{RejectionReason::Hole, place}, {RejectionReason::Hole, place}, false, airCost};
}

void StepRule::computeFootprintStatus(const Surface& surface, FootprintStatus& status) {
    status.cost = minStepCost;
    status.isFlat = true;
    bool offBoard = false;
    for (int part = m_parts - 1; part >= 0; --part) {
        const Surface& ground = under(surface, part);
        const bool closed = ground.traversalRule.access == Access::Closed;
        if (ground.hole && !floatsOver(ground.place.cell())) {
            status.entryRejection = {RejectionReason::Hole, ground.place};
            offBoard = true;
        } else if (closed || ground.middle + 2 * m_type.bodyHeight > ground.ceiling) {
            status.entryRejection = {closed ? RejectionReason::Closed : RejectionReason::Headroom, ground.place};
        } else if (ground.hole || ground.traversalRule.access == Access::PassOnly) {
            status.stopRejection = {ground.hole ? RejectionReason::Hole : RejectionReason::PassOnly, ground.place};
        }
        status.cost = std::max(status.cost, ground.traversalRule.cost);
        status.isFlat &= ground.isBare() && ground.middle == surface.middle;
    }
    if (!status.entryRejection && m_footprint > 1 && !status.isFlat) {
        status.entryRejection = splitUnder(surface);
    }
    if (status.entryRejection) {
        status.stopRejection = status.entryRejection;
    }
    if (teleports()) {
        status.entryRejection = offBoard ? StepRejection{RejectionReason::Hole, surface.place} : StepRejection{};
        status.cost = airCost;
    }
    status.diagonal = getDiagonalCost(status.cost);
}

// A large unit can lie across any edge that it could cross one way or the other.
StepRejection StepRule::splitUnder(const Surface& surface) const {
    const Grid& grid = m_level.grid();
    for (int part = 0; part < m_parts; ++part) {
        for (const Side side : {0, 1}) {
            if ((side == 0 ? part % m_footprint : part / m_footprint) == m_footprint - 1) {
                continue;
            }
            const Surface& one = under(surface, part);
            const Surface& other = under(surface, part + (side == 0 ? 1 : m_footprint));
            const StepRejection there = crossEdge(m_type, grid, one, other, side).rejection;
            if (there && crossEdge(m_type, grid, other, one, grid.opposite(side)).rejection) {
                return there.reason == RejectionReason::Climb || there.reason == RejectionReason::Drop
                           ? StepRejection{RejectionReason::Uneven, there.at}
                           : there;
            }
        }
    }
    return {};
}

inline Step& StepRule::addStep(const Surface& to, Heading heading) {
    const FootprintStatus& there = getFootprintStatus(to);
    const bool isDiagonal = m_headings == maxHeadings && heading >= 4 && heading != noHeading;
    return m_steps.emplace_back(to.place, heading, StepKind::Walk, isDiagonal ? there.diagonal : EdgeCost{there.cost},
                                there.entryRejection);
}

void StepRule::charge(Step& step, const Crossing& crossing) const {
    step.edgeCost.cost +=
        crossing.wallCost + Cost{std::max<std::int64_t>(m_type.climbCost.millionths, 0) * crossing.climbed / 2};
    step.rejection = crossing.rejection ? crossing.rejection : step.rejection;
}

std::span<const Step> StepRule::stepsFrom(const Surface& from) {
    const int sides = m_level.grid().sideCount();
    m_steps.clear();
    // Among bare surfaces of one height, which most are, there is nothing to cross.
    const bool bare = getFootprintStatus(from).isFlat;
    std::array<bool, maxHeadings> flat{};
    for (Heading heading = 0; heading < m_headings; ++heading) {
        const bool isSide = heading < sides;
        for (const Surface& to : m_surfaceCache.column(towards(from.place.cell(), heading))) {
            Step& step = addStep(to, heading);
            if (bare && getFootprintStatus(to).isFlat && to.middle == from.middle && !step.rejection &&
                (isSide || (flat[heading % 4] && flat[(heading + 1) % 4]))) {
                flat[heading] = true;
            } else if (!teleports() && (!step.rejection || step.rejection.reason == RejectionReason::Uneven)) {
                charge(step, isSide ? straight(from, to, heading) : diagonal(from, to, heading % 4));
            }
        }
        if (isSide && m_gapJump > 0) {
            addLeaps(from, heading);
        }
    }
    if (teleports()) {
        for (const Surface& to : m_surfaceCache.column(from.place.cell())) {
            if (&to != &from) {
                addStep(to, noHeading);
            }
        }
    }
    return m_steps;
}

Crossing StepRule::straight(const Surface& from, const Surface& to, Side side) const {
    Crossing crossing = crossEdge(m_type, m_level.grid(), from, to, side);
    for (int part = 1; part < m_parts; ++part) {
        crossing.alongside(crossEdge(m_type, m_level.grid(), under(from, part), under(to, part), side));
    }
    return crossing;
}

Crossing StepRule::diagonal(const Surface& from, const Surface& to, Side first) const {
    const Side second = (first + 1) % 4;
    Crossing crossing;
    for (int part = 0; part < m_parts; ++part) {
        const Surface& start = under(from, part);
        const Surface& end = under(to, part);
        crossing.alongside(
            crossHeights(m_type, start, start.heightAt(first, second), end, end.heightAt(first ^ 2, second ^ 2)));
    }
    const Crossing one = roundCorner(from, to, first, second);
    const Crossing other = roundCorner(from, to, second, first);
    if (!one.rejection && !other.rejection) {
        crossing.wallCost = std::min(one.wallCost, other.wallCost);
    } else if (m_level.rules.corners == Corners::Both || m_level.rules.corners == Corners::Solid ||
               (one.rejection && other.rejection)) {
        crossing.then(one.rejection ? one : other);
    } else {
        crossing.wallCost = one.rejection ? other.wallCost : one.wallCost;
    }
    return crossing;
}

// One of the two paths round a diagonal. Where corners can be cut it need not be walkable, but its walls still count.
Crossing StepRule::roundCorner(const Surface& from, const Surface& to, Side first, Side second) const {
    const Grid& grid = m_level.grid();
    const Cell cell = grid.neighbour(from.place.cell(), first);
    const bool checksSolids = m_level.rules.corners == Corners::Solid;
    if (checksSolids || m_level.rules.corners == Corners::Neither) {
        const Surface& beside = *m_surfaceCache.find(surfaceLevelWith(m_level, from.place, cell));
        Crossing walls;
        for (int part = 0; part < m_parts; ++part) {
            Crossing path = crossWalls(m_type, grid, under(from, part), under(beside, part), first);
            path.then(crossWalls(m_type, grid, under(beside, part), under(to, part), second));
            if (checksSolids && formsCorner(m_type, m_surfaceCache, under(from, part), under(beside, part),
                                            under(to, part), first, second)) {
                path.then({.rejection = {RejectionReason::Corner, under(beside, part).place}});
            }
            walls.alongside(path);
        }
        return walls;
    }
    Crossing best{.rejection = {RejectionReason::Corner, Place::at(cell, 0)}};
    for (const Surface& beside : m_surfaceCache.column(cell)) {
        if (getFootprintStatus(beside).entryRejection) {
            continue;
        }
        Crossing path = straight(from, beside, first);
        path.then(straight(beside, to, second));
        if (!path.rejection && (best.rejection || path.wallCost < best.wallCost)) {
            best = {.wallCost = path.wallCost};
        } else if (path.rejection.reason == RejectionReason::Wall && best.rejection) {
            best.rejection = path.rejection;
        }
    }
    return best;
}

// The gap lies between the front row of the unit as it leaves and its back row as it lands.
void StepRule::addLeaps(const Surface& from, Side side) {
    const Grid& grid = m_level.grid();
    const int across = side % 2 == 0 ? m_footprint : 1;
    const int lastRow = (m_footprint - 1) * (side % 2 == 0 ? 1 : m_footprint);
    const int front = side < 2 ? lastRow : 0;
    Cell cell = from.place.cell();
    for (int cells = 1; cells <= stride(); ++cells) {
        cell = grid.neighbour(cell, side);
        for (const Surface& to : cells > m_footprint ? m_surfaceCache.column(cell) : std::span<const Surface>{}) {
            Crossing crossing;
            bool isGap = !getFootprintStatus(to).entryRejection && m_focus.contains(cell);
            for (int lane = 0; lane < m_footprint && isGap; ++lane) {
                const auto gap = crossGap(m_type, grid, m_surfaceCache, under(from, front + lane * across),
                                          under(to, lastRow - front + lane * across), side);
                isGap = gap.has_value();
                crossing.alongside(gap.value_or(Crossing{}));
            }
            if (isGap) {
                Step& leap = addStep(to, side);
                charge(leap, crossing);
                leap.kind = StepKind::Leap;
                leap.edgeCost.cost += airCost * (cells - 1);
            }
        }
    }
}

Step StepRule::follow(const LinkEdge& linkEdge) {
    Step step{linkEdge.to, noHeading, StepKind::Link, {std::max(linkEdge.cost, minStepCost)}};
    for (const Place end : {linkEdge.from, linkEdge.to}) {
        if (!m_level.board.at(end).exists()) {
            step.rejection = {RejectionReason::Hole, end};
            return step;
        }
    }
    step.rejection = getFootprintStatusAt(linkEdge.to).entryRejection;
    return step;
}

} // namespace escarp::movement
