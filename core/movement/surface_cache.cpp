#include "core/movement/surface_cache.h"

#include "core/movement/neighbourhood.h"

namespace escarp::movement {

void SurfaceCache::cover(CellRect cells) {
    m_cells = cells;
    m_width = cells.width();
    m_height = cells.height();
    m_byTerrain.resize(m_level.board.terrainKeyCount());
    m_surfaces.clear();
    m_surfaces.reserve(std::size_t{m_width} * m_height);
    m_starts.assign(1, 0);
    for (int y = cells.min.y; y <= cells.max.y; ++y) {
        for (int x = cells.min.x; x <= cells.max.x; ++x) {
            addColumn({x, y});
            m_starts.push_back(m_surfaces.size());
        }
    }
    if (!m_level.objects.empty()) {
        applyObjectEffects();
    }
}

void SurfaceCache::applyObjectEffects() {
    m_affectedTiles = resolveObjectEffects(m_level, m_cells, m_selector);
    for (const auto& [place, affected] : m_affectedTiles) {
        Surface& surface = m_surfaces[find(place) - m_surfaces.data()];
        surface.detail = &affected.detail;
        surface.traversalRule = affected.detail.overrides.over(surface.traversalRule, m_type);
    }
}

const Surface* SurfaceCache::find(Place place) const {
    const auto surfaces = column(place.cell());
    const auto found = std::ranges::find(surfaces, place, &Surface::place);
    return found == surfaces.end() ? nullptr : &*found;
}

bool SurfaceCache::isSolid(const Surface& surface) const {
    if (surface.traversalRule.access != Access::Closed) {
        return false;
    }
    return hasBlockingProp(surface) || m_byTerrain[surface.terrain]->blocksCorners;
}

bool SurfaceCache::hasHinderingTerrain(const Surface& surface) const {
    const auto [rule, blocksCorners] = *m_byTerrain[surface.terrain];
    return !hasBlockingProp(surface) && (rule.access == Access::Closed ? !blocksCorners : rule.cost > Cost::points(1));
}

bool SurfaceCache::hasBlockingProp(const Surface& surface) const {
    const PropType* const prop =
        surface.detail != nullptr ? m_level.rules.resolvePropType(surface.detail->prop) : nullptr;
    return prop != nullptr && prop->traversal.over({}, m_type).access == Access::Closed;
}

void SurfaceCache::addColumn(Cell cell) {
    const std::size_t first = m_surfaces.size();
    for (int layer = 0; layer < m_level.board.layerCount(); ++layer) {
        const Tile tile = m_level.board.at(Place::at(cell, layer));
        if (!tile.exists()) {
            continue;
        }
        Surface& surface = m_surfaces.emplace_back();
        surface.place = Place::at(cell, layer);
        surface.middle = 2 * tile.height;
        surface.terrain = tile.terrain;
        surface.traversalRule = traversalRuleOf(tile);
        if (tile.detail != 0) {
            surface.detail = &m_level.board.detail(tile);
            surface.middle = middleOf(m_level, tile);
            surface.rise = surface.middle - 2 * tile.height;
        }
        if (layer > 0) {
            surface.underside = 2 * (tile.height - m_level.board.detail(tile).thickness);
        }
        for (Surface& earlier : std::span(m_surfaces).subspan(first, m_surfaces.size() - 1 - first)) {
            if (earlier.middle <= surface.middle) {
                earlier.ceiling = std::min(earlier.ceiling, surface.underside);
            } else {
                surface.ceiling = std::min(surface.ceiling, earlier.underside);
            }
        }
    }
    if (m_surfaces.size() == first) {
        m_surfaces.push_back({.place = Place::at(cell, 0), .hole = true});
    }
}

TraversalRule SurfaceCache::traversalRuleOf(Tile tile) {
    std::optional<TerrainEntry>& cached = m_byTerrain[tile.terrain];
    if (!cached) {
        const Terrain* const terrain = m_level.terrainOf(tile);
        cached = TerrainEntry{m_level.traversalRuleOf({.terrain = tile.terrain}, m_type),
                              terrain == nullptr || terrain->blocksCorners};
    }
    if (tile.detail == 0) {
        return cached->traversalRule;
    }
    const auto [entry, added] = m_byDetail.try_emplace(std::uint64_t{tile.detail} << 16U | tile.terrain);
    if (added) {
        entry->second = m_level.traversalRuleOf(tile, m_type);
    }
    return entry->second;
}

} // namespace escarp::movement
