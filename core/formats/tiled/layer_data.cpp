#include "core/formats/tiled/layer_data.h"

#include "core/base/limits.h"
#include "core/formats/base64.h"
#include "core/formats/text_lines.h"
#include "core/formats/word_cache.h"

#include <zlib.h>
#include <zstd.h>

#include <bit>
#include <charconv>
#include <span>

namespace escarp::tiled {
namespace {

Gid readGidAttribute(Element element) {
    return static_cast<Gid>(static_cast<std::int64_t>(element.number("gid")));
}

void collectLayers(const Layer& group, std::string_view tag, int depth, std::vector<Layer>& layers) {
    if (depth > limits::nesting) {
        group.element.throwFormatError("nesting-limit", ESCARP_TR("groups are nested more than %1 deep"),
                                       {std::to_string(limits::nesting)});
    }
    constexpr std::size_t longestName = 200;
    for (const Element child : group.element.children()) {
        if (!child.is(tag) && !child.is("group")) {
            continue;
        }
        const Layer layer{child, (depth == 0 ? "" : group.path + '/') + child.text("name"),
                          group.offsetX + child.number("offsetx"), group.offsetY + child.number("offsety")};
        if (layer.path.size() > longestName * (depth + 1)) {
            child.throwFormatError("count-limit", ESCARP_TR("a layer's name is longer than %1 letters"),
                                   {std::to_string(longestName)});
        }
        if (child.is(tag)) {
            layers.push_back(layer);
        } else {
            collectLayers(layer, tag, depth + 1, layers);
        }
    }
}

/// Keeps at most `count + 1` gids. A comma may follow the last one.
std::vector<Gid> gidsInCsv(Element holder, std::size_t count) {
    std::string_view text = trimmed(holder.node.child_value());
    if (text.empty()) {
        return {};
    }
    text.remove_suffix(text.ends_with(',') ? 1 : 0);
    const std::size_t maxCount = std::min(count, text.size() / 2) + 1;
    std::vector<Gid> gids(maxCount + 1);
    std::size_t index = 0;
    const auto parseGid = [&](std::string_view word) {
        const std::string_view digits = trimmed(word);
        const char* const begin = std::to_address(digits.begin());
        Gid gid = 0;
        if (const auto [end, error] = std::from_chars(begin, begin + digits.size(), gid);
            (error != std::errc{} || end != begin + digits.size()) && (index <= count)) {
            holder.throwFormatError("bad-tile",
                                    ESCARP_TR("entry %1 of the tiles is not a tile's number followed by a comma"),
                                    {std::to_string(index + 1)});
        }
        return gid;
    };
    forEachParsedWord(text, ',', parseGid, [&](Gid gid) {
        gids[index] = gid;
        index = std::min(index + 1, maxCount);
    });
    gids.resize(index);
    return gids;
}

/// The number of bytes written to `output`. None if the data is damaged or does not fit.
std::optional<std::size_t> decompress(std::string_view input, bool isZstd, std::span<std::byte> output) {
    if (isZstd) {
        const std::size_t size = ZSTD_decompress(output.data(), output.size(), input.data(), input.size());
        return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(size);
    }
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = const_cast<Bytef*>(reinterpret_cast<const Bytef*>(input.data())); // zlib only reads it.
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
    const bool isWhole = inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    const std::size_t size = stream.total_out;
    inflateEnd(&stream);
    return isWhole ? std::optional(size) : std::nullopt;
}

std::vector<Gid> gidsInBase64(const Block& block, std::size_t count) {
    static_assert(std::endian::native == std::endian::little);
    const std::optional<std::string> bytes = decodeBase64(block.holder.node.child_value());
    if (!bytes) {
        block.holder.throwFormatError("bad-tile", ESCARP_TR("the tiles are not in base64"));
    }
    const std::string compression = block.data.text("compression");
    std::vector<Gid> gids(compression.empty() ? bytes->size() / sizeof(Gid) : count);
    const std::span<std::byte> output = std::as_writable_bytes(std::span(gids));
    std::optional<std::size_t> size = bytes->size();
    if (compression.empty()) {
        std::ranges::copy(std::as_bytes(std::span(*bytes)).first(output.size()), output.begin());
    } else if (compression == "zlib" || compression == "gzip" || compression == "zstd") {
        size = decompress(*bytes, compression == "zstd", output);
    } else {
        block.data.throwFormatError("bad-value", ESCARP_TR("\"%1\" is not one of: %2"),
                                    {compression, "zlib, gzip, zstd"});
    }
    if (!size || *size % sizeof(Gid) != 0) {
        block.holder.throwFormatError("bad-tile",
                                      ESCARP_TR("the tiles are damaged, or unpack to more than the %1 that fit"),
                                      {std::to_string(count)});
    }
    gids.resize(*size / sizeof(Gid));
    return gids;
}

} // namespace

std::vector<Layer> layersOf(Element map, std::string_view tag) {
    std::vector<Layer> layers;
    collectLayers({map}, tag, 0, layers);
    return layers;
}

std::vector<Block> blocksOf(const Layer& layer) {
    const Element data = layer.element.child("data");
    std::vector<Block> blocks;
    const auto add = [&](Element holder, Element sized) {
        constexpr int far = 2 * limits::coordinate;
        const Cell first{sized.integer("x", -far, far), sized.integer("y", -far, far)};
        const Cell last{first.x + sized.integer("width", 0, far) - 1, first.y + sized.integer("height", 0, far) - 1};
        if (!CellRect{first, last}.empty() || !trimmed(holder.node.child_value()).empty()) {
            blocks.push_back({data, holder, {first, last}});
        }
    };
    const Element map = layer.element.file->root();
    if (data.child("chunk").exists() || map.node.attribute("infinite").as_bool()) {
        for (const Element chunk : data.children("chunk")) {
            add(chunk, chunk);
        }
    }
    const bool isBare = trimmed(data.node.child_value()).empty() && !data.child("tile").exists();
    if (!isBare || (blocks.empty() && !map.node.attribute("infinite").as_bool())) {
        add(data.exists() ? data : layer.element, layer.element.has("width") ? layer.element : map);
    }
    return blocks;
}

std::vector<Gid> decodeGids(const Block& block) {
    const std::size_t count = static_cast<std::size_t>(block.cells.width()) * block.cells.height();
    const std::string encoding = block.data.text("encoding");
    std::vector<Gid> gids;
    if (encoding == "csv") {
        gids = gidsInCsv(block.holder, count);
    } else if (encoding == "base64") {
        gids = gidsInBase64(block, count);
    } else if (encoding.empty()) {
        for (const pugi::xml_node tile : block.holder.node.children("tile")) {
            gids.push_back(readGidAttribute({tile, block.holder.file}));
        }
    } else {
        block.data.throwFormatError("bad-value", ESCARP_TR("\"%1\" is not one of: %2"), {encoding, "csv, base64"});
    }
    if (gids.size() != count) {
        block.holder.throwFormatError(
            "tile-count",
            gids.size() < count ? ESCARP_TR("there are only %3 tiles for %1 by %2 cells")
                                : ESCARP_TR("there are too many tiles for %1 by %2 cells"),
            {std::to_string(block.cells.width()), std::to_string(block.cells.height()), std::to_string(gids.size())});
    }
    return gids;
}

Gid gidOf(Element element) {
    return readGidAttribute(element) & gidMask;
}

} // namespace escarp::tiled
