#pragma once

#include "core/art/model_bindings.h"
#include "core/art/model_geometry.h"
#include "core/art/name_keywords.h"

namespace escarp {

using AssetPointers = std::vector<const ModelAsset*>;
using ConnectionNames = std::set<std::string>;

inline bool isTilePiece(const ModelAsset& asset) {
    return asset.role != ModelRole::Object && asset.role != ModelRole::Wall;
}

/// Whether one connection covers the whole piece, as on open water. Only its name tells an island from that.
inline bool isAreaPiece(const ModelAsset& asset) {
    const auto isFirst = [&](const std::string& name) { return !name.empty() && name == asset.sides.front(); };
    return !hasKeyword(asset.name, "coast shore beach island") && !asset.sides.empty() && !asset.corners.empty() &&
           std::ranges::all_of(asset.sides, isFirst) && std::ranges::all_of(asset.corners, isFirst);
}

/// A top with a building or trees on it, which is no variant of the ground that it stands on.
inline bool isBuiltUpPiece(const ModelAsset& asset) {
    return asset.role == ModelRole::Top && getSideConnections(asset).size() <= 1 &&
           getFittedBounds(asset).max[1] > 0.3F;
}

/// The models of one kit, grouped into the sets that depict a terrain.
class KitIndex {
public:
    KitIndex(const ModelArt& art, const std::string& kit) {
        for (const ModelAsset& asset : art.assets) {
            if (asset.kit == kit) {
                m_assets.push_back(&asset);
                if (asset.role == ModelRole::Top) {
                    m_connections.merge(getSideConnections(asset));
                }
                if (isAreaPiece(asset)) {
                    m_areaConnections.insert(asset.sides.front());
                }
            }
        }
    }

    template <typename Predicate>
    AssetPointers filterAssets(const Predicate& predicate) const {
        AssetPointers result;
        std::ranges::copy_if(m_assets, std::back_inserter(result),
                             [&](const ModelAsset* asset) { return predicate(*asset); });
        return result;
    }

    /// The connections that identify the set of `asset`. A coast belongs to plain ground, which has none.
    ConnectionNames getSetKey(const ModelAsset& asset) const {
        ConnectionNames names = getSideConnections(asset);
        if (names.empty() && asset.role == ModelRole::Top) { // A lone patch of road has plain ground all round.
            std::ranges::copy_if(m_connections, std::inserter(names, names.end()),
                                 [&](const std::string& name) { return hasKeyword(asset.name, name); });
        }
        if (!isAreaPiece(asset)) {
            std::erase_if(names, [&](const std::string& name) { return m_areaConnections.contains(name); });
        }
        return names;
    }

    /// Tops, ramps and columns. A set without a ramp or a column of its own takes those of plain ground.
    AssetPointers collectTileSet(const ConnectionNames& key, std::size_t sideCount, bool includesCoasts) const {
        AssetPointers set;
        for (const ModelRole role : {ModelRole::Top, ModelRole::Ramp, ModelRole::Column}) {
            const auto collectPieces = [&](const ConnectionNames& pieceKey) {
                return filterAssets([&](const ModelAsset& asset) {
                    return asset.role == role && asset.sides.size() == sideCount && getSetKey(asset) == pieceKey &&
                           !isBuiltUpPiece(asset) &&
                           (includesCoasts || (getSideConnections(asset) == pieceKey && asset.corners.empty()));
                });
            };
            AssetPointers pieces = collectPieces(key);
            if (pieces.empty() && role != ModelRole::Top) {
                pieces = collectPieces({});
            }
            set.insert(set.end(), pieces.begin(),
                       role == ModelRole::Column && !pieces.empty() ? pieces.begin() + 1 : pieces.end());
        }
        return set;
    }

    /// 0 if the kit has no tile pieces.
    std::size_t findSideCount() const {
        const AssetPointers pieces = filterAssets(isTilePiece);
        return pieces.empty() ? 0 : pieces.front()->sides.size();
    }

private:
    AssetPointers m_assets;
    ConnectionNames m_connections;
    ConnectionNames m_areaConnections;
};

} // namespace escarp
