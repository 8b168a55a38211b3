#include "core/formats/tiled/layer_encoding.h"
#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/update_layers.h"

#include <ranges>

namespace escarp::tiled {
namespace {

CellRect uniteRects(CellRect first, CellRect second) {
    return second.empty() ? first : first.including(second.min).including(second.max);
}

std::size_t getCellIndex(CellRect rect, Cell cell) {
    return static_cast<std::size_t>(cell.y - rect.min.y) * rect.width() + (cell.x - rect.min.x);
}

int roundDown(int value, int multiple) {
    return value - (value % multiple + multiple) % multiple;
}

/// In the cells of the map.
CellRect computeTileBounds(const LevelArt& art, const Geometry& geometry) {
    CellRect bounds;
    for (const ArtLayer& layer : art.layers) {
        if (geometry.orientation == Geometry::Orientation::Staggered) {
            layer.tiles.forEachTile([&](Place place, PackedArtTile /*tile*/) {
                bounds = bounds.including(geometry.mapCell(place.cell()));
            });
        } else if (const CellRect cells = layer.tiles.computeBounds(); !cells.empty()) {
            bounds = bounds.including(geometry.mapCell(cells.min)).including(geometry.mapCell(cells.max));
        }
    }
    return bounds;
}

/// The changes of one tile layer, in the cells that the map has before any resize.
struct LayerChanges {
    Element element{};
    const ArtGrid* tiles = nullptr;
    int deck = 0;
    std::vector<Cell> cells{};
};

class TileDataUpdater {
public:
    explicit TileDataUpdater(const ArtUpdate& update)
        : m_update(update), m_editor(update.editor), m_map(update.map), m_geometry(update.geometry) {}

    void run(const std::vector<Element>& elements) {
        std::vector<LayerChanges> layers;
        layers.reserve(elements.size());
        for (const auto& [element, layer] : std::views::zip(elements, m_update.edited.layers)) {
            layers.push_back(collectChanges(element, layer));
        }
        if (m_map.node.attribute("infinite").as_bool()) {
            for (const LayerChanges& layer : layers) {
                updateChunks(layer);
            }
            return;
        }
        constexpr int maxSide = 2 * limits::coordinate;
        const CellRect frame{{}, {m_map.integer("width", 0, maxSide) - 1, m_map.integer("height", 0, maxSide) - 1}};
        const bool hasChanges = std::ranges::any_of(layers, [](const auto& layer) { return !layer.cells.empty(); });
        const CellRect newFrame = hasChanges ? chooseFrame(frame) : frame;
        for (const LayerChanges& layer : layers) {
            updateFiniteLayer(layer, newFrame, newFrame != frame);
        }
        if (newFrame != frame) {
            resizeMap(newFrame);
        }
    }

private:
    /// Also reserves the gids of the new tiles, so that none is renumbered while a layer is decoded.
    LayerChanges collectChanges(Element element, const ArtLayer& layer) {
        const ArtLayer* const original = m_update.original.findLayer(layer.id);
        const ArtGrid originalTiles = original != nullptr ? original->tiles : ArtGrid();
        LayerChanges changes{element, &layer.tiles};
        if (!originalTiles.empty()) {
            changes.deck = originalTiles.getChunks().begin()->first.layer;
        } else if (!layer.tiles.empty()) {
            changes.deck = layer.tiles.getChunks().begin()->first.layer;
            if (findProperty(element, own::deck).node.attribute("value").as_int() != changes.deck) {
                setOwnProperty(m_editor, element, own::deck, std::int64_t{changes.deck});
            }
        }
        bool hasOtherDecks = false;
        for (const Place place : layer.tiles.findDifferences(originalTiles)) {
            if (place.layer == changes.deck) {
                changes.cells.push_back(m_geometry.mapCell(place.cell()));
                m_update.gids.reserveTile(layer.tiles.getTile(place));
            } else {
                hasOtherDecks = true;
            }
        }
        if (hasOtherDecks) {
            m_update.warnings.push_back(
                {"tiles-on-other-deck",
                 ESCARP_TR("a tile layer of a map lies on one deck, so \"%1\" is written without its tiles on other "
                           "decks; use an art layer for each deck"),
                 {layer.settings.name}});
        }
        return changes;
    }

    Gid encodeCell(const LayerChanges& layer, Cell cell) const {
        return m_update.gids.encodeTile(layer.tiles->getTile(Place::at(m_geometry.boardCell(cell), layer.deck)));
    }

    /// A side follows the tiles if they pass it, or if they reached it and no longer do.
    CellRect chooseFrame(CellRect frame) const {
        const CellRect before = computeTileBounds(m_update.original, m_geometry);
        const CellRect after = computeTileBounds(m_update.edited, m_geometry);
        if (after.empty() || after == before) {
            return frame;
        }
        CellRect newFrame = frame;
        for (int Cell::* const axis : {&Cell::x, &Cell::y}) {
            const bool shrinks = m_update.allowsShrinking && !before.empty();
            if (shrinks && before.min.*axis <= frame.min.*axis && after.min.*axis > before.min.*axis) {
                newFrame.min.*axis = after.min.*axis;
            }
            if (shrinks && before.max.*axis >= frame.max.*axis && after.max.*axis < before.max.*axis) {
                newFrame.max.*axis = after.max.*axis;
            }
        }
        newFrame = uniteRects(newFrame, after);
        if (m_geometry.isStaggered()) {
            int& firstLine = m_geometry.staggersColumns ? newFrame.min.x : newFrame.min.y;
            firstLine = roundDown(firstLine, 2);
        }
        if (std::max(newFrame.width(), newFrame.height()) > 2 * limits::boardSide) {
            throwFormatError("board-limit", ESCARP_TR("the map spans %1 by %2 cells, and a board at most %3 a side"),
                             {std::to_string(newFrame.width()), std::to_string(newFrame.height()),
                              std::to_string(limits::boardSide)});
        }
        return newFrame;
    }

    Element ensureData(Element layer, const DataStyle& style) {
        if (!layer.child("data").exists()) {
            const Element data = m_editor.insertElement(layer, "data");
            for (const auto& [name, value] :
                 {std::pair{"encoding", style.encoding}, {"compression", style.compression}}) {
                if (!value.empty()) {
                    m_editor.setAttribute(data, name, value);
                }
            }
        }
        return layer.child("data");
    }

    /// The gids of the cells of `rect`: those of `blocks`, with the changes applied.
    std::vector<Gid> composeGids(const LayerChanges& layer, std::span<const Cell> changedCells,
                                 std::span<const Block> blocks, CellRect rect) const {
        std::vector<Gid> gids(static_cast<std::size_t>(rect.width()) * rect.height());
        for (const Block& block : blocks) {
            const CellRect overlap{{std::max(rect.min.x, block.cells.min.x), std::max(rect.min.y, block.cells.min.y)},
                                   {std::min(rect.max.x, block.cells.max.x), std::min(rect.max.y, block.cells.max.y)}};
            const std::vector<Gid> source = overlap.empty() ? std::vector<Gid>() : decodeGids(block);
            for (int y = overlap.min.y; !overlap.empty() && y <= overlap.max.y; ++y) {
                std::copy_n(&source[getCellIndex(block.cells, {overlap.min.x, y})], overlap.width(),
                            &gids[getCellIndex(rect, {overlap.min.x, y})]);
            }
        }
        for (const Cell cell : changedCells) {
            if (rect.contains(cell)) {
                gids[getCellIndex(rect, cell)] = encodeCell(layer, cell);
            }
        }
        return gids;
    }

    static std::vector<Block> listBlocks(Element layer) {
        return layer.child("data").exists() ? blocksOf({layer}) : std::vector<Block>();
    }

    void updateFiniteLayer(const LayerChanges& layer, CellRect frame, bool isResized) {
        const std::vector<Block> blocks = listBlocks(layer.element);
        if (!isResized && blocks.size() == 1 &&
            std::ranges::all_of(layer.cells, [&](Cell cell) { return blocks[0].cells.contains(cell); })) {
            if (!layer.cells.empty()) {
                replaceGids(m_editor, blocks[0], composeGids(layer, layer.cells, blocks, blocks[0].cells));
            }
            return;
        }
        if (!isResized && !blocks.empty() && layer.cells.empty()) {
            return;
        }
        const DataStyle style = DataStyle::detectForLayer(layer.element);
        const std::vector<Gid> gids = composeGids(layer, layer.cells, blocks, frame);
        const Element data = ensureData(layer.element, style);
        for (const Element chunk : data.children("chunk")) {
            m_editor.removeElement(chunk);
        }
        writeGids(m_editor, data, style, gids, frame.width());
        m_editor.setNumber(layer.element, "x", 0, 0);
        m_editor.setNumber(layer.element, "y", 0, 0);
        m_editor.setNumber(layer.element, "width", frame.width());
        m_editor.setNumber(layer.element, "height", frame.height());
    }

    void resizeMap(CellRect frame) {
        m_editor.setNumber(m_map, "width", frame.width());
        m_editor.setNumber(m_map, "height", frame.height());
        if (frame.min == Cell{}) {
            return;
        }
        const Pixel shift{-frame.min.x * m_geometry.pitch().x, -frame.min.y * m_geometry.pitch().y};
        for (const Layer& layer : layersOf(m_map, "objectgroup")) {
            for (const Element object : layer.element.children("object")) {
                translateElement(object, "x", "y", shift);
            }
        }
        if (m_geometry.orientation != Geometry::Orientation::Isometric) {
            for (const Layer& layer : layersOf(m_map, "imagelayer")) {
                translateElement(layer.element, "offsetx", "offsety", shift);
            }
        }
        Cell& origin = m_update.geometry.origin;
        origin = {origin.x + frame.min.x, origin.y + frame.min.y};
        const bool isOwn = findProperty(m_map, own::rest).exists();
        for (const auto& [name, value] : {std::pair{own::originX, origin.x}, {own::originY, origin.y}}) {
            setOwnProperty(m_editor, m_map, name,
                           value != 0 || isOwn ? std::optional<PropertyValue>(std::int64_t{value}) : std::nullopt);
        }
    }

    void translateElement(Element element, const char* xName, const char* yName, Pixel shift) {
        for (const auto& [name, distance] : {std::pair{xName, shift.x}, {yName, shift.y}}) {
            if (distance != 0) {
                m_editor.setNumber(element, name, element.number(name) + distance);
            }
        }
    }

    Cell chooseChunkSize(const std::vector<Block>& blocks) const {
        constexpr int defaultSide = 16;
        if (!blocks.empty() && blocks[0].holder.is("chunk") && !blocks[0].cells.empty()) {
            return {blocks[0].cells.width(), blocks[0].cells.height()};
        }
        const pugi::xml_node size = m_map.node.child("editorsettings").child("chunksize");
        const auto readSide = [&](const char* name) {
            return std::clamp(size.attribute(name).as_int(defaultSide), 1, limits::boardSide);
        };
        return {readSide("width"), readSide("height")};
    }

    void updateChunks(const LayerChanges& layer) {
        const bool isNew = !layer.element.child("data").exists();
        if (layer.cells.empty() && !isNew) {
            return;
        }
        const DataStyle style = DataStyle::detectForLayer(layer.element);
        const std::vector<Block> blocks = listBlocks(layer.element);
        const Cell size = chooseChunkSize(blocks);
        const Element data = ensureData(layer.element, style);
        const auto getKey = [&](Cell cell) { return Place{roundDown(cell.x, size.x), roundDown(cell.y, size.y)}; };
        const auto getRect = [&](Place key) { return CellRect{key.cell(), {key.x + size.x - 1, key.y + size.y - 1}}; };
        std::map<Place, std::vector<Cell>> changedCells; // By the first cell of the chunk.
        for (const Cell cell : layer.cells) {
            changedCells[getKey(cell)].push_back(cell);
        }
        // Blocks that are not chunks of this grid are replaced by such chunks.
        std::map<Place, Block> chunks;
        std::vector<Block> irregularBlocks;
        for (const Block& block : blocks) {
            const Place key = getKey(block.cells.min);
            if (!block.holder.is("chunk") || block.cells != getRect(key) || !chunks.emplace(key, block).second) {
                irregularBlocks.push_back(block);
                for (int y = key.y; y <= block.cells.max.y; y += size.y) {
                    for (int x = key.x; x <= block.cells.max.x; x += size.x) {
                        changedCells.try_emplace({x, y});
                    }
                }
            }
        }
        std::map<Place, std::vector<Gid>> contents;
        for (const auto& [key, cells] : changedCells) {
            const std::span<const Block> sources =
                irregularBlocks.empty() && chunks.contains(key)
                    ? std::span<const Block>(&chunks.at(key), 1)
                    : std::span(blocks).first(irregularBlocks.empty() ? 0 : blocks.size());
            contents[key] = composeGids(layer, cells, sources, getRect(key));
        }
        for (const Block& block : irregularBlocks) {
            block.holder.is("chunk") ? m_editor.removeElement(block.holder) : writeGids(m_editor, data, style, {}, 0);
        }
        const bool changesChunkSet = writeChunks(data, style, size, chunks, contents) || !irregularBlocks.empty();
        if (m_map.file->isJson() && (isNew || changesChunkSet)) {
            writeChunkBounds(m_editor, layer.element);
        } else if (isNew) {
            m_editor.setNumber(layer.element, "width", m_map.number("width"));
            m_editor.setNumber(layer.element, "height", m_map.number("height"));
        }
    }

    /// Returns whether a chunk was added or removed.
    bool writeChunks(Element data, const DataStyle& style, Cell size, const std::map<Place, Block>& chunks,
                     const std::map<Place, std::vector<Gid>>& contents) {
        bool changesChunkSet = false;
        for (const auto& [key, gids] : contents) {
            const bool isEmpty = std::ranges::all_of(gids, [](Gid gid) { return gid == 0; });
            const auto next = chunks.lower_bound(key);
            const bool exists = next != chunks.end() && next->first == key;
            changesChunkSet = changesChunkSet || exists == isEmpty;
            if (exists) {
                isEmpty ? m_editor.removeElement(next->second.holder) : replaceGids(m_editor, next->second, gids);
            } else if (!isEmpty) {
                Element chunk =
                    m_editor.insertElement(data, "chunk", next != chunks.end() ? next->second.holder : Element{});
                for (const auto& [name, value] :
                     {std::pair{"x", key.x}, {"y", key.y}, {"width", size.x}, {"height", size.y}}) {
                    chunk.node.append_attribute(name) = value;
                }
                writeGids(m_editor, chunk, style, gids, size.x);
            }
        }
        return changesChunkSet;
    }

    const ArtUpdate& m_update;
    DocumentEditor& m_editor;
    Element m_map;
    const Geometry m_geometry; ///< Before any resize.
};

} // namespace

void updateLayerTiles(const ArtUpdate& update, const std::vector<Element>& elements) {
    TileDataUpdater(update).run(elements);
}

} // namespace escarp::tiled
