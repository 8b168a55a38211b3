#pragma once

#include "core/formats/format_error.h"
#include "core/formats/godot/variant.h"

namespace escarp::godot {

class TextResource;

/// An attribute of a section's header, or a property in its body.
struct Assignment {
    std::string key{};
    Variant value{};
    std::size_t begin = 0; ///< The offset of the key in the file.
};

/// `[tag attributes]`, and the properties that follow it.
struct Section {
    const TextResource* file = nullptr;
    std::string_view tag{};
    std::vector<Assignment> attributes{};
    std::vector<Assignment> properties{};
    std::size_t begin = 0; ///< The offset of `[`.
    std::size_t end = 0;   ///< The offset after the last value, or after `]`.
    int line = 0;

    Variant getAttribute(std::string_view key) const;
    /// Null if there is none. Of a repeated key, the last one applies.
    const Assignment* findProperty(std::string_view key) const;
    Variant getProperty(std::string_view key) const;
    /// The class of a node or a resource. Empty for a node that instances or overrides another.
    std::string getType() const;
    /// Of a node, from the root of its file, which is `.`.
    std::string getNodePath() const;
    Location getLocation(std::string field = {}) const;
};

/// A parsed `.tscn` or `.tres` file, which keeps its text and the offsets of its parts.
class TextResource {
public:
    /// `path` is absolute. `name` is the file's name in messages, and is empty for the scene being read. Throws a
    /// `FormatError` for bad syntax, a binary resource and a file of Godot 3.
    TextResource(std::string text, std::string path, std::string name);
    TextResource(const TextResource&) = delete;
    TextResource& operator=(const TextResource&) = delete;

    std::string_view getText() const { return m_text; }
    const std::string& getPath() const { return m_path; }
    const std::string& getName() const { return m_name; }
    /// The first is `gd_scene` or `gd_resource`.
    const std::vector<Section>& getSections() const { return m_sections; }
    /// The section that `ExtResource("id")` or `SubResource("id")` names. Null if there is none.
    const Section* findResource(Variant reference) const;
    /// The offset after `value`, which is a part of the text.
    std::size_t getEndOffset(Variant value) const {
        return static_cast<std::size_t>(value.getText().data() - m_text.data()) + value.getText().size();
    }

private:
    class Parser;

    std::string m_text;
    std::string m_path;
    std::string m_name;
    std::vector<Section> m_sections;
    std::map<std::string, std::size_t> m_indexByReference;
};

/// `ExtResource("id")` or `SubResource("id")` for a section of those two kinds. Empty for any other.
std::string formatReference(const Section& section);
/// `parent/name`, or `name` under the root.
std::string joinNodePath(const std::string& parent, const std::string& name);
/// `3` for `sources/3` with the prefix `sources/`. None unless the rest of `key` is an integer from 0 to 65535.
std::optional<int> parseKeyIndex(std::string_view key, std::string_view prefix = {});
/// The parts before and after the first `separator`. Without one, the second is empty.
std::pair<std::string_view, std::string_view> splitKey(std::string_view key, char separator = '/');
/// The error for a `.res` or `.scn` file, with the steps that convert it.
Diagnostic describeBinaryResource(const std::string& name);

} // namespace escarp::godot
