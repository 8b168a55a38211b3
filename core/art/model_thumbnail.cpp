#include "core/art/model_thumbnail.h"

#include "core/art/model_geometry.h"

#include <algorithm>
#include <cmath>

namespace escarp {
namespace {

constexpr int thumbnailOversampling = 2;

/// x to the right, y downwards and z towards the viewer.
Float3 toThumbnailView(Float3 point, ThumbnailView view) {
    if (view == ThumbnailView::Plan) {
        return {point[0], point[2], point[1]};
    }
    constexpr float pitchSine = 0.6F;
    constexpr float pitchCosine = 0.8F;
    const auto [x, y, z] = rotateAboutY(point, -0.9);
    return {x, z * pitchSine - y * pitchCosine, z * pitchCosine + y * pitchSine};
}

/// `model` with positions in pixels of a square of `size`, and normals in view space.
ModelData projectForThumbnail(ModelData model, int size, ThumbnailView view) {
    for (ModelPart& part : model.parts) {
        for (ModelVertex& vertex : part.vertices) {
            vertex.position = toThumbnailView(vertex.position, view);
            vertex.normal = toThumbnailView(vertex.normal, view);
        }
    }
    const ModelBounds bounds = view == ThumbnailView::Plan ? ModelBounds() : measureModel(model);
    const float span = view == ThumbnailView::Plan ? planThumbnailSpan
                                                   : 1.06F * std::max({bounds.getSize(0), bounds.getSize(1), 1e-20F});
    const float scale = static_cast<float>(size) / span;
    for (ModelPart& part : model.parts) {
        for (ModelVertex& vertex : part.vertices) {
            for (int axis = 0; axis < 2; ++axis) {
                vertex.position[axis] =
                    (vertex.position[axis] - bounds.getCentre(axis)) * scale + static_cast<float>(size) / 2;
            }
        }
    }
    return model;
}

struct ThumbnailSample {
    float depth = -1e30F;
    Float4 colour{};
};

void rasterizeTriangle(const ModelPart& part, std::size_t firstIndex, int size, std::vector<ThumbnailSample>& samples) {
    const ModelVertex& a = part.vertices[part.indices[firstIndex]];
    const ModelVertex& b = part.vertices[part.indices[firstIndex + 1]];
    const ModelVertex& c = part.vertices[part.indices[firstIndex + 2]];
    const auto getPixelRange = [&](int axis) {
        const auto [min, max] = std::minmax({a.position[axis], b.position[axis], c.position[axis]});
        const auto last = static_cast<float>(size - 1);
        return std::pair(static_cast<int>(std::clamp(min, 0.F, last)), static_cast<int>(std::clamp(max, 0.F, last)));
    };
    const auto [left, right] = getPixelRange(0);
    const auto [top, bottom] = getPixelRange(1);
    const std::array<Float2, 3> corners{
        {{a.position[0], a.position[1]}, {b.position[0], b.position[1]}, {c.position[0], c.position[1]}}};
    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            const auto weights =
                findBarycentricWeights(corners, {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
            if (!weights) {
                continue;
            }
            const auto interpolate = [&](Float3 ModelVertex::* member, int axis) {
                return (a.*member)[axis] * (*weights)[0] + (b.*member)[axis] * (*weights)[1] +
                       (c.*member)[axis] * (*weights)[2];
            };
            ThumbnailSample& sample = samples[static_cast<std::size_t>(y) * size + x];
            const float depth = interpolate(&ModelVertex::position, 2);
            if (depth <= sample.depth) {
                continue;
            }
            const Float4 colour = sampleTriangleColour(part, firstIndex, *weights);
            if (part.material.alphaMode == AlphaMode::Opaque || colour[3] >= part.material.alphaCutoff) {
                const float light = 0.68F - 0.1F * interpolate(&ModelVertex::normal, 0) -
                                    0.2F * interpolate(&ModelVertex::normal, 1) +
                                    0.28F * interpolate(&ModelVertex::normal, 2);
                sample = {depth, {colour[0] * light, colour[1] * light, colour[2] * light, 1}};
            }
        }
    }
}

} // namespace

Image renderModelThumbnail(const ModelData& model, int size, ThumbnailView view) {
    const int sampleSide = size * thumbnailOversampling;
    std::vector<ThumbnailSample> samples(static_cast<std::size_t>(sampleSide) * sampleSide);
    for (const ModelPart& part : projectForThumbnail(model, sampleSide, view).parts) {
        for (std::size_t first = 0; first < part.indices.size(); first += 3) {
            rasterizeTriangle(part, first, sampleSide, samples);
        }
    }
    Image image{size, size};
    for (int pixel = 0; pixel < size * size; ++pixel) {
        constexpr int sampleCount = thumbnailOversampling * thumbnailOversampling;
        Float4 sum{};
        for (int index = 0; index < sampleCount; ++index) {
            const int x = pixel % size * thumbnailOversampling + index % thumbnailOversampling;
            const int y = pixel / size * thumbnailOversampling + index / thumbnailOversampling;
            std::ranges::transform(sum, samples[y * sampleSide + x].colour, sum.begin(), std::plus());
        }
        const auto toByte = [](float value) { return static_cast<std::uint8_t>(std::clamp(value, 0.F, 1.F) * 255); };
        const float coverage = std::max(sum[3], 1.F);
        image.pixels[pixel] = {toByte(sum[0] / coverage), toByte(sum[1] / coverage), toByte(sum[2] / coverage),
                               toByte(sum[3] / sampleCount)};
    }
    return image;
}

} // namespace escarp
