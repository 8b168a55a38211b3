#include "core/formats/godot/scene_model.h"

#include "core/formats/godot/metadata_keys.h"
#include "core/formats/hashing.h"
#include "core/model/asset_path.h"

#include <format>

namespace escarp::godot {
namespace {

std::string getEntryKey(const SceneModel::Entry& entry) {
    if (entry.parentPath.empty()) {
        return "SubResource(" + formatString(entry.name) + ')';
    }
    return entry.part ? ':' + entry.part->toString() : joinNodePath(entry.parentPath, entry.name);
}

} // namespace

std::optional<ScenePart> ScenePart::parse(std::string_view text) {
    const auto [kind, afterKind] = splitKey(text);
    const auto [deck, afterDeck] = splitKey(afterKind);
    const auto [height, layerId] = splitKey(afterDeck);
    const std::optional<int> deckIndex = parseKeyIndex(deck);
    if (!deckIndex || *deckIndex >= limits::layers) {
        return std::nullopt;
    }
    return ScenePart{std::string(kind), *deckIndex, Variant(height).toInteger(0), {std::string(layerId)}};
}

std::string ScenePart::toString() const {
    return std::format("{}/{}/{}/{}", kind, deck, height, layerId.text);
}

class SceneModel::Patcher {
public:
    Patcher(const SceneModel& model, const SceneTree& tree, const SceneModel& exported, const SceneModel& original,
            SceneEditor& editor)
        : m_model(model), m_tree(tree), m_exported(exported), m_original(original), m_editor(editor) {}

    void apply() {
        for (const SceneModel* const baseline : {&m_exported, &m_original}) {
            for (const auto& [key, index] : baseline->m_indexByKey) {
                const Node* const node = baseline->m_entries[index].isRequired ? nullptr : m_tree.findNode(key);
                if (node != nullptr && node->isDefinedLocally && !m_model.m_indexByKey.contains(key)) {
                    m_editor.removeNode(*node);
                }
            }
        }
        for (const auto& [part, node] : m_model.m_bindings.partNodes) {
            if (m_model.m_indexByKey.contains(':' + part.toString())) {
                continue;
            }
            if (std::ranges::contains(m_tree.getNodes(), node, &Node::parent)) {
                m_editor.setProperty(*node, node->type == "GridMap" ? "data" : "tile_map_data", {});
            } else {
                m_editor.removeNode(*node);
            }
        }
        std::ranges::for_each(m_model.m_entries, [this](const Entry& entry) { applyEntry(entry); });
    }

private:
    using Values = std::map<std::string_view, std::string_view>;

    static Values getValues(const SceneModel& model, const std::string& key) {
        Values values;
        if (const auto match = model.m_indexByKey.find(key); match != model.m_indexByKey.end()) {
            for (const auto& [name, value] : model.m_entries[match->second].properties) {
                if (!value.empty()) {
                    values[name] = value;
                }
            }
        }
        return values;
    }

    const Section* findSection(const Entry& entry, const std::string& key) const {
        if (entry.parentPath.empty()) {
            return m_tree.getFile().findResource(Variant(key));
        }
        const auto& partNodes = m_model.m_bindings.partNodes;
        const Node* const node =
            entry.part && partNodes.contains(*entry.part) ? partNodes.at(*entry.part) : m_tree.findNode(key);
        return node != nullptr ? node->localSection : nullptr;
    }

    void applyEntry(const Entry& entry) {
        const std::string key = getEntryKey(entry);
        const Values values = getValues(m_model, key);
        const Values exported = getValues(m_exported, key);
        const Values original = getValues(m_original, key);
        const Section* const section = findSection(entry, key);
        if (section == nullptr) {
            if (!entry.parentPath.empty() && (entry.isRequired || values != original)) {
                addDependencies(entry);
                m_editor.addNode(entry.parentPath, entry.name,
                                 entry.type.ends_with(')') ? "instance=" + entry.type : formatTypeAttribute(entry.type),
                                 entry.properties);
            } else if (entry.isRequired && values != original && !m_model.m_bindings.partNodes.empty()) {
                throwFormatError("godot-external-tileset",
                                 ESCARP_TR("the edit needs new tiles, and the scene's TileSet was moved to a file; in "
                                           "Godot, choose Make Unique on it"));
            }
            return;
        }
        const auto getValue = [](const Values& source, std::string_view name) {
            return source.contains(name) ? source.at(name) : std::string_view();
        };
        for (const auto& [name, value] : entry.properties) {
            // Where the level did not change a value, the scene's own stays. Cells are always those of the level.
            const bool isStale = value != getValue(exported, name) &&
                                 (exported.contains(name) || section->findProperty(name) == nullptr);
            if (value != getValue(original, name) || isStale || (entry.part && name.ends_with("data"))) {
                addDependencies(value);
                m_editor.setProperty(*section, name, value);
            }
        }
        for (const Values* const baseline : {&exported, &original}) {
            for (const auto& [name, value] : *baseline) {
                if (!values.contains(name)) {
                    m_editor.setProperty(*section, std::string(name), {});
                }
            }
        }
    }

    void addDependencies(const Entry& entry) {
        addDependencies(entry.type);
        for (const auto& [name, value] : entry.properties) {
            addDependencies(value);
        }
    }

    /// Adds the resources that `text` refers to, unless the scene has them.
    void addDependencies(std::string_view text) {
        for (const Variant reference : findReferences(text)) {
            const std::string key(reference.getText());
            if (m_tree.getFile().findResource(reference) != nullptr || !m_addedReferences.insert(key).second) {
                continue;
            }
            if (const auto external = m_model.m_externals.find(key); external != m_model.m_externals.end()) {
                m_editor.addExternalResource(external->second.first, external->second.second);
            } else if (const auto index = m_model.m_indexByKey.find(key); index != m_model.m_indexByKey.end()) {
                const Entry& resource = m_model.m_entries[index->second];
                addDependencies(resource);
                m_editor.addSubResource(resource.type, resource.name, resource.properties);
            }
        }
    }

    const SceneModel& m_model;
    const SceneTree& m_tree;
    const SceneModel& m_exported;
    const SceneModel& m_original;
    SceneEditor& m_editor;
    std::set<std::string> m_addedReferences;
};

SceneModel::SceneModel(const Level& level, const WriteContext& context, const SceneBindings& bindings,
                       std::string projectDirectory)
    : m_level(level), m_context(context), m_bindings(bindings), m_projectDirectory(std::move(projectDirectory)) {}

void SceneModel::applyTo(const SceneTree& tree, const SceneModel& exported, const SceneModel& original,
                         SceneEditor& editor) const {
    Patcher(*this, tree, exported, original, editor).apply();
}

std::string SceneModel::addResource(const std::string& type, const std::string& key, PropertyTexts properties,
                                    bool isRequired) {
    Entry entry{.type = type,
                .properties = std::move(properties),
                .name = std::format("{}_{:x}", type, hashText(key) >> 16U),
                .isRequired = isRequired};
    std::string reference = getEntryKey(entry);
    if (m_indexByKey.try_emplace(reference, m_entries.size()).second) {
        m_entries.push_back(std::move(entry));
    }
    return reference;
}

std::string SceneModel::addExternal(const std::string& type, const std::string& assetPath) {
    const auto [entry, isNew] = m_referenceByAsset.try_emplace(assetPath);
    if (isNew) {
        const std::string projectPath = toRelativeAssetPath(assetPath, m_projectDirectory);
        const bool isInProject =
            !m_projectDirectory.empty() && projectPath != assetPath && !projectPath.starts_with("../");
        const std::string path =
            isInProject ? "res://" + projectPath : toRelativeAssetPath(assetPath, m_context.directory);
        if (!isInProject && (!m_projectDirectory.empty() || path.starts_with("../"))) {
            addWarning(
                {"art-outside-project",
                 ESCARP_TR(
                     "Godot loads art only from inside its project, and \"%1\" is outside; move the art or the scene"),
                 {path}});
        }
        entry->second = formatExternalReference(*m_bindings.file, path);
        m_externals[entry->second] = {type, path};
    }
    return entry->second;
}

void SceneModel::addNode(Entry entry) {
    if (m_entries.size() >= maxNodeCount) {
        throwFormatError("count-limit", ESCARP_TR("the scene has more than %1 nodes"), {std::to_string(maxNodeCount)});
    }
    entry.name = sanitizeNodeName(std::move(entry.name));
    entry.isRequired = entry.isRequired || entry.part;
    if (entry.part) {
        entry.properties.emplace_back(metadata::part, formatString(entry.part->toString()));
    }
    if (m_indexByKey.try_emplace(getEntryKey(entry), m_entries.size()).second) {
        m_entries.push_back(std::move(entry));
    }
}

void SceneModel::addWarning(Diagnostic warning) {
    if (!std::ranges::contains(m_warnings, warning.code, &Diagnostic::code)) {
        m_warnings.push_back(std::move(warning));
    }
}

} // namespace escarp::godot
