#include "core/art/kit_fitting.h"

#include "core/art/kit_connections.h"
#include "core/art/name_keywords.h"

#include <cmath>
#include <numbers>

namespace escarp {
namespace {

constexpr double hexAspectRatio = 2 / std::numbers::sqrt3;
constexpr float minRampRise = 0.12F; // In tiles.
constexpr std::string_view columnKeywords = "bottom block cliff stack fill filler";
constexpr std::string_view wallKeywords = "wall fence border hedge palisade railing barrier";

/// The outline of a kit's tile pieces, in the units of its files.
struct TileOutline {
    int sideCount = 4;
    double width = 1;    ///< Between opposite sides.
    double rotation = 0; ///< In degrees, to make a side face +x.

    bool matches(const TileOutline& other) const {
        return sideCount == other.sideCount && rotation == other.rotation && std::abs(width / other.width - 1) < 0.03;
    }
};

/// Fits `asset` to `shape`, centred on the plan. An origin near the centre is kept: decoration may overhang the tile.
void centreOnTile(ModelAsset& asset, const TileOutline& shape) {
    asset.scale = 1 / shape.width;
    asset.rotation = shape.rotation;
    const double x = (asset.min[0] + asset.max[0]) / 2;
    const double z = (asset.min[2] + asset.max[2]) / 2;
    asset.pivot = std::hypot(x, z) < 0.15 * shape.width ? std::array<double, 3>{} : std::array{x, 0.0, z};
}

/// The surface near each corner of the tile, in tile space. None unless the model covers the whole tile.
std::optional<std::vector<SurfaceSample>> probeTileCorners(const KitModel& model, const TileOutline& shape) {
    ModelAsset asset = model.asset;
    centreOnTile(asset, shape);
    if (std::max(asset.max[0] - asset.min[0], asset.max[2] - asset.min[2]) > 1.35 * shape.width) {
        return std::nullopt;
    }
    const ModelData fitted = applyFit(*model.data, asset);
    std::vector<SurfaceSample> samples;
    for (int side = 0; side < shape.sideCount; ++side) {
        const auto sample = probeFromAbove(fitted, getPointOnSide(side, shape.sideCount, 0, 0.9));
        if (!sample || !probeFromAbove(fitted, getPointOnSide(side, shape.sideCount, 0, 0.96)) ||
            !probeFromAbove(fitted, getPointOnSide(side, shape.sideCount, 0.5, 0.96))) {
            return std::nullopt;
        }
        samples.push_back(*sample);
    }
    return samples;
}

std::optional<TileOutline> findOwnTileOutline(const KitModel& model) {
    const double x = model.asset.max[0] - model.asset.min[0];
    const double z = model.asset.max[2] - model.asset.min[2];
    for (const auto& [shape, expectedRatio] : {std::pair(TileOutline{4, x, 0}, 1.0),
                                               {TileOutline{6, x, 0}, hexAspectRatio},
                                               {TileOutline{6, z, 30}, 1 / hexAspectRatio}}) {
        if (shape.width > 1e-6 && std::abs(z - x * expectedRatio) < 0.03 * z && probeTileCorners(model, shape)) {
            return shape;
        }
    }
    return std::nullopt;
}

/// The most frequent outline. A lone cube is more likely a crate than a tile, unless its name says otherwise.
std::optional<TileOutline> findKitTileOutline(std::span<const KitModel> models, std::optional<double> kitScale) {
    std::vector<std::pair<TileOutline, int>> votes;
    for (const KitModel& model : models) {
        const auto shape = findOwnTileOutline(model);
        if (!shape || (kitScale && std::abs(shape->width * *kitScale - 1) > 0.03)) {
            continue;
        }
        const bool isEvident = shape->sideCount == 6 || model.asset.max[1] - model.asset.min[1] < 0.3 * shape->width ||
                               kitScale || hasKeyword(model.asset.name, "tile floor ground block terrain grass");
        auto entry = std::ranges::find_if(votes, [&](const auto& vote) { return vote.first.matches(*shape); });
        if (entry == votes.end()) {
            entry = votes.emplace(votes.end(), *shape, 0);
        }
        entry->second += isEvident ? 3 : 1;
    }
    const auto best =
        std::ranges::max_element(votes, {}, [](const auto& vote) { return std::pair(vote.second, vote.first.width); });
    if (best == votes.end() || best->second < 3) {
        return std::nullopt;
    }
    best->first.width = kitScale ? 1 / *kitScale : best->first.width;
    return best->first;
}

/// In the units of the file, the size of the tile that the model would stand well on.
double getStandingExtent(const ModelAsset& asset) {
    return std::max({(asset.max[0] - asset.min[0]) / 0.8, (asset.max[2] - asset.min[2]) / 0.8,
                     (asset.max[1] - asset.min[1]) / 1.1, 1e-6});
}

/// For a kit without tile pieces: three quarters of its models then fit on a tile.
double findObjectScale(std::span<const KitModel> models) {
    std::vector<double> extents;
    extents.reserve(models.size());
    for (const auto& [asset, data] : models) {
        extents.push_back(getStandingExtent(asset));
    }
    std::ranges::sort(extents);
    return 1 / extents[extents.size() * 3 / 4];
}

/// The side towards which the surface rises evenly, given its height at each corner.
std::optional<int> findHighSide(std::span<const SurfaceSample> corners) {
    const int count = static_cast<int>(corners.size());
    const auto getHeight = [&](int corner) { return corners[corner % count].height; };
    const auto getRise = [&](int side) {
        const int opposite = side + count / 2;
        const bool isEven = std::abs(getHeight(side) - getHeight(side + 1)) < 0.03F &&
                            std::abs(getHeight(opposite) - getHeight(opposite + 1)) < 0.03F;
        return isEven ? getHeight(side) - getHeight(opposite) : 0;
    };
    const int side = std::ranges::max(std::views::iota(0, count), {}, getRise);
    return getRise(side) >= minRampRise ? std::optional(side) : std::nullopt;
}

/// Sets the role of a model that covers a tile, and turns a ramp towards side 0.
void classifyTilePiece(ModelAsset& asset, std::span<const SurfaceSample> corners) {
    const auto [lowest, highest] = std::ranges::minmax(corners, {}, &SurfaceSample::height);
    // A coast also falls away, but changes its colour as it does.
    const bool isSloped = highest.height - lowest.height >= minRampRise &&
                          (isSameMaterial(lowest.colour, highest.colour) || hasKeyword(asset.name, "stair ramp slope"));
    if (!isSloped) {
        asset.role = hasKeyword(asset.name, columnKeywords) ? ModelRole::Column : ModelRole::Top;
    } else if (const auto side = findHighSide(corners)) {
        asset.role = ModelRole::Ramp;
        asset.rotation -= 360.0 * *side / static_cast<double>(corners.size());
    }
}

/// The most frequent of `heights`, within a hundredth of a tile; the lowest of several.
float findModalHeight(std::vector<float> heights) {
    std::ranges::sort(heights);
    return std::ranges::max(heights, {}, [&](float height) {
        return std::ranges::upper_bound(heights, height + 0.005F) - std::ranges::lower_bound(heights, height - 0.005F);
    });
}

/// Puts the kit's ground level at the surface. A piece such as water keeps its offset from that level.
void setSurfacePivots(std::span<KitModel> models, const std::vector<std::vector<float>>& cornerHeights) {
    std::vector<float> heights;
    for (std::size_t index = 0; index < models.size(); ++index) {
        if (models[index].asset.role == ModelRole::Top) {
            heights.insert(heights.end(), cornerHeights[index].begin(), cornerHeights[index].end());
        }
    }
    const float ground = heights.empty() ? 0 : findModalHeight(heights);
    for (std::size_t index = 0; index < models.size(); ++index) {
        ModelAsset& asset = models[index].asset;
        if (asset.role == ModelRole::Top && std::abs(findModalHeight(cornerHeights[index]) - ground) > 0.22F) {
            asset.role = ModelRole::Column;
        }
        if (asset.role == ModelRole::Column) {
            asset.pivot[1] = findModalHeight(cornerHeights[index]) / asset.scale;
        } else if (asset.role != ModelRole::Object) {
            asset.pivot[1] = heights.empty() ? asset.min[1] : ground / asset.scale;
        }
    }
}

/// For a model that stands on a tile.
void fitStandingModel(KitModel& model, double scale, const std::optional<TileOutline>& shape) {
    ModelAsset& asset = model.asset;
    // A model that would be a speck or cover the board was made in other units than the rest.
    if (const double extent = getStandingExtent(asset) * scale; extent > 8 || extent < (shape ? 0.02 : 0.1)) {
        scale /= extent;
    }
    asset.scale = scale;
    std::array<double, 3> size{};
    for (int axis = 0; axis < 3; ++axis) {
        size[axis] = asset.max[axis] - asset.min[axis];
        // The artist's origin is kept if it is near the centre of the base.
        const double base = axis == 1 ? asset.min[axis] : asset.min[axis] + size[axis] / 2;
        asset.pivot[axis] = std::abs(base) <= (axis == 1 ? 0.15 : 0.25) * size[axis] ? 0 : base;
    }
    asset.rotation = 90; // The front of a glTF model faces +z.
    if (shape && shape->sideCount == 6 && std::max(size[0], size[2]) * scale > 0.75) {
        asset.rotation = shape->rotation + 60; // It is shaped to fit the hex.
    }
    const double length = std::max(size[0], size[2]);
    const bool isElongated = length > 1.5 * std::min(size[0], size[2]);
    const bool spansTile = shape && std::abs(length * scale - 1) < 0.01 && size[1] * scale > 0.2;
    const std::string keyword = findKeyword(asset.name, wallKeywords);
    if (hasKeyword(asset.name, "gate door") || (keyword.empty() && !(isElongated && spansTile))) {
        return;
    }
    if (isElongated) {
        asset.role = ModelRole::Wall;
        asset.rotation = size[0] > size[2] ? 90 : 0;
        asset.pivot[0] = asset.min[0] + size[0] / 2;
        asset.pivot[2] = asset.min[2] + size[2] / 2;
    }
    if (shape) {
        inferWallConnections(model, shape->sideCount, keyword.empty() ? "wall" : keyword);
    }
}

/// Of the pieces with the same connections, the simplest is the default and the others are accents.
void assignVariantWeights(std::span<KitModel> models) {
    const auto getSignature = [](const ModelAsset& asset) { return std::tie(asset.role, asset.sides, asset.corners); };
    for (KitModel& model : models) {
        const auto isSimplerVariant = [&](const KitModel& other) {
            return getSignature(other.asset) == getSignature(model.asset) &&
                   other.data->countTriangles() < model.data->countTriangles();
        };
        model.asset.weight =
            model.asset.role == ModelRole::Top && std::ranges::none_of(models, isSimplerVariant) ? 5 : 1;
    }
}

/// To six significant digits of `magnitude`, which keeps the noise of floats out of the level file.
double roundForFile(double value, double magnitude) {
    const double factor = std::pow(10, 5 - std::floor(std::log10(std::max(magnitude, 1e-9))));
    return std::round(value * factor) / factor + 0.0; // The sum turns -0 into 0.
}

void roundFit(ModelAsset& asset) {
    asset.scale = roundForFile(asset.scale, asset.scale);
    asset.rotation = std::fmod(asset.rotation + 360, 360);
    for (double& coordinate : asset.pivot) {
        coordinate = roundForFile(coordinate, 10 / asset.scale);
    }
}

} // namespace

void storeBounds(ModelAsset& asset, const ModelData& data) {
    const ModelBounds bounds = measureModel(data);
    const double magnitude = 10 * std::max({bounds.getSize(0), bounds.getSize(1), bounds.getSize(2)});
    for (int axis = 0; axis < 3; ++axis) {
        asset.min[axis] = roundForFile(bounds.min[axis], magnitude);
        asset.max[axis] = roundForFile(bounds.max[axis], magnitude);
    }
}

void fitKit(std::span<KitModel> models, std::optional<double> kitScale) {
    for (auto& [asset, data] : models) {
        storeBounds(asset, *data);
        asset.role = ModelRole::Object;
        asset.sides.clear();
        asset.corners.clear();
    }
    const std::optional<TileOutline> shape = findKitTileOutline(models, kitScale);
    if (!kitScale && !models.empty()) {
        kitScale = shape ? 1 / shape->width : findObjectScale(models);
    }
    std::vector<std::vector<float>> cornerHeights(models.size());
    for (std::size_t index = 0; shape && index < models.size(); ++index) {
        if (const auto corners = probeTileCorners(models[index], *shape)) {
            centreOnTile(models[index].asset, *shape);
            classifyTilePiece(models[index].asset, *corners);
            std::ranges::transform(*corners, std::back_inserter(cornerHeights[index]), &SurfaceSample::height);
        }
    }
    setSurfacePivots(models, cornerHeights);
    if (shape) {
        inferSurfaceConnections(models, shape->sideCount);
    }
    assignVariantWeights(models);
    for (KitModel& model : models) {
        if (model.asset.role == ModelRole::Object) {
            fitStandingModel(model, *kitScale, shape);
        }
        roundFit(model.asset);
    }
}

} // namespace escarp
