#pragma once

#include "app/viewport/art/patch_selection.h"
#include "app/viewport/art/side_atlas.h"
#include "app/viewport/mesh.h"

namespace escarp {

struct PatchMeshes {
    QVector3D origin; ///< In scene space. Positions are relative to it.
    /// A vertex's paint is its position in the patch's texture, in texels, and its brightness. A coarse block has its
    /// cliffs here too, each in the colour of one texel.
    Mesh tops;
    /// A vertex's paint is its x in the `SideAtlas`, in atlas heights; the y of the cliff's upper edge above it; its
    /// brightness; and the repeats of the tile per world unit of height, or -1 minus a plain colour.
    Mesh cliffs;
};

/// Adds the side tiles that the cliffs need to `sides`.
PatchMeshes buildPatchMeshes(const Level& level, const PatchKey& key, ArtCompositor& compositor, SideAtlas& sides);

} // namespace escarp
