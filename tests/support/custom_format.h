#pragma once

#include "core/formats/format.h"
#include "tests/support/boards.h"

namespace escarp::test {

/// A format that is not built in: the line `header`, and then a digit for the height of each tile of row 0.
inline Format makeStripFormat(const std::string& header = "STRIP\n") {
    const auto read = [header](std::string_view bytes, const ReadContext& /*context*/) -> Result<LoadedLevel> {
        return LoadedLevel{levelFromRows({std::string(bytes.substr(header.size()))})};
    };
    const auto write = [header](const Level& level, const WriteContext& /*context*/) -> Result<WrittenLevel> {
        WrittenLevel written{header};
        for (int x = 0; level.board.at({x, 0}).exists(); ++x) {
            written.bytes += std::to_string(level.board.at({x, 0}).height);
        }
        return written;
    };
    return {.id = "strip",
            .name = "Height strip",
            .extensions = {".strip"},
            .matchesContent = [header](std::string_view bytes) { return bytes.starts_with(header); },
            .read = read,
            .write = write};
}

} // namespace escarp::test
