#include "app/tools/tool.h"

#include "app/localization/display_text.h"
#include "app/localization/localization.h"

namespace escarp {

ToolPreview& ToolPreview::judge(const Result<void>& outcome) {
    if (!outcome) {
        rejected = true;
        note = toSingleLine(capitalised(messageOf(outcome.error())));
    }
    return *this;
}

void ToolPreview::addImages(const Level& level, const Symmetry& symmetry) {
    const std::size_t outlines = outlined.size();
    const std::size_t ghosts = ghostTiles.size();
    const std::size_t entityCount = ghostEntities.size();
    const std::map<Place, ArtTile> artTiles = symmetry.images.empty() ? std::map<Place, ArtTile>() : artGhost.tiles;
    for (const Isometry& image : symmetry.images) {
        const ArtTransform transform = getArtTransform(level, level, image);
        for (const auto& [place, tile] : artTiles) {
            artGhost.tiles.emplace(image.apply(level.grid(), place), transformTile(tile, transform));
        }
        for (std::size_t index = 0; index < entityCount; ++index) {
            ghostEntities.push_back(transformEntity(ghostEntities[index], level, image));
        }
        for (std::size_t index = 0; index < outlines; ++index) {
            outlined.push_back(image.apply(level.grid(), outlined[index]));
        }
        for (std::size_t index = 0; index < ghosts; ++index) {
            ghostTiles.push_back(ghostTiles[index]);
            ghostTiles.back().place = image.apply(level.grid(), ghostTiles[index].place);
        }
    }
}

ToolPreview Tool::hover(const Pointer& pointer) {
    const auto hit = surfaceUnder(pointer);
    return hit ? ToolPreview::on(hit->place) : ToolPreview{};
}

std::optional<Hit> Tool::surfaceUnder(const Pointer& pointer) const {
    return pickSurface(m_toolContext.level, pointer.ray, m_toolContext.brush.topLayer());
}

std::vector<Place> listRimPlaces(CellRect cells, int layer) {
    std::vector<Place> places;
    for (int x = cells.min.x; x <= cells.max.x; ++x) {
        places.insert(places.end(), {{x, cells.min.y, layer}, {x, cells.max.y, layer}});
    }
    for (int y = cells.min.y; y <= cells.max.y; ++y) {
        places.insert(places.end(), {{cells.min.x, y, layer}, {cells.max.x, y, layer}});
    }
    return places;
}

std::optional<Hit> pickSurfaceOrPlane(const Level& level, const Ray& ray, int topLayer, double height) {
    const auto surface = pickSurface(level, ray, topLayer);
    if (surface && surface->on == Hit::On::Top) {
        return surface;
    }
    // Through a hole the ray meets the cliff behind it, but the designer is pointing at the hole.
    const auto plane = pickPlane(level, ray, height);
    const bool overHole = plane && !level.board.at(plane->place).exists();
    return overHole && (!surface || plane->distance < surface->distance) ? plane : surface;
}

} // namespace escarp
