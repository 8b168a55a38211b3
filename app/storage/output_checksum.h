#pragma once

#include "core/formats/format.h"

#include <optional>

// The checksum by which an export is known to be unedited. It detects edits and is no defence against forgery.
namespace escarp {

/// A hash of the format's id in the high 16 bits, and a hash of the content in the other 48.
struct OutputChecksum {
    std::uint64_t value = 0;

    bool hasSameFormat(OutputChecksum other) const { return (value ^ other.value) >> 48U == 0; }
    /// 16 hex digits.
    std::string toHex() const;
    static std::optional<OutputChecksum> parseHex(std::string_view digits);

    bool operator==(const OutputChecksum&) const = default;
};

/// Ignores an embedded checksum and, in text, the difference between LF and CRLF.
OutputChecksum computeChecksum(std::string_view bytes, const Format& format);

/// Whether the checksum goes into the file itself.
bool isEmbedded(ChecksumLocation location);
std::optional<OutputChecksum> findEmbeddedChecksum(std::string_view bytes, ChecksumLocation location);
/// `bytes` are a writer's output, which has no checksum yet.
void embedChecksum(std::string& bytes, OutputChecksum checksum, ChecksumLocation location);

/// `text` with LF for every CRLF. The result may point into `buffer`.
std::string_view normalizeLineEndings(std::string_view text, std::string& buffer);

} // namespace escarp
