#pragma once

#include "core/art/tile_bitmap_cache.h"
#include "core/formats/gltf/glb_file.h"

namespace escarp {

/// Writes each sprite once, as an upright rectangle that faces +z and stands on the origin.
class GlbSprites {
public:
    /// `file` and `level` must outlive this.
    GlbSprites(GlbFile& file, const Level& level, const AssetSource& assets);

    /// Adds `node` under `parent`. If `subject` has a sprite, that is a child which cancels the node's turn. Otherwise
    /// the node gets the mesh that `getFallbackMesh` returns.
    void addNode(int parent, ModelNode node, const ArtSubject& subject, const std::function<int()>& getFallbackMesh);
    bool hasSprite(const ArtSubject& subject) { return m_resolver.resolveSprite(subject).exists(); }

private:
    int getMesh(const ArtSubject& subject);

    GlbFile& m_file;
    ArtResolver m_resolver;
    TileBitmapCache m_bitmaps;
    std::map<ArtSubject, int> m_meshes;
};

} // namespace escarp
