#include "core/edit/tileset_edits.h"

#include "core/model/level_art.h"

namespace escarp {
namespace {

bool haveSameTiles(const Tileset& first, const Tileset& second) {
    if (first.kind != second.kind) {
        return false;
    }
    if (first.kind == TilesetKind::Sheet) {
        return first.path == second.path && first.tileSize == second.tileSize && first.margin == second.margin &&
               first.spacing == second.spacing && first.getColumnCount() == second.getColumnCount();
    }
    return std::ranges::equal(first.tiles, second.tiles, [](const auto& one, const auto& other) {
        return one.first == other.first && one.second.path == other.second.path && one.second.rect == other.second.rect;
    });
}

void removeDefaultEntries(ArtLibrary& library) {
    std::erase_if(library.terrains, [](const auto& entry) { return entry.second == TerrainArt{}; });
    std::erase_if(library.sprites, [](const auto& entry) { return entry.second.empty(); });
    for (Tileset& tileset : library.tilesets) {
        std::erase_if(tileset.tiles, [](const auto& entry) { return entry.second == TileDefinition{}; });
    }
}

void removeEmptyPatterns(TerrainSet& set) {
    std::erase_if(set.patterns, [](const auto& entry) { return entry.second == TerrainPattern{}; });
}

/// Keeps each terrain on the colour with the same name, where `updated` has reordered those of `previous`.
void remapColoursByName(ArtLibrary& library, const Tileset& previous, const Tileset& updated) {
    for (auto& [terrain, art] : library.terrains) {
        if (!art.autotile || art.autotile->tileset != previous.id) {
            continue;
        }
        const TerrainSet* const before = findById(previous.terrainSets, art.autotile->terrainSet);
        const TerrainSet* const after = findById(updated.terrainSets, art.autotile->terrainSet);
        const int index = art.autotile->colour - 1;
        if (before == nullptr || after == nullptr || index >= std::ssize(before->colours)) {
            continue;
        }
        const std::string& name = before->colours[index].name;
        const bool isUnmoved = index < std::ssize(after->colours) && after->colours[index].name == name;
        if (const auto match = std::ranges::find(after->colours, name, &TerrainColour::name);
            !isUnmoved && match != after->colours.end()) {
            art.autotile->colour = static_cast<int>(match - after->colours.begin()) + 1;
        }
    }
}

} // namespace

const Tileset* findEquivalentTileset(const ArtLibrary& library, const Tileset& tileset) {
    if (const Tileset* const sameId = library.findTileset(tileset.id);
        sameId != nullptr && haveSameTiles(*sameId, tileset)) {
        return sameId;
    }
    const auto found =
        std::ranges::find_if(library.tilesets, [&](const Tileset& other) { return haveSameTiles(other, tileset); });
    return found != library.tilesets.end() ? &*found : nullptr;
}

TilesetId addTileset(ArtLibrary& library, Tileset tileset) {
    const auto isTaken = [&](const TilesetId& id) { return library.findTileset(id) != nullptr; };
    if (tileset.id.empty() || isTaken(tileset.id)) {
        tileset.id = generateUniqueId<TilesetId>(tileset.name, isTaken);
    }
    return library.tilesets.emplace_back(std::move(tileset)).id;
}

TilesetId addOrUpdateTileset(ArtLibrary& library, Tileset tileset) {
    const auto existing = std::ranges::find(library.tilesets, tileset.source, &Tileset::source);
    if (tileset.source.empty() || existing == library.tilesets.end()) {
        const Tileset* const match = tileset.source.empty() ? findEquivalentTileset(library, tileset) : nullptr;
        return match != nullptr ? match->id : addTileset(library, std::move(tileset));
    }
    tileset.id = existing->id;
    tileset.unknownFields = existing->unknownFields;
    tileset.transparentTiles = existing->transparentTiles;
    for (const auto& [tile, definition] : existing->tiles) {
        if ((!definition.terrain.empty() || definition.traits != CellTraits{} || definition.isClosedByShape) &&
            tileset.hasTile(tile)) {
            TileDefinition& updated = tileset.tiles[tile];
            updated.terrain = definition.terrain;
            updated.traits = definition.traits;
            updated.isClosedByShape = definition.isClosedByShape;
        }
    }
    for (const TerrainSet& set : existing->terrainSets) {
        if (findById(tileset.terrainSets, set.id) == nullptr) {
            tileset.terrainSets.push_back(set);
        }
    }
    remapColoursByName(library, *existing, tileset);
    *existing = std::move(tileset);
    return existing->id;
}

void changeArtLibrary(Transaction& edit, const std::function<void(ArtLibrary&)>& change) {
    Rules rules = edit.level().rules;
    change(rules.art.detach());
    removeDefaultEntries(rules.art.detach());
    edit.setRules(std::move(rules));
}

void removeTileset(Transaction& edit, const TilesetId& id) {
    changeArtLibrary(edit, [&](ArtLibrary& library) {
        const auto isRemoved = [&](const ArtTile& tile) { return tile.tileset == id; };
        std::erase_if(library.tilesets.detach(), [&](const Tileset& tileset) { return tileset.id == id; });
        std::erase_if(library.sprites, [&](const auto& entry) { return isRemoved(entry.second); });
        for (auto& [terrain, art] : library.terrains) {
            std::erase_if(art.top, isRemoved);
            std::erase_if(art.side, isRemoved);
            if (art.autotile && art.autotile->tileset == id) {
                art.autotile.reset();
            }
        }
    });
    LevelArt art = *edit.level().art;
    for (ArtLayer& layer : art.layers) {
        const ArtGrid original = layer.tiles;
        original.forEachTile([&](Place place, PackedArtTile tile) {
            if (original.getTilesetId(tile.tilesetKey) == id) {
                layer.tiles.setPackedTile(place, {});
            }
        });
    }
    edit.setArt(std::move(art));
}

void removeSubjectArt(Rules& rules, ModelSubject subject, const std::string& id) {
    ArtLibrary library = *rules.art;
    std::erase_if(library.models.bindings.detach(),
                  [&](const ModelBinding& binding) { return binding.subject == subject && binding.subjectId == id; });
    switch (subject) {
    case ModelSubject::Terrain:
        library.terrains.erase({id});
        for (ModelBinding& binding : library.models.bindings) {
            std::erase(binding.joins, TerrainId{id});
        }
        break;
    case ModelSubject::Prop:
        library.sprites.erase({ArtSubjectKind::Prop, id});
        break;
    case ModelSubject::ObjectType:
        library.sprites.erase({ArtSubjectKind::ObjectType, id});
        break;
    case ModelSubject::UnitType:
        library.sprites.erase({ArtSubjectKind::UnitType, id});
        break;
    case ModelSubject::Wall:
        break;
    }
    if (library != *rules.art) {
        rules.art.detach() = std::move(library);
    }
}

void removeTerrainSet(ArtLibrary& library, const TilesetId& tileset, const TerrainSetId& set) {
    if (Tileset* const owner = findById(library.tilesets, tileset)) {
        std::erase_if(owner->terrainSets, [&](const TerrainSet& other) { return other.id == set; });
    }
    for (auto& [terrain, art] : library.terrains) {
        if (art.autotile && art.autotile->tileset == tileset && art.autotile->terrainSet == set) {
            art.autotile.reset();
        }
    }
}

void removeTerrainColour(ArtLibrary& library, const TilesetId& tileset, const TerrainSetId& set, int colour) {
    Tileset* const owner = findById(library.tilesets, tileset);
    TerrainSet* const changed = owner != nullptr ? findById(owner->terrainSets, set) : nullptr;
    if (changed == nullptr || colour < 1 || colour > std::ssize(changed->colours)) {
        return;
    }
    const auto renumber = [colour](int value) {
        return value == colour ? 0 : value - static_cast<int>(value > colour);
    };
    changed->colours.erase(changed->colours.begin() + colour - 1);
    for (auto& [tile, pattern] : changed->patterns) {
        std::ranges::transform(pattern.colours, pattern.colours.begin(),
                               [&](int value) { return static_cast<std::uint8_t>(renumber(value)); });
    }
    removeEmptyPatterns(*changed);
    for (auto& [terrain, art] : library.terrains) {
        if (art.autotile && art.autotile->tileset == tileset && art.autotile->terrainSet == set) {
            art.autotile->colour = renumber(art.autotile->colour);
            art.autotile = art.autotile->colour != 0 ? art.autotile : std::nullopt;
        }
    }
}

void markTerrainSlot(TerrainSet& set, int tile, int slot, int colour) {
    set.patterns[tile].colours[slot] = static_cast<std::uint8_t>(colour);
    removeEmptyPatterns(set);
}

void setTerrainSetType(TerrainSet& set, TerrainSetType type) {
    set.type = type;
    for (auto& [tile, pattern] : set.patterns) {
        for (int slot = 0; slot < set.getSlotCount(); ++slot) {
            pattern.colours[slot] = set.usesSlot(slot) ? pattern.colours[slot] : 0;
        }
    }
    removeEmptyPatterns(set);
}

} // namespace escarp
