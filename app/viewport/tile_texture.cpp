#include "app/viewport/tile_texture.h"

#include "app/viewport/mesh.h"
#include "core/model/object_effects.h"
#include "core/model/surface.h"

#include <cmath>
#include <cstring>
#include <utility>

namespace escarp {
namespace {

using Texel = std::array<std::uint8_t, 4>;
constexpr int pageCount = 5;
constexpr int plainPage = 3;
constexpr int tintPage = 4;
using Pages = std::array<Texel, pageCount>;

constexpr unsigned overriddenFlag = 1;
constexpr unsigned stripedFlag = 2;
constexpr unsigned closedFlag = 4;
constexpr unsigned litFlag = 8;
constexpr unsigned passOnlyFlag = 16;
constexpr unsigned plateShift = 5;
constexpr unsigned waterFlag = 64;
constexpr unsigned propertiesFlag = 64;
constexpr unsigned memberFlag = 64;
constexpr unsigned unlitAlpha = 128;
constexpr unsigned litAlpha = 255;
constexpr Colour holeColour = 0x14171c;

Texel texelOf(Colour colour, unsigned alpha) {
    const auto byte = [](unsigned value) { return static_cast<std::uint8_t>(value); };
    return {byte(colour >> 16U), byte(colour >> 8U), byte(colour), byte(alpha)};
}

/// The colour of a tile's top under its marks, and the same marks alone as a premultiplied tint.
struct MarkedColour {
    Colour colour = 0;
    Colour tint = 0;
    float transmittance = 1;

    void addMark(Colour mark, float share) {
        colour = blend(colour, mark, share);
        tint = blend(tint, mark, share);
        transmittance *= 1 - share;
    }
    Texel getTintTexel() const { return texelOf(tint, 255 - static_cast<unsigned>(255 * transmittance)); }
};

QByteArray shadowCasters(const Level& level, BlockKey key) {
    constexpr int reach = 3;
    constexpr int side = Chunk::side + 2 * reach;
    QByteArray bytes;
    for (int index = 0; index < side * side || index % Chunk::side != 0; ++index) {
        const Cell cell = key.placeAt(index % side - reach, index / side - reach).cell();
        std::array<long, 2> heights{};
        for (int layer = 0; layer < level.board.layerCount(); ++layer) {
            if (const Tile tile = level.board.at(Place::at(cell, layer)); tile.exists()) {
                heights[std::min(layer, 1)] = std::lround(2 * topHeight(level, tile)) + 32768;
            }
        }
        for (const long height : heights) {
            bytes.append(static_cast<char>(height / 256)).append(static_cast<char>(height % 256));
        }
    }
    return bytes;
}

class TilePainter {
public:
    TilePainter(const Level& level, const TileMarks& marks, bool outlines, int stride)
        : m_level(level), m_effects(level), m_marks(marks), m_outlines(outlines), m_stride(stride),
          m_looks(level.board.terrainKeyCount()) {
        for (std::size_t key = 0; stride > 1 && key < m_looks.size(); ++key) {
            const std::uint64_t colour = lookOf({.terrain = static_cast<Tile::TerrainKey>(key)}).colour;
            m_summands.push_back(1ULL << 48U | (colour & 0xff0000U) << 16U | (colour & 0xff00U) << 8U |
                                 (colour & 0xffU));
        }
    }

    Pages paint(Place place) {
        const Tile tile = m_level.board.at(place);
        const std::optional<Look> look =
            m_stride > 1 ? meanLook(place)
                         : (tile.exists() ? std::optional(getLookWithEffects(place, tile)) : std::nullopt);
        if (!look) {
            // A coarse column also covers the holes inside it. Those in a deck must not hide the ground.
            return {Texel{}, Texel{}, Texel{}, place.layer == 0 ? texelOf(holeColour, unlitAlpha) : Texel{}, Texel{}};
        }
        auto [terrain, flags, water] = *look;
        MarkedColour top{terrain};
        if (m_marks.overlay) {
            const Overlay::Tint tint = m_marks.overlay->tints.at(place);
            if (tint != 0) {
                const LegendEntry& entry = m_marks.overlay->legend[tint - 1];
                top.addMark(entry.colour, 0.76F * entry.opacity);
            } else if (m_marks.overlay->veilsOtherTiles) {
                top.addMark(0x70757d, 0.55F);
            }
        }
        const RangeMark* const range = m_marks.ranges.find(place);
        if (range != nullptr) {
            top.addMark(range->fill, m_outlines ? range->strength : 0.7F);
            flags |= litFlag | (range->striped ? stripedFlag : 0) | range->plate << plateShift;
        }
        if (m_marks.explored.touches(place, m_stride)) {
            top = {terrain};
            top.addMark(mark_colours::explored, 0.6F);
            flags |= litFlag;
        }
        if (isSelected(place)) {
            top.addMark(mark_colours::selection, m_outlines ? 0.22F : 0.6F);
        }
        if (isUnderCursor(place) && m_marks.cursorRejected) {
            top.addMark(mark_colours::rejection, 0.55F);
        } else if (isUnderCursor(place)) {
            top.addMark(mark_colours::cursor, m_outlines ? 0.18F : 0.7F);
        }
        constexpr Colour earth = 0x857361;
        const Colour cliff = m_outlines ? blend(terrain, earth, 0.45F) : top.colour;
        Pages pages{texelOf(top.colour, flags), Texel{}, Texel{},
                    texelOf(cliff, (flags & litFlag) != 0 ? litAlpha : unlitAlpha), top.getTintTexel()};
        if (m_outlines) {
            outline(pages, place, range, water);
        }
        return pages;
    }

private:
    struct Look {
        Colour colour;
        unsigned flags;
        bool water;
    };

    /// Of all the cells that a texel stands for. A sample of them would break a road into dashes.
    std::optional<Look> meanLook(Place corner) const {
        std::uint64_t sum = 0;
        forEachTileOfSquare(m_level.board, corner, m_stride, [&](Tile tile) { sum += m_summands[tile.terrain]; });
        const auto tiles = static_cast<unsigned>(sum >> 48U);
        if (tiles == 0) {
            return std::nullopt;
        }
        const unsigned holes = corner.layer == 0 ? m_stride * m_stride - tiles : 0;
        Colour mean = 0;
        for (const unsigned shift : {0U, 8U, 16U}) {
            const auto total = static_cast<unsigned>(sum >> (2 * shift) & 0xffffU);
            mean |= (total + holes * (holeColour >> shift & 0xffU)) / (tiles + holes) << shift;
        }
        return Look{mean, 0, false};
    }

    Look lookOf(Tile tile) {
        if (tile.detail == 0 && m_looks[tile.terrain]) {
            return *m_looks[tile.terrain];
        }
        const Terrain* const terrain = m_level.terrainOf(tile);
        const TileDetail& detail = m_level.board.detail(tile);
        const Access access = m_level.traversalRuleOf(tile, m_marks.movementType).access;
        const Look look{terrain != nullptr ? terrain->colour : mark_colours::unknownTerrain,
                        (detail.overrides.empty() ? 0 : overriddenFlag) |
                            (access == Access::Closed && detail.prop.empty() ? closedFlag : 0) |
                            (access == Access::PassOnly ? passOnlyFlag : 0),
                        terrain != nullptr && terrain->look == TerrainLook::Water};
        if (tile.detail == 0) {
            m_looks[tile.terrain] = look;
        }
        return look;
    }

    Look getLookWithEffects(Place place, Tile tile) {
        Look look = lookOf(tile);
        if (const AffectedTile* const affected = m_effects.find(place);
            affected != nullptr && affected->hasAccessEffect) {
            const Access access = m_effects.getTraversalRule(place, m_marks.movementType).access;
            look.flags &= ~(closedFlag | passOnlyFlag);
            look.flags |= (access == Access::Closed ? closedFlag : 0) | (access == Access::PassOnly ? passOnlyFlag : 0);
        }
        return look;
    }

    bool isSelected(Place place) const { return m_marks.selected.touches(place, m_stride); }
    bool isUnderCursor(Place place) const { return m_marks.cursor.touches(place, m_stride); }

    void outline(Pages& pages, Place place, const RangeMark* range, bool water) {
        pages[2][1] = water ? waterFlag : 0;
        const Grid& grid = m_level.grid();
        const Tile tile = m_level.board.at(place);
        pages[2][0] = tile.detail != 0 && !m_level.board.detail(tile).properties.empty() ? propertiesFlag : 0;
        const bool selected = isSelected(place);
        const bool underCursor = isUnderCursor(place);
        for (Side side = 0; side < grid.sideCount(); ++side) {
            const auto flagIf = [side](std::uint8_t& mask, bool set) { mask |= set ? 1U << side : 0U; };
            const Place beyond = Place::at(grid.neighbour(place.cell(), side), place.layer);
            const Tile other = m_level.board.at(beyond);
            double rise = other.height - tile.height;
            if (tile.detail != 0 || other.detail != 0) {
                const PlanPoint normal = grid.normal(side);
                rise = topHeight(m_level, other, {-normal.x / 2, -normal.y / 2}) -
                       topHeight(m_level, tile, {normal.x / 2, normal.y / 2});
            }
            flagIf(pages[2][0], other.exists() && rise > 0);
            flagIf(pages[2][1], !other.exists() || rise < 0 || (water && !lookOf(other).water));
            flagIf(pages[2][2], underCursor && !isUnderCursor(beyond));
            flagIf(pages[2][3], selected && !isSelected(beyond));
            const RangeMark* const next = range != nullptr ? m_marks.ranges.find(beyond) : nullptr;
            for (int slot = 0; range != nullptr && slot < RangePreview::mostRanges; ++slot) {
                if (const int tier = range->tiers[slot]; tier != 0) {
                    pages[1][slot] |= memberFlag;
                    flagIf(pages[1][slot],
                           next == nullptr || next->tiers[slot] == 0 || std::cmp_greater(next->tiers[slot], tier));
                }
            }
        }
    }

    const Level& m_level;
    ObjectEffectCache m_effects;
    const TileMarks& m_marks;
    bool m_outlines;
    int m_stride; ///< Cells each way per texel: at most 16, so that a channel's sum fits 16 bits.
    std::vector<std::optional<Look>> m_looks; ///< Of tiles with no detail, by terrain key.
    std::vector<std::uint64_t> m_summands;    ///< By terrain key, in 16 bits each: 1, red, green and blue.
};

Texel readTexel(const QByteArray& pages, int page, int index) {
    Texel texel{};
    std::memcpy(texel.data(), pages.constData() + (page * Chunk::area + index) * sizeof(Texel), sizeof(Texel));
    return texel;
}

} // namespace

std::bitset<Chunk::area> findPatternedTiles(const QByteArray& pages) {
    std::bitset<Chunk::area> patternedTiles;
    for (int index = 0; index < Chunk::area; ++index) {
        const Texel sides = readTexel(pages, 2, index);
        patternedTiles[index] = (readTexel(pages, 0, index)[3] & ~litFlag) != 0 ||
                                readTexel(pages, 1, index) != Texel{} || (sides[0] & propertiesFlag) != 0 ||
                                (sides[1] & waterFlag) != 0 || sides[3] != 0;
    }
    return patternedTiles;
}

TileTint readTileTint(const QByteArray& pages, Place place) {
    const int index = Chunk::indexOf(place.cell());
    const Texel tint = readTexel(pages, tintPage, index);
    return {QVector4D(tint[0], tint[1], tint[2], tint[3]) / 255, (readTexel(pages, 0, index)[3] & litFlag) != 0};
}

void paintTiles(QQuick3DTextureData& texture, const Level& level, BlockKey key, const TileMarks& marks, bool shadows,
                bool isOverArt) {
    const int side = key.texelsAcross();
    const int coarsePage = isOverArt ? tintPage : plainPage;
    const int firstPage = key.lodLevel == 0 ? 0 : coarsePage;
    const int endPage = key.lodLevel == 0 ? pageCount : coarsePage + 1;
    const int stride = key.cellsAcross() / side;
    const qsizetype pageBytes = qsizetype{side} * side * qsizetype{sizeof(Texel)};
    QByteArray bytes((endPage - firstPage) * pageBytes, Qt::Uninitialized);
    char* texel = bytes.data();
    TilePainter painter(level, marks, key.lodLevel == 0, stride);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x, texel += sizeof(Texel)) {
            const Pages pages = painter.paint(key.placeAt(x * stride, y * stride));
            for (int page = firstPage; page < endPage; ++page) {
                std::memcpy(texel + (page - firstPage) * pageBytes, pages[page].data(), sizeof(Texel));
            }
        }
    }
    if (shadows && key.lodLevel == 0) {
        bytes += shadowCasters(level, key);
    }
    if (bytes != texture.textureData()) {
        texture.setSize({side, static_cast<int>(bytes.size() / side / qsizetype{sizeof(Texel)})});
        texture.setTextureData(bytes);
    }
}

} // namespace escarp
