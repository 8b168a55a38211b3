#pragma once

#include "core/formats/imported_rules.h"
#include "core/formats/inference/answers.h"

namespace escarp::inference {

/// Adds the terrains that a map names to the rules of a level.
class TerrainTable {
public:
    /// `presetTerrains` are those that an answer may name besides the map's own.
    TerrainTable(Level& level, std::vector<Terrain> presetTerrains, std::vector<Diagnostic>& warnings);

    /// Names that differ only in case and separators give one terrain.
    TerrainId declareTerrain(const std::string& name);
    /// The declared terrains and those of the preset, as answers.
    std::vector<Alternative> listAnswers() const;
    /// Declares the terrain of one of `listAnswers`.
    TerrainId declareAnswer(const std::string& answer);

    /// Records that the tile or layer with `traits`, which must outlive the table, has `terrain`. The colour of the
    /// highest `colourRank` becomes the terrain's.
    void addUse(const TerrainId& terrain, CellTraits& traits, std::optional<Colour> colour, std::size_t colourRank);
    /// Adds each terrain that has a use to the rules, with the values that all of its uses share. Offers the choice
    /// `terrain:NAME`, and applies its answer to those uses.
    void addNamedTerrains(Answers& answers);
    /// The terrain of `tile` where no name applies. Adds it to the rules if they lack it.
    TerrainId addFallbackTerrain(const ArtTile& tile, std::optional<Colour> colour);

private:
    struct Entry {
        Terrain terrain{};
        bool isFromPreset = false;
        bool isAnswered = false; ///< The answer for a tile or a layer names it.
        std::vector<CellTraits*> uses{};
        std::optional<Colour> colour{};
        std::size_t colourRank = 0;
    };

    void applyTerrainChoice(Entry& entry, Answers& answers) const;
    TerrainId addToRules(Terrain terrain, std::optional<Colour> colour);

    Level& m_level;
    std::vector<Terrain> m_presetTerrains;
    std::vector<Diagnostic>& m_warnings;
    NameIndex<Terrain> m_names;
    std::vector<Entry> m_entries;
    std::map<TerrainId, std::size_t> m_entryIndices;
};

} // namespace escarp::inference
