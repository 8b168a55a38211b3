#pragma once

#include "core/formats/gltf/gltf_document.h"

#include <glm/mat4x4.hpp>

namespace escarp {

/// The node hierarchy of a document in one static pose.
class GltfScene {
public:
    /// Throws a `FormatError` if a node has two parents or is its own ancestor.
    explicit GltfScene(GltfDocument& document);

    /// The indices of the nodes in the default scene that have a mesh.
    const std::vector<std::size_t>& getMeshNodes() const { return m_meshNodes; }
    /// These may load buffers, unlike the constructor.
    const glm::mat4& getWorldMatrix(std::size_t nodeIndex);
    const std::vector<glm::mat4>& getJointMatrices(const JsonValue& skinIndex);

private:
    void sortNodes();
    void collectMeshNodes();
    void computeWorldMatrices();

    GltfDocument& m_document;
    const std::vector<JsonValue>& m_nodes;
    std::vector<std::optional<std::size_t>> m_parents;
    std::vector<std::size_t> m_sortedNodes; ///< Parents precede their children.
    std::vector<std::size_t> m_meshNodes;
    std::vector<glm::mat4> m_worldMatrices;
    std::map<std::size_t, std::vector<glm::mat4>> m_jointMatrices;
};

} // namespace escarp
