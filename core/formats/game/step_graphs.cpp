#include "core/formats/game/step_graphs.h"

#include "core/formats/format_error.h"
#include "core/formats/game/game_format.h"
#include "core/formats/game/game_parts.h"
#include "core/movement/navigator.h"

namespace escarp {

template <>
inline constexpr auto enumNames<StepKind> = wordList("start", "walk", "over-hole", "leap", "link", "teleport");

namespace {

constexpr std::size_t startsPerType = 16;
constexpr std::size_t mostRangeTiles = 100'000; ///< Of one unit type, over all its expected ranges.

[[noreturn]] void rejectAsTooLarge() {
    throwFormatError(
        "file-too-large",
        ESCARP_TR("the step graphs of this level are too large for one file; use the game export without them"));
}

/// Steps are written relative to the place that they leave, so that most places can share their list of them.
class StepGraphWriter {
public:
    StepGraphWriter(JsonWriter& page, const Level& level, const UnitType& type)
        : m_page(page), m_level(level), m_navigator(level, type) {}

    void addGraph() {
        m_page.add("unitType", m_navigator.type().id);
        m_page.openList("rows");
        const CellRect bounds = m_level.board.bounds();
        for (int layer = 0; layer < m_level.board.layerCount(); ++layer) {
            for (int y = bounds.min.y; y <= bounds.max.y; ++y) {
                appendRow({bounds.min.x, y, layer}, bounds.max.x);
            }
        }
        m_page.close();
        m_page.addList("nodeKinds", m_kinds.values(), [](const NodeKind* kind) {
            return JsonLine().add("canStop", kind->first).add("steps", kind->second);
        });
        m_page.addList("steps", m_steps.values(), [](const OnwardStep* step) {
            JsonLine line = JsonLine().add("dx", step->to.x).add("dy", step->to.y).add("layer", step->to.layer);
            return line.add("kind", step->kind).add("cost", step->cost).add("extra", step->doubling);
        });
    }

    /// False if some did not fit.
    bool addRanges(const Occupancy& occupancy) {
        std::vector<Mover> movers;
        const std::size_t starts = std::min(startsPerType, m_stops.size());
        movers.reserve(starts);
        for (std::size_t index = 0; index < starts; ++index) {
            // Each from another part of its share, so that they do not line up in one column.
            const std::size_t share = m_stops.size() / starts;
            movers.push_back({{m_stops[index * m_stops.size() / starts + (index * 7 % starts) * share / starts]}});
        }
        for (const auto& [id, unit] : m_level.units) {
            if (unit.type == m_navigator.type().id && unit.isOnBoard() && m_level.board.at(unit.place).exists()) {
                movers.push_back({{unit.place}, unit.team, id, &occupancy});
            }
        }
        m_page.openList("expectedRanges");
        const bool complete = std::ranges::all_of(movers, [&](const Mover& mover) { return appendRange(mover); });
        m_page.close();
        return complete;
    }

private:
    using NodeKind = std::pair<bool, std::vector<int>>;

    int kindAt(Place place) {
        if (!m_navigator.getOutgoingEdges(place, m_ways)) {
            return gameNone;
        }
        if (m_ways.canStop) {
            m_stops.push_back(place);
        }
        m_kind.first = m_ways.canStop;
        m_kind.second.clear();
        for (OnwardStep step : m_ways.steps) {
            step.to = {step.to.x - place.x, step.to.y - place.y, step.to.layer};
            m_kind.second.push_back(m_steps.of(step));
        }
        return m_kinds.of(m_kind);
    }

    void appendRow(Place first, int lastX) {
        std::vector<int> nodes;
        for (Place place = first; place.x <= lastX; ++place.x) {
            if (const int kind = kindAt(place); kind == gameNone && nodes.empty()) {
                ++first.x;
            } else {
                nodes.push_back(kind);
            }
        }
        while (!nodes.empty() && nodes.back() == gameNone) {
            nodes.pop_back();
        }
        if (!nodes.empty()) {
            m_page.append(placeObject(first).add("nodes", nodes));
        }
        if (std::max(m_kinds.values().size(), m_steps.values().size()) > limits::listEntries) {
            rejectAsTooLarge();
        }
    }

    bool appendRange(const Mover& mover) {
        std::vector<Reached> range = m_navigator.range(mover);
        std::erase_if(range, [](const Reached& reached) { return !reached.canStop; });
        m_rangeTiles += range.size();
        if (m_rangeTiles > mostRangeTiles) {
            return false;
        }
        std::ranges::sort(range, {}, &Reached::place);
        std::vector<JsonLine> tiles;
        tiles.reserve(range.size());
        for (const Reached& reached : range) {
            tiles.push_back(placeObject(reached.place).add("cost", reached.cost));
        }
        JsonLine line = JsonLine().add("from", placeObject(mover.start.place));
        m_page.append(line.add("amongUnits", mover.others != nullptr).add("unit", mover.self).add("tiles", tiles));
        return true;
    }

    JsonWriter& m_page;
    const Level& m_level;
    Navigator m_navigator;
    FirstComeNumbers<OnwardStep> m_steps;
    FirstComeNumbers<NodeKind> m_kinds;
    std::vector<Place> m_stops;
    std::size_t m_rangeTiles = 0;
    OutgoingEdges m_ways; ///< These two are kept for their memory.
    NodeKind m_kind;
};

} // namespace

std::vector<Diagnostic> appendStepGraphs(JsonWriter& page, const Level& level) {
    std::vector<Diagnostic> warnings;
    const Occupancy occupancy(level, level.units);
    for (const UnitType& type : level.rules.unitTypes) {
        page.appendObject();
        StepGraphWriter writer(page, level, type);
        writer.addGraph();
        if (!writer.addRanges(occupancy)) {
            warnings.push_back({"ranges-left-out",
                                ESCARP_TR("the expected ranges of \"%1\" that would take them past %2 tiles in all are "
                                          "left out; its step graph is whole"),
                                {type.id.text, std::to_string(mostRangeTiles)}});
        }
        page.close();
        if (page.size() > limits::fileBytes) {
            rejectAsTooLarge();
        }
    }
    return warnings;
}

} // namespace escarp
