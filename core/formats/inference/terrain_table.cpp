#include "core/formats/inference/terrain_table.h"

#include "core/edit/cell_state.h"
#include "core/formats/inference/property_reading.h"
#include "core/formats/presets.h"

namespace escarp::inference {
namespace {

/// Sets in `terrain` each value that all of `uses` specify alike.
void takeCommonValues(Terrain& terrain, std::span<CellTraits* const> uses) {
    const CellTraits& first = *uses.front();
    if (std::ranges::all_of(
            uses, [](const CellTraits* use) { return use->passability == Passability::Closed && use->prop.empty(); })) {
        terrain.traversal.everyone.access = Access::Closed;
    }
    if (first.cost && std::ranges::all_of(uses, [&](const CellTraits* use) { return use->cost == first.cost; })) {
        terrain.traversal.everyone.cost = first.cost;
    }
    for (const auto& property : first.properties) {
        if (std::ranges::all_of(
                uses, [&](const CellTraits* use) { return std::ranges::contains(use->properties, property); })) {
            terrain.properties.insert(property);
        }
    }
}

} // namespace

TerrainTable::TerrainTable(Level& level, std::vector<Terrain> presetTerrains, std::vector<Diagnostic>& warnings)
    : m_level(level), m_presetTerrains(std::move(presetTerrains)), m_warnings(warnings), m_names(level.rules.terrains) {
    // The terrains of the first preset have the most common names, and give a look to a terrain of the same name.
    for (const Preset classic = *builtInPreset("classic"); const Terrain& terrain : classic.rules.terrains) {
        if (findById(m_presetTerrains, terrain.id) == nullptr) {
            m_presetTerrains.push_back(terrain);
        }
    }
}

TerrainId TerrainTable::declareTerrain(const std::string& name) {
    if (const std::optional<TerrainId> known = m_names.findId(name)) {
        return *known;
    }
    if (m_entries.size() >= limits::terrains) {
        return addToRules({}, {});
    }
    Terrain terrain{m_names.addName(name), name};
    const Terrain* const namesake = findById(m_presetTerrains, terrain.id);
    terrain.look = namesake != nullptr ? namesake->look : TerrainLook::Plain;
    m_entryIndices[terrain.id] = m_entries.size();
    m_entries.push_back(
        {.terrain = terrain, .colour = namesake != nullptr ? std::optional(namesake->colour) : std::nullopt});
    return terrain.id;
}

std::vector<Alternative> TerrainTable::listAnswers() const {
    constexpr std::size_t maxOwnCount = 64;
    std::vector<Alternative> answers;
    const auto addAnswer = [&](const Terrain& terrain) {
        if (CellTraits traits; !applyAnswer(terrain.id.text, traits) &&
                               !std::ranges::contains(answers, terrain.id.text, &Alternative::value)) {
            answers.push_back({terrain.id.text, terrain.name});
        }
    };
    for (const Entry& entry : std::span(m_entries).first(std::min(m_entries.size(), maxOwnCount))) {
        addAnswer(entry.terrain);
    }
    std::ranges::for_each(m_presetTerrains, addAnswer);
    return answers;
}

TerrainId TerrainTable::declareAnswer(const std::string& answer) {
    TerrainId id{answer};
    if (!m_entryIndices.contains(id) && findById(m_level.rules.terrains, id) == nullptr) {
        m_entryIndices[id] = m_entries.size();
        m_entries.push_back({*findById(m_presetTerrains, id), true});
    }
    if (const auto index = m_entryIndices.find(id); index != m_entryIndices.end()) {
        m_entries[index->second].isAnswered = true;
    }
    return id;
}

void TerrainTable::addUse(const TerrainId& terrain, CellTraits& traits, std::optional<Colour> colour,
                          std::size_t colourRank) {
    if (const auto index = m_entryIndices.find(terrain); index != m_entryIndices.end()) {
        Entry& entry = m_entries[index->second];
        entry.uses.push_back(&traits);
        if (colour && colourRank >= entry.colourRank) {
            entry.colour = colour;
            entry.colourRank = colourRank + 1;
        }
    }
}

void TerrainTable::applyTerrainChoice(Entry& entry, Answers& answers) const {
    Terrain& terrain = entry.terrain;
    ImportOption choice{.key = "terrain:" + terrain.name,
                        .label = terrain.name,
                        .alternatives = listTraversalAnswers(),
                        .usual = asDrawnAnswer,
                        .group = ESCARP_TR("Terrains"),
                        .swatch = entry.isFromPreset ? terrain.colour : entry.colour};
    const bool isWater = terrain.look == TerrainLook::Water;
    const bool isSpecifiedByMap = !entry.isFromPreset && std::ranges::any_of(entry.uses, [](const CellTraits* use) {
        return use->cost || use->passability >= Passability::Open;
    });
    if (entry.isAnswered && !isSpecifiedByMap && (isWater || terrain.traversal.everyone.access == Access::Closed)) {
        choice.usual = blockedAnswer;
    }
    const std::string& answer = answers.choose(std::move(choice));
    if (answer == asDrawnAnswer) {
        return;
    }
    terrain.traversal.everyone = {};
    for (CellTraits* const traits : entry.uses) {
        applyAnswer(answer, *traits);
    }
    for (const UnitType& type : m_level.rules.unitTypes) {
        if (answer == blockedAnswer && isWater && type.style == MoveStyle::Fly) {
            terrain.traversal.setEntry(type.movementType, {.access = Access::Open});
        }
    }
}

void TerrainTable::addNamedTerrains(Answers& answers) {
    for (Entry& entry : m_entries) {
        if (!entry.uses.empty()) {
            applyTerrainChoice(entry, answers);
            takeCommonValues(entry.terrain, entry.uses);
            addToRules(entry.terrain, entry.isFromPreset ? entry.terrain.colour : entry.colour);
        }
    }
}

TerrainId TerrainTable::addFallbackTerrain(const ArtTile& tile, std::optional<Colour> colour) {
    Terrain terrain = createFallbackTerrain(*m_level.rules.art, tile);
    return findById(m_level.rules.terrains, terrain.id) != nullptr ? terrain.id
                                                                   : addToRules(std::move(terrain), colour);
}

TerrainId TerrainTable::addToRules(Terrain terrain, std::optional<Colour> colour) {
    SharedList<Terrain>& terrains = m_level.rules.terrains;
    if (!terrain.id.empty() && terrains.size() < limits::terrains) {
        terrain.colour = colour.value_or(madeUpColour(terrains.size()));
        return terrains.emplace_back(std::move(terrain)).id;
    }
    const Terrain& last = terrains.size() < limits::terrains ? m_entries.back().terrain : terrains.back();
    if (!std::ranges::contains(m_warnings, "terrains-merged", &Diagnostic::code)) {
        m_warnings.push_back(
            {"terrains-merged",
             ESCARP_TR("a level has at most %1 terrains, so further tiles keep their costs and look like \"%2\""),
             {std::to_string(limits::terrains), last.name}});
    }
    return last.id;
}

} // namespace escarp::inference
