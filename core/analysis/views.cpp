#include "core/analysis/views.h"

#include "core/analysis/arrival_tracker.h"
#include "core/analysis/asymmetry.h"
#include "core/analysis/chokepoint_tracker.h"
#include "core/analysis/grade_cache.h"
#include "core/analysis/threat.h"
#include "core/analysis/tower_tracker.h"
#include "core/movement/barrier_text.h"

#include <iterator>
#include <variant>

namespace escarp {
namespace {

constexpr Colour standsOut = 0xffffff;

Colour paler(Colour colour) {
    return ((colour & 0xfefefeU) >> 1U) + 0x7f7f7fU;
}

void tintAll(Overlay& overlay, std::span<const Place> places, Colour colour, Diagnostic meaning) {
    const Overlay::Tint tint = overlay.addTint(colour, std::move(meaning));
    for (const Place place : places) {
        overlay.tints[place] = tint;
    }
}

/// For an enumeration whose values are tints.
template <typename Value>
void copyTints(Overlay& overlay, const PlaceMap<Value>& values) {
    for (const auto& [key, chunk] : values.chunks()) {
        overlay.tints.getChunk(key) = std::bit_cast<PlaceMap<Overlay::Tint>::Values>(chunk);
    }
}

} // namespace

struct ViewTracker::State {
    std::variant<SightTracker, ThreatTracker, ArrivalTracker, AsymmetryTracker, ChokepointTracker, TowerTracker>
        tracker;
    GradeCache grades;

    template <typename Tracker>
    Tracker& select() {
        return std::holds_alternative<Tracker>(tracker) ? std::get<Tracker>(tracker) : tracker.emplace<Tracker>();
    }
};

ViewTracker::ViewTracker() : m_state(std::make_unique<State>()) {}
ViewTracker::~ViewTracker() = default;

std::size_t ViewTracker::getWorkCount() const {
    return std::visit([](const auto& tracker) { return tracker.getWorkCount(); }, m_state->tracker);
}

const ArrivalAnalysis& ViewTracker::getArrivals(const Level& level, const UnitType& type,
                                                const WorkProgress& progress) {
    return m_state->select<ArrivalTracker>().update(level, type, progress);
}

const Chokepoint& ViewTracker::getChokepoint(const Level& level, const UnitType& type, const AnalysisEndpoint& from,
                                             const AnalysisEndpoint& to, const WorkProgress& progress) {
    return m_state->select<ChokepointTracker>().update(level, type, from, to, progress);
}

Overlay ViewTracker::getThreatView(const Level& level, const TeamId& team, const WorkProgress& progress) {
    std::string name = nameIn(level.settings.teams, team);
    for (const Team& other : level.settings.teams) {
        name += other.id != team && level.settings.areAllies(other.id, team) ? " + " + other.name : "";
    }
    Overlay overlay{phrase(ESCARP_TR("Threat from %1"), {name})};
    m_state->grades.addGrades(overlay, m_state->select<ThreatTracker>().update(level, team, progress),
                              ESCARP_TR("Hit by %1"), ESCARP_TR("Hit by %1 to %2"));
    overlay.summary =
        phrase(overlay.legend.empty() ? ESCARP_TR("Place armed units for %1 to see what they can hit next turn.")
                                      : ESCARP_TR("How many units of %1 can hit each tile next turn."),
               {name});
    return overlay;
}

Overlay ViewTracker::getSightView(const Level& level, const Unit* unit, const WorkProgress& progress) {
    Overlay overlay{phrase(ESCARP_TR("Sight")), phrase(ESCARP_TR("Place or select a unit to see what it sees."))};
    if (const std::optional<UnitType> type = unit != nullptr ? level.resolveUnitType(*unit) : std::nullopt) {
        overlay.summary = phrase(ESCARP_TR("%1 at %2. Select another unit to follow it."),
                                 {getUnitName(level, *unit), unit->place.toString()});
        overlay.addTint(0xfff3b0, phrase(ESCARP_TR("In sight")));
        overlay.addTint(0xf4713b, phrase(ESCARP_TR("Can be hit without moving")));
        copyTints(overlay, m_state->select<SightTracker>().update(level, *type, unit->place, unit->team, progress));
    }
    return overlay;
}

Overlay arrivalView(const ArrivalAnalysis& analysis) {
    constexpr std::size_t maxSides = 100; // Each takes two tints.
    Overlay overlay{phrase(ESCARP_TR("Who arrives first"))};
    if (analysis.sides.size() < 2 || analysis.sides.size() > maxSides) {
        overlay.summary =
            phrase(ESCARP_TR("Place units or deployment zones for 2 to %1 teams to see who arrives first."),
                   {std::to_string(maxSides)});
        return overlay;
    }
    overlay.tints = analysis.tints;
    overlay.addTint(standsOut, phrase(ESCARP_TR("The contested line")));
    for (std::size_t index = 0; index < analysis.sides.size(); ++index) {
        const AnalysisEndpoint& side = analysis.sides[index];
        overlay.addTint(side.colour, phrase(ESCARP_TR("%1 first (tiles: %2)"),
                                            {side.name, std::to_string(analysis.tileCounts[index])}));
        overlay.addTint(paler(side.colour), phrase(ESCARP_TR("%1, but in the same turn"), {side.name}));
    }
    return overlay;
}

Overlay ViewTracker::getAsymmetryView(const Level& level, const WorkProgress& progress) {
    constexpr std::array summaries{ESCARP_TR("This board's outline has no mirror image or turn that fits its grid."),
                                   ESCARP_TR("Mirrored east to west, the tiles that differ are %1 of %2."),
                                   ESCARP_TR("Mirrored north to south, the tiles that differ are %1 of %2."),
                                   ESCARP_TR("After a half turn, the tiles that differ are %1 of %2."),
                                   ESCARP_TR("After quarter turns, the tiles that differ are %1 of %2."),
                                   ESCARP_TR("After sixth turns, the tiles that differ are %1 of %2.")};
    const Asymmetry found = m_state->select<AsymmetryTracker>().update(level, progress);
    Overlay overlay{phrase(ESCARP_TR("Mirror differences")),
                    phrase(summaries.at(static_cast<std::size_t>(found.kind)),
                           {std::to_string(found.tiles), std::to_string(level.board.tileCount())})};
    if (found.tiles > 0) {
        overlay.addTint(0xffd34d, phrase(ESCARP_TR("An entity has no counterpart")));
        overlay.addTint(0xe8408c, phrase(ESCARP_TR("The ground differs")));
        overlay.tints = found.differences;
    }
    return overlay;
}

std::vector<AnalysisEndpoint> chokepointEnds(const Level& level) {
    std::vector<AnalysisEndpoint> ends = sidesOf(level);
    std::ranges::move(objectivesOf(level), std::back_inserter(ends));
    return ends;
}

Overlay emptyChokepointView() {
    return {phrase(ESCARP_TR("Chokepoints")),
            phrase(ESCARP_TR("Place two teams, or a team and an objective, to see the fewest tiles that part them."))};
}

Overlay chokepointView(const UnitType& type, const AnalysisEndpoint& from, const AnalysisEndpoint& to,
                       const Chokepoint& found, std::size_t cutIndex) {
    const std::array summaries{
        found.isExact ? ESCARP_TR("The fewest tiles that stop %1: %2.")
                      : ESCARP_TR("Tiles that stop %1: at most %2. Fewer may be enough."),
        ESCARP_TR("%1 has no way there even now."), ESCARP_TR("No chokepoint: no %3 tiles or fewer would stop %1."),
        ESCARP_TR("Not determined: the search for tiles that stop %1 reached its limit. There may be a chokepoint.")};
    Overlay overlay{phrase(ESCARP_TR("Chokepoint from %1 to %2"), {from.name, to.name}),
                    phrase(summaries.at(static_cast<std::size_t>(found.outcome)),
                           {type.name, std::to_string(found.tiles.size()), std::to_string(Chokepoint::maxTileCount)})};
    tintAll(overlay, from.places, from.colour, phrase(ESCARP_TR("From %1"), {from.name}));
    tintAll(overlay, to.places, to.colour, phrase(ESCARP_TR("To %1"), {to.name}));
    if (found.tiles.empty()) {
        return overlay;
    }
    const std::vector<Place>& shown = cutIndex == 0 ? found.tiles : found.alternatives.at(cutIndex - 1);
    tintAll(overlay, shown, 0xffe94d, phrase(ESCARP_TR("Close these to cut the way")));
    if (!found.alternatives.empty()) {
        std::vector<Place> others = found.tiles;
        for (const std::vector<Place>& alternative : found.alternatives) {
            others.append_range(alternative);
        }
        std::erase_if(others, [&](Place tile) { return std::ranges::binary_search(shown, tile); });
        tintAll(overlay, others, 0x8f7fc9,
                phrase(found.hasUnlistedAlternatives ? ESCARP_TR("Other cuts of this size (the best %1)")
                                                     : ESCARP_TR("Other cuts of this size (%1)"),
                       {std::to_string(found.alternatives.size())}));
    }
    return overlay;
}

Overlay ViewTracker::getTowerView(const Level& level, const WorkProgress& progress) {
    Overlay overlay{phrase(ESCARP_TR("Tower spots"))};
    auto& towers = m_state->select<TowerTracker>();
    towers.update(level);
    if (!towers.hasBuildableTiles()) {
        overlay.summary = phrase(
            level.lanes.empty()
                ? ESCARP_TR("Lay a lane with the Lane tool, and mark where towers may stand with the Buildable tool.")
                : ESCARP_TR("Mark where towers may stand with the Buildable tool, or make a terrain buildable."));
        return overlay;
    }
    overlay.tints = towers.getBuildableTiles();
    overlay.addTint(0x9fd8cb, phrase(ESCARP_TR("Buildable, but out of range")));
    if (level.lanes.empty()) {
        overlay.summary = phrase(ESCARP_TR("Lay a lane with the Lane tool to see what towers would cover."));
        return overlay;
    }
    overlay.summary = phrase(ESCARP_TR("Tiles of route that a tower with range %1 would cover."),
                             {Cost::fromNumber(level.rules.towerTypes.front().range).value_or(Cost{}).toString(2)});
    m_state->grades.addGrades(overlay, towers.updateCoverage(level.rules.towerTypes.front(), progress),
                              ESCARP_TR("Covers %1"), ESCARP_TR("Covers %1 to %2"));
    if (const std::vector<Place> sealing = towers.findSealingTiles(progress); !sealing.empty()) {
        tintAll(overlay, sealing, 0x2f7bff, phrase(ESCARP_TR("Would seal a lane")));
    }
    return overlay;
}

} // namespace escarp
