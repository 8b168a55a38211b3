#include "core/analysis/hit_search.h"

#include "core/analysis/footprints.h"
#include "core/analysis/sight.h"
#include "core/movement/neighbourhood.h"

namespace escarp {
namespace {

class HitSearch {
public:
    HitSearch(LevelTracker& tracker, const ObjectEffectCache& effects, const UnitType& type, AttackRange range)
        : m_tracker(tracker), m_effects(effects), m_level(effects.getLevel()), m_type(type), m_range(range) {}

    /// Moves the `shooters` that hit none of `targets` to the front, and returns their count. It halves the wider of
    /// the two sets until they are out of range or out of sight of each other, or small.
    std::size_t partitionMisses(std::span<Place> shooters, std::span<Place> targets) {
        constexpr std::size_t smallPairCount = 64;
        if (shooters.empty() || targets.empty()) {
            return shooters.size();
        }
        const int footprint = getFootprint(m_level, m_type);
        const CellRect from = findCellBounds(shooters);
        const CellRect inRange = movement::grown(from, m_range.most, m_range.most + footprint - 1);
        targets = targets.first(targets.size() - std::ranges::partition(targets, [&](Place target) {
                                                     return inRange.contains(target.cell());
                                                 }).size());
        if (shooters.size() * targets.size() <= smallPairCount) {
            m_tracker.addWork(shooters.size() * targets.size());
            const auto misses = [&](Place shooter) {
                return std::ranges::none_of(
                    targets, [&](Place target) { return canHit(m_effects, m_type, m_range, shooter, target); });
            };
            return shooters.size() - std::ranges::partition(shooters, misses).size();
        }
        const CellRect to = findCellBounds(targets);
        if (isHidden(shooters, targets, from.including(to.min).including(to.max))) {
            return shooters.size();
        }
        const auto getExtent = [](CellRect cells) { return std::max(cells.width(), cells.height()); };
        const bool splitsShooters = shooters.size() > 1 && (targets.size() == 1 || getExtent(from) > getExtent(to));
        const std::span<Place> split = splitsShooters ? shooters : targets;
        const CellRect cells = splitsShooters ? from : to;
        const std::size_t half = split.size() / 2;
        std::ranges::nth_element(split, split.begin() + static_cast<std::ptrdiff_t>(half), {},
                                 cells.width() > cells.height() ? &Place::x : &Place::y);
        if (!splitsShooters) {
            const std::size_t missCount = partitionMisses(shooters, targets.first(half));
            return partitionMisses(shooters.first(missCount), targets.subspan(half));
        }
        const std::size_t firstCount = partitionMisses(shooters.first(half), targets);
        const std::size_t secondCount = partitionMisses(shooters.subspan(half), targets);
        std::ranges::rotate(shooters.subspan(firstCount, half - firstCount + secondCount),
                            shooters.begin() + static_cast<std::ptrdiff_t>(half));
        return firstCount + secondCount;
    }

private:
    /// True only if the weapon needs sight and no shooter sees any target. `cells` holds both.
    bool isHidden(std::span<const Place> shooters, std::span<const Place> targets, CellRect cells) {
        constexpr int minRange = 8; // Below it, trying each pair is faster.
        const auto cellCount = static_cast<std::size_t>(cells.width()) * cells.height();
        if (!m_range.needsSight || m_range.most < minRange || shooters.size() * targets.size() < cellCount / 4 ||
            canSee(m_effects, m_type, shooters.front(), targets.front())) {
            return false;
        }
        std::vector<Place> viewers;
        for (const Place shooter : shooters) {
            forEachCoveredPlace(m_level, shooter, getFootprint(m_level, m_type),
                                [&](Place part) { viewers.push_back(part); });
        }
        m_tracker.addWork(cellCount);
        return !mayAnySee(m_effects, m_type, viewers, targets);
    }

    LevelTracker& m_tracker;
    const ObjectEffectCache& m_effects;
    const Level& m_level;
    const UnitType& m_type;
    AttackRange m_range;
};

} // namespace

std::vector<Place> takeHittingPositions(LevelTracker& tracker, const ObjectEffectCache& effects, const UnitType& type,
                                        AttackRange range, std::vector<Place>& shooters, std::span<Place> targets) {
    const std::size_t missCount = HitSearch(tracker, effects, type, range).partitionMisses(shooters, targets);
    std::vector<Place> hitting(shooters.begin() + static_cast<std::ptrdiff_t>(missCount), shooters.end());
    shooters.resize(missCount);
    return hitting;
}

} // namespace escarp
