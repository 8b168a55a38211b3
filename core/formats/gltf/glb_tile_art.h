#pragma once

#include "core/art/art_compositor.h"
#include "core/art/model_data.h"
#include "core/formats/gltf/greybox_mesh.h"

namespace escarp {

/// Textures the faces of one chunk after another with the level's 2D art: the tops with one baked image for each
/// chunk, and the cliffs with their terrain's side tile.
class GlbTileArt {
public:
    /// Whether the level has 2D art that lies on its columns. Isometric art does not.
    static bool appliesTo(const Level& level);

    /// `level` must outlive this.
    GlbTileArt(const Level& level, const AssetSource& assets);

    /// The faces that follow are of the chunk at `key`. Their corners are relative to `origin`, on the plan.
    void beginChunk(Place key, PlanPoint origin);
    /// Returns false, and adds nothing, for a face that has no art.
    bool addFace(const TerrainFace& face, std::span<const RaisedPoint> corners);
    ModelData takeChunkModel();

private:
    ModelMaterial bakeTopMaterial();
    const ModelMaterial& getSideMaterial(const ResolvedTile& tile);
    ModelPart& getPart(const ModelMaterial& material);

    const Level& m_level;
    ArtCompositor m_compositor;
    int m_mipLevel = 0;
    std::map<std::tuple<const Tileset*, int, ArtTransform>, ModelMaterial> m_sideMaterials;

    // The current chunk.
    Place m_key;
    PlanPoint m_origin;
    PixelRect m_area; ///< Of its top image, in pixels of `m_mipLevel`.
    std::optional<ModelMaterial> m_topMaterial;
    ModelData m_model;
};

} // namespace escarp
