#include "core/analysis/unavoidable.h"

#include "core/analysis/footprints.h"
#include "core/analysis/level_tracker.h"
#include "core/movement/neighbourhood.h"

#include <queue>
#include <utility>

namespace escarp {

/// The steps without the diagonals that are allowed only while a detour is open.
class FirmSteps {
public:
    FirmSteps(const Level& level, Navigator& navigator)
        : m_level(level), m_navigator(navigator), m_solidCorners(level, navigator.type()) {}

    template <typename Visit>
    void forEachFrom(Place place, const Visit& visit) {
        ++m_visitCount;
        if (m_navigator.getOutgoingEdges(place, m_edges)) {
            for (const OnwardStep& step : m_edges.steps) {
                if (!isShortcut(m_level, place, step) || !isRedundant(place, step.to)) {
                    visit(step.to);
                }
            }
        }
    }
    /// Whether any step so far was a diagonal that depends on the tiles beside it.
    bool hasVisitedShortcut() const { return m_hasVisitedShortcut; }
    std::size_t getVisitCount() const { return m_visitCount; }

private:
    bool isRedundant(Place from, Place to) {
        const auto isWalkToEnd = [&](const OnwardStep& step) { return step.kind == StepKind::Walk && step.to == to; };
        const auto beginsDetour = [&](const OnwardStep& step) {
            return step.kind == StepKind::Walk && m_solidCorners.blocksWhenClosed(from, step.to, to) &&
                   m_navigator.getOutgoingEdges(step.to, m_sideEdges) &&
                   std::ranges::any_of(m_sideEdges.steps, isWalkToEnd);
        };
        if (m_level.rules.corners != Corners::Solid || std::ranges::any_of(m_edges.steps, beginsDetour)) {
            return true;
        }
        m_hasVisitedShortcut = true;
        return false;
    }

    const Level& m_level;
    Navigator& m_navigator;
    SolidCorners m_solidCorners;
    OutgoingEdges m_edges;
    OutgoingEdges m_sideEdges;
    bool m_hasVisitedShortcut = false;
    std::size_t m_visitCount = 0;
};

namespace {

/// The tiles of `path` and those beside its diagonal steps, without `excluded`. Sorted.
std::vector<Place> findPathDependencies(const Level& level, std::span<const Place> path, std::vector<Place> excluded) {
    std::vector<Place> tiles(path.begin(), path.end());
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Place from = path[index - 1];
        const Place to = path[index];
        if (std::abs(to.x - from.x) == 1 && std::abs(to.y - from.y) == 1) {
            tiles.insert(tiles.end(), {surfaceLevelWith(level, from, {from.x, to.y}),
                                       surfaceLevelWith(level, from, {to.x, from.y})});
        }
    }
    sortUnique(tiles);
    sortUnique(excluded);
    std::erase_if(tiles, [&](Place tile) { return std::ranges::binary_search(excluded, tile); });
    return tiles;
}

/// A greedy best-first search, which on open ground visits little more than the path.
std::vector<Place> findAnyPath(const Grid& grid, FirmSteps& steps, Place from, Place to, const WorkProgress& progress) {
    std::vector<std::pair<Place, std::uint32_t>> found{{from, 0}}; // Each with the index of the one before.
    using Entry = std::pair<int, std::uint32_t>;                   // The distance to `to`, and an index of `found`.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    PlaceMap<bool> seen;
    seen[from] = true;
    for (open.emplace(0, 0); !open.empty() && !progress.cancelled();) {
        const std::uint32_t index = open.top().second;
        open.pop();
        if (found[index].first == to) {
            std::vector<Place> path{to};
            for (std::uint32_t back = index; back != 0; back = found[back].second) {
                path.push_back(found[found[back].second].first);
            }
            std::ranges::reverse(path);
            return path;
        }
        steps.forEachFrom(found[index].first, [&](Place next) {
            if (!std::exchange(seen[next], true)) {
                open.emplace(grid.distance(next.cell(), to.cell()), found.size());
                found.emplace_back(next, index);
            }
        });
    }
    return {};
}

} // namespace

bool isShortcut(const Level& level, Place from, const OnwardStep& step) {
    return !level.grid().isHex() && level.rules.corners != Corners::Neither && step.kind == StepKind::Walk &&
           step.to.x != from.x && step.to.y != from.y;
}

SolidCorners::SolidCorners(const Level& level, const UnitType& type)
    : m_level(level), m_footprint(getFootprint(level, type)), m_bodyHeight(type.bodyHeight),
      m_blocksCorners(level.board.terrainKeyCount()) {
    for (std::size_t key = 1; level.rules.corners == Corners::Solid && key < m_blocksCorners.size(); ++key) {
        const Terrain* const terrain = level.terrainOf({.terrain = static_cast<Tile::TerrainKey>(key)});
        m_blocksCorners[key] = terrain == nullptr || terrain->blocksCorners;
    }
}

// A sufficient condition for `movement::formsCorner`, by the tiles' low edges and tops.
bool SolidCorners::blocksWhenClosed(Place from, Place side, Place to) const {
    if ((side.cell() != Cell{from.x, to.y} && side.cell() != Cell{to.x, from.y}) ||
        side != surfaceLevelWith(m_level, from, side.cell())) {
        return false;
    }
    const Board& board = m_level.board;
    const auto getTop = [&](Tile tile) { return middleOf(m_level, tile) - tile.height; };
    for (int part = 0; part < m_footprint * m_footprint; ++part) {
        const auto getPlaceUnder = [&](Place position) {
            const Cell cell{position.x + part % m_footprint, position.y + part / m_footprint};
            return part == 0 ? position : surfaceLevelWith(m_level, position, cell);
        };
        const Place corner = getPlaceUnder(side);
        const Tile tile = board.at(corner);
        const Tile start = board.at(getPlaceUnder(from));
        const Tile end = board.at(getPlaceUnder(to));
        if (!m_blocksCorners[tile.terrain] || tile.height + m_bodyHeight < std::min(getTop(start), getTop(end)) ||
            (corner.layer > 0 && tile.height > std::max(start.height, end.height))) {
            return false;
        }
    }
    return true;
}

void closeTile(Board& board, Place place) {
    if (Tile tile = board.at(place); tile.exists()) {
        TileDetail detail = board.detail(tile);
        detail.overrides = {{.access = Access::Closed}};
        tile.detail = board.detailKey(detail);
        board.set(place, tile);
    }
}

// A place on one path is unavoidable unless the places before it lead further along by some detour. Each place off the
// path is explored at most once, and only until such a detour is found, nearest to the latest place on the path first.
void UnavoidablePlaceTracker::search(const Grid& grid, FirmSteps& steps, const WorkProgress& progress) {
    const int length = static_cast<int>(m_path.size());
    m_marks = {};
    m_unavoidablePositions.clear();
    m_requiredSteps.clear();
    for (int position = 1; position <= length; ++position) {
        m_marks[m_path[position - 1]] = position;
        if (position < length) {
            m_requiredSteps.emplace_back(m_path[position - 1], m_path[position]);
        }
    }
    constexpr std::uint32_t noParent = UINT32_MAX;      // On the path, or its step is already required.
    std::vector<std::pair<Place, std::uint32_t>> found; // Each with the index of the one before.
    // When it was found: its distance to the path's next place, less the position. Then an index of `found`.
    using Entry = std::pair<int, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    int furthest = 1;
    const auto requireDetour = [&](std::uint32_t index, Place end) {
        for (; index != noParent; index = std::exchange(found[index].second, noParent)) {
            m_requiredSteps.emplace_back(found[index].first, end);
            end = found[index].first;
        }
    };
    for (int position = 1; position <= length; ++position) {
        while (furthest <= position && position < length && !open.empty() && !progress.cancelled()) {
            const std::uint32_t index = open.top().second;
            open.pop();
            steps.forEachFrom(found[index].first, [&](Place place) {
                if (int& mark = m_marks[place]; mark == 0) {
                    mark = -position;
                    open.emplace(grid.distance(place.cell(), m_path[position].cell()) - position, found.size());
                    found.emplace_back(place, index);
                } else if (mark > std::max(furthest, position)) {
                    furthest = mark;
                    requireDetour(index, place);
                }
            });
        }
        if (furthest <= position || position == length) {
            m_unavoidablePositions.push_back(position);
        }
        open.emplace(-position, found.size());
        found.emplace_back(m_path[position - 1], noParent);
    }
    std::ranges::sort(m_requiredSteps);
    m_size = m_marks.chunks().size() * Chunk::area;
}

bool UnavoidablePlaceTracker::verifyCertificate(FirmSteps& steps, std::vector<Place> places) {
    const std::size_t maxCount =
        places.size() + std::size_t{4} * Chunk::area; // Past this, the search can be cancelled.
    const auto innerPositions = std::span(m_unavoidablePositions).first(m_unavoidablePositions.size() - 1);
    std::vector<Place> targets;
    for (std::size_t index = 0; index < places.size() && index < maxCount; ++index) {
        const Place place = places[index];
        const int mark = m_marks.at(place);
        if (mark == 0) {
            continue;
        }
        targets.clear();
        steps.forEachFrom(place, [&](Place target) { targets.push_back(target); });
        for (const auto& step : std::ranges::equal_range(m_requiredSteps, place, {}, &std::pair<Place, Place>::first)) {
            if (!std::ranges::contains(targets, step.second)) {
                return false;
            }
        }
        // No step from `place` may pass the next unavoidable position.
        const auto bound = std::ranges::lower_bound(innerPositions, mark > 0 ? mark + 1 : -mark);
        for (const Place target : bound != innerPositions.end() ? std::span(targets) : std::span<Place>()) {
            if (int& targetMark = m_marks[target]; targetMark == 0) {
                targetMark = -*bound;
                places.push_back(target);
            } else if (std::abs(targetMark) > *bound) {
                return false;
            }
        }
    }
    return places.size() <= maxCount && !steps.hasVisitedShortcut();
}

void UnavoidablePlaceTracker::invalidate(std::span<const CellRect> cells) {
    constexpr std::size_t maxRectCount = 256;
    m_hasCertificate = m_hasCertificate && m_staleCells.size() + cells.size() <= maxRectCount;
    if (m_hasCertificate) {
        m_staleCells.append_range(cells);
    }
}

UnavoidablePlaces UnavoidablePlaceTracker::update(const Level& level, Navigator& navigator,
                                                  const WorkProgress& progress) {
    if (m_hasCertificate) {
        // Whether a diagonal is firm also depends on the steps from the tiles beside it.
        const int margin = getStepInfluence(level, navigator.type()) + 1;
        std::vector<Place> places;
        for (const CellRect cells : m_staleCells) {
            forEachPlaceIn(level.board, movement::grown(cells, margin, margin),
                           [&](Place place) { places.push_back(place); });
        }
        FirmSteps nearbySteps(level, navigator);
        m_hasCertificate = verifyCertificate(nearbySteps, std::move(places));
        m_workCount += nearbySteps.getVisitCount();
    }
    m_staleCells.clear();
    FirmSteps steps(level, navigator);
    if (!m_hasCertificate) {
        m_path = findAnyPath(level.grid(), steps, m_from, m_to, progress);
        search(level.grid(), steps, progress);
        m_hasCertificate = !m_path.empty() && !steps.hasVisitedShortcut() && !progress.cancelled();
        m_workCount += steps.getVisitCount();
    }
    UnavoidablePlaces result{std::vector<Place>(m_unavoidablePositions.size())};
    std::ranges::transform(m_unavoidablePositions, result.certain.begin(),
                           [&](int position) { return m_path[position - 1]; });
    if (steps.hasVisitedShortcut()) {
        result.possible = findPathDependencies(level, m_path, result.certain);
    }
    return result;
}

} // namespace escarp
