#include "core/formats/image/plan_legend.h"

#include "core/formats/csv/cost_cells.h"
#include "core/formats/names.h"
#include "core/model/wall.h"

#include <iterator>
#include <set>
#include <utility>

namespace escarp {
namespace {

constexpr int legendPitch = 26;
constexpr Colour legendGrey = 0x6b7078;
constexpr Colour unknownColour = 0xd04fd0;

std::vector<Dot> squareAround(Dot centre, double half) {
    return {centre + Dot{-half, -half}, centre + Dot{half, -half}, centre + Dot{half, half}, centre + Dot{-half, half}};
}

constexpr double reinforcementPaleness = 0.6;

/// Higher ground is lighter.
Colour shadedByHeight(Colour colour, int height, HeightRange heights) {
    const double rise = (height - (heights.min + heights.max) / 2.0) / std::max(4, heights.max - heights.min);
    return mixed(colour, rise > 0 ? 0xffffff : 0x000000, std::abs(rise) * 0.4);
}

} // namespace

PlanLegend::PlanLegend(const Level& level, bool detailed) : m_level(level), m_heights(level.board.heightRange()) {
    addTerrains();
    addUnits();
    addEntities();
    addRegions();
    addSigns(detailed);
}

int PlanLegend::height() const {
    return legendPitch * static_cast<int>(m_entries.size());
}

void PlanLegend::draw(Canvas& canvas, Dot corner) const {
    constexpr double signSize = 34;
    Dot at = corner + Dot{0, legendPitch / 2.0};
    for (const Entry& entry : m_entries) {
        if (entry.sign) {
            entry.sign({canvas, signSize}, at + Dot{12, 0});
            const std::string& name = canvas.canWrite(entry.name) ? entry.name : entry.id;
            canvas.text(name, at + Dot{34, 0}, Canvas::Anchor::Left, 14, {PlanMarks::dark},
                        width - (entry.note.empty() ? 40 : 110));
        } else {
            canvas.text(entry.name, at + Dot{0, 3}, Canvas::Anchor::Left, 12, {legendGrey});
        }
        canvas.text(entry.note, at + Dot{width, entry.sign ? 0.0 : 3.0}, Canvas::Anchor::Right, 12, {legendGrey},
                    entry.sign ? 90 : 180);
        at.y += legendPitch;
    }
}

Colour PlanLegend::colourOf(Tile tile) const {
    return shadedByHeight(m_terrainColours[tile.terrain], tile.height, m_heights);
}

Colour PlanLegend::colourOf(const TeamId& team) const {
    const Team* const found = findById(m_level.settings.teams, team);
    return found != nullptr ? found->colour : unknownColour;
}

Colour PlanLegend::colourOf(const Unit& unit) const {
    return mixed(colourOf(unit.team), 0xffffff, unit.isOnBoard() ? 0 : reinforcementPaleness);
}

Colour PlanLegend::colourOf(const Region& region) const {
    return m_regionColours.at(region.id);
}

void PlanLegend::addSection(const char* heading, std::vector<Entry> entries) {
    constexpr std::size_t mostEntries = 32;
    if (entries.size() > mostEntries) {
        entries[mostEntries - 1] = {"and " + std::to_string(entries.size() - mostEntries + 1) + " more"};
        entries.resize(mostEntries);
    }
    if (!entries.empty()) {
        m_entries.push_back({heading});
        std::ranges::move(entries, std::back_inserter(m_entries));
    }
}

void PlanLegend::addTerrains() {
    const Board& board = m_level.board;
    std::vector<char> used(board.terrainKeyCount());
    board.forEachTile([&](Place, Tile tile) { used[tile.terrain] = 1; });
    const MovementType first = m_level.rules.movementTypes.empty() ? MovementType() : m_level.rules.movementTypes[0];
    // In the order of the rules, and then of the ids that they lack.
    std::map<std::pair<std::ptrdiff_t, TerrainId>, Entry> entries;
    m_terrainColours.resize(used.size());
    for (std::size_t key = 1; key < used.size(); ++key) {
        const TerrainId& id = board.terrainId(static_cast<Tile::TerrainKey>(key));
        const Terrain* const terrain = used[key] != 0 ? findById(m_level.rules.terrains, id) : nullptr;
        const Colour colour = m_terrainColours[key] = terrain != nullptr ? terrain->colour : unknownColour;
        const Sign swatch = [colour](const PlanMarks& marks, Dot at) {
            marks.canvas.polygon(squareAround(at, 10), {colour});
        };
        if (terrain != nullptr) {
            entries[{terrain - m_level.rules.terrains.data(), id}] = {
                terrain->name, id.text, passageLabel(terrain->traversalRule(first.id)), swatch};
        } else if (used[key] != 0) {
            entries[{limits::terrains, id}] = {id.text, id.text, "unknown", swatch};
        }
    }
    std::vector<Entry> list;
    std::ranges::transform(entries, std::back_inserter(list), [](const auto& entry) { return entry.second; });
    addSection("TERRAIN", list);
    if (!m_entries.empty()) {
        m_entries.front().note = first.name.empty() ? "COST" : "COST: " + first.id.text;
    }
}

void PlanLegend::addUnits() {
    std::map<TeamId, int> teams;
    std::map<UnitTypeId, int> types;
    for (const auto& [id, unit] : m_level.units) {
        ++teams[unit.team];
        ++types[unit.type];
    }
    std::vector<Entry> entries;
    const auto add = [&](const auto& list, const auto& id, int count, Colour colour, const UnitSymbol& symbol) {
        const auto* const found = findById(list, id);
        entries.push_back({found != nullptr ? found->name : id.text, id.text, std::to_string(count),
                           [=](const PlanMarks& marks, Dot at) { marks.unit(at, {}, colour, symbol); }});
    };
    for (const auto& [team, count] : teams) {
        add(m_level.settings.teams, team, count, colourOf(team), {});
    }
    if (const auto count =
            std::ranges::count_if(m_level.units, [](const auto& entry) { return !entry.second.isOnBoard(); });
        count > 0) {
        entries.push_back({"Pale: arrives later", {}, std::to_string(count), [](const PlanMarks& marks, Dot at) {
                               marks.unit(at, {}, mixed(legendGrey, 0xffffff, reinforcementPaleness), {});
                           }});
    }
    m_symbols = createUnitSymbols(m_level.rules);
    for (const auto& [type, count] : types) {
        add(m_level.rules.unitTypes, type, count, legendGrey,
            m_symbols.emplace(type, UnitSymbol{0, "?", "?"}).first->second);
    }
    for (const auto& [id, unit] : m_level.units) {
        if (!unit.name.empty()) {
            entries.push_back({unit.name, id.text, unit.place.toString(),
                               [colour = colourOf(unit.team), symbol = getSymbol(unit.type)](
                                   const PlanMarks& marks, Dot at) { marks.unit(at, {}, colour, symbol); }});
        }
    }
    addSection("UNITS", entries);
}

void PlanLegend::drawEntity(const PlanMarks& marks, Dot centre, const ObjectTypeId& type, bool isFilled) const {
    const ObjectType* const found = findById(m_level.rules.objectTypes, type);
    const char first = type.empty() ? '?' : type.text.front();
    const char initial = first >= 'a' && first <= 'z' ? static_cast<char>(first - 'a' + 'A') : '?';
    marks.entity(centre, found != nullptr ? found->colour : unknownColour, {initial}, isFilled);
}

void PlanLegend::addEntities() {
    std::map<ObjectTypeId, int> counts;
    for (const auto& [id, object] : m_level.objects) {
        ++counts[object.type];
    }
    std::vector<Entry> entries;
    for (const auto& [type, count] : counts) {
        const ObjectType* const found = findById(m_level.rules.objectTypes, type);
        entries.push_back({found != nullptr ? found->name : type.text, type.text, std::to_string(count),
                           [this, id = type](const PlanMarks& marks, Dot at) { drawEntity(marks, at, id, true); }});
    }
    addSection("ENTITIES", entries);
}

void PlanLegend::addRegions() {
    constexpr std::array<Colour, 5> colours{0xe08a00, 0x00968f, 0xc2389a, 0x1d2026, 0x5b8c00};
    std::vector<Entry> entries;
    std::size_t teamless = 0;
    for (const auto& [id, region] : m_level.regions) {
        const Colour colour = m_regionColours[id] =
            region.team.empty() ? colours[teamless++ % colours.size()] : colourOf(region.team);
        entries.push_back(
            {region.name, id.text, std::string(nameOf(region.kind)), [colour](const PlanMarks& marks, Dot at) {
                 const std::vector<Dot> corners = squareAround(at, 9);
                 for (std::size_t index = 0; index < corners.size(); ++index) {
                     marks.regionEdge(corners[index], corners[(index + 1) % corners.size()], colour);
                 }
             }});
    }
    addSection("REGIONS", entries);
}

void PlanLegend::addSigns(bool detailed) {
    std::vector<char> seen(m_level.board.detailKeyCount());
    std::set<PropTypeId> props;
    std::set<bool> walls;
    bool hasRamps = false;
    bool hasDecks = false;
    m_level.board.forEachTile([&](Place place, Tile tile) {
        hasDecks = hasDecks || place.layer > 0;
        if (std::exchange(seen[tile.detail], 1) == 0) {
            const TileDetail& detail = m_level.board.detail(tile);
            hasRamps = hasRamps || detail.ramp;
            props.insert(detail.prop);
            for (const auto& [side, wall] : detail.walls) {
                walls.insert(isSolidWall(m_level.rules, wall));
            }
        }
    });
    std::vector<Entry> entries;
    const auto addIf = [&](bool present, const std::string& name, const Sign& sign) {
        if (present) {
            entries.push_back({name, {}, {}, sign});
        }
    };
    const Dot half{9, 0};
    const HeightRange heights = m_heights;
    addIf(heights.min != heights.max, "Height " + std::to_string(heights.min) + " to " + std::to_string(heights.max),
          [=](const PlanMarks& marks, Dot at) {
              for (int part = -1; part <= 1; ++part) {
                  const int height = (heights.min * (1 - part) + heights.max * (1 + part)) / 2;
                  marks.canvas.line(at + Dot{part * 7.0, -10}, at + Dot{part * 7.0, 10}, 7,
                                    {shadedByHeight(0x999999, height, heights)});
              }
          });
    addIf(detailed && heights.max - heights.min > 1, "Cliff of two steps or more",
          [=](const PlanMarks& marks, Dot at) { marks.cliff(at - half, at + half, 2); });
    addIf(detailed && hasRamps, "Ramp, pointing up", [](const PlanMarks& marks, Dot at) { marks.ramp(at, {1, 0}); });
    addIf(detailed && hasDecks, "Deck, over the ground",
          [](const PlanMarks& marks, Dot at) { marks.deck(squareAround(at, 8), 0xd8d3c6); });
    for (const bool closed : {true, false}) {
        addIf(walls.contains(closed), closed ? "Wall" : "Wall that can be crossed",
              [=](const PlanMarks& marks, Dot at) { marks.wall(at - half, at + half, closed); });
    }
    for (const PropType& prop : m_level.rules.propTypes) {
        addIf(detailed && props.contains(prop.id), prop.name,
              [prop](const PlanMarks& marks, Dot at) { marks.prop(at, prop); });
    }
    for (const bool twoWay : {true, false}) {
        addIf(std::ranges::any_of(m_level.links, [&](const auto& entry) { return entry.second.twoWay == twoWay; }),
              twoWay ? "Link" : "One-way link",
              [=](const PlanMarks& marks, Dot at) { marks.link(at - half, at + half, twoWay); });
    }
    addSection("SIGNS", entries);
}

} // namespace escarp
