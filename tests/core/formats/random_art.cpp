#include "tests/core/formats/random_art.h"

#include "tests/support/art.h"

#include <random>

namespace escarp::test {

void addRandomArt(Level& level, unsigned seed, const UnknownFields& unknownFields) {
    std::mt19937 random(seed);
    const auto getInteger = [&](int count) { return static_cast<int>(random() % count); };
    const auto getFlag = [&] { return getInteger(2) == 0; };
    const auto getTile = [&] {
        const std::array ids{"a:b", "images", "missing \"é\""};
        return ArtTile{{ids[getInteger(3)]},
                       getInteger(70),
                       {getFlag(), getFlag(), static_cast<std::int16_t>(30 * getInteger(12))}};
    };
    Tileset sheet = createSheet("a:b");
    sheet.source = "../a.tsx";
    sheet.margin = getInteger(3);
    sheet.spacing = getInteger(3);
    sheet.tileOffset = {getInteger(5) - 2, getInteger(5) - 2};
    sheet.transparentColour = getFlag() ? std::optional<Colour>(getInteger(1 << 24)) : std::nullopt;
    sheet.transforms = {getFlag(), getFlag(), getFlag(), getFlag()};
    sheet.tiles[3] = {.probability = getInteger(9) / 7.0, .terrain = {"grass"}, .animation = {{4, 100}}};
    sheet.isCentred = seed % 2 == 0;
    sheet.tiles[3].origin = {static_cast<int>(seed % 3), -4};
    const CellTraits traits{.passability = static_cast<Passability>(seed % 4),
                            .cost = Cost::points(2),
                            .height = -3,
                            .raise = 1,
                            .isHole = seed % 2 == 0,
                            .isIgnored = seed % 3 == 0,
                            .prop = {"tree"},
                            .properties = {{"cover", 0.5}}};
    sheet.tiles[4] = {.traits = traits, .isClosedByShape = true};
    sheet.transparentTiles = {1, 4};
    sheet.terrainSets = {{.id = {"set"},
                          .name = "Set",
                          .type = static_cast<TerrainSetType>(getInteger(3)),
                          .shape = static_cast<TileShape>(getInteger(3)),
                          .colours = {{"Sand", 0x123456, 0.5, unknownFields}, {"Sea"}},
                          .patterns = {{getInteger(9), {{1, 2, 0, 1, 2, 0, 1, 2}}}},
                          .unknownFields = unknownFields}};
    const Tileset images{.id = {"images"},
                         .kind = TilesetKind::Images,
                         .scaling = static_cast<TileScaling>(getInteger(3)),
                         .tiles = {{7, {.path = "tree.png", .rect = {{1, 2}, {3, 4}}, .unknownFields = unknownFields}}},
                         .unknownFields = unknownFields};
    ArtLibrary& library = level.rules.art.detach();
    library.tilesets = {sheet, images};
    library.terrains[{"grass"}] = {
        {getTile(), getTile()}, {getTile()}, Autotile{sheet.id, {"set"}, 2, getInteger(3) - 1}, unknownFields};
    library.sprites[{static_cast<ArtSubjectKind>(getInteger(3)), "x:y"}] = getTile();
    library.models.assets = {{{"rock"}, "Rock", "kit/rock.glb"},
                             {.id = {"bend"},
                              .path = "kit/bend.gltf",
                              .kit = "kit",
                              .scale = 0.35,
                              .pivot = {0.5, -1, 2},
                              .rotation = 30,
                              .max = {2, 2, 2},
                              .role = ModelRole::Top,
                              .sides = {"road", "road", "", ""},
                              .corners = {"", "road", "", ""},
                              .weight = 0,
                              .unknownFields = unknownFields}};
    library.models.bindings = {
        {.subjectId = "grass", .models = {{"bend"}, {"rock"}, {"gone"}}, .connection = "road", .joins = {{"water"}}},
        {ModelSubject::ObjectType, "door", {{"rock"}}, {}, {}, "open", false, {"enemy"}, unknownFields}};
    library.unknownFields = unknownFields;

    LevelArt& art = level.art.detach();
    art.seed = getInteger(3);
    art.unknownFields = unknownFields;
    art.projection = {.kind = static_cast<ProjectionKind>(getInteger(3)),
                      .tileSize = {16, 8},
                      .hexSideLength = getInteger(3),
                      .renderOrder = static_cast<RenderOrder>(getInteger(4)),
                      .staggersColumns = getFlag(),
                      .staggersEven = getFlag(),
                      .stepPixels = getInteger(3),
                      .frame = getFlag() ? CellRect{} : CellRect{{-2, 3}, {5, 9}},
                      .backgroundColour = sheet.transparentColour,
                      .frameMargins = {getInteger(2), 0, -getInteger(2), 0},
                      .unknownFields = unknownFields};
    for (int count = getInteger(3); count > 0; --count) {
        ArtLayer& layer = art.layers.emplace_back();
        layer.id = {"layer-" + std::to_string(count)};
        layer.settings = {"Décor",
                          getFlag(),
                          getFlag(),
                          getInteger(8) / 7.0,
                          {getInteger(3) / 2.0, -1.0 * getInteger(2)},
                          getFlag() ? 0xffffffU : 0x8040c0U,
                          getFlag(),
                          unknownFields};
        if (count == 1) {
            layer.settings.traits = {traits, {"grass"}, true, true, true, false, true, {2, -1}};
        }
        for (int tileCount = getInteger(30); tileCount > 0; --tileCount) {
            const Place place{getInteger(100) - 50, getInteger(6) - 3, getInteger(2)};
            layer.tiles.setTile(place, getTile());
        }
    }
}

} // namespace escarp::test
