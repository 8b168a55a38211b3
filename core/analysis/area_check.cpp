#include "core/analysis/reach_checks.h"
#include "core/model/entity_references.h"
#include "core/movement/neighbourhood.h"

namespace escarp {
namespace {

constexpr PatchIndex::Kind cutOffKind = 1;
constexpr PatchIndex::Kind firstPitKind = 2;

/// The tiles on which a ladder out of a pit may end.
struct PitRim {
    std::shared_ptr<const PlaceNumbers> numbers{};
    TileMask tiles{};

    /// Calls `predicate(Place foot, Place top)` for each possible ladder, until it returns true.
    template <typename Predicate>
    bool isAnyLadder(const Level& level, const TileArea& pit, const Predicate& predicate) const {
        const auto isNearRim = [&](CellRect cells) {
            bool found = false;
            numbers->forEachSlotIn(movement::grown(cells, 1, 1),
                                   [&](PlaceNumbers::Slot slot) { found = found || tiles[slot].any(); });
            return found;
        };
        return pit.isAnyTile(isNearRim, [&](Place foot) {
            return std::ranges::any_of(movement::placesBeside(level, foot), [&](Place top) {
                return containsTile(tiles, numbers->of(top)) && predicate(foot, top);
            });
        });
    }
};

/// Where the pit's rim is lowest.
void addLadder(Transaction& edit, const TileArea& pit, const PitRim& rim) {
    const Level& level = edit.level();
    std::tuple best{INT32_MAX, Place(), Place()};
    rim.isAnyLadder(level, pit, [&](Place foot, Place top) {
        const int rise = std::abs(level.board.at(top).height - level.board.at(foot).height);
        best = std::min(best, {2 * rise + level.grid().distance(foot.cell(), top.cell()), foot, top});
        return false;
    });
    Link ladder{.from = std::get<1>(best), .to = std::get<2>(best)};
    ladder.id = generateEntityId(level, ladder);
    edit.setEntity(ladder);
}

} // namespace

void PatchReport::addPatches(PatchIndex& index, const Level& level, const WorkProgress& progress,
                             const std::function<void(Problem&, PatchIndex::Kind)>& describe) {
    std::vector<Place> dismissedPlaces(level.settings.dismissed.size());
    std::ranges::transform(level.settings.dismissed, dismissedPlaces.begin(), &ProblemSuppression::place);
    const PatchIndex::Selection& selection = index.selectPatches(maxCount, dismissedPlaces, progress);
    omittedCount += selection.omittedCount;
    for (const auto& [kind, area, centre] : selection.patches) {
        describe(problems.emplace_back(Problem{.at = centre, .area = area}), kind);
    }
}

void AreaCheck::clear() {
    const std::size_t slotCount = m_tracker.getNumbers().getSlotCount();
    m_stops.assign(slotCount, {});
    m_joined.assign(slotCount, {});
    m_trapped.assign(slotCount, {});
    m_kinds.resize(slotCount);
    for (auto& kinds : m_kinds) {
        kinds.clear();
    }
    m_indexedCutOff.resize(slotCount);
    m_indexedKinds.resize(slotCount);
    m_types.clear();
}

void AreaCheck::addBaseline(const UnitType& type, ComponentGraph& graph,
                            std::vector<ComponentGraph::Component> starts) {
    std::erase_if(starts, [&](ComponentGraph::Component start) { return !graph.reachesLargest(start); });
    const std::shared_ptr<const TileMask> joined = graph.findReachableStops(std::move(starts), true);
    const TileMask& returning = graph.getStopsReachingLargest();
    const TileMask& stops = graph.getAllStops();
    for (std::size_t slot = 0; slot < stops.size(); ++slot) {
        m_stops[slot] |= stops[slot];
        m_joined[slot] |= (*joined)[slot];
        if (const ChunkBits trapped = (*joined)[slot] & ~returning[slot] & ~m_trapped[slot]; trapped.any()) {
            m_trapped[slot] |= trapped;
            m_kinds[slot].emplace_back(firstPitKind + m_types.size(), trapped);
        }
    }
    m_types.push_back(&type);
}

void AreaCheck::report(PatchReport& report, const WorkProgress& progress) {
    const auto rim = std::make_shared<PitRim>(m_tracker.shareNumbers(), m_joined);
    for (PlaceNumbers::Slot slot = 0; slot < m_kinds.size() && !progress.cancelled(); ++slot) {
        rim->tiles[slot] &= ~m_trapped[slot];
        const ChunkBits cutOff = m_stops[slot] & ~m_joined[slot];
        if (cutOff == m_indexedCutOff[slot] && m_kinds[slot] == m_indexedKinds[slot]) {
            continue;
        }
        PatchIndex::Kinds kinds{};
        for (int index = 0; index < Chunk::area; ++index) {
            kinds[index] = cutOff[index] ? cutOffKind : 0;
        }
        for (const auto& [kind, tiles] : m_kinds[slot]) {
            for (int index = 0; index < Chunk::area; ++index) {
                kinds[index] = tiles[index] ? kind : kinds[index];
            }
        }
        m_patches.setKinds(slot, kinds);
        m_indexedKinds[slot] = m_kinds[slot];
        m_indexedCutOff[slot] = cutOff;
    }
    if (progress.cancelled()) {
        return;
    }
    const Level& level = m_tracker.getLevel();
    report.addPatches(m_patches, level, progress, [&](Problem& problem, PatchIndex::Kind kind) {
        const std::string size = std::to_string(problem.area->getTileCount());
        if (kind == cutOffKind) {
            problem.what = {"cut-off-area", ESCARP_TR("this area is cut off from the rest (tiles: %1)"), {size}};
            return;
        }
        problem.what = {"pit",
                        ESCARP_TR("%1 can get in here, but not out (tiles: %2)"),
                        {m_types[kind - firstPitKind]->name, size}};
        if (rim->isAnyLadder(level, *problem.area, [](Place, Place) { return true; })) {
            problem.fix = Fix{phrase(ESCARP_TR("Add a ladder")),
                              [rim, pit = problem.area](Transaction& edit) { addLadder(edit, *pit, *rim); }};
        }
    });
}

} // namespace escarp
