#pragma once

#include "core/formats/image/plan_marks.h"

#include <functional>

namespace escarp {

/// The key to a plan: an entry for each terrain, team, unit type, entity type, region and sign that the level uses.
class PlanLegend {
public:
    static constexpr int width = 270;

    /// `detailed`: the tiles are large enough for the signs of heights, ramps, props and decks.
    PlanLegend(const Level& level, bool detailed);

    int height() const;
    void draw(Canvas& canvas, Dot corner) const;

    /// What the plan shows for these.
    Colour colourOf(Tile tile) const;
    Colour colourOf(const TeamId& team) const;
    Colour colourOf(const Unit& unit) const; ///< Pale for a reinforcement.
    Colour colourOf(const Region& region) const;
    const UnitSymbol& getSymbol(const UnitTypeId& type) const { return m_symbols.at(type); }
    /// Draws the badge of an entity of `type`.
    void drawEntity(const PlanMarks& marks, Dot centre, const ObjectTypeId& type, bool isFilled) const;

private:
    using Sign = std::function<void(const PlanMarks&, Dot)>;
    struct Entry {
        std::string name{};
        std::string id{};   ///< Stands in for a name that the font lacks.
        std::string note{}; ///< On the right.
        Sign sign{};        ///< None: a heading.
    };

    void addSection(const char* heading, std::vector<Entry> entries);
    void addTerrains();
    void addUnits();
    void addEntities();
    void addRegions();
    void addSigns(bool detailed);

    const Level& m_level;
    HeightRange m_heights;
    std::vector<Colour> m_terrainColours; ///< By terrain key.
    std::map<UnitTypeId, UnitSymbol> m_symbols;
    std::map<RegionId, Colour> m_regionColours;
    std::vector<Entry> m_entries;
};

} // namespace escarp
