#pragma once

#include "core/formats/tiled/layer_data.h"
#include "core/model/level_art.h"

// The correspondence between a map's tilesets and tile layers and a level's art, for both directions.
namespace escarp::tiled {

/// The property that gives a tile layer or an embedded tileset another id than its default.
constexpr const char* idProperty = "escarpId";

/// What Tiled's renderer makes of the four high bits of `gid`.
constexpr ArtTransform decodeTransform(Gid gid, bool isHex) {
    const bool horizontal = (gid & 1U << 31U) != 0;
    const bool vertical = (gid & 1U << 30U) != 0;
    const bool diagonal = (gid & 1U << 29U) != 0;
    if (isHex) {
        const int degrees = (diagonal ? 60 : 0) + ((gid & 1U << 28U) != 0 ? 120 : 0);
        return {horizontal, vertical, static_cast<std::int16_t>(degrees)};
    }
    return diagonal ? ArtTransform{vertical, !horizontal, 90} : ArtTransform{horizontal, vertical};
}

/// The high bits for `transform`, or for an equivalent one. None if Tiled cannot rotate a tile by that angle.
std::optional<Gid> encodeTransform(ArtTransform transform, bool isHex);

struct TilesetEntry {
    Element entry{};   ///< In the map.
    Element element{}; ///< The same, or the root of an external tileset. It does not exist if that file was skipped.
    Gid firstGid = 0;
    TilesetId id{}; ///< Entries that name the same file have the same id.
};

/// In the order of the map.
std::vector<TilesetEntry> listTilesets(Element map, NamedFiles& files);

/// An id for each of `layers`: its `idProperty`, or else one made from its id in Tiled, or else from its path.
std::vector<ArtLayerId> assignLayerIds(const std::vector<Layer>& layers);

/// The visibility, lock, opacity and tint of a layer or a group of any kind.
struct LayerAppearance {
    bool isVisible = true;
    bool isLocked = false;
    double opacity = 1; ///< Includes the alpha of the tint.
    Colour tint = 0xffffff;

    /// The element's own.
    static LayerAppearance read(Element element);
    /// With that of its groups applied. The default for the map itself.
    static LayerAppearance resolve(Element element);

    LayerAppearance combine(const LayerAppearance& other) const;
};

/// The property `name` of `owner`. It need not exist.
Element findProperty(Element owner, std::string_view name);

} // namespace escarp::tiled
