#pragma once

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"
#include "core/model/art_enum_names.h"
#include "core/model/art_library.h"

// The `art` object of rules (`art_json.cpp`) and that of a level (`art_layer_json.cpp`).
namespace escarp {

constexpr int artFormatVersion = 3;

/// Appends the id of a tile, then `x` and `y` for its flips, and `r` with its rotation: `12`, `12xr90`.
void appendTileWord(std::string& text, int tile, ArtTransform transform);
/// The inverse, with an empty tileset id. None if `word` is malformed or out of range.
std::optional<ArtTile> parseTileWord(std::string_view word);

/// `[width, height]`, `[x, y]`, or the like. Throws a `FormatError` unless there are `count` integers.
std::vector<int> readIntegerTuple(const JsonValue& value, std::size_t count, int maxMagnitude = limits::artPixels);

/// `addNonDefaultFields` for an object with a field on each line.
template <typename Entry, typename VisitFields>
void addNonDefaultLines(JsonWriter& writer, const Entry& entry, const VisitFields& visitFields) {
    const Entry defaults{};
    visitFields([&](std::string_view name, auto member) {
        if (entry.*member != defaults.*member) {
            writer.add(name, entry.*member);
        }
    });
}

/// These add the field `art`, unless it has its default value.
void addArtLibrary(JsonWriter& writer, const ArtLibrary& library);
void addLevelArt(JsonWriter& writer, const LevelArt& art);
/// The caller validates the result.
ArtLibrary readArtLibrary(const JsonValue& value);
LevelArt readLevelArt(const JsonValue& value);

/// `rules` with asset paths that are relative to `directory`, for a file there.
Rules withRelativeAssetPaths(Rules rules, const std::string& directory);
/// The inverse, for rules that were read from a file in `directory`.
Rules withAbsoluteAssetPaths(Rules rules, const std::string& directory);

} // namespace escarp
