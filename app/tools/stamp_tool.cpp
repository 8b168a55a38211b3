#include "app/tools/stamp_tool.h"

#include "app/localization/localization.h"
#include "app/tools/art_selection.h"
#include "app/tools/entity_landing.h"
#include "core/edit/clip.h"
#include "core/edit/entity_search.h"
#include "core/model/level_art.h"

namespace escarp {
namespace {

/// The active art layer, if the stamp has art to lay on it. Otherwise the stamp lays its ground.
std::optional<ArtLayerId> findTargetArtLayer(const Brush& brush) {
    return brush.stamp->clip.art->layers.empty() ? std::nullopt : brush.art.getActiveLayer();
}

} // namespace

Stamp::Stamp(Level piece, std::string title)
    : clip(std::move(piece)), name(std::move(title)), places(placesOf(clip.board)) {
    std::vector<Place> entityPlaces;
    CellRect bounds = clip.board.bounds();
    for (const EntityStore* const store : clip.getEntityStores()) {
        for (const Entity& entity : *store) {
            for (const Place place : places.empty() ? getEntityPlaces(entity) : PlaceList()) {
                bounds = bounds.including(entityPlaces.emplace_back(place).cell());
            }
        }
    }
    const Cell middle{bounds.min.x + bounds.width() / 2, bounds.min.y + bounds.height() / 2};
    if (const std::vector<Place>& candidates = places.empty() ? entityPlaces : places; !candidates.empty()) {
        handle =
            std::ranges::min(candidates, {}, [&](Place place) { return clip.grid().distance(middle, place.cell()); });
    }
}

std::optional<EntityTransform> StampTool::getEntityTransform(const Pointer& pointer) const {
    const auto hit = surfaceUnder(pointer);
    const auto transform = carriageTo(pointer);
    if (!hit || !transform) {
        return std::nullopt;
    }
    return EntityTransform{transform->way, hit->place.layer - toolContext().brush.stamp->handle.layer};
}

ToolPreview StampTool::previewEntities(const Pointer& pointer) {
    const auto transform = getEntityTransform(pointer);
    if (!transform) {
        return {};
    }
    // Tried on a copy, so that the ghosts and the click cannot disagree.
    Level copy = toolContext().level;
    Transaction trial(copy);
    const auto copies = pasteEntities(trial, toolContext().brush.stamp->clip, *transform);
    if (!copies) {
        return Tool::hover(pointer).judge(std::unexpected(copies.error()));
    }
    const std::vector<Entity> entities = resolveEntities(copy, *copies);
    return createGhostPreview(copy, entities).judge(checkEntityLanding(copy, entities));
}

std::optional<TileTransform> StampTool::carriageTo(const Pointer& pointer) const {
    const Level& level = toolContext().level;
    const Brush& brush = toolContext().brush;
    if (!brush.stamp) {
        return std::nullopt;
    }
    const Level& clip = brush.stamp->clip;
    const int height = clip.board.at(brush.stamp->handle).height;
    const auto hit = pickSurfaceOrPlane(level, pointer.ray, brush.topLayer(), height);
    if (!hit) {
        return std::nullopt;
    }
    // A piece from a level whose rows run the other way is flipped, so that it looks as it did there.
    const Grid& grid = level.grid();
    const Isometry upright = clip.settings.rows == level.settings.rows ? Isometry{} : Isometry::flipY(grid);
    const Cell held = grid.fromAxial(clip.grid().toAxial(brush.stamp->handle.cell()));
    const bool follows = brush.stampFollowsGround && hit->on != Hit::On::Nothing;
    return TileTransform{upright.then(brush.stampTurn).taking(grid, held, hit->place.cell()),
                         follows ? level.board.at(hit->place).height - height : 0};
}

ToolPreview StampTool::hover(const Pointer& pointer) {
    const auto transform = carriageTo(pointer);
    if (!transform) {
        return Tool::hover(pointer);
    }
    const Stamp& stamp = *toolContext().brush.stamp;
    if (const auto sameGrid = checkGrids(toolContext().level, stamp.clip); !sameGrid) {
        return Tool::hover(pointer).judge(sameGrid);
    }
    if (stamp.places.empty()) {
        return previewEntities(pointer);
    }
    if (const auto artLayer = findTargetArtLayer(toolContext().brush)) {
        return createArtLandingPreview(toolContext().level, *artLayer, stamp.clip, stamp.places, stamp.handle,
                                       transform->way);
    }
    return landingCue(toolContext().level, stamp.clip, stamp.places, stamp.handle, *transform);
}

std::unique_ptr<Drag> StampTool::press(const Pointer& pointer) {
    const auto transform = carriageTo(pointer);
    if (!transform) {
        return nullptr;
    }
    const std::shared_ptr<const Stamp> stamp = toolContext().brush.stamp;
    if (stamp->places.empty()) {
        if (const auto entityTransform = getEntityTransform(pointer)) {
            toolContext().editArea(
                {UndoLabel("Paste"), stamp->clip.objects.size(), [stamp, entityTransform](Transaction& edit) {
                     return pasteCheckedEntities(edit, stamp->clip, *entityTransform);
                 }});
        }
        return nullptr;
    }
    toolContext().editArea(
        {UndoLabel("Paste"), stamp->places.size(),
         [stamp, transform = *transform, artLayer = findTargetArtLayer(toolContext().brush)](Transaction& edit) {
             if (artLayer) {
                 return pasteClipArt(edit, *artLayer, stamp->clip, stamp->places, transform.way);
             }
             return pasteClip(edit, stamp->clip, transform).transform([](std::vector<Place> places) {
                 return EditResult{Selection{std::move(places)}};
             });
         }});
    return nullptr;
}

ToolPreview landingCue(const Level& level, const Level& source, std::span<const Place> places, Place held,
                       TileTransform transform) {
    const Place landing = transform.landing(source.grid(), level.grid(), held);
    ToolPreview toolPreview{.pointed = landing, .note = toQString(landing.toString())};
    // A huge piece is shown by a sample of its tiles, and judged when it is put down.
    constexpr std::size_t sampled = 1024;
    const std::size_t stride = places.size() <= ToolPreview::mostShown ? 1 : (places.size() / sampled) | 1U;
    for (std::size_t index = 0; index < places.size(); index += stride) {
        const Tile tile = source.board.at(places[index]);
        toolPreview.ghostTiles.push_back({transform.landing(source.grid(), level.grid(), places[index]),
                                          tile.height + transform.lift, source.board.terrainId(tile.terrain)});
    }
    return places.size() > ChangeSet::maxListedCount
               ? toolPreview
               : toolPreview.judge(checkLanding(level, source, places, transform));
}

} // namespace escarp
