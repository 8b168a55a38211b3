#include "core/formats/game/game_models.h"

#include "core/art/model_resolver.h"
#include "core/base/id_index.h"
#include "core/formats/game/game_parts.h"
#include "core/formats/level/model_json.h"

#include <cmath>
#include <numbers>

namespace escarp {
namespace {

constexpr auto modelUseNames = wordList("surface", "column", "scenery", "prop", "wall", "entity", "unit");

/// A model under a transform that is relative to a tile, so that many tiles share it.
struct ModelPose {
    int assetIndex = 0;
    ModelUse use = ModelUse::Surface;
    /// Three rows of four: from the space of the file to the scene's, with the origin at the centre of the tile's top.
    std::array<double, 12> transform{};

    auto operator<=>(const ModelPose&) const = default;
};

/// `placement.position` is relative to the tile.
ModelPose createModelPose(const ModelAsset& asset, const ModelPlacement& placement) {
    ModelPose pose{placement.assetIndex, placement.use};
    // Each step rotates or scales the columns, of which the last is the image of the file's origin.
    const auto rotateRows = [&](double radians) {
        const double cosine = std::cos(radians);
        const double sine = std::sin(radians);
        for (std::size_t column = 0; column < 4; ++column) {
            double& x = pose.transform[column];
            double& z = pose.transform[8 + column];
            std::tie(x, z) = std::pair(x * cosine + z * sine, z * cosine - x * sine);
        }
    };
    for (std::size_t axis = 0; axis < 3; ++axis) {
        pose.transform[5 * axis] = asset.scale;
        pose.transform[4 * axis + 3] = -asset.pivot[axis] * asset.scale;
    }
    rotateRows(asset.rotation * std::numbers::pi / 180);
    for (std::size_t index = 0; index < pose.transform.size(); ++index) {
        pose.transform[index] *= placement.scale[index / 4];
    }
    rotateRows(placement.yaw);
    const double linearFactor = std::pow(10, 6 - std::floor(std::log10(asset.scale)));
    for (std::size_t index = 0; index < pose.transform.size(); ++index) {
        const bool isTranslation = index % 4 == 3;
        const double factor = isTranslation ? 1e6 : linearFactor;
        const double value = pose.transform[index] + (isTranslation ? placement.position[index / 4] : 0);
        pose.transform[index] = std::round(value * factor) / factor + 0.0; // The sum turns -0 into 0.
    }
    return pose;
}

/// Appends a line for each row of the chunk that has a model.
void appendModelRows(JsonWriter& writer, const Level& level, const ModelResolver& resolver,
                     std::span<const ModelPlacement> placements, FirstComeNumbers<ModelPose>& poses) {
    const double rowSign = level.settings.rows == RowDirection::North ? -1 : 1;
    std::vector<int> columns;
    std::vector<int> poseIndices;
    for (std::size_t index = 0; index < placements.size(); ++index) {
        ModelPlacement placement = placements[index];
        const Place place = placement.place;
        const PlanPoint centre = level.grid().centre(place.cell());
        placement.position[0] -= centre.x;
        placement.position[1] -= level.board.at(place).height * level.settings.stepHeight;
        placement.position[2] -= centre.y * rowSign;
        columns.push_back(place.x);
        poseIndices.push_back(poses.of(createModelPose(resolver.getArt().assets[placement.assetIndex], placement)));
        if (index + 1 == placements.size() || placements[index + 1].place.y != place.y) {
            writer.append(JsonLine()
                              .add("y", place.y)
                              .add("layer", place.layer)
                              .add("columns", columns)
                              .add("poses", poseIndices));
            columns.clear();
            poseIndices.clear();
        }
    }
}

} // namespace

void addGameModels(JsonWriter& writer, const Level& level,
                   const std::function<int(const std::string&)>& getAssetIndex) {
    const ModelResolver resolver(level);
    const ModelArt& art = resolver.getArt();
    FirstComeNumbers<ModelPose> poses;
    const int floorHeight = level.board.heightRange().min - 1;
    writer.openList("modelRows");
    for (const Place key : art.bindings.empty() ? std::vector<Place>() : level.board.chunkKeys()) {
        appendModelRows(writer, level, resolver, resolver.placeChunk(level, key, floorHeight), poses);
    }
    writer.close();

    const IdIndex<ModelAsset> assets(art.assets);
    writer.openList("modelBindings");
    for (const ModelBinding& binding : art.bindings) {
        const bool isUnit = binding.subject == ModelSubject::UnitType;
        const ModelAsset* const asset = binding.models.empty() ? nullptr : assets.find(binding.models.front());
        if (asset != nullptr && (isUnit || binding.subject == ModelSubject::ObjectType)) {
            const ModelPlacement placement{static_cast<int>(asset - art.assets.data()),
                                           isUnit ? ModelUse::Unit : ModelUse::Object};
            const auto* const text = std::get_if<std::string>(&binding.conditionValue);
            JsonLine line =
                JsonLine().add("kind", binding.subject).add("id", binding.subjectId).add("team", binding.team);
            line.add("property", binding.conditionKey)
                .add("value", text != nullptr ? *text : propertyJson(binding.conditionValue).text);
            writer.append(line.add("pose", poses.of(createModelPose(*asset, placement))));
        }
    }
    writer.close();

    writer.addList("modelPoses", poses.values(), [&](const ModelPose* pose) {
        const ModelAsset& asset = art.assets[pose->assetIndex];
        JsonLine line = JsonLine().add("asset", getAssetIndex(asset.path)).add("model", asset.id);
        line.add("use", modelUseNames[static_cast<std::size_t>(pose->use)]);
        return line.add("transform", std::vector(pose->transform.begin(), pose->transform.end()));
    });
}

} // namespace escarp
