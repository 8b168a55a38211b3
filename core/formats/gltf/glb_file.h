#pragma once

#include "core/art/model_data.h"
#include "core/formats/gltf/greybox_mesh.h"

#include <memory>

namespace tinygltf {
class Model;
struct Primitive;
} // namespace tinygltf

namespace escarp {

struct ModelNode {
    std::string name{};
    int mesh = -1; ///< -1: none.
    ModelVector position{};
    double turn = 0; ///< Radians about y, from +z towards +x.
    ModelVector scale{1, 1, 1};
    Properties extras{};
};

/// Gathers a glTF scene. Each `add` gives the new thing's index, and throws a `FormatError` if the model gets too
/// large.
class GlbFile {
public:
    static constexpr int root = 0;

    explicit GlbFile(const std::string& name);
    ~GlbFile();

    int addMaterial(const std::string& name, Colour colour);
    /// A mesh of the greybox `parts` and the parts of `model`. -1 if there are none. Equal materials and images are
    /// written once.
    int addMesh(const std::string& name, const std::vector<MeshPart>& parts, const ModelData& model = {});
    int addNode(int parent, const ModelNode& node);
    std::string finish();

private:
    int addView(std::span<const std::byte> bytes, int target, std::size_t stride);
    template <typename Vertex>
    tinygltf::Primitive addPrimitive(const std::vector<Vertex>& vertices, int material);
    template <typename Index>
    int addIndices(const std::vector<Index>& indices);
    void addModelPart(std::vector<tinygltf::Primitive>& primitives, const ModelPart& part);
    int addModelMaterial(const ModelMaterial& material);
    int addTexture(const ModelMaterial& material);
    std::size_t roughSize() const;
    void checkSize() const;

    std::unique_ptr<tinygltf::Model> m_model;
    std::vector<std::pair<ModelMaterial, int>> m_modelMaterials;
    std::map<std::shared_ptr<const ModelImage>, int> m_images;
};

} // namespace escarp
