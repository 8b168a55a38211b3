#pragma once

#include "core/formats/godot/scene_tree.h"

#include <set>

namespace escarp::godot {

/// Keys, with their values in Godot's syntax.
using PropertyTexts = std::vector<std::pair<std::string, std::string>>;

/// Collects changes to a scene file, and splices them into its text. All other bytes stay.
class SceneEditor {
public:
    /// `tree` must outlive the editor.
    explicit SceneEditor(const SceneTree& tree) : m_tree(tree), m_file(tree.getFile()) {}

    /// `section` belongs to the scene's file. An empty `value` removes the property. The last call for a key applies.
    void setProperty(const Section& section, const std::string& key, std::string value);
    /// The same, but adds an override for a node that has no section in the file.
    void setProperty(const Node& node, const std::string& key, std::string value);
    void replaceValue(Variant value, std::string text);

    /// Adds the last child of `parentPath`, and returns its path. `name` is made valid and unique. `attribute` is
    /// `type="..."` or `instance=...`.
    std::string addNode(const std::string& parentPath, const std::string& name, const std::string& attribute,
                        const PropertyTexts& properties);
    /// Also removes its descendants, and their signal connections.
    void removeNode(const Node& node) { m_removedPaths.insert(node.path); }
    /// These return the reference to the resource, and do nothing more if the file has it. A resource is added before
    /// the existing ones, so it may refer only to external resources and to those that were added earlier.
    std::string addSubResource(const std::string& type, const std::string& id, const PropertyTexts& properties);
    std::string addExternalResource(const std::string& type, const std::string& path);

    /// Also removes the resources that the changes have left without a reference.
    std::string finish();

private:
    struct Splice {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::string text{};
    };

    bool isRemoved(std::string path) const;
    void addPropertySplices();
    void addSectionSplices();

    const SceneTree& m_tree;
    const TextResource& m_file;
    std::vector<Splice> m_splices;
    std::map<const Section*, PropertyTexts> m_changedProperties;
    std::map<std::string, PropertyTexts> m_overrides; ///< By node path.
    std::set<std::string> m_removedPaths;
    std::set<std::string> m_addedKeys; ///< Node paths and resource references.
    std::string m_addedExternals;
    std::string m_addedResources;
    std::string m_addedNodes;
};

/// `type="Node2D"`
std::string formatTypeAttribute(std::string_view type);
/// Each `ExtResource(...)` and `SubResource(...)` in `text`.
std::vector<Variant> findReferences(std::string_view text);
/// The reference that `SceneEditor::addExternalResource` returns.
std::string formatExternalReference(const TextResource& file, const std::string& path);

} // namespace escarp::godot
