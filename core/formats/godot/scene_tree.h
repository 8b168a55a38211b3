#pragma once

#include "core/formats/godot/resource_loader.h"

#include <glm/mat4x4.hpp>

#include <deque>

namespace escarp::godot {

/// A node as the game sees it, with inherited and instanced scenes applied.
struct Node {
    std::string path{}; ///< From the root, which is `.`.
    std::string name{};
    std::string type{}; ///< Empty if it is defined in a scene that cannot be read.
    const Node* parent = nullptr;
    std::size_t index = 0; ///< In `SceneTree::getNodes`.
    /// The section that defines it, then each that overrides it.
    std::vector<const Section*> sections{};
    const Section* localSection = nullptr; ///< Its section in the scene being read. May be null.
    const Section* instance = nullptr;     ///< The `ext_resource` of the scene that it instances. May be null.
    /// The outermost instance that it is a part of. Null for a node of the scene itself, or of its base scenes.
    const Node* owner = nullptr;
    bool isDefinedLocally = false; ///< Only such a node can be removed.
    bool is3d = false;             ///< Whether it has a transform of three dimensions.
    /// From its space to that of the scene, which for 2D is in pixels.
    glm::dmat4 globalTransform{1};
    glm::dmat4 parentTransform{1}; ///< From the space of its `position` to that of the scene.

    /// The last section that sets `key`. Null if there is none.
    const Section* findSection(std::string_view key) const;
    Variant getProperty(std::string_view key) const;
    Location getLocation() const { return sections.back()->getLocation(path); }
};

class SceneTree {
public:
    static constexpr std::size_t maxNodeCount = 1'000'000;

    /// `context` must outlive the tree. Throws a `FormatError` if the scene or a base scene cannot be read.
    SceneTree(std::string text, const ReadContext& context);

    ResourceLoader& getLoader() { return m_loader; }
    const TextResource& getFile() const { return m_loader.getScene(); }
    /// Each node follows its parent. Never empty.
    const std::deque<Node>& getNodes() const { return m_nodes; }
    const Node& getRoot() const { return m_nodes.front(); }
    const Node* findNode(const std::string& path) const;
    /// The resource that the property `key` of `node` names, as `ResourceLoader::loadResource` gives it.
    Result<const Section*> loadResource(const Node& node, std::string_view key);
    /// Of the instanced scenes that are binary or damaged. Any tiles in those are left out.
    const std::vector<Diagnostic>& getWarnings() const { return m_warnings; }

private:
    void addScene(const TextResource& file, const std::string& rootPath, const Node* owner, int depth);
    Node& ensureNode(const std::string& path, const Section& section, const Node* owner);

    ResourceLoader m_loader;
    std::deque<Node> m_nodes;
    std::map<std::string, Node*> m_nodesByPath;
    std::size_t m_sectionCount = 0;
    std::vector<Diagnostic> m_warnings;
};

/// The identity for any value but a `Transform3D`.
glm::dmat4 parseTransform(Variant value);
std::string formatTransform(const glm::dmat4& transform);
/// The identity if `transform` is singular.
glm::dmat4 invertTransform(const glm::dmat4& transform);
/// Whether the two have the same rotation and scale.
bool hasSameBasis(const glm::dmat4& first, const glm::dmat4& second);
/// `name` without the characters that Godot forbids in the name of a node.
std::string sanitizeNodeName(std::string name);

} // namespace escarp::godot
