#pragma once

#include "core/formats/format.h"

namespace escarp {

struct Tileset;

/// Maps of the Tiled editor, in XML and in JSON, as docs/tiled.md describes them.
bool isTmx(std::string_view bytes);
bool isTmj(std::string_view bytes);
/// Reads either.
Result<LoadedLevel> readTiledMap(std::string_view bytes, const ReadContext& source = {});
/// Reads a `.tsx` or `.tsj` file. Its id is made from its name.
Result<Tileset> readTiledTileset(std::string_view bytes, const ReadContext& context = {});
Result<WrittenLevel> writeTmx(const Level& level, const WriteContext& destination);
Result<WrittenLevel> writeTmj(const Level& level, const WriteContext& destination);
/// See `Format::update`. Each accepts an original in either syntax.
Result<WrittenLevel> updateTmx(const OriginalMap& original, const Level& level, const WriteContext& destination);
Result<WrittenLevel> updateTmj(const OriginalMap& original, const Level& level, const WriteContext& destination);

/// Whether the writer reproduces `existing` from its own content. That recognises the exports of version 0.2, which
/// have no checksum, and no map that Tiled has saved.
bool isCanonicalTmx(std::string_view existing, std::string_view replacement, const WriteContext& context);
bool isCanonicalTmj(std::string_view existing, std::string_view replacement, const WriteContext& context);

} // namespace escarp
