#pragma once

#include "app/viewport/mesh.h"
#include "core/art/model_placement.h"

namespace escarp {

class ModelResolver;

/// Where a model stands. Its own +x is its front.
struct Pose {
    BoardPoint position{};
    double heading = 0; ///< Radians on the plan, from +x towards +y.
    double scale = 1;
};

/// Adds simple lit shapes to a mesh, in the space of `pose`.
class MeshBuilder {
public:
    struct Ring {
        double radius;
        double height;
    };

    explicit MeshBuilder(SceneSpace space) : m_space(space), m_mesh(space) {}

    Pose pose{};
    float opacity = 1;
    bool showsArt = false; ///< As `ViewState::showsArt`. Only a mesh for a `FigureMaterial` can hold sprites.
    /// If set, whatever has a 3D model is left out of the mesh. Units and objects then go to `modelPlacements`.
    const ModelResolver* models = nullptr;
    std::vector<ModelPlacement> modelPlacements{};

    const Mesh& mesh() const { return m_mesh; }

    /// Turns an outline, given from the bottom up, about the upright through `foot`.
    void lathe(std::initializer_list<Ring> outline, Colour colour, int segments = 10, PlanPoint foot = {});
    /// Stands a convex plan between two heights.
    void prism(std::span<const PlanPoint> plan, double bottom, double top, Colour colour);
    void box(BoardPoint min, BoardPoint max, Colour colour);
    /// One face, seen from above.
    void decal(std::span<const BoardPoint> corners, Colour colour) { face(corners, {0, 0, 1}, colour); }
    void addTerrainFace(std::span<const RaisedPoint> corners, Colour colour);
    /// A bar of square section.
    void bar(BoardPoint from, BoardPoint to, double width, Colour colour);
    /// Joins two convex faces that have as many corners as each other, and closes both ends.
    void loft(std::span<const BoardPoint> first, std::span<const BoardPoint> second, Colour colour);
    /// Stands the sprite with this index (see `findSpriteIndex`) at `pose`, facing the camera. Returns false, and adds
    /// nothing, if there is none or `showsArt` is false; the caller then adds its greybox figure.
    bool addSprite(std::optional<int> index);

private:
    void face(std::span<const BoardPoint> corners, BoardPoint outward, Colour colour);

    SceneSpace m_space;
    Mesh m_mesh;
};

} // namespace escarp
