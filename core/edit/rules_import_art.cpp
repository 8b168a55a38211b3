#include "core/edit/rules_import.h"
#include "core/edit/tileset_edits.h"
#include "core/model/level_art.h"

#include <utility>

namespace escarp {
namespace {

/// The id of the asset of `target` that has the path of `asset`, which is added if there is none.
ModelId importModelAsset(ModelArt& target, ModelAsset asset) {
    const auto& assets = std::as_const(target.assets);
    if (const auto match = std::ranges::find(assets, asset.path, &ModelAsset::path); match != assets.end()) {
        return match->id;
    }
    asset.id =
        generateUniqueId<ModelId>(asset.id.text, [&](const ModelId& id) { return findById(assets, id) != nullptr; });
    return target.assets.emplace_back(std::move(asset)).id;
}

/// Copies the bindings of one subject that `target` lacks, with their assets.
void importModelBindings(SharedArt<ArtLibrary>& target, const ModelArt& source, ModelSubject subject,
                         const std::string& subjectId) {
    const auto isOfSubject = [&](const ModelBinding& binding) {
        return binding.subject == subject && binding.subjectId == subjectId;
    };
    if (std::ranges::none_of(source.bindings, isOfSubject) ||
        std::ranges::any_of(target->models.bindings, isOfSubject)) {
        return;
    }
    ModelArt& art = target.detach().models;
    const auto importAsset = [&](const ModelId& id) {
        const ModelAsset* const original = findById(source.assets, id);
        return original != nullptr ? importModelAsset(art, *original) : id;
    };
    for (const ModelBinding& binding : source.bindings) {
        if (isOfSubject(binding)) {
            std::ranges::transform(binding.models, art.bindings.emplace_back(binding).models.begin(), importAsset);
        }
    }
}

} // namespace

ArtTile RulesImport::importArtTile(ArtTile tile) {
    const auto [entry, isNew] = m_tilesetIds.try_emplace(tile.tileset.text, tile.tileset.text);
    if (const Tileset* const original = isNew ? m_source.rules.art->findTileset(tile.tileset) : nullptr) {
        const Tileset* const match = findEquivalentTileset(*m_rules.art, *original);
        entry->second = (match != nullptr ? match->id : addTileset(m_rules.art.detach(), *original)).text;
    }
    tile.tileset.text = entry->second;
    return tile;
}

void RulesImport::importMissingArt() {
    const ArtLibrary& source = *m_source.rules.art;
    for (const Tileset& tileset : source.tilesets) {
        importArtTile({tileset.id});
    }
    for (const ModelAsset& asset : source.models.assets) {
        importModelAsset(m_rules.art.detach().models, asset);
    }
    for (const ModelBinding& binding : source.models.bindings) {
        importModelBindings(m_rules.art, source.models, binding.subject, binding.subjectId);
    }
    for (const auto& [id, art] : source.terrains) {
        if (!m_rules.art->terrains.contains(id)) {
            importTerrainArt(id);
        }
    }
    for (const auto& [subject, sprite] : source.sprites) {
        const ArtTile tile = importArtTile(sprite);
        m_rules.art.detach().sprites.try_emplace(subject, tile);
    }
}

LevelArt RulesImport::importLevelArt(LevelArt art) {
    for (ArtLayer& layer : art.layers) {
        const ArtGrid original = layer.tiles;
        std::vector<std::uint16_t> keys(original.getTilesetKeyCount());
        original.forEachTile([&](Place place, PackedArtTile tile) {
            std::uint16_t& key = keys[tile.tilesetKey];
            key = key != 0 ? key : layer.tiles.pack(importArtTile(original.unpack(tile))).tilesetKey;
            if (std::exchange(tile.tilesetKey, key) != key) {
                layer.tiles.setPackedTile(place, tile);
            }
        });
    }
    return art;
}

void RulesImport::importTerrainArt(const TerrainId& id) {
    importModelBindings(m_rules.art, m_source.rules.art->models, ModelSubject::Terrain, id.text);
    const TerrainArt* const original = m_source.rules.art->findTerrainArt(id);
    if (original == nullptr) {
        return;
    }
    TerrainArt art = *original;
    for (std::vector<ArtTile>* const tiles : {&art.top, &art.side}) {
        std::ranges::transform(*tiles, tiles->begin(), [this](const ArtTile& tile) { return importArtTile(tile); });
    }
    if (art.autotile) {
        art.autotile->tileset = importArtTile({art.autotile->tileset}).tileset;
    }
    m_rules.art.detach().terrains[id] = std::move(art);
}

std::string RulesImport::importNamedSprite(const std::string& id) {
    const ArtTile* const original = m_source.rules.art->findSprite({ArtSubjectKind::Named, id});
    if (original == nullptr) {
        return {};
    }
    const ArtTile tile = importArtTile(*original);
    ArtSubject subject{ArtSubjectKind::Named, id};
    for (int number = 2; m_rules.art->findSprite(subject) != nullptr; ++number) {
        if (*m_rules.art->findSprite(subject) == tile) {
            return subject.id;
        }
        subject.id = id + '-' + std::to_string(number);
    }
    m_rules.art.detach().sprites[subject] = tile;
    return subject.id;
}

void RulesImport::importSprite(const ArtSubject& subject) {
    constexpr std::array modelSubjects{ModelSubject::UnitType, ModelSubject::ObjectType, ModelSubject::Prop};
    importModelBindings(m_rules.art, m_source.rules.art->models, modelSubjects[static_cast<std::size_t>(subject.kind)],
                        subject.id);
    if (const ArtTile* const original = m_source.rules.art->findSprite(subject)) {
        ArtTile tile = importArtTile(*original);
        m_rules.art.detach().sprites[subject] = std::move(tile);
    }
}

} // namespace escarp
