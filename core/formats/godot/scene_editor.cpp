#include "core/formats/godot/scene_editor.h"

#include "core/formats/hashing.h"

#include <format>
#include <ranges>

namespace escarp::godot {
namespace {

std::string formatPropertyLine(const std::string& key, const std::string& value) {
    const bool needsQuotes = std::ranges::any_of(key, [](unsigned char character) {
        return character <= ' ' || character > '~' || std::string_view("=\";[]").contains(static_cast<char>(character));
    });
    return '\n' + (needsQuotes ? formatString(key) : key) + " = " + value;
}

/// Starts with a blank line, and has no final line feed.
std::string formatSection(const std::string& header, const PropertyTexts& properties) {
    std::string text = "\n\n[" + header + ']';
    for (const auto& [key, value] : properties) {
        text += value.empty() ? std::string() : formatPropertyLine(key, value);
    }
    return text;
}

/// The offset of the line ending before `offset`, or with `skipsBlankLines` that of the first of several.
std::size_t findLineBreakBefore(std::string_view text, std::size_t offset, bool skipsBlankLines) {
    while (offset > 0 && text[offset - 1] == '\n') {
        offset -= offset > 1 && text[offset - 2] == '\r' ? 2 : 1;
        if (!skipsBlankLines) {
            break;
        }
    }
    return offset;
}

/// The resource sections that a node uses, directly or through others.
std::set<std::string> findUsedResources(const TextResource& file) {
    std::set<std::string> references;
    for (const Section& section : file.getSections() | std::views::reverse) {
        if (const std::string own = formatReference(section); !own.empty() && !references.contains(own)) {
            continue;
        }
        for (const Variant reference :
             findReferences(file.getText().substr(section.begin, section.end - section.begin))) {
            if (const Section* const used = file.findResource(reference)) {
                references.insert(formatReference(*used));
            }
        }
    }
    return references;
}

std::string removeOrphanedResources(const TextResource& original, std::string text) {
    const TextResource edited(std::move(text), original.getPath(), {});
    const std::set<std::string> usedBefore = findUsedResources(original);
    const std::set<std::string> usedAfter = findUsedResources(edited);
    const std::string_view source = edited.getText();
    std::string result;
    std::size_t offset = 0;
    for (const Section& section : edited.getSections()) {
        const std::string reference = formatReference(section);
        if (!usedBefore.contains(reference) || usedAfter.contains(reference)) {
            continue;
        }
        // External resources are on adjacent lines, with one blank line before the first.
        const bool keepsBlankLine = section.tag == "ext_resource" && &section != &edited.getSections().back() &&
                                    (&section + 1)->tag == "ext_resource";
        const std::size_t begin = std::max(findLineBreakBefore(source, section.begin, !keepsBlankLine), offset);
        result += source.substr(offset, begin - offset);
        offset = section.end;
    }
    return result.append(source.substr(offset));
}

} // namespace

void SceneEditor::setProperty(const Section& section, const std::string& key, std::string value) {
    m_changedProperties[&section].emplace_back(key, std::move(value));
}

void SceneEditor::setProperty(const Node& node, const std::string& key, std::string value) {
    if (node.localSection != nullptr) {
        setProperty(*node.localSection, key, std::move(value));
    } else if (!value.empty()) {
        m_overrides[node.path].emplace_back(key, std::move(value));
    }
}

void SceneEditor::replaceValue(Variant value, std::string text) {
    const std::size_t end = m_file.getEndOffset(value);
    m_splices.push_back({end - value.getText().size(), end, std::move(text)});
}

std::string SceneEditor::addNode(const std::string& parentPath, const std::string& name, const std::string& attribute,
                                 const PropertyTexts& properties) {
    const std::string stem = sanitizeNodeName(name);
    std::string uniqueName = stem;
    std::string path = joinNodePath(parentPath, stem);
    for (int number = 2; (m_tree.findNode(path) != nullptr && !isRemoved(path)) || !m_addedKeys.insert(path).second;
         ++number) {
        uniqueName = stem + '_' + std::to_string(number);
        path = joinNodePath(parentPath, uniqueName);
    }
    const std::string parent = " parent=" + formatString(parentPath);
    m_addedNodes +=
        formatSection("node name=" + formatString(uniqueName) +
                          (attribute.starts_with("type") ? ' ' + attribute + parent : parent + ' ' + attribute),
                      properties);
    return path;
}

std::string SceneEditor::addSubResource(const std::string& type, const std::string& id,
                                        const PropertyTexts& properties) {
    std::string reference = "SubResource(" + formatString(id) + ')';
    if (m_file.findResource(Variant(reference)) == nullptr && m_addedKeys.insert(reference).second) {
        m_addedResources +=
            formatSection("sub_resource " + formatTypeAttribute(type) + " id=" + formatString(id), properties);
    }
    return reference;
}

std::string SceneEditor::addExternalResource(const std::string& type, const std::string& path) {
    std::string reference = formatExternalReference(m_file, path);
    if (m_file.findResource(Variant(reference)) == nullptr && m_addedKeys.insert(reference).second) {
        m_addedExternals += std::format("\n[ext_resource {} path={} id={}]", formatTypeAttribute(type),
                                        formatString(path), Variant(reference).getItems().front().getText());
    }
    return reference;
}

bool SceneEditor::isRemoved(std::string path) const {
    while (!m_removedPaths.empty() && !m_removedPaths.contains(path) && path.contains('/')) {
        path.resize(path.rfind('/'));
    }
    return m_removedPaths.contains(path);
}

void SceneEditor::addPropertySplices() {
    for (const auto& [section, changes] : m_changedProperties) {
        if (section->tag == "node" && isRemoved(section->getNodePath())) {
            continue;
        }
        std::map<std::string_view, const Assignment*> existing;
        for (const Assignment& property : section->properties) {
            existing[property.key] = &property;
        }
        std::map<std::string_view, const std::string*> finalValues;
        for (const auto& [key, value] : changes) {
            finalValues[key] = &value;
        }
        for (const auto& [key, value] : changes) {
            const Assignment* const property = existing[key];
            if (finalValues[key] != &value || (property == nullptr && value.empty())) {
                continue;
            }
            if (property == nullptr) {
                m_splices.push_back({section->end, section->end, formatPropertyLine(key, value)});
            } else if (value.empty()) {
                m_splices.push_back({findLineBreakBefore(m_file.getText(), property->begin, false),
                                     m_file.getEndOffset(property->value)});
            } else if (value != property->value.getText()) {
                replaceValue(property->value, value);
            }
        }
    }
}

void SceneEditor::addSectionSplices() {
    const std::size_t headerEnd = m_file.getSections().front().end;
    std::size_t externalsEnd = headerEnd;
    std::size_t nodesEnd = headerEnd;
    std::set<std::string> editablePaths;
    for (const Section& section : m_file.getSections()) {
        externalsEnd = section.tag == "ext_resource" ? section.end : externalsEnd;
        nodesEnd = section.tag == "node" ? section.end : nodesEnd;
        const auto namesRemovedNode = [&](const char* key) { return isRemoved(section.getAttribute(key).toString()); };
        if (section.tag == "editable") {
            editablePaths.insert(section.getAttribute("path").toString());
        }
        if ((section.tag == "node" && isRemoved(section.getNodePath())) ||
            (section.tag == "connection" && (namesRemovedNode("from") || namesRemovedNode("to"))) ||
            (section.tag == "editable" && namesRemovedNode("path"))) {
            m_splices.push_back(
                {findLineBreakBefore(m_file.getText(), section.begin, section.tag == "node"), section.end});
        }
    }
    std::string overrides;
    std::string editables;
    for (const auto& [path, properties] : m_overrides) {
        const std::size_t slash = path.rfind('/');
        if (isRemoved(path)) {
            continue;
        }
        overrides += formatSection(std::format("node name={} parent={}", formatString(path.substr(slash + 1)),
                                               formatString(slash == std::string::npos ? "." : path.substr(0, slash))),
                                   properties);
        // Without this, Godot's editor would discard the override at its next save.
        const Node& node = *m_tree.findNode(path);
        for (const Node* ancestor = node.parent; ancestor != nullptr && node.owner != nullptr;
             ancestor = ancestor->parent) {
            if (ancestor->instance != nullptr && editablePaths.insert(ancestor->path).second) {
                editables += formatSection("editable path=" + formatString(ancestor->path), {});
            }
        }
    }
    const bool startsExternals = externalsEnd == headerEnd && !m_addedExternals.empty();
    m_splices.push_back(
        {externalsEnd, externalsEnd, (startsExternals ? "\n" : "") + m_addedExternals + m_addedResources});
    m_splices.push_back({nodesEnd, nodesEnd, overrides + m_addedNodes});
    const std::size_t fileEnd = m_file.getSections().back().end;
    m_splices.push_back({fileEnd, fileEnd, editables});
}

std::string SceneEditor::finish() {
    addPropertySplices();
    addSectionSplices();
    std::ranges::stable_sort(m_splices, {}, [](const Splice& splice) { return std::pair(splice.begin, splice.end); });
    const std::string_view source = m_file.getText();
    const bool usesCrlf = source.substr(0, source.find('\n')).ends_with('\r');
    std::string text;
    std::size_t offset = 0;
    bool removesReference = false;
    for (const Splice& splice : m_splices) {
        text += source.substr(offset, std::max(splice.begin, offset) - offset);
        std::string_view rest = splice.text;
        for (std::size_t end = 0; usesCrlf && (end = rest.find('\n')) != std::string_view::npos;
             rest.remove_prefix(end + 1)) {
            text.append(rest.substr(0, end)).append("\r\n");
        }
        text += rest;
        offset = std::max(offset, splice.end);
        removesReference =
            removesReference || source.substr(splice.begin, splice.end - splice.begin).contains("Resource(");
    }
    text += source.substr(offset);
    return removesReference ? removeOrphanedResources(m_file, std::move(text)) : text;
}

std::string formatTypeAttribute(std::string_view type) {
    return "type=" + formatString(type);
}

std::vector<Variant> findReferences(std::string_view text) {
    constexpr std::size_t maxLength = 512;
    std::vector<Variant> references;
    for (std::size_t offset = text.find("Resource(", 3); offset != std::string_view::npos;
         offset = text.find("Resource(", offset + 1)) {
        const std::string_view rest = text.substr(offset - 3, maxLength);
        references.emplace_back(rest.substr(0, skipValue(rest, 0).value_or(0)));
    }
    return references;
}

std::string formatExternalReference(const TextResource& file, const std::string& path) {
    const std::string pathText = formatString(path);
    for (const Section& section : file.getSections()) {
        if (section.tag == "ext_resource" && section.getAttribute("path").getText() == pathText) {
            return formatReference(section);
        }
        if (section.tag == "node") {
            break;
        }
    }
    return std::format("ExtResource(\"escarp_{:x}\")", hashText(path) >> 16U);
}

} // namespace escarp::godot
