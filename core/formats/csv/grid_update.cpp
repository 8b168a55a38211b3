#include "core/formats/csv/grid_update.h"

#include "core/formats/board_rows.h"
#include "core/formats/csv/grid_format.h"
#include "core/formats/csv/grid_reader.h"
#include "core/formats/format_error.h"
#include "core/formats/text_lines.h"
#include "core/text/name_matching.h"

#include <utf8cpp/utf8.h>

#include <format>
#include <set>

namespace escarp {
namespace {

/// The encoding of a file, as its byte order mark gives it.
class MarkedEncoding {
public:
    explicit MarkedEncoding(std::string_view bytes) {
        for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
            m_mark = bytes.starts_with(mark) ? mark : m_mark;
        }
    }

    /// To UTF-8, without the mark. Empty for invalid UTF-16.
    std::string decode(std::string_view bytes) const {
        bytes.remove_prefix(m_mark.size());
        if (m_mark.size() != 2) {
            return std::string(bytes);
        }
        std::u16string units(bytes.size() / 2, 0);
        for (std::size_t index = 0; index < 2 * units.size(); ++index) {
            units[index / 2] |= static_cast<char16_t>(static_cast<unsigned char>(bytes[index]) << getShift(index));
        }
        try {
            return utf8::utf16to8(units);
        } catch (const utf8::exception&) {
            return {};
        }
    }

    std::string encode(const std::string& text) const {
        std::string bytes(m_mark);
        if (m_mark.size() != 2) {
            return bytes + text;
        }
        for (const char16_t unit : utf8::utf8to16(utf8::replace_invalid(text))) {
            bytes += {static_cast<char>(unit >> getShift(0)), static_cast<char>(unit >> getShift(1))};
        }
        return bytes;
    }

private:
    /// The position in its UTF-16 code unit of the byte at `index`.
    unsigned getShift(std::size_t index) const { return m_mark[index % 2] == '\xFE' ? 8 : 0; }

    std::string_view m_mark;
};

/// Copies a text while replacing rows of it, in ascending order.
class RowSplicer {
public:
    explicit RowSplicer(std::string_view text) : m_rest(text) {
        const std::size_t lineEnd = text.find_first_of("\r\n");
        m_newline = lineEnd == std::string_view::npos
                        ? "\n"
                        : text.substr(lineEnd, text.substr(lineEnd).starts_with("\r\n") ? 2 : 1);
    }

    void replaceRow(std::string_view source, std::string_view replacement) {
        skipRow(source);
        m_output += replacement;
    }

    void removeRow(std::string_view source) {
        skipRow(source);
        if (!m_rest.empty()) {
            takeLine(m_rest);
        } else if (m_output.ends_with(m_newline)) {
            m_output.resize(m_output.size() - m_newline.size());
        }
    }

    /// Copies the text before the row `source`.
    void advanceToRow(std::string_view source) { skipRow(source.substr(0, 0)); }

    /// Adds a row at the current position.
    void insertRow(std::string_view row) {
        const bool isAtLineStart = m_output.ends_with('\n') || m_output.ends_with('\r') || m_output.empty();
        m_output.append(isAtLineStart ? "" : m_newline).append(row).append(isAtLineStart ? m_newline : "");
    }

    std::string finish() { return std::move(m_output.append(m_rest)); }

private:
    void skipRow(std::string_view source) {
        const auto offset = static_cast<std::size_t>(source.data() - m_rest.data());
        m_output += m_rest.substr(0, offset);
        m_rest.remove_prefix(offset + source.size());
    }

    std::string_view m_rest;
    std::string_view m_newline;
    std::string m_output;
};

class GridUpdater {
public:
    GridUpdater(std::string_view text, const ParsedGrid& file, const Level& level, const GridSource& source)
        : m_text(text), m_file(file), m_oldBoard(file.loaded.level.board), m_level(level), m_source(source),
          m_splicer(text) {
        matchTerrains();
        if (const auto step = source.options.find("step"); step != source.options.end()) {
            m_step = decimalNumber(step->second).value_or(1);
        }
    }

    std::string updateGrid(CellRect bounds, bool hasImportedCells) {
        const GridArea& area = m_file.area;
        const Cell shift = findShift(bounds, hasImportedCells);
        const auto updateLabels = [&](bool above) {
            for (const GridArea::ColumnLabels& labels : area.columnLabels) {
                if ((labels.rowIndex < area.rowIndices.front()) == above && bounds.width() != area.columnCount) {
                    updateColumnLabels(labels, bounds.width());
                }
            }
        };
        updateLabels(true);
        m_splicer.advanceToRow(m_file.sheet[area.rowIndices.front()].source);
        std::vector<Tile> tiles(bounds.width());
        const int oldRowCount = m_file.source.rowCount;
        for (int oldLine = std::min(0, shift.y); oldLine < std::max(oldRowCount, shift.y + bounds.height());
             ++oldLine) {
            if (const int line = oldLine - shift.y; line >= 0 && line < bounds.height()) {
                copyRow(m_level.board, getPlace(bounds, {0, line}), tiles);
                updateGridRow(line, shift, tiles, bounds.height());
            } else if (oldLine >= 0 && oldLine < oldRowCount) {
                m_splicer.removeRow(m_file.sheet[area.rowIndices[oldLine]].source);
            }
        }
        updateLabels(false);
        return m_splicer.finish();
    }

    std::string updateList(const TileListColumns& columns) {
        Board unlisted = m_level.board;
        Cells newRow;
        forEachListedTile(m_text, m_file.separator, columns, [&](const SheetRow& row, Cell cell) {
            const Place place = Place::at(cell, 0);
            const Tile tile = unlisted.at(place);
            const Tile oldTile = m_oldBoard.at(place);
            newRow.resize(std::max<std::size_t>(newRow.size(), row.writtenCells));
            if (!tile.exists() && oldTile.exists() && !m_level.board.at(place).exists()) {
                m_splicer.removeRow(row.source);
                return;
            }
            Cells cells = splitSourceCells(row.source, m_file.separator);
            if (tile.exists()) {
                setListValues(cells, columns, tile, oldTile);
                unlisted.set(place, {});
            }
            m_splicer.replaceRow(row.source, joinCells(cells));
        });
        forEachRow(unlisted, [&](Place first, std::span<const Tile> tiles) {
            for (int index = 0; first.layer == 0 && index < std::ssize(tiles); ++index) {
                if (tiles[index].exists()) {
                    Cells cells = newRow;
                    setCell(cells, columns.x, std::to_string(first.x + index));
                    setCell(cells, columns.y, std::to_string(first.y));
                    setListValues(cells, columns, tiles[index], {});
                    m_splicer.insertRow(joinCells(cells));
                }
            }
        });
        return m_splicer.finish();
    }

private:
    using Cells = std::vector<std::string>;

    /// Finds the level's terrain for each code of the file: the one with that id, or else one that differs in case.
    void matchTerrains() {
        const Board& board = m_level.board;
        const bool ignoresCase = !m_source.options.contains("case") || m_source.options.at("case") == "ignore";
        std::map<std::string, Tile::TerrainKey> oldKeys;
        const auto makeKey = [&](const std::string& code) { return ignoresCase ? foldName(code) : code; };
        for (std::size_t key = 1; key < m_oldBoard.terrainKeyCount(); ++key) {
            const auto oldKey = static_cast<Tile::TerrainKey>(key);
            oldKeys.emplace(makeKey(m_oldBoard.terrainId(oldKey).text), oldKey);
        }
        m_oldKeys.resize(board.terrainKeyCount());
        m_codes.resize(board.terrainKeyCount());
        for (std::size_t key = 1; key < board.terrainKeyCount(); ++key) {
            const std::string& code = board.terrainId(static_cast<Tile::TerrainKey>(key)).text;
            const auto match = oldKeys.find(makeKey(code));
            m_oldKeys[key] = match != oldKeys.end() ? match->second : 0;
            // A code that the file has without an apostrophe is written the same way.
            const std::string escaped = escapeFormula(code);
            m_codes[key] = escaped == code || (m_oldKeys[key] != 0 && !m_text.contains(escaped)) ? code : escaped;
            // Quotes keep another separator inside a code from being detected as the file's.
            if (code.find_first_of("\t;|,") != std::string::npos &&
                (m_oldKeys[key] == 0 || m_text.contains(quoteCell(code)))) {
                m_quotedCodes.insert(m_codes[key]);
            }
        }
    }

    bool hasSameTerrain(Tile tile, Tile oldTile) const {
        return tile.exists() == oldTile.exists() && m_oldKeys[tile.terrain] == oldTile.terrain;
    }
    static bool hasSameHeight(Tile tile, Tile oldTile) {
        return tile.exists() == oldTile.exists() && tile.height == oldTile.height;
    }

    std::string formatHeight(Tile tile) const {
        std::string text = std::format("{:.12g}", tile.height * m_step);
        if (m_file.separator == ';' && text.contains('.') && !m_text.contains('.')) {
            std::ranges::replace(text, '.', ',');
            text += checkNumberIsClear(text) ? "" : "0";
        }
        return text;
    }

    /// Keeps the cell's padding and quotes.
    void setCell(Cells& cells, int column, const std::string& value) const {
        cells.resize(std::max<std::size_t>(cells.size(), column + 1));
        std::string& cell = cells[column];
        const std::string_view content = trimmed(cell);
        const bool needsQuotes = m_quotedCodes.contains(value) || value.contains(m_file.separator) ||
                                 value.find_first_of("\"\r\n") != std::string::npos;
        cell.replace(content.data() - cell.data(), content.size(),
                     needsQuotes || content.starts_with('"') ? quoteCell(value) : value);
    }

    std::string joinCells(const Cells& cells) const {
        std::string row;
        for (const std::string& cell : cells) {
            row.append(cell).push_back(m_file.separator);
        }
        row.pop_back();
        return row;
    }

    /// Replaces the grid's cells from `firstColumn` on by `columnCount` of them, starting at the one with index
    /// `shift`. Keeps the cells before and after the grid.
    void shiftCells(Cells& cells, int firstColumn, int shift, int columnCount) const {
        const int oldCount = m_file.area.columnCount;
        if (shift == 0 && columnCount == oldCount) {
            return;
        }
        cells.resize(std::max<std::size_t>(cells.size(), firstColumn + oldCount));
        Cells shifted(columnCount);
        for (int x = std::max(0, -shift); x < std::min(columnCount, oldCount - shift); ++x) {
            shifted[x] = std::move(cells[firstColumn + shift + x]);
        }
        const auto first = cells.begin() + firstColumn;
        cells.insert(cells.erase(first, first + oldCount), shifted.begin(), shifted.end());
    }

    /// `cell` is a column and a line from the top left of the grid that covers `bounds`.
    Place getPlace(CellRect bounds, Cell cell) const {
        const bool runsSouth = m_level.settings.rows == RowDirection::South;
        return {bounds.min.x + cell.x, runsSouth ? bounds.min.y + cell.y : bounds.max.y - cell.y};
    }

    bool hasSameValue(Tile tile, Tile oldTile) const {
        return m_source.hasTerrain() ? hasSameTerrain(tile, oldTile) : hasSameHeight(tile, oldTile);
    }

    /// The position in the existing grid of the new grid's top left cell. A cell can hold more than its tile does, such
    /// as a flip or a fraction, so it must move with the tile. An earlier update may have moved the file's origin, and
    /// the file does not record that; so this tries each way to grow or crop, and takes the best match.
    Cell findShift(CellRect bounds, bool hasImportedCells) const {
        const int oldWidth = m_file.source.columnCount;
        const int oldHeight = m_file.source.rowCount;
        const Cell importedShift{bounds.min.x, m_level.settings.rows == RowDirection::South
                                                   ? bounds.min.y
                                                   : m_source.rowCount - 1 - bounds.max.y};
        const auto listShifts = [&](int imported, int shrinkage) {
            constexpr int maxSearchedShift = 64;
            std::vector<int> shifts{0, shrinkage, imported};
            for (int distance = 1; distance < std::min(std::abs(shrinkage), maxSearchedShift); ++distance) {
                shifts.push_back(shrinkage < 0 ? -distance : distance);
            }
            return shifts;
        };
        if (hasImportedCells &&
            (importedShift == Cell{} || bounds.width() != oldWidth || bounds.height() != oldHeight)) {
            return importedShift;
        }
        constexpr int maxSamplesPerAxis = 64;
        const Cell stride{1 + oldWidth / maxSamplesPerAxis, 1 + oldHeight / maxSamplesPerAxis};
        Cell bestShift;
        int bestMatchCount = -1;
        for (const int shiftY : listShifts(importedShift.y, oldHeight - bounds.height())) {
            for (const int shiftX : listShifts(importedShift.x, oldWidth - bounds.width())) {
                int matchCount = 0;
                for (int y = 0; y < oldHeight; y += stride.y) {
                    for (int x = 0; x < oldWidth; x += stride.x) {
                        const Tile tile = m_level.board.at(getPlace(bounds, {x - shiftX, y - shiftY}));
                        matchCount += tile.exists() && hasSameValue(tile, m_oldBoard.at({x, y})) ? 1 : 0;
                    }
                }
                if (matchCount > bestMatchCount) {
                    bestMatchCount = matchCount;
                    bestShift = {shiftX, shiftY};
                }
            }
        }
        return bestShift;
    }

    void updateColumnLabels(const GridArea::ColumnLabels& labels, int columnCount) {
        const std::string_view source = m_file.sheet[labels.rowIndex].source;
        Cells cells = splitSourceCells(source, m_file.separator);
        shiftCells(cells, labels.firstColumn, 0, columnCount);
        const LabelSequence sequence = labels.sequence.resize(m_file.area.columnCount, columnCount);
        for (int index = 0; index < columnCount; ++index) {
            setCell(cells, labels.firstColumn + index, sequence.getLabel(index));
        }
        m_splicer.replaceRow(source, joinCells(cells));
    }

    void updateGridRow(int line, Cell shift, std::span<const Tile> tiles, int rowCount) {
        const GridArea& area = m_file.area;
        const bool hasTerrain = m_source.hasTerrain();
        const auto columnCount = static_cast<int>(tiles.size());
        const int oldRowCount = m_file.source.rowCount;
        const int oldLine = line + shift.y;
        const bool isNew = oldLine < 0 || oldLine >= oldRowCount;
        const std::string_view source = m_file.sheet[area.rowIndices[std::clamp(oldLine, 0, oldRowCount - 1)]].source;
        std::vector<Tile> oldTiles(columnCount);
        copyRow(m_oldBoard, {shift.x, oldLine}, oldTiles);
        const auto isSame = [&](Tile tile, Tile oldTile) { return hasSameValue(tile, oldTile); };
        if (shift == Cell{} && rowCount == oldRowCount && columnCount == area.columnCount &&
            std::ranges::equal(tiles, oldTiles, isSame)) {
            return;
        }
        // A new row takes its margins, padding and quotes from the nearest one.
        Cells cells = splitSourceCells(source, m_file.separator);
        shiftCells(cells, area.firstColumn, shift.x, columnCount);
        const bool marksHoles = m_source.holeMarker.empty() && area.rowLabels.empty() &&
                                std::ranges::count_if(tiles, &Tile::exists) < getMinTilesPerRow(hasTerrain);
        for (int x = 0; x < columnCount; ++x) {
            const Tile tile = tiles[x];
            if (tile.exists() && !isSame(tile, oldTiles[x])) {
                setCell(cells, area.firstColumn + x, hasTerrain ? m_codes[tile.terrain] : formatHeight(tile));
            } else if (!tile.exists() && (isNew || marksHoles || oldTiles[x].exists() || x + shift.x < 0 ||
                                          x + shift.x >= area.columnCount)) {
                setCell(cells, area.firstColumn + x, marksHoles ? std::string(gridHole) : m_source.holeMarker);
            }
        }
        for (const GridArea::RowLabels& labels : area.rowLabels) {
            if (isNew || shift.y != 0 || (labels.sequence.step < 0 && rowCount != oldRowCount)) {
                setCell(cells, labels.column < area.firstColumn ? labels.column : area.firstColumn + columnCount,
                        labels.sequence.resize(oldRowCount, rowCount).getLabel(line));
            }
        }
        if (isNew) {
            m_splicer.insertRow(joinCells(cells));
        } else {
            m_splicer.replaceRow(source, joinCells(cells));
        }
    }

    void setListValues(Cells& cells, const TileListColumns& columns, Tile tile, Tile oldTile) const {
        if (columns.height >= 0 && !hasSameHeight(tile, oldTile)) {
            setCell(cells, columns.height, formatHeight(tile));
        }
        if (columns.terrain >= 0 && !hasSameTerrain(tile, oldTile)) {
            setCell(cells, columns.terrain, m_codes[tile.terrain]);
        }
    }

    std::string_view m_text;
    const ParsedGrid& m_file;
    const Board& m_oldBoard; ///< The file's tiles. In a grid, y is the line from the top.
    const Level& m_level;
    const GridSource& m_source;
    RowSplicer m_splicer;
    double m_step = 1;
    std::vector<Tile::TerrainKey> m_oldKeys; ///< By the level's terrain key; 0 if the file lacks that terrain.
    std::vector<std::string> m_codes;        ///< By the level's terrain key.
    std::set<std::string> m_quotedCodes;
};

} // namespace

std::optional<GridUpdate> updateGridFile(std::string_view existing, const Level& level, const GridSource& source,
                                         CellRect bounds) {
    const MarkedEncoding encoding(existing);
    const std::string text = encoding.decode(existing);
    // An option that did not apply at import must not be triggered by cells that were painted since.
    ReadContext context{.mapping = source.options};
    context.mapping.insert({{"layout", "grid"}, {"numbering", "tiles"}, {"empty-rows", "holes"}, {"notes", "0"}});
    const auto file = catchFormatError([&] { return parseGrid(text, context); });
    if (!file || file->source.isList() != source.isList() || file->source.hasTerrain() != source.hasTerrain()) {
        return std::nullopt;
    }
    const bool hasImportedCells = file->source.cellHash == source.cellHash;
    if (!hasImportedCells && file->source.titleHash != source.titleHash) {
        return std::nullopt;
    }
    GridUpdater updater(text, *file, level, source);
    const std::string updated =
        file->listColumns ? updater.updateList(*file->listColumns) : updater.updateGrid(bounds, hasImportedCells);
    return GridUpdate{encoding.encode(updated), hasImportedCells || updated == text,
                      file->listColumns ? file->listColumns->height >= 0 : !source.hasTerrain()};
}

} // namespace escarp
