#pragma once

#include "core/model/art_library.h"
#include "core/model/level.h"
#include "core/model/level_art.h"

namespace escarp {

/// An `ArtTile` whose tileset has been looked up.
struct ResolvedTile {
    const Tileset* tileset = nullptr; ///< Null if the rules lack it. Views then draw a placeholder.
    int tile = -1;                    ///< -1: no tile.
    ArtTransform transform{};

    bool exists() const { return tile >= 0; }
    bool operator==(const ResolvedTile&) const = default;
};

/// The art that follows from the terrain at one place.
struct ResolvedTerrain {
    ResolvedTile top{};      ///< A variant of `TerrainArt::top`.
    ResolvedTile autotile{}; ///< Drawn over `top`.
    ResolvedTile side{};

    bool operator==(const ResolvedTerrain&) const = default;
};

/// The one place that decides what is drawn on a cell, for the views and the exports. The result depends only on the
/// cell, the cells that touch it, and the seed, so a change of tiles affects their neighbours and no more.
///
/// It reads `level` live and caches what follows from `Rules::art` and the grid. It detects when those have changed,
/// which invalidates the pointers in earlier results. Not thread-safe: use one per thread.
class ArtResolver {
public:
    explicit ArtResolver(const Level& level);
    ~ArtResolver();
    ArtResolver(const ArtResolver&) = delete;
    ArtResolver& operator=(const ArtResolver&) = delete;

    ResolvedTerrain resolveTerrain(Place place);
    /// The tile of `layer`, whether or not it is visible.
    ResolvedTile resolveLayer(const ArtLayer& layer, Place place);
    ResolvedTile resolveSprite(const ArtSubject& subject);
    ResolvedTile resolveTile(const ArtTile& tile);

private:
    struct Cache;
    Cache& getCache();

    const Level& m_level;
    std::unique_ptr<Cache> m_cache;
};

/// Whether the level has any art to draw.
bool hasArt(const Level& level);
/// `ArtProjection::tileSize`, or its default. Never empty.
PixelSize getCellPixelSize(const Level& level);

} // namespace escarp
