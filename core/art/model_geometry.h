#pragma once

#include "core/art/model_data.h"
#include "core/model/model_art.h"

#include <optional>

namespace escarp {

struct ModelBounds {
    Float3 min{};
    Float3 max{};

    float getSize(int axis) const { return max[axis] - min[axis]; }
    float getCentre(int axis) const { return (min[axis] + max[axis]) / 2; }
};

/// `point`, rotated about +y by `radians`, anticlockwise as seen from above.
Float3 rotateAboutY(Float3 point, double radians);
/// The point at `distance` from the origin of tile space, in the direction of side `side`. A half is a corner.
Float3 getTileDirection(double side, int sideCount, double distance = 1);

ModelBounds measureModel(const ModelData& model);
/// The stored bounds of `asset`, in tile space.
ModelBounds getFittedBounds(const ModelAsset& asset);
/// `model` in tile space.
ModelData applyFit(ModelData model, const ModelAsset& asset);
/// A chequered box with the stored bounds of `asset`, in the units of its file. It stands for a file that did not load.
ModelData createPlaceholderModel(const ModelAsset& asset);

/// The product of the material's colour and the vertex colour, as sRGB with linear alpha. It excludes the texture.
Float4 getDisplayColour(const ModelMaterial& material, const ModelVertex& vertex);
/// The sRGB colour of the point of a triangle with the given barycentric weights, including the texture.
Float4 sampleTriangleColour(const ModelPart& part, std::size_t firstIndex, Float3 weights);

/// The barycentric weights of `point`, or none if it lies outside the triangle.
std::optional<Float3> findBarycentricWeights(const std::array<Float2, 3>& corners, Float2 point);

struct SurfaceSample {
    float height = 0;
    Float4 colour{};
};
/// The highest surface of `model` on the vertical line through `point`.
std::optional<SurfaceSample> probeFromAbove(const ModelData& model, Float3 point);

/// Merges the vertices within each cube of `cellSize`, and drops the triangles that collapse. The other triangles keep
/// their colours and normals.
ModelData simplifyModel(ModelData model, float cellSize);
/// Drops the triangles of a tile piece, in tile space, that its neighbours hide: its underside and its outer walls.
ModelData removeEnclosedFaces(ModelData model, int sideCount);

} // namespace escarp
