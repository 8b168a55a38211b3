#include "core/formats/tiled/document_editor.h"

#include "core/formats/tiled/json_splicing.h"
#include "core/formats/tiled/xml_splicing.h"

namespace escarp::tiled {
namespace {

/// pugixml's own copy shares strings within a document, which makes `source` lose its offset.
void copyContent(pugi::xml_node source, pugi::xml_node target) {
    for (const pugi::xml_attribute attribute : source.attributes()) {
        target.append_attribute(attribute.name()) = attribute.value();
    }
    for (const pugi::xml_node child : source.children()) {
        if (child.type() == pugi::node_element) {
            copyContent(child, target.append_child(child.name()));
        } else {
            target.append_child(pugi::node_pcdata).set_value(child.value());
        }
    }
}

} // namespace

void DocumentEditor::setAttribute(Element element, const char* name, const std::string& value) {
    pugi::xml_attribute attribute = element.node.attribute(name);
    if (!attribute.empty() && attribute.value() == value) {
        return;
    }
    markChanged(element.node).attributes.emplace(name);
    if (attribute.empty()) {
        pugi::xml_attribute previous = element.node.last_attribute();
        while (!previous.empty() && getAttributeRank(previous.name()) > getAttributeRank(name)) {
            previous = previous.previous_attribute();
        }
        attribute = previous.empty() ? element.node.prepend_attribute(name)
                                     : element.node.insert_attribute_after(name, previous);
    }
    attribute = value.c_str();
}

void DocumentEditor::setNumber(Element element, const char* name, double value, std::optional<double> defaultValue) {
    const pugi::xml_attribute attribute = element.node.attribute(name);
    std::optional<double> current = attribute.empty() ? defaultValue : numberIn(attribute.value());
    if (!attribute.empty() && isBooleanAttribute(name)) {
        current = attribute.as_bool() ? 1 : 0;
    }
    if (current == value) {
        return;
    }
    if (value == defaultValue && !m_file.isJson()) {
        removeAttribute(element, name);
    } else {
        setAttribute(element, name, formatNumber(value));
    }
}

void DocumentEditor::removeAttribute(Element element, const char* name) {
    if (element.has(name)) {
        markChanged(element.node).attributes.emplace(name);
        element.node.remove_attribute(name);
    }
}

void DocumentEditor::setText(Element element, std::string_view text) {
    if (text != element.node.text().get()) {
        markChanged(element.node).hasNewText = true;
        element.node.text().set(text.data(), text.size());
    }
}

Element DocumentEditor::insertElement(Element parent, const char* tag, Element before) {
    markChanged(parent.node).hasChangedChildren = true;
    return {before.exists() ? parent.node.insert_child_before(tag, before.node) : parent.node.append_child(tag),
            &m_file};
}

Element DocumentEditor::insertCopy(Element parent, pugi::xml_node source, Element before) {
    const Element copy = insertElement(parent, source.name(), before);
    copyContent(source, copy.node);
    return copy;
}

Element DocumentEditor::ensureChild(Element parent, const char* tag) {
    if (const Element child = parent.child(tag); child.exists()) {
        return child;
    }
    const bool isFirst = std::string_view(tag) == "properties";
    return insertElement(parent, tag, isFirst ? Element{parent.node.first_child(), &m_file} : Element{});
}

void DocumentEditor::moveElement(Element element, Element parent, Element before) {
    markChanged(element.node.parent()).hasChangedChildren = true;
    markChanged(parent.node).hasChangedChildren = true;
    if (before.exists()) {
        parent.node.insert_move_before(element.node, before.node);
    } else {
        parent.node.append_move(element.node);
    }
}

void DocumentEditor::removeElement(Element element) {
    if (!element.exists()) {
        return;
    }
    markChanged(element.node.parent()).hasChangedChildren = true;
    // The node stays allocated, after the root element, so that no new node takes its address.
    element.node.root().append_move(element.node);
}

std::string DocumentEditor::serialize() const {
    if (findChanges(m_file.root().node) == nullptr) {
        return std::string(m_file.getBytes());
    }
    return m_file.isJson() ? spliceJson(m_file, *this) : spliceXml(m_file, *this);
}

const DocumentEditor::Changes* DocumentEditor::findChanges(pugi::xml_node node) const {
    const auto entry = m_changes.find(node);
    return entry != m_changes.end() ? &entry->second : nullptr;
}

DocumentEditor::Changes& DocumentEditor::markChanged(pugi::xml_node node) {
    for (pugi::xml_node ancestor = node; ancestor.type() == pugi::node_element; ancestor = ancestor.parent()) {
        const auto [entry, isNew] = m_changes.try_emplace(ancestor);
        entry->second.hasChangedChildren = entry->second.hasChangedChildren || ancestor != node;
        if (isNew && m_file.findJsonOffset(ancestor)) {
            entry->second.originalMembers = describeMembers(ancestor, m_file.usesLegacyProperties());
        }
    }
    return m_changes[node];
}

} // namespace escarp::tiled
