#include "core/formats/godot/scene_tree.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

#include <ranges>

namespace escarp::godot {
namespace {

constexpr int maxSceneDepth = 32;

void computeTransforms(Node& node) {
    const std::vector<double> position = node.getProperty("position").toNumbers();
    const Variant transform = node.getProperty("transform");
    node.is3d = node.type.ends_with("3D") || node.type == "GridMap" || transform.getConstructor() == "Transform3D" ||
                position.size() == 3;
    // These classes have no transform, and their children do not inherit that of an ancestor.
    if (node.type == "Node" || node.type == "CanvasLayer" || node.type == "SubViewport") {
        return;
    }
    glm::dmat4 local = parseTransform(transform);
    if (!node.is3d) {
        const std::vector<double> scale = node.getProperty("scale").toNumbers({1, 1});
        local = glm::scale(glm::rotate(local, node.getProperty("rotation").toNumber(0), {0, 0, 1}),
                           {scale[0], scale[1], 1});
    }
    if (position.size() >= 2) {
        local[3] = {position[0], position[1], position.size() == 3 ? position[2] : 0, 1};
    }
    if (node.parent != nullptr && !node.getProperty("top_level").toBool(false)) {
        node.parentTransform = node.parent->globalTransform;
    }
    node.globalTransform = node.parentTransform * local;
}

} // namespace

const Section* Node::findSection(std::string_view key) const {
    const auto match = std::ranges::find_if(sections.rbegin(), sections.rend(), [&](const Section* section) {
        return section->findProperty(key) != nullptr;
    });
    return match != sections.rend() ? *match : nullptr;
}

Variant Node::getProperty(std::string_view key) const {
    const Section* const section = findSection(key);
    return section != nullptr ? section->getProperty(key) : Variant();
}

SceneTree::SceneTree(std::string text, const ReadContext& context) : m_loader(std::move(text), context) {
    addScene(getFile(), ".", nullptr, 0);
    if (m_nodes.empty() || getRoot().localSection == nullptr) {
        throwFormatError("not-a-scene", ESCARP_TR("the file has no root node; expected a Godot scene"));
    }
    std::ranges::for_each(m_nodes, computeTransforms);
}

void SceneTree::addScene(const TextResource& file, const std::string& rootPath, const Node* owner, int depth) {
    for (const Section& section : file.getSections()) {
        if (++m_sectionCount > 2 * maxNodeCount) {
            throwFormatError("count-limit", ESCARP_TR("the scene has more than %1 nodes"),
                             {std::to_string(maxNodeCount)});
        }
        if (section.tag != "node") {
            continue;
        }
        const std::string localPath = section.getNodePath();
        Node& node = ensureNode(joinNodePath(rootPath, localPath), section, owner);
        if (const Section* const instance = file.findResource(section.getAttribute("instance"))) {
            if (depth == maxSceneDepth) {
                throwFormatError("nesting-limit", ESCARP_TR("scenes instance each other more than %1 levels deep"),
                                 {std::to_string(maxSceneDepth)}, section.getLocation());
            }
            const Result<const TextResource*> scene = m_loader.loadFile(*instance);
            const bool isBaseScene = node.parent == nullptr;
            if (scene || isBaseScene) {
                addScene(*valueOrThrow(scene), node.path, isBaseScene || owner != nullptr ? owner : &node, depth + 1);
            } else if (m_warnings.empty() && (!scene.error().code.starts_with("godot-") ||
                                              instance->getAttribute("path").toString().ends_with(".scn"))) {
                m_warnings.push_back(scene.error());
            }
            node.instance = isBaseScene ? nullptr : instance;
        }
        node.sections.push_back(&section);
        node.type = section.getAttribute("type").toString(node.type);
        if (&file == &getFile()) {
            node.localSection = &section;
            node.isDefinedLocally = section.getAttribute("type").exists() || section.getAttribute("instance").exists();
            node.owner = node.isDefinedLocally ? nullptr : node.owner;
        }
    }
}

Node& SceneTree::ensureNode(const std::string& path, const Section& section, const Node* owner) {
    if (const auto known = m_nodesByPath.find(path); known != m_nodesByPath.end()) {
        return *known->second;
    }
    if (m_nodes.empty() != (path == ".") || path.size() > 4096) {
        throwFormatError("bad-node", ESCARP_TR("the node has no valid parent"), {}, section.getLocation());
    }
    // The parent is unknown if it belongs to a scene that cannot be read. The nearest ancestor then stands for it.
    const Node* parent = m_nodes.empty() ? nullptr : &m_nodes.front();
    for (std::size_t slash = path.rfind('/'); slash != std::string::npos && slash > 0;
         slash = path.rfind('/', slash - 1)) {
        if (const Node* const ancestor = findNode(path.substr(0, slash))) {
            parent = ancestor;
            break;
        }
    }
    m_nodes.push_back({.path = path,
                       .name = section.getAttribute("name").toString(),
                       .parent = parent,
                       .index = m_nodes.size(),
                       .owner = owner});
    return *(m_nodesByPath[path] = &m_nodes.back());
}

const Node* SceneTree::findNode(const std::string& path) const {
    const auto match = m_nodesByPath.find(path);
    return match != m_nodesByPath.end() ? match->second : nullptr;
}

Result<const Section*> SceneTree::loadResource(const Node& node, std::string_view key) {
    const Section* const section = node.findSection(key);
    return section != nullptr ? m_loader.loadResource(*section, section->getProperty(key)) : nullptr;
}

glm::dmat4 parseTransform(Variant value) {
    const std::vector<double> numbers = value.toNumbers({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    glm::dmat4 transform(1);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column) {
            transform[column][row] = numbers[column == 3 ? 9 + row : 3 * row + column];
        }
    }
    return transform;
}

std::string formatTransform(const glm::dmat4& transform) {
    std::array<double, 12> numbers{};
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column) {
            numbers.at(column == 3 ? 9 + row : 3 * row + column) = transform[column][row];
        }
    }
    return formatConstructor("Transform3D", numbers);
}

glm::dmat4 invertTransform(const glm::dmat4& transform) {
    return std::isnormal(glm::determinant(transform)) ? glm::inverse(transform) : glm::dmat4(1);
}

bool hasSameBasis(const glm::dmat4& first, const glm::dmat4& second) {
    return std::ranges::all_of(std::views::iota(0, 3), [&](int axis) {
        return glm::distance(first[axis], second[axis]) <= 1e-3 * glm::length(first[axis]);
    });
}

std::string sanitizeNodeName(std::string name) {
    std::ranges::replace_if(
        name,
        [](char character) {
            return std::string_view(".:@/\"%\\").contains(character) || static_cast<unsigned char>(character) < ' ';
        },
        '_');
    return name.empty() ? "Node" : name;
}

} // namespace escarp::godot
