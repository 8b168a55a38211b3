#pragma once

#include "app/tools/tool.h"

/// What the selection commands and the stamp do while an art layer is active. None of it changes the board.
namespace escarp {

Result<EditResult> deleteSelectedArt(Transaction& edit, const ArtLayerId& layer, std::span<const Place> places);
Result<EditResult> moveSelectedArt(Transaction& edit, const ArtLayerId& layer, const Selection& moved,
                                   const Isometry& isometry);
/// A clip of `places` that has `layer`, even if it is empty there, and no other.
Level createArtClip(const Level& level, const ArtLayerId& layer, std::span<const Place> places);
/// `clipPlaces` are those of the clip's board. Selects where they land.
Result<EditResult> pasteClipArt(Transaction& edit, const ArtLayerId& layer, const Level& clip,
                                std::span<const Place> clipPlaces, const Isometry& isometry);

/// Shows on `layer` where the art of `source` at `places` would land. If `source` is `level`, only that layer moves.
ToolPreview createArtLandingPreview(const Level& level, const ArtLayerId& layer, const Level& source,
                                    std::span<const Place> places, Place handle, const Isometry& isometry);

} // namespace escarp
