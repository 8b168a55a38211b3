#include "core/formats/tiled/layer_encoding.h"

#include "core/formats/base64.h"
#include "core/formats/tiled/source_text.h"

#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace escarp::tiled {
namespace {

/// Removes and returns the leading digits of `text`, or with `takesDigits` false all that precedes them.
std::string_view takeRun(std::string_view& text, bool takesDigits) {
    std::size_t length = 0;
    while (length < text.size() && (text[length] >= '0' && text[length] <= '9') == takesDigits) {
        ++length;
    }
    const std::string_view run = text.substr(0, length);
    text.remove_prefix(length);
    return run;
}

void appendGid(std::string& text, Gid gid) {
    std::array<char, 12> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), &digits.back(), gid).ptr);
}

std::string compressZstd(std::string_view input, int level) {
    std::string output(ZSTD_compressBound(input.size()), 0);
    const std::size_t size = ZSTD_compress(output.data(), output.size(), input.data(), input.size(),
                                           level < 0 ? ZSTD_CLEVEL_DEFAULT : std::min(level, ZSTD_maxCLevel()));
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    output.resize(size);
    return output;
}

std::string compressDeflate(std::string_view input, int level, bool isGzip) {
    constexpr int memoryLevel = 8;
    z_stream stream{};
    if (deflateInit2(&stream, std::clamp(level, Z_DEFAULT_COMPRESSION, Z_BEST_COMPRESSION), Z_DEFLATED,
                     MAX_WBITS + (isGzip ? 16 : 0), memoryLevel, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    std::string output(deflateBound(&stream, input.size()), 0);
    stream.next_in = const_cast<Bytef*>(reinterpret_cast<const Bytef*>(input.data())); // zlib only reads it.
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
    deflate(&stream, Z_FINISH); // Cannot fail with a buffer of `deflateBound` bytes.
    output.resize(stream.total_out);
    deflateEnd(&stream);
    return output;
}

void readEncoding(Element data, DataStyle& style) {
    style.encoding = data.text("encoding");
    style.compression = data.text("compression");
    style.compressionLevel = data.file->root().node.attribute("compressionlevel").as_int(-1);
}

} // namespace

DataStyle DataStyle::detect(const Block& block) {
    DataStyle style;
    readEncoding(block.data, style);
    std::string_view text = block.holder.node.child_value();
    if (style.encoding.empty()) {
        const auto tiles = block.holder.node.children("tile");
        style.omitsZeroGid =
            std::ranges::any_of(tiles, [](pugi::xml_node tile) { return tile.attribute("gid").empty(); });
        return style;
    }
    style.prefix = text.substr(0, text.find_first_not_of(" \t\r\n"));
    style.suffix = text.substr(text.find_last_not_of(" \t\r\n") + 1);
    style.rowSeparator = ',' + getMargin(style.prefix);
    takeRun(text, false);
    for (int column = 1; style.encoding == "csv" && column <= block.cells.width(); ++column) {
        takeRun(text, true);
        const std::string_view separator = takeRun(text, false);
        if (!text.empty() && column == block.cells.width()) {
            style.rowSeparator = separator;
        } else if (!text.empty() && column == 1) {
            style.separator = separator;
        }
    }
    return style;
}

DataStyle DataStyle::detectForLayer(Element layer) {
    const Element data = layer.child("data");
    std::vector<Layer> candidates = layersOf(layer.file->root(), "layer");
    std::ranges::stable_partition(candidates, [&](const Layer& other) { return other.element.node == layer.node; });
    for (const Layer& candidate : candidates) {
        const Element candidateData = candidate.element.child("data");
        if (!candidateData.exists() || (data.exists() && data.text("encoding") != candidateData.text("encoding"))) {
            continue;
        }
        if (const std::vector<Block> blocks = blocksOf(candidate); !blocks.empty()) {
            DataStyle style = detect(blocks.front());
            readEncoding(data.exists() ? data : candidateData, style);
            return style;
        }
    }
    DataStyle style;
    if (layer.file->isJson()) {
        style = {.prefix = "", .rowSeparator = ",", .suffix = ""};
    }
    if (data.exists()) {
        readEncoding(data, style);
    }
    return style;
}

std::string DataStyle::encode(std::span<const Gid> gids, int width) const {
    if (encoding == "base64") {
        const std::string_view bytes(reinterpret_cast<const char*>(gids.data()), gids.size_bytes());
        if (compression.empty()) {
            return prefix + encodeBase64(bytes) + suffix;
        }
        return prefix +
               encodeBase64(compression == "zstd" ? compressZstd(bytes, compressionLevel)
                                                  : compressDeflate(bytes, compressionLevel, compression == "gzip")) +
               suffix;
    }
    std::string text = prefix;
    text.reserve(gids.size() * (separator.size() + 2));
    for (std::size_t start = 0; start < gids.size(); start += width) {
        text += start > 0 ? std::string_view(rowSeparator) : "";
        appendGid(text, gids[start]);
        for (const Gid gid : gids.subspan(start + 1, width - 1)) {
            text += separator;
            appendGid(text, gid);
        }
    }
    text += suffix;
    return text;
}

void replaceGids(DocumentEditor& editor, const Block& block, std::span<const Gid> gids) {
    const DataStyle style = DataStyle::detect(block);
    const std::vector<Gid> previousGids = decodeGids(block);
    if (std::ranges::equal(previousGids, gids)) {
        return;
    }
    if (style.encoding == "base64") {
        editor.setText(block.holder, style.encode(gids, block.cells.width()));
        return;
    }
    if (style.encoding.empty()) {
        std::size_t index = 0;
        for (const pugi::xml_node tile : block.holder.node.children("tile")) {
            if (gids[index] != previousGids[index]) {
                editor.setNumber({tile, block.holder.file}, "gid", gids[index],
                                 style.omitsZeroGid ? std::optional(0.0) : std::nullopt);
            }
            ++index;
        }
        return;
    }
    std::string_view rest = block.holder.node.child_value();
    std::string text;
    text.reserve(rest.size() + rest.size() / 16);
    const char* uncopied = rest.data();
    for (std::size_t index = 0; index < gids.size(); ++index) {
        takeRun(rest, false);
        if (const std::string_view digits = takeRun(rest, true); gids[index] != previousGids[index]) {
            text.append(uncopied, std::to_address(digits.begin()));
            appendGid(text, gids[index]);
            uncopied = rest.data();
        }
    }
    editor.setText(block.holder, text.append(uncopied));
}

void writeGids(DocumentEditor& editor, Element holder, const DataStyle& style, std::span<const Gid> gids, int width) {
    for (const Element tile : holder.children("tile")) {
        editor.removeElement(tile);
    }
    if (!style.encoding.empty()) {
        editor.setText(holder, gids.empty() ? "" : style.encode(gids, width));
        return;
    }
    for (const Gid gid : gids) {
        if (Element tile = editor.insertElement(holder, "tile"); gid != 0 || !style.omitsZeroGid) {
            tile.node.append_attribute("gid") = gid;
        }
    }
}

void writeChunkBounds(DocumentEditor& editor, Element layer) {
    CellRect bounds;
    for (const Block& chunk : blocksOf({layer})) {
        bounds = bounds.including(chunk.cells.min).including(chunk.cells.max);
    }
    editor.setNumber(layer, "startx", bounds.min.x);
    editor.setNumber(layer, "starty", bounds.min.y);
    editor.setNumber(layer, "width", bounds.width());
    editor.setNumber(layer, "height", bounds.height());
}

} // namespace escarp::tiled
