#pragma once

#include "app/viewport/orbit_camera.h"
#include "core/art/art_compositor.h"

namespace escarp {

/// The index of the sprite of `subject` in the atlas, for `MeshBuilder::addSprite`. None if it has no sprite. It
/// follows from the rules alone, so a mesh stays valid when an image loads or changes.
std::optional<int> findSpriteIndex(const Rules& rules, const ArtSubject& subject);

/// All sprites of the level's rules, premultiplied, each in an aligned square so that no mip level mixes two.
///
/// The first rows are a table of four texels per sprite, each with two 16-bit numbers plus 32768: its position and its
/// size in the atlas, and its position and its size in art pixels, from the middle of the lower edge of its cell.
Image buildSpriteAtlas(const Level& level, ArtCompositor& compositor);

/// What turns a sprite towards `camera`. The columns are in scene space: one art pixel to the right, one art pixel up,
/// and from a cell's centre to the point at which its sprite stands. The fourth has the cell's width in art pixels.
QMatrix4x4 computeSpriteBasis(const ArtLayout& layout, const OrbitCamera& camera, bool isNative);

} // namespace escarp
