#include "core/formats/godot/cell_records.h"

#include "core/formats/base64.h"

#include <charconv>
#include <utility>

namespace escarp::godot {
namespace {

constexpr std::size_t recordSize = 12;

/// The little-endian bytes of a packed array whose items have `itemSize` bytes. None if an item is malformed.
std::optional<std::string> decodePackedArray(Variant array, unsigned itemSize) {
    std::optional<std::string> bytes = std::string();
    std::size_t commaCount = 0;
    array.forEachItem([&](Variant item) {
        const std::string_view text = item.getText();
        std::int64_t value = 0;
        ++commaCount;
        if (item.isString() && itemSize == 1) {
            bytes = decodeBase64(item.toString());
        } else if (std::from_chars(text.data(), text.data() + text.size(), value).ptr != text.data() + text.size()) {
            bytes.reset();
        }
        for (unsigned index = 0; bytes && !item.isString() && index < itemSize; ++index) {
            bytes->push_back(static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * index)));
        }
    });
    // The iteration stops at a malformed item, and then has seen fewer items than there are commas.
    return std::cmp_less(commaCount, std::ranges::count(array.getText(), ',')) ? std::nullopt : bytes;
}

} // namespace

CellRecord createTileRecord(Cell cell, TileKey key) {
    const auto toWord = [](auto value) { return static_cast<std::uint16_t>(value); };
    return {{toWord(cell.x), toWord(cell.y), toWord(key.source), toWord(key.column), toWord(key.row),
             toWord(key.alternative)}};
}

TileKey getTileKey(const CellRecord& record) {
    return {record.words[2], record.words[3], record.words[4], record.words[5]};
}

ArtTransform decodeTileFlags(unsigned flags) {
    const bool flipsX = (flags & TileKey::flipX) != 0;
    const bool flipsY = (flags & TileKey::flipY) != 0;
    return (flags & TileKey::transpose) != 0 ? ArtTransform{flipsY, !flipsX, 90} : ArtTransform{flipsX, flipsY};
}

unsigned encodeTileFlags(ArtTransform transform) {
    const int quarterTurns = transform.rotation / 90;
    const bool flipsX = transform.flipX != (quarterTurns >= 2);
    const bool flipsY = transform.flipY != (quarterTurns >= 2);
    if (quarterTurns % 2 == 0) {
        return (flipsX ? TileKey::flipX : 0) | (flipsY ? TileKey::flipY : 0);
    }
    return TileKey::transpose | (flipsY ? 0 : TileKey::flipX) | (flipsX ? TileKey::flipY : 0);
}

CellRecord createBlockRecord(int x, int y, int z, int item, std::uint16_t orientation) {
    return createTileRecord({x, y}, {z, 0, item, orientation});
}

std::vector<CellRecord> readCellRecords(const Node& node, const std::string& key) {
    const Variant array = key == "data" ? node.getProperty(key).findMember("cells") : node.getProperty(key);
    if (!array.exists()) {
        return {};
    }
    const bool isBytes = key == "tile_map_data";
    const Location location = node.findSection(key)->getLocation(node.path + '/' + key);
    const std::optional<std::string> bytes = decodePackedArray(array, isBytes ? 1 : 4);
    const std::size_t headerSize = isBytes && bytes && !bytes->empty() ? 2 : 0;
    if (!bytes || !array.getConstructor().starts_with("Packed") || bytes->size() % recordSize != headerSize) {
        throwFormatError("bad-tile",
                         ESCARP_TR("the cell data is damaged; expected a packed array of 12 bytes per cell"), {},
                         location);
    }
    const auto readWord = [&](std::size_t offset) {
        return static_cast<std::uint16_t>(static_cast<unsigned char>((*bytes)[offset]) |
                                          static_cast<unsigned char>((*bytes)[offset + 1]) << 8U);
    };
    if (headerSize > 0 && readWord(0) != 0) {
        throwFormatError("godot-version", ESCARP_TR("the cell data has version %1; expected version 0"),
                         {std::to_string(readWord(0))}, location);
    }
    checkCellCount(bytes->size() / recordSize);
    std::vector<CellRecord> records(bytes->size() / recordSize);
    std::size_t offset = headerSize;
    for (CellRecord& record : records) {
        for (std::uint16_t& word : record.words) {
            word = readWord(std::exchange(offset, offset + 2));
        }
    }
    return records;
}

std::string formatCellRecords(std::span<const CellRecord> records, std::string_view key, bool usesBase64) {
    std::string list;
    const auto appendNumber = [&](int number) { list.append(list.empty() ? "" : ", ").append(std::to_string(number)); };
    if (key != "tile_map_data") {
        for (const CellRecord& record : records) {
            for (std::size_t index = 0; index < record.words.size(); index += 2) {
                appendNumber(static_cast<int>(record.words.at(index) | unsigned{record.words.at(index + 1)} << 16U));
            }
        }
        return key == "data" ? "{\n\"cells\": PackedInt32Array(" + list + ")\n}" : "PackedInt32Array(" + list + ')';
    }
    std::string bytes(records.empty() ? 0 : 2, '\0');
    for (const CellRecord& record : records) {
        for (const std::uint16_t word : record.words) {
            bytes.append({static_cast<char>(word), static_cast<char>(word >> 8U)});
        }
    }
    if (usesBase64 && !bytes.empty()) {
        return "PackedByteArray(\"" + encodeBase64(bytes) + "\")";
    }
    for (const unsigned char byte : bytes) {
        appendNumber(byte);
    }
    return "PackedByteArray(" + list + ')';
}

void checkCellCount(std::size_t count) {
    if (count > CellRecord::maxCount) {
        throwFormatError("count-limit", ESCARP_TR("a Godot node has more than %1 cells"),
                         {std::to_string(CellRecord::maxCount)});
    }
}

} // namespace escarp::godot
