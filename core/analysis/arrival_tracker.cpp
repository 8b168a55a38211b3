#include "core/analysis/arrival_tracker.h"

#include "core/analysis/deferred_arrivals.h"
#include "core/analysis/footprints.h"
#include "core/analysis/stretch_search.h"
#include "core/movement/neighbourhood.h"

namespace escarp {

/// The best arrival on a tile so far, and the best of any other side. Turns count from 1 here, so that 0 is no arrival.
struct ArrivalTracker::Standing {
    Arrival best{};
    Arrival runnerUp{};
    std::uint16_t side = 0;

    void enter(Arrival arrival, std::uint16_t from) {
        ++arrival.turns;
        if (best.turns == 0 || arrival < best) {
            runnerUp = from == side ? runnerUp : best;
            best = arrival;
            side = from;
        } else if (from != side && (runnerUp.turns == 0 || arrival < runnerUp)) {
            runnerUp = arrival;
        }
    }
    Race getRace() const {
        if (best.turns == 0) {
            return {};
        }
        const Lead lead = best.turns == runnerUp.turns ? Lead::Narrow : Lead::Clear;
        return {{best == runnerUp ? Lead::Contested : lead, side},
                runnerUp.turns != 0 && runnerUp.turns <= best.turns + 1};
    }
};

void ArrivalTracker::markStale(CellRect cells) {
    const int footprint = getFootprint(m_tracker.getLevel(), m_type);
    m_tracker.getNumbers().forEachSlotIn(movement::grown(cells, 0, footprint - 1),
                                         [&](PlaceNumbers::Slot slot) { m_isStale[slot] = 1; });
}

void ArrivalTracker::follow(const Level& level, const UnitType& type) {
    constexpr std::size_t maxLabelCount = 12U << 20U; // Each takes 28 bytes.
    const LevelChanges changes = m_tracker.update(level);
    m_analysis.table = createTurnTable(level, type);
    std::vector<AnalysisEndpoint> sides = sidesOf(level);
    std::vector<Start> starts;
    starts.reserve(m_analysis.table.starts.size());
    for (const AnalysisEndpoint& start : m_analysis.table.starts) {
        const auto isOwnSide = [&](const AnalysisEndpoint& other) {
            return start.team.empty() ? other.key == start.key : level.settings.areAllies(other.team, start.team);
        };
        starts.push_back(
            {start.key, static_cast<std::uint16_t>(std::ranges::find_if(sides, isOwnSide) - sides.begin())});
    }
    const auto isSameStart = [](const Start& first, const Start& second) {
        return first.key == second.key && first.side == second.side;
    };
    if (changes.isReset || changes.changesBounds || !m_keepsFields || type != m_type ||
        !std::ranges::equal(starts, m_starts, isSameStart)) {
        m_type = type;
        m_starts = std::move(starts);
        const std::size_t labelsPerPlace = level.rules.leftover == Leftover::Lost ? 3 : 1;
        m_keepsFields =
            m_starts.size() * PlaceNumbers(level.board, passesHoles(type)).count() * labelsPerPlace <= maxLabelCount;
        m_isStale.assign(m_tracker.getNumbers().getSlotCount(), 1);
        m_races.assign(m_tracker.getNumbers().count(), {});
        m_analysis.firsts = {};
        m_analysis.tints = {};
        m_analysis.tileCounts.assign(sides.size(), 0);
    }
    m_analysis.sides = std::move(sides);
    for (const Start& start : m_starts) {
        if (start.field) {
            start.field->invalidate(changes);
        }
    }
}

void ArrivalTracker::updateField(std::size_t startIndex, const WorkProgress& progress) {
    const Level& level = m_tracker.getLevel();
    Navigator& navigator = m_tracker.getNavigator(m_type);
    std::unique_ptr<ArrivalField>& field = m_starts[startIndex].field;
    if (!field) {
        field = std::make_unique<ArrivalField>(level, m_type, ArrivalField::Direction::FromSources);
    }
    TurnTable& table = m_analysis.table;
    const std::size_t workCount = field->getWorkCount();
    field->setSources(findUsableStarts(level, navigator, table.starts[startIndex]));
    field->update(navigator, progress);
    m_tracker.addWork(field->getWorkCount() - workCount);
    for (const Place key : field->takeChangedKeys()) {
        markStale({Chunk::originOf(key), Chunk::placeOf(key, Chunk::area - 1).cell()});
    }
    for (std::size_t goal = 0; goal < table.goals.size(); ++goal) {
        std::optional<Arrival>& first = table.arrivals[goal][startIndex];
        for (const Place position :
             findCoveringPositions(level, table.goals[goal].places, getFootprint(level, m_type))) {
            if (const auto found = field->getArrival(position, true)) {
                const Arrival arrival = Arrival::create(found->first, found->second);
                first = std::min(first.value_or(arrival), arrival);
            }
        }
    }
}

void ArrivalTracker::addStandings(const Start& start, std::span<const PlaceNumbers::Slot> slots,
                                  std::span<Standing> standings) {
    const Level& level = m_tracker.getLevel();
    const int footprint = getFootprint(level, m_type);
    for (std::size_t index = 0; index < standings.size(); ++index) {
        const Place place =
            m_tracker.getNumbers().placeOf(std::size_t{slots[index / Chunk::area]} * Chunk::area + index % Chunk::area);
        forEachCoveringPosition(level, place, footprint, [&](Place position) {
            if (const auto found = start.field->getArrival(position, true)) {
                standings[index].enter(Arrival::create(found->first, found->second), start.side);
            }
        });
    }
    m_tracker.addWork(standings.size());
}

bool ArrivalTracker::bordersAnotherSide(Place place, std::uint16_t side) const {
    const Level& level = m_tracker.getLevel();
    for (Side edge = 0; edge < level.grid().sideCount(); ++edge) {
        const PlaceNumbers::Number number =
            m_tracker.getNumbers().of(surfaceLevelWith(level, place, level.grid().neighbour(place.cell(), edge)));
        const FirstArrival next = number != PlaceNumbers::none ? m_races[number].first : FirstArrival();
        if (next.side != side && next.lead != Lead::None && next.lead != Lead::Contested) {
            return true;
        }
    }
    return false;
}

void ArrivalTracker::drawChunk(PlaceNumbers::Slot slot) {
    const Place key = m_tracker.getNumbers().getKeys()[slot];
    PlaceMap<FirstArrival>::Values& firsts = m_analysis.firsts.getChunk(key);
    PlaceMap<Overlay::Tint>::Values& tints = m_analysis.tints.getChunk(key);
    const auto isCounted = [](FirstArrival first) { return first.lead == Lead::Clear || first.lead == Lead::Narrow; };
    for (int index = 0; index < Chunk::area; ++index) {
        const Race race = m_races[std::size_t{slot} * Chunk::area + index];
        FirstArrival first = race.first;
        if (race.isClose && bordersAnotherSide(Chunk::placeOf(key, index), first.side)) {
            first.lead = Lead::Contested;
        }
        if (first == firsts[index]) {
            continue;
        }
        m_analysis.tileCounts[firsts[index].side] -= isCounted(firsts[index]) ? 1 : 0;
        m_analysis.tileCounts[first.side] += isCounted(first) ? 1 : 0;
        firsts[index] = first;
        tints[index] = first.getTint();
    }
}

const ArrivalAnalysis& ArrivalTracker::update(const Level& level, const UnitType& type, const WorkProgress& progress) {
    follow(level, type);
    for (std::size_t index = 0; index < m_starts.size() && m_keepsFields && !progress.cancelled(); ++index) {
        updateField(index, progress);
    }
    std::vector<PlaceNumbers::Slot> slots;
    for (PlaceNumbers::Slot slot = 0; slot < m_isStale.size() && !progress.cancelled(); ++slot) {
        slots.insert(slots.end(), m_isStale[slot], slot);
    }
    std::vector<Standing> standings(slots.size() * Chunk::area);
    for (std::size_t index = 0; index < m_starts.size() && !progress.cancelled(); ++index) {
        if (!m_keepsFields) {
            updateField(index, progress);
        }
        addStandings(m_starts[index], slots, standings);
        if (!m_keepsFields) {
            m_starts[index].field.reset();
        }
    }
    if (progress.cancelled()) {
        return m_analysis;
    }
    const PlaceNumbers& numbers = m_tracker.getNumbers();
    std::vector<std::uint8_t> isRedrawn(m_isStale.size());
    for (std::size_t index = 0; index < slots.size(); ++index) {
        std::ranges::transform(std::span(standings).subspan(index * Chunk::area, Chunk::area),
                               &m_races[std::size_t{slots[index]} * Chunk::area], &Standing::getRace);
        numbers.forEachSlotIn(movement::grown(numbers.getCells(slots[index]), 1, 1),
                              [&](PlaceNumbers::Slot slot) { isRedrawn[slot] = 1; });
        m_isStale[slots[index]] = 0;
    }
    for (PlaceNumbers::Slot slot = 0; slot < isRedrawn.size(); ++slot) {
        if (isRedrawn[slot] != 0) {
            drawChunk(slot);
        }
    }
    addDeferredArrivals(level, {&m_analysis.table, 1}, progress);
    return m_analysis;
}

} // namespace escarp
