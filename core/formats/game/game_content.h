#pragma once

#include "core/model/art_library.h"
#include "core/model/level.h"
#include "core/model/level_art.h"

namespace escarp {

class JsonObject;
class JsonValue;

/// The `art` of a game export, in which autotiling and variants are resolved. docs/game-export.md describes the fields.
/// Every index is valid.
struct GameArt {
    struct Image {
        std::string asset{}; ///< Empty if the image is missing.
        ArtTile tile{};
        PixelRect rect{};
        PixelPoint offset{};
        TileScaling scaling = TileScaling::None;
        std::optional<Colour> transparentColour{};
    };
    struct Row {
        Place first{};
        std::vector<int> imageIndices{}; ///< `gameNone` for an empty cell.
    };
    struct Layer {
        std::string kind{};
        std::string id{};
        ArtLayerSettings settings{};
        std::vector<Row> rows{};
    };
    struct Pose {
        std::string asset{};
        std::string use{};
        std::array<float, 12> transform{};
    };
    struct Binding {
        ModelSubject subject = ModelSubject::UnitType;
        std::string subjectId{};
        TeamId team{};
        std::string conditionKey{};
        std::string conditionText{};
        int poseIndex = 0;
    };

    std::optional<ArtProjection> projection{}; ///< None if the export has no art.
    std::vector<Image> images{};
    std::vector<Layer> layers{};
    std::map<ArtSubject, int> sprites{}; ///< Indices into `images`.
    std::vector<Pose> poses{};
    std::vector<std::pair<Place, int>> models{}; ///< With indices into `poses`.
    std::vector<Binding> bindings{};
};

/// Reads and checks all but the art. Throws a `FormatError`.
Level readGameLevel(JsonObject& root);
/// Throws a `FormatError`.
GameArt readGameArt(const JsonValue& value);

/// All that a game needs of an export.
struct GameContent {
    Level level{};
    GameArt art{};
};

/// Unlike `readGameExport`, it reads the art, and rejects an export that uses a terrain, unit type or team that it
/// does not define. Throws a `FormatError`.
GameContent readGameContent(std::string_view bytes);

} // namespace escarp
