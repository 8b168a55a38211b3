#pragma once

#include "core/formats/tiled/tiled_file.h"
#include "core/formats/tiled/tmj_schema.h"

#include <set>

namespace escarp::tiled {

/// Edits the tree of a `File`, and serializes it with the source text of all that did not change. Names and values are
/// those of TMX, also for a JSON file: an attribute becomes a member of the type that Tiled gives it, `properties`
/// a list, `polygon` a list of points, and `ellipse` a flag. New text has the file's indentation and line endings.
///
/// Each edit changes the tree at once, so an `Element` reads the new state. An inserted element and its descendants
/// may also be changed through `Element::node`; an element of the source must be changed only here.
class DocumentEditor {
public:
    /// `file` must outlive the editor.
    explicit DocumentEditor(const File& file) : m_file(file) {}

    /// Does nothing if the attribute has this value. A new attribute gets the position that Tiled gives it.
    void setAttribute(Element element, const char* name, const std::string& value);
    /// Does nothing if the attribute is numerically equal, or if it is absent and `value` equals `defaultValue`. If
    /// `value` equals `defaultValue`, the attribute is removed from XML and kept in JSON, as Tiled does.
    void setNumber(Element element, const char* name, double value, std::optional<double> defaultValue = {});
    void removeAttribute(Element element, const char* name);
    /// Replaces the text between the tags.
    void setText(Element element, std::string_view text);

    /// Inserts before the child `before`, or at the end if that does not exist.
    Element insertElement(Element parent, const char* tag, Element before = {});
    /// The same for a deep copy of `source`, which may belong to any tree.
    Element insertCopy(Element parent, pugi::xml_node source, Element before = {});
    /// The first child with `tag`. A missing one is inserted at the end, or at the start if `tag` is `properties`.
    Element ensureChild(Element parent, const char* tag);
    /// The element keeps its source text.
    void moveElement(Element element, Element parent, Element before = {});
    /// Does nothing if `element` does not exist.
    void removeElement(Element element);

    /// The source bytes if there was no edit.
    std::string serialize() const;

    /// The edits of one element.
    struct Changes {
        std::set<std::string, std::less<>> attributes{}; ///< The names of those set or removed.
        bool hasChangedChildren = false;                 ///< A child was inserted, moved, removed or edited.
        bool hasNewText = false;
        std::vector<JsonItem> originalMembers{}; ///< Of an object of a JSON file, before its first edit.
    };
    /// Null if `node` and its descendants are unchanged.
    const Changes* findChanges(pugi::xml_node node) const;

private:
    /// Precedes each edit of `node`, and also records it in every ancestor.
    Changes& markChanged(pugi::xml_node node);

    const File& m_file;
    std::map<pugi::xml_node, Changes> m_changes;
};

} // namespace escarp::tiled
