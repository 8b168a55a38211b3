#include "core/formats/game/game_content.h"

#include "core/formats/game/game_format.h"
#include "core/formats/game/game_properties.h"
#include "core/model/art_enum_names.h"

#include <limits>

namespace escarp {
namespace {

/// An index into `list`, or with `min` of `gameNone` that value too.
template <typename List>
int readListIndex(const JsonValue& value, const List& list, int min = 0) {
    return value.integer(min, static_cast<int>(list.size()) - 1);
}

GameArt::Image readGameImage(JsonObject fields, const std::vector<std::string>& assets) {
    GameArt::Image image;
    if (const int assetIndex = readListIndex(fields.get("asset"), assets, gameNone); assetIndex != gameNone) {
        image.asset = assets[assetIndex];
    }
    image.tile = {{fields.get("tileset").text()},
                  fields.get("tile").integer(),
                  ArtTransform::fromRotation(fields.get("rotation").integer(), fields.get("flipX").flag())};
    image.rect = {{fields.get("x").integer(), fields.get("y").integer()},
                  {fields.get("width").integer(), fields.get("height").integer()}};
    image.offset = {fields.get("offsetX").integer(), fields.get("offsetY").integer()};
    fields.get("scaling").readInto(image.scaling);
    if (const JsonValue colour = fields.get("transparentColour"); !colour.text().empty()) {
        image.transparentColour = colour.colour();
    }
    return image;
}

GameArt::Layer readGameArtLayer(JsonObject fields, int imageCount) {
    GameArt::Layer layer{fields.get("kind").text(), fields.get("id").text(), {fields.get("name").text()}};
    layer.settings.isVisible = fields.get("visible").flag();
    layer.settings.opacity = fields.get("opacity").number();
    layer.settings.tint = fields.get("tint").colour();
    layer.settings.offset = {fields.get("offsetX").number(), fields.get("offsetY").number()};
    for (const JsonValue& row : fields.get("rows").list()) {
        layer.rows.push_back({readPlaceObject(row), JsonObject(row).get("tiles").integers(gameNone, imageCount - 1)});
    }
    return layer;
}

GameArt::Pose readGamePose(JsonObject fields, const std::vector<std::string>& assets) {
    GameArt::Pose pose{assets[readListIndex(fields.get("asset"), assets)], fields.get("use").text()};
    const std::vector<JsonValue> numbers = fields.get("transform").list();
    if (numbers.size() != pose.transform.size()) {
        fields.value().throwFormatError("bad-value", "a transform needs 12 numbers");
    }
    constexpr double maxValue = std::numeric_limits<float>::max();
    std::ranges::transform(numbers, pose.transform.begin(), [&](const JsonValue& number) {
        return static_cast<float>(std::clamp(number.number(), -maxValue, maxValue));
    });
    return pose;
}

void readGameModels(JsonObject& fields, const std::vector<std::string>& assets, GameArt& art) {
    for (const JsonValue& value : fields.listOrNone("modelPoses")) {
        art.poses.push_back(readGamePose(JsonObject(value), assets));
    }
    for (const JsonValue& value : fields.listOrNone("modelRows")) {
        JsonObject row(value);
        const int y = row.get("y").integer(-limits::coordinate, limits::coordinate);
        const int layer = row.get("layer").integer(0, limits::layers - 1);
        const std::vector<int> columns = row.get("columns").integers(-limits::coordinate, limits::coordinate);
        const std::vector<int> poseIndices = row.get("poses").integers(0, static_cast<int>(art.poses.size()) - 1);
        if (columns.size() != poseIndices.size()) {
            value.throwFormatError("bad-value", "the row's columns and poses differ in length");
        }
        for (std::size_t index = 0; index < columns.size(); ++index) {
            art.models.emplace_back(Place{columns[index], y, layer}, poseIndices[index]);
        }
    }
    for (const JsonValue& value : fields.listOrNone("modelBindings")) {
        JsonObject entry(value);
        GameArt::Binding& binding = art.bindings.emplace_back();
        entry.get("kind").readInto(binding.subject);
        entry.get("id").readInto(binding.subjectId);
        entry.get("team").readInto(binding.team);
        entry.get("property").readInto(binding.conditionKey);
        entry.get("value").readInto(binding.conditionText);
        binding.poseIndex = readListIndex(entry.get("pose"), art.poses);
    }
}

} // namespace

GameArt readGameArt(const JsonValue& value) {
    JsonObject fields(value);
    GameArt art;
    ArtProjection& projection = art.projection.emplace();
    fields.get("projection").readInto(projection.kind);
    fields.get("renderOrder").readInto(projection.renderOrder);
    projection.tileSize = {fields.get("cellWidth").integer(), fields.get("cellHeight").integer()};
    projection.hexSideLength = fields.get("hexSideLength").integer();
    projection.stepPixels = fields.get("stepPixels").integer();

    std::vector<std::string> assets;
    fields.get("assets").readInto(assets);
    for (const JsonValue& entry : fields.get("tiles").list()) {
        art.images.push_back(readGameImage(JsonObject(entry), assets));
    }
    for (const JsonValue& entry : fields.get("layers").list()) {
        art.layers.push_back(readGameArtLayer(JsonObject(entry), static_cast<int>(art.images.size())));
    }
    for (const JsonValue& entry : fields.get("sprites").list()) {
        JsonObject sprite(entry);
        ArtSubject subject{.id = sprite.get("id").text()};
        sprite.get("kind").readInto(subject.kind);
        art.sprites[subject] = readListIndex(sprite.get("tile"), art.images);
    }
    readGameModels(fields, assets, art);
    return art;
}

} // namespace escarp
