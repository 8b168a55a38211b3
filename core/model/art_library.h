#pragma once

#include "core/model/model_art.h"
#include "core/model/tileset.h"

namespace escarp {

/// The colour of a terrain set that stands for a terrain.
struct Autotile {
    TilesetId tileset{};
    TerrainSetId terrainSet{};
    int colour = 1;   ///< As in `TerrainPattern`.
    int priority = 0; ///< Where cells of one set meet, the highest priority gives its colour to the edge or corner.

    bool operator==(const Autotile&) const = default;
};

/// How a terrain is drawn. A list holds variants, weighted by `TileDefinition::probability`.
struct TerrainArt {
    std::vector<ArtTile> top{};  ///< Drawn under the autotile.
    std::vector<ArtTile> side{}; ///< For cliffs.
    std::optional<Autotile> autotile{};
    UnknownFields unknownFields{};

    bool operator==(const TerrainArt&) const = default;
};

/// What a sprite can stand for. A `Named` sprite is drawn for each entity whose `GameObject::sprite` is its id.
enum class ArtSubjectKind : std::uint8_t { UnitType, ObjectType, Prop, Named };

struct ArtSubject {
    ArtSubjectKind kind = ArtSubjectKind::UnitType;
    std::string id{};

    auto operator<=>(const ArtSubject&) const = default;
};

/// The art that the rules share between levels: `Rules::art`. Nothing in it affects play.
struct ArtLibrary {
    SharedList<Tileset> tilesets{};
    std::map<TerrainId, TerrainArt> terrains{};
    std::map<ArtSubject, ArtTile> sprites{};
    ModelArt models{};
    UnknownFields unknownFields{};

    /// These return null if there is no such entry.
    const Tileset* findTileset(const TilesetId& id) const;
    const TerrainArt* findTerrainArt(const TerrainId& id) const;
    const ArtTile* findSprite(const ArtSubject& subject) const;

    bool empty() const { return *this == ArtLibrary{}; }
    bool operator==(const ArtLibrary&) const = default;
};

using PathMapping = std::function<std::string(const std::string&)>;

/// The images and models that `library` names, sorted, each once.
std::vector<std::string> listAssetPaths(const ArtLibrary& library);
/// Replaces each asset path that is not empty with what `mapping` returns for it.
void remapAssetPaths(Tileset& tileset, const PathMapping& mapping);
void remapAssetPaths(ArtLibrary& library, const PathMapping& mapping);

} // namespace escarp
