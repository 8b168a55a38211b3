#include "app/storage/output_checksum.h"

#include <QtEndian>

#include <xxhash.h>
#include <zlib.h>

#include <charconv>

namespace escarp {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t checksumDigitCount = 16;
constexpr std::size_t checksumBitCount = 64;
constexpr std::string_view checksumCommentStart = "<!-- escarp-checksum ";
constexpr std::string_view checksumCommentEnd = " -->";
/// The length, type and keyword of the chunk.
constexpr std::string_view checksumChunkStart = "\0\0\0\x20tEXtescarp-checksum\0"sv;
constexpr std::size_t pngFieldSize = 4; ///< Of a chunk's length, type or CRC.
constexpr std::size_t pngEndChunkSize = 3 * pngFieldSize;

/// A file, split around its embedded checksum or the position for one.
struct ChecksumSplit {
    std::string_view head{};
    std::string_view tail{};
    std::optional<OutputChecksum> checksum{};
};

std::string_view trimTrailingWhitespace(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

ChecksumSplit splitJson(std::string_view bytes) {
    std::string_view body = trimTrailingWhitespace(bytes);
    if (!body.ends_with('}')) {
        return {bytes};
    }
    body.remove_suffix(1);
    const std::string_view head = trimTrailingWhitespace(body);
    const std::string_view bits = body.substr(head.size());
    if (bits.size() != checksumBitCount || bits.find_first_not_of(" \t") != std::string_view::npos) {
        return {head, "}"};
    }
    OutputChecksum checksum;
    for (const char bit : bits) {
        checksum.value = checksum.value << 1U | (bit == '\t' ? 1U : 0U);
    }
    return {head, "}", checksum};
}

ChecksumSplit splitXml(std::string_view bytes) {
    constexpr std::size_t size = checksumCommentStart.size() + checksumDigitCount + checksumCommentEnd.size();
    const std::string_view text = trimTrailingWhitespace(bytes);
    const std::string_view comment = text.substr(text.size() - std::min(size, text.size()));
    if (!comment.starts_with(checksumCommentStart) || !comment.ends_with(checksumCommentEnd)) {
        return {text};
    }
    return {trimTrailingWhitespace(text.substr(0, text.size() - comment.size())),
            {},
            OutputChecksum::parseHex(comment.substr(checksumCommentStart.size(), checksumDigitCount))};
}

ChecksumSplit splitPng(std::string_view bytes) {
    constexpr std::size_t size = checksumChunkStart.size() + checksumDigitCount + pngFieldSize;
    if (bytes.size() < size + pngEndChunkSize) {
        return {bytes};
    }
    const std::size_t end = bytes.size() - pngEndChunkSize;
    const std::string_view chunk = bytes.substr(end - size, size);
    if (!chunk.starts_with(checksumChunkStart)) {
        return {bytes.substr(0, end), bytes.substr(end)};
    }
    return {bytes.substr(0, end - size), bytes.substr(end),
            OutputChecksum::parseHex(chunk.substr(checksumChunkStart.size(), checksumDigitCount))};
}

ChecksumSplit splitGlb(std::string_view bytes) {
    const std::string key = '"' + std::string(glbChecksumKey) + "\":\"";
    const std::size_t keyIndex = bytes.find(key);
    if (keyIndex == std::string_view::npos || bytes.size() < keyIndex + key.size() + checksumDigitCount) {
        return {bytes};
    }
    const std::size_t start = keyIndex + key.size();
    const std::string_view digits = bytes.substr(start, checksumDigitCount);
    return {bytes.substr(0, start), bytes.substr(start + checksumDigitCount),
            digits == glbChecksumPlaceholder ? std::nullopt : OutputChecksum::parseHex(digits)};
}

ChecksumSplit splitAtChecksum(std::string_view bytes, ChecksumLocation location) {
    switch (location) {
    case ChecksumLocation::JsonWhitespace:
        return splitJson(bytes);
    case ChecksumLocation::XmlComment:
        return splitXml(bytes);
    case ChecksumLocation::PngChunk:
        return splitPng(bytes);
    case ChecksumLocation::GlbExtras:
        return splitGlb(bytes);
    case ChecksumLocation::RecordFile:
    case ChecksumLocation::None:
        break;
    }
    return {bytes};
}

std::string encodePngChunk(OutputChecksum checksum) {
    std::string chunk = std::string(checksumChunkStart) + checksum.toHex();
    const std::vector<Bytef> covered(chunk.begin() + pngFieldSize, chunk.end());
    chunk.resize(chunk.size() + pngFieldSize);
    qToBigEndian(static_cast<quint32>(crc32_z(0, covered.data(), covered.size())), &chunk[chunk.size() - pngFieldSize]);
    return chunk;
}

std::string encodeAsWhitespace(OutputChecksum checksum) {
    std::string bits;
    for (std::size_t shift = checksumBitCount; shift-- > 0;) {
        bits += (checksum.value >> shift & 1U) != 0 ? '\t' : ' ';
    }
    return bits;
}

} // namespace

std::string OutputChecksum::toHex() const {
    return QByteArray::number(qulonglong{value}, 16).rightJustified(checksumDigitCount, '0').toStdString();
}

std::optional<OutputChecksum> OutputChecksum::parseHex(std::string_view digits) {
    OutputChecksum checksum;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), checksum.value, 16);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(checksum) : std::nullopt;
}

OutputChecksum computeChecksum(std::string_view bytes, const Format& format) {
    const ChecksumLocation location = format.checksumLocation;
    const bool isBinary = location == ChecksumLocation::PngChunk || location == ChecksumLocation::GlbExtras ||
                          bytes.substr(0, 8000).contains('\0'); // The test by which git leaves line endings alone.
    std::string buffer;
    const ChecksumSplit split = splitAtChecksum(isBinary ? bytes : normalizeLineEndings(bytes, buffer), location);
    const std::uint64_t headHash = XXH3_64bits(split.head.data(), split.head.size());
    const std::uint64_t contentHash = XXH3_64bits_withSeed(split.tail.data(), split.tail.size(), headHash);
    const std::string& id = format.variantOf.empty() ? format.id : format.variantOf;
    return {XXH3_64bits(id.data(), id.size()) << 48U | contentHash >> 16U};
}

bool isEmbedded(ChecksumLocation location) {
    return location != ChecksumLocation::None && location != ChecksumLocation::RecordFile;
}

std::optional<OutputChecksum> findEmbeddedChecksum(std::string_view bytes, ChecksumLocation location) {
    return splitAtChecksum(bytes, location).checksum;
}

void embedChecksum(std::string& bytes, OutputChecksum checksum, ChecksumLocation location) {
    const ChecksumSplit split = splitAtChecksum(bytes, location);
    const std::size_t index = split.head.size();
    if (location == ChecksumLocation::XmlComment) {
        bytes.resize(index);
        bytes.append("\n").append(checksumCommentStart).append(checksum.toHex()).append(checksumCommentEnd) += '\n';
    } else if (split.tail.empty()) {
        return; // The writer left no position for a checksum, so the file stays protected.
    } else if (location == ChecksumLocation::JsonWhitespace) {
        bytes.resize(index);
        bytes.append(encodeAsWhitespace(checksum)).append("}\n");
    } else if (location == ChecksumLocation::PngChunk) {
        bytes.insert(index, encodePngChunk(checksum));
    } else {
        bytes.replace(index, checksumDigitCount, checksum.toHex());
    }
}

std::string_view normalizeLineEndings(std::string_view text, std::string& buffer) {
    if (!text.contains('\r')) {
        return text;
    }
    buffer.reserve(text.size());
    for (std::size_t end = text.find("\r\n"); end != std::string_view::npos; end = text.find("\r\n")) {
        buffer.append(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    return buffer.append(text);
}

} // namespace escarp
