#include "core/art/model_geometry.h"

#include "core/base/trigonometry.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <unordered_map>

namespace escarp {
namespace {

constexpr float unboundedCoordinate = 1e30F;
constexpr ModelBounds emptyModelBounds{{unboundedCoordinate, unboundedCoordinate, unboundedCoordinate},
                                       {-unboundedCoordinate, -unboundedCoordinate, -unboundedCoordinate}};

void includePoint(ModelBounds& bounds, Float3 point) {
    for (int axis = 0; axis < 3; ++axis) {
        bounds.min[axis] = std::min(bounds.min[axis], point[axis]);
        bounds.max[axis] = std::max(bounds.max[axis], point[axis]);
    }
}

double getFitRadians(const ModelAsset& asset) {
    return asset.rotation * std::numbers::pi / 180;
}

Float3 fitPoint(Float3 point, const ModelAsset& asset) {
    for (int axis = 0; axis < 3; ++axis) {
        point[axis] = static_cast<float>((point[axis] - asset.pivot[axis]) * asset.scale);
    }
    return rotateAboutY(point, getFitRadians(asset));
}

/// Bit `n` of `corner` selects the maximum on axis `n`.
Float3 getStoredCorner(const ModelAsset& asset, unsigned corner) {
    Float3 point{};
    for (unsigned axis = 0; axis < 3; ++axis) {
        point[axis] = static_cast<float>((corner >> axis & 1U) != 0 ? asset.max[axis] : asset.min[axis]);
    }
    return point;
}

int findTexelIndex(float coordinate, int size, TextureWrap wrap) {
    if (wrap == TextureWrap::Repeat) {
        coordinate -= std::floor(coordinate);
    } else if (wrap == TextureWrap::Mirror) {
        coordinate = std::abs(coordinate - 2 * std::round(coordinate / 2));
    }
    return std::min(static_cast<int>(std::clamp(coordinate, 0.F, 1.F) * static_cast<float>(size)), size - 1);
}

/// Keeps the triangles for which `isKept(corners)` holds, and the vertices and parts that those use.
template <typename IsKept>
void filterTriangles(ModelData& model, const IsKept& isKept) {
    for (ModelPart& part : model.parts) {
        ModelPart kept{part.material};
        std::vector<std::optional<std::uint32_t>> newIndices(part.vertices.size());
        for (std::size_t first = 0; first < part.indices.size(); first += 3) {
            const auto indices = std::span(part.indices).subspan(first, 3);
            if (!isKept(std::array{part.vertices[indices[0]], part.vertices[indices[1]], part.vertices[indices[2]]})) {
                continue;
            }
            for (const std::uint32_t index : indices) {
                if (!newIndices[index]) {
                    newIndices[index] = static_cast<std::uint32_t>(kept.vertices.size());
                    kept.vertices.push_back(part.vertices[index]);
                }
                kept.indices.push_back(*newIndices[index]);
            }
        }
        part = std::move(kept);
    }
    std::erase_if(model.parts, [](const ModelPart& part) { return part.indices.empty(); });
}

} // namespace

Float3 rotateAboutY(Float3 point, double radians) {
    const auto [sine, cosine] = computeSineAndCosine(radians);
    return {static_cast<float>(point[0] * cosine + point[2] * sine), point[1],
            static_cast<float>(point[2] * cosine - point[0] * sine)};
}

Float3 getTileDirection(double side, int sideCount, double distance) {
    return rotateAboutY({static_cast<float>(distance), 0, 0}, 2 * std::numbers::pi * side / sideCount);
}

ModelBounds measureModel(const ModelData& model) {
    ModelBounds bounds = emptyModelBounds;
    for (const ModelPart& part : model.parts) {
        for (const ModelVertex& vertex : part.vertices) {
            includePoint(bounds, vertex.position);
        }
    }
    return model.parts.empty() ? ModelBounds() : bounds;
}

ModelBounds getFittedBounds(const ModelAsset& asset) {
    ModelBounds bounds = emptyModelBounds;
    for (unsigned corner = 0; corner < 8; ++corner) {
        includePoint(bounds, fitPoint(getStoredCorner(asset, corner), asset));
    }
    return bounds;
}

ModelData applyFit(ModelData model, const ModelAsset& asset) {
    for (ModelPart& part : model.parts) {
        for (ModelVertex& vertex : part.vertices) {
            vertex.position = fitPoint(vertex.position, asset);
            vertex.normal = rotateAboutY(vertex.normal, getFitRadians(asset));
        }
    }
    return model;
}

ModelData createPlaceholderModel(const ModelAsset& asset) {
    constexpr Float4 magenta{0.7F, 0.03F, 0.55F, 1};
    constexpr Float4 charcoal{0.03F, 0.03F, 0.04F, 1};
    ModelPart part{{.name = "placeholder"}};
    for (unsigned face = 0; face < 6; ++face) {
        const unsigned axis = face / 2;
        const bool isPositive = face % 2 == 1;
        const unsigned origin = isPositive ? 1U << axis : 0;
        const unsigned first = 1U << (axis + (isPositive ? 1 : 2)) % 3;
        const unsigned second = 1U << (axis + (isPositive ? 2 : 1)) % 3;
        Float3 normal{};
        normal[axis] = isPositive ? 1 : -1;
        for (const unsigned corner : {0U, first, first | second, 0U, first | second, second}) {
            const Float4 colour = part.vertices.size() % 6 < 3 ? magenta : charcoal;
            part.indices.push_back(static_cast<std::uint32_t>(part.vertices.size()));
            part.vertices.push_back({getStoredCorner(asset, origin | corner), normal, {}, colour});
        }
    }
    return {{std::move(part)}};
}

Float4 getDisplayColour(const ModelMaterial& material, const ModelVertex& vertex) {
    Float4 colour{0, 0, 0, material.baseColour[3] * vertex.colour[3]};
    for (int channel = 0; channel < 3; ++channel) {
        const float linear = material.baseColour[channel] * vertex.colour[channel];
        colour[channel] = linear <= 0.0031308F ? linear * 12.92F : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
    }
    return colour;
}

Float4 sampleTriangleColour(const ModelPart& part, std::size_t firstIndex, Float3 weights) {
    ModelVertex mixed{.colour = {}};
    for (int corner = 0; corner < 3; ++corner) {
        const ModelVertex& vertex = part.vertices[part.indices[firstIndex + corner]];
        for (int channel = 0; channel < 4; ++channel) {
            mixed.colour[channel] += vertex.colour[channel] * weights[corner];
        }
        mixed.uv = {mixed.uv[0] + vertex.uv[0] * weights[corner], mixed.uv[1] + vertex.uv[1] * weights[corner]};
    }
    Float4 colour = getDisplayColour(part.material, mixed);
    if (part.material.texture) {
        const Image& image = part.material.texture->image;
        const Image::Pixel texel = image.at(findTexelIndex(mixed.uv[0], image.width, part.material.wrap[0]),
                                            findTexelIndex(mixed.uv[1], image.height, part.material.wrap[1]));
        std::ranges::transform(colour, std::array{texel.red, texel.green, texel.blue, texel.alpha}, colour.begin(),
                               [](float factor, std::uint8_t sample) { return factor * sample / 255; });
    }
    return colour;
}

std::optional<Float3> findBarycentricWeights(const std::array<Float2, 3>& corners, Float2 point) {
    constexpr float tolerance = 1e-5F; // A point on a shared edge belongs to both triangles.
    const auto getArea = [](Float2 a, Float2 b, Float2 c) {
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    };
    const float area = getArea(corners[0], corners[1], corners[2]);
    if (area == 0) {
        return std::nullopt;
    }
    const float first = getArea(point, corners[1], corners[2]) / area;
    const float second = getArea(corners[0], point, corners[2]) / area;
    const bool isInside = first >= -tolerance && second >= -tolerance && first + second <= 1 + tolerance;
    return isInside ? std::optional(Float3{first, second, 1 - first - second}) : std::nullopt;
}

std::optional<SurfaceSample> probeFromAbove(const ModelData& model, Float3 point) {
    std::optional<SurfaceSample> highest;
    for (const ModelPart& part : model.parts) {
        for (std::size_t first = 0; first < part.indices.size(); first += 3) {
            const Float3& a = part.vertices[part.indices[first]].position;
            const Float3& b = part.vertices[part.indices[first + 1]].position;
            const Float3& c = part.vertices[part.indices[first + 2]].position;
            const auto weights =
                findBarycentricWeights({{{a[0], a[2]}, {b[0], b[2]}, {c[0], c[2]}}}, {point[0], point[2]});
            if (!weights) {
                continue;
            }
            const float height = a[1] * (*weights)[0] + b[1] * (*weights)[1] + c[1] * (*weights)[2];
            if (!highest || height > highest->height) {
                highest = SurfaceSample{height, sampleTriangleColour(part, first, *weights)};
            }
        }
    }
    return highest;
}

ModelData simplifyModel(ModelData model, float cellSize) {
    const auto getCellKey = [cellSize](Float3 position) {
        std::uint64_t key = 0;
        for (const float coordinate : position) {
            // Rounding puts the surface of a tile, and the bevel just below it, in one cell.
            key = key << 21U | static_cast<std::uint64_t>(std::clamp(coordinate / cellSize + 1000000.5F, 0.F, 2e6F));
        }
        return key;
    };
    // The vertex furthest from the axis represents its cell, so that silhouettes hold and tiles still meet.
    const auto getRank = [](Float3 position) { return std::hypot(position[0], position[2]) + 0.1F * position[1]; };
    std::unordered_map<std::uint64_t, Float3> representatives;
    for (const ModelPart& part : model.parts) {
        for (const ModelVertex& vertex : part.vertices) {
            Float3& current = representatives.try_emplace(getCellKey(vertex.position), vertex.position).first->second;
            current = std::ranges::max(current, vertex.position, {}, getRank);
        }
    }
    for (ModelPart& part : model.parts) {
        for (ModelVertex& vertex : part.vertices) {
            vertex.position = representatives.at(getCellKey(vertex.position));
        }
    }
    filterTriangles(model, [](const std::array<ModelVertex, 3>& corners) {
        return corners[0].position != corners[1].position && corners[1].position != corners[2].position &&
               corners[2].position != corners[0].position;
    });
    return model;
}

ModelData removeEnclosedFaces(ModelData model, int sideCount) {
    constexpr float tolerance = 0.002F;
    filterTriangles(model, [sideCount](const std::array<ModelVertex, 3>& corners) {
        bool isHidden = std::ranges::all_of(corners, [](const ModelVertex& vertex) {
            return vertex.position[1] <= tolerance && vertex.normal[1] < -0.9F;
        });
        for (int side = 0; side < sideCount && !isHidden; ++side) {
            const Float3 normal = getTileDirection(side, sideCount);
            isHidden = std::ranges::all_of(corners, [&](const ModelVertex& vertex) {
                const auto [x, y, z] = vertex.position;
                return y <= tolerance && std::abs(x * normal[0] + z * normal[2] - 0.5F) < tolerance;
            });
        }
        return !isHidden;
    });
    return model;
}

} // namespace escarp
