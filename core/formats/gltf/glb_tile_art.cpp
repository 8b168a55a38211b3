#include "core/formats/gltf/glb_tile_art.h"

#include "core/formats/format_error.h"
#include "core/formats/image/png.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace escarp {
namespace {

/// `image` is premultiplied, and is written as if over black. Its pixels are not kept.
ModelMaterial createTileMaterial(std::string name, Image image, TextureWrap wrap) {
    for (Image::Pixel& pixel : image.pixels) {
        pixel.alpha = 255;
    }
    return {.name = std::move(name),
            .texture = std::make_shared<const ModelImage>(ModelImage{valueOrThrow(encodePng(image))}),
            .wrap = {TextureWrap::Clamp, wrap},
            .isPixelated = true};
}

} // namespace

bool GlbTileArt::appliesTo(const Level& level) {
    return hasTileArt(level) && !ArtLayout(level).isIsometric();
}

GlbTileArt::GlbTileArt(const Level& level, const AssetSource& assets) : m_level(level), m_compositor(level, assets) {
    constexpr double maxTotalPixelCount = 1 << 26;
    constexpr int maxImageSide = 4096;
    const PixelSize cell = m_compositor.getLayout().getCellSize();
    const auto chunkCount = static_cast<double>(level.board.chunkKeys().size());
    const auto getChunkSide = [&] { return (std::max(cell.width, cell.height) * Chunk::side) >> m_mipLevel; };
    while (m_mipLevel < m_compositor.getLayout().getMaxMipLevel() &&
           (getChunkSide() > maxImageSide || chunkCount * getChunkSide() * getChunkSide() > maxTotalPixelCount)) {
        ++m_mipLevel;
    }
}

void GlbTileArt::beginChunk(Place key, PlanPoint origin) {
    m_key = key;
    m_origin = origin;
    m_topMaterial.reset();
    CellRect cells;
    for (int index = 0; const Tile tile : m_level.board.chunk(key)->tiles) {
        cells = tile.exists() ? cells.including(Chunk::placeOf(key, index).cell()) : cells;
        ++index;
    }
    m_area = reduceRect(m_compositor.getLayout().getBounds(cells), m_mipLevel);
}

ModelMaterial GlbTileArt::bakeTopMaterial() {
    const Image image = m_compositor.composite(
        m_area, {.mipLevel = m_mipLevel, .boardLayer = m_key.layer, .bounds = m_level.board.bounds()});
    return createTileMaterial("tops", image, TextureWrap::Clamp);
}

const ModelMaterial& GlbTileArt::getSideMaterial(const ResolvedTile& tile) {
    const auto [entry, isNew] = m_sideMaterials.try_emplace({tile.tileset, tile.tile, tile.transform});
    if (isNew) {
        entry->second = createTileMaterial("side-" + std::to_string(m_sideMaterials.size()),
                                           m_compositor.getBitmaps().getTile(tile).image, TextureWrap::Repeat);
    }
    return entry->second;
}

ModelPart& GlbTileArt::getPart(const ModelMaterial& material) {
    const auto found = std::ranges::find(m_model.parts, material, &ModelPart::material);
    return found != m_model.parts.end() ? *found : m_model.parts.emplace_back(material);
}

bool GlbTileArt::addFace(const TerrainFace& face, std::span<const RaisedPoint> corners) {
    const Place place = Chunk::placeOf(m_key, face.column.y * Chunk::side + face.column.x);
    const bool isTop = face.kind == TerrainFace::Kind::Top;
    const ResolvedTile side =
        face.kind == TerrainFace::Kind::Cliff ? m_compositor.getResolver().resolveTerrain(place).side : ResolvedTile();
    if (!isTop && !side.exists()) {
        return false;
    }
    const Grid& grid = m_level.grid();
    const double texelsPerPixel = std::ldexp(1, -m_mipLevel);
    const auto getUv = [&](RaisedPoint corner) -> Float2 {
        const PlanPoint plan{corner.plan.x + m_origin.x, corner.plan.y + m_origin.y};
        if (isTop) {
            const PlanPoint pixel = m_compositor.getLayout().toPixel(plan);
            return {static_cast<float>((pixel.x * texelsPerPixel - m_area.origin.x) / m_area.size.width),
                    static_cast<float>((pixel.y * texelsPerPixel - m_area.origin.y) / m_area.size.height)};
        }
        // A side tile spans the width of the cliff, and repeats downwards from the top of the tile.
        const PlanPoint normal = grid.normal(face.side);
        const PlanPoint centre = grid.centre(place.cell());
        const double width =
            (grid.isHex() ? std::numbers::inv_sqrt3 : 1) * (m_level.settings.rows == RowDirection::North ? 1 : -1);
        return {static_cast<float>(0.5 + ((plan.y - centre.y) * normal.x - (plan.x - centre.x) * normal.y) / width),
                static_cast<float>(face.tile.height * m_level.settings.stepHeight - corner.height)};
    };
    std::vector<ModelVertex> vertices;
    vertices.reserve(corners.size());
    for (const RaisedPoint corner : corners) {
        vertices.push_back({.position = toModelSpace(corner, m_level.settings.rows), .uv = getUv(corner)});
    }
    if (m_level.settings.rows == RowDirection::South) {
        std::ranges::reverse(vertices);
    }
    std::vector<ModelVector> positions(vertices.size());
    std::ranges::transform(vertices, positions.begin(), &ModelVertex::position);
    const std::optional<ModelVector> normal = computePolygonNormal(positions);
    if (!normal) {
        return true;
    }
    if (isTop && !m_topMaterial) {
        m_topMaterial = bakeTopMaterial();
    }
    ModelPart& part = getPart(isTop ? *m_topMaterial : getSideMaterial(side));
    const auto first = static_cast<std::uint32_t>(part.vertices.size());
    for (std::uint32_t index = 0; index < vertices.size(); ++index) {
        part.vertices.emplace_back(vertices[index]).normal = *normal;
        if (index >= 2) {
            part.indices.insert(part.indices.end(), {first, first + index - 1, first + index});
        }
    }
    return true;
}

ModelData GlbTileArt::takeChunkModel() {
    return std::exchange(m_model, {});
}

} // namespace escarp
