#include "app/tools/art_selection.h"

#include "app/localization/localization.h"
#include "core/edit/clip.h"
#include "core/edit/rules_import.h"
#include "core/model/level_art.h"

#include <ranges>
#include <tuple>

namespace escarp {
namespace {

std::vector<Place> listArtLandings(const Level& level, const Level& source, std::span<const Place> places,
                                   const Isometry& isometry) {
    std::vector<Place> landings(places.size());
    std::ranges::transform(places, landings.begin(), [&](Place place) {
        return TileTransform{isometry}.landing(source.grid(), level.grid(), place);
    });
    std::ranges::sort(landings);
    return landings;
}

} // namespace

Result<EditResult> deleteSelectedArt(Transaction& edit, const ArtLayerId& layer, std::span<const Place> places) {
    return findEditableLayer(edit.level(), layer).transform([&](std::size_t index) {
        for (const Place place : places) {
            std::ignore = edit.setArtTile(index, place, {});
        }
        return EditResult{};
    });
}

Result<EditResult> moveSelectedArt(Transaction& edit, const ArtLayerId& layer, const Selection& moved,
                                   const Isometry& isometry) {
    const Level& level = edit.level();
    return findEditableLayer(level, layer)
        .and_then([&](std::size_t index) { return moveArt(edit, moved.tiles, isometry, index); })
        .transform([&] {
            return EditResult{Selection{listArtLandings(level, level, moved.tiles, isometry),
                                        isometry.apply(level.grid(), moved.anchor)}};
        });
}

Level createArtClip(const Level& level, const ArtLayerId& layer, std::span<const Place> places) {
    Level clip = clipOf(level, places);
    std::vector<ArtLayer>& layers = clip.art.detach().layers;
    std::erase_if(layers, [&](const ArtLayer& other) { return other.id != layer; });
    if (const ArtLayer* const original = level.art->findLayer(layer); layers.empty() && original != nullptr) {
        layers.push_back({layer, original->settings});
    }
    return clip;
}

Result<EditResult> pasteClipArt(Transaction& edit, const ArtLayerId& layer, const Level& clip,
                                std::span<const Place> clipPlaces, const Isometry& isometry) {
    const Level& level = edit.level();
    RulesImport rulesImport(clip, level);
    return checkGrids(level, clip)
        .and_then([&] { return findEditableLayer(level, layer); })
        .and_then([&](std::size_t index) { return pasteArt(edit, clip, isometry, rulesImport, index); })
        .transform([&] {
            edit.setRules(rulesImport.getRules());
            return EditResult{Selection{listArtLandings(level, clip, clipPlaces, isometry)}};
        });
}

ToolPreview createArtLandingPreview(const Level& level, const ArtLayerId& layer, const Level& source,
                                    std::span<const Place> places, Place handle, const Isometry& isometry) {
    const auto getLanding = [&](Place place) {
        return TileTransform{isometry}.landing(source.grid(), level.grid(), place);
    };
    const bool isMove = &source == &level;
    const ArtTransform transform = getArtTransform(source, level, isometry);
    ToolPreview preview{.pointed = getLanding(handle), .note = toQString(getLanding(handle).toString())};
    preview.artGhost.layer = layer;
    RulesImport rulesImport(source, level);
    for (const Place place : places | std::views::take(ToolPreview::mostShown)) {
        preview.outlined.push_back(getLanding(place));
        if (isMove) {
            preview.artGhost.tiles.try_emplace(place);
        }
        for (const ArtLayer& sourceLayer : source.art->layers) {
            if (const ArtTile tile = sourceLayer.tiles.getTile(place);
                !tile.empty() && (!isMove || sourceLayer.id == layer)) {
                preview.artGhost.tiles[getLanding(place)] = transformTile(rulesImport.importArtTile(tile), transform);
            }
        }
    }
    return preview.judge(findEditableLayer(level, layer).transform([](std::size_t) {}));
}

} // namespace escarp
