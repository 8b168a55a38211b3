#include "core/formats/gltf/gltf_scene.h"

#include "core/base/ids.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace escarp {
namespace {

/// By node index and animated property: `translation`, `rotation` or `scale`.
using NodePose = std::map<std::pair<std::size_t, std::string>, Float4>;

/// The animation with the shortest name that contains "idle": `Idle` rather than `Jump_Idle`.
std::optional<JsonValue> findIdleAnimation(GltfDocument& document) {
    std::optional<JsonValue> idle;
    std::size_t shortestLength = std::string::npos;
    for (const JsonValue& animation : document.getList("animations")) {
        std::string name;
        JsonObject(animation).read("name", name);
        if (slug(name).contains("idle") && name.size() < shortestLength) {
            shortestLength = name.size();
            idle = animation;
        }
    }
    return idle;
}

NodePose readFirstFrame(GltfDocument& document, JsonObject animation) {
    NodePose pose;
    const std::vector<JsonValue> samplers = animation.listOrNone("samplers");
    for (const JsonValue& value : animation.listOrNone("channels")) {
        JsonObject channel(value);
        JsonObject target(channel.get("target"));
        if (const auto node = target.find("node")) {
            const JsonValue samplerIndex = channel.get("sampler");
            checkGltfIndex(samplerIndex, samplerIndex.integer(), samplers.size());
            JsonObject sampler(samplers[samplerIndex.integer()]);
            std::string interpolation;
            sampler.read("interpolation", interpolation);
            // A spline's keyframe starts with a tangent.
            pose[{document.checkIndex("nodes", *node), target.get("path").text()}] =
                document.getAccessor(sampler.get("output")).readVector(interpolation == "CUBICSPLINE" ? 1 : 0);
        }
    }
    return pose;
}

glm::mat4 readLocalMatrix(JsonObject node, std::size_t nodeIndex, const NodePose& pose) {
    if (node.has("matrix")) {
        return glm::make_mat4(readGltfNumbers<16>(node, "matrix", {}).data());
    }
    const auto readProperty = [&](const char* name, auto values) {
        values = readGltfNumbers(node, name, values);
        if (const auto posed = pose.find({nodeIndex, name}); posed != pose.end()) {
            std::copy_n(posed->second.begin(), values.size(), values.begin());
        }
        return values;
    };
    const auto [x, y, z, w] = readProperty("rotation", Float4{0, 0, 0, 1});
    const glm::mat4 translation =
        glm::translate(glm::mat4(1), glm::make_vec3(readProperty("translation", Float3{}).data()));
    return glm::scale(translation * glm::mat4_cast(glm::normalize(glm::quat(w, x, y, z))),
                      glm::make_vec3(readProperty("scale", Float3{1, 1, 1}).data()));
}

} // namespace

GltfScene::GltfScene(GltfDocument& document)
    : m_document(document), m_nodes(document.getList("nodes")), m_parents(m_nodes.size()) {
    sortNodes();
    collectMeshNodes();
}

void GltfScene::sortNodes() {
    std::vector<std::vector<std::size_t>> children(m_nodes.size());
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        for (const JsonValue& child : JsonObject(m_nodes[index]).listOrNone("children")) {
            children[index].push_back(m_document.checkIndex("nodes", child));
            if (std::exchange(m_parents[children[index].back()], index)) {
                child.throwFormatError("bad-model", ESCARP_TR("node %1 has more than one parent"), {child.toJson()});
            }
        }
    }
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        if (!m_parents[index]) {
            m_sortedNodes.push_back(index);
        }
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the loop appends to the list
    for (std::size_t next = 0; next < m_sortedNodes.size(); ++next) {
        std::ranges::copy(children[m_sortedNodes[next]], std::back_inserter(m_sortedNodes));
    }
    if (m_sortedNodes.size() < m_nodes.size()) {
        throwFormatError("bad-model", ESCARP_TR("the node hierarchy contains a cycle"), {}, {.field = "nodes"});
    }
}

void GltfScene::collectMeshNodes() {
    const std::vector<JsonValue>& scenes = m_document.getList("scenes");
    std::vector<bool> isInScene(m_nodes.size(), scenes.empty());
    if (!scenes.empty()) {
        const auto sceneIndex = m_document.getRoot().find("scene");
        JsonObject scene(sceneIndex ? m_document.getEntry("scenes", *sceneIndex) : scenes.front());
        for (const JsonValue& root : scene.listOrNone("nodes")) {
            isInScene[m_document.checkIndex("nodes", root)] = true;
        }
    }
    for (const std::size_t index : m_sortedNodes) {
        isInScene[index] = isInScene[index] || (m_parents[index] && isInScene[*m_parents[index]]);
        if (isInScene[index] && JsonObject(m_nodes[index]).has("mesh")) {
            m_meshNodes.push_back(index);
        }
    }
}

void GltfScene::computeWorldMatrices() {
    const auto idle = findIdleAnimation(m_document);
    const NodePose pose = idle ? readFirstFrame(m_document, JsonObject(*idle)) : NodePose();
    m_worldMatrices.resize(m_nodes.size());
    for (const std::size_t index : m_sortedNodes) {
        const glm::mat4 local = readLocalMatrix(JsonObject(m_nodes[index]), index, pose);
        m_worldMatrices[index] = m_parents[index] ? m_worldMatrices[*m_parents[index]] * local : local;
    }
}

const glm::mat4& GltfScene::getWorldMatrix(std::size_t nodeIndex) {
    if (m_worldMatrices.empty()) {
        computeWorldMatrices();
    }
    return m_worldMatrices[nodeIndex];
}

const std::vector<glm::mat4>& GltfScene::getJointMatrices(const JsonValue& skinIndex) {
    const auto [entry, isNew] = m_jointMatrices.try_emplace(m_document.checkIndex("skins", skinIndex));
    std::vector<glm::mat4>& matrices = entry->second;
    if (!isNew) {
        return matrices;
    }
    JsonObject skin(m_document.getEntry("skins", skinIndex));
    const auto field = skin.find("inverseBindMatrices");
    const GltfAccessor* const accessor = field ? &m_document.getAccessor(*field) : nullptr;
    for (const JsonValue& joint : skin.get("joints").list()) {
        glm::mat4 inverseBind(1);
        for (int component = 0; accessor != nullptr && component < accessor->getComponentCount(); ++component) {
            inverseBind[component / 4][component % 4] =
                static_cast<float>(accessor->readComponent(matrices.size(), component));
        }
        matrices.push_back(getWorldMatrix(m_document.checkIndex("nodes", joint)) * inverseBind);
    }
    return matrices;
}

} // namespace escarp
