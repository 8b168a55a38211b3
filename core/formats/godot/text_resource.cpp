#include "core/formats/godot/text_resource.h"

#include "core/formats/merge_conflict.h"
#include "core/formats/text_lines.h"

#include <charconv>
#include <utility>

namespace escarp::godot {
namespace {

const Assignment* findAssignment(const std::vector<Assignment>& assignments, std::string_view key) {
    const auto match = std::ranges::find(assignments.rbegin(), assignments.rend(), key, &Assignment::key);
    return match != assignments.rend() ? &*match : nullptr;
}

/// Files that were converted from Godot 3 can have integer ids.
std::string formatResourceReference(std::string_view constructor, Variant id) {
    return std::string(constructor) + '(' + formatString(id.toString(std::string(id.getText()))) + ')';
}

} // namespace

class TextResource::Parser {
public:
    explicit Parser(TextResource& file) : m_file(file), m_text(file.m_text) {}

    void parse() {
        m_offset = m_text.starts_with("\xef\xbb\xbf") ? 3 : 0;
        if (!skipToToken() || !m_text.substr(m_offset).starts_with("[gd_")) {
            throwFormatError("not-a-scene", ESCARP_TR("expected a Godot text file, which starts with %1"),
                             {"[gd_scene, [gd_resource"}, {m_file.m_name});
        }
        while (skipToToken()) {
            if (m_text[m_offset] == '[') {
                parseHeader();
            } else {
                m_file.m_sections.back().properties.push_back(parseAssignment());
            }
            m_file.m_sections.back().end = m_offset;
        }
    }

private:
    bool skipToToken() { return (m_offset = skipWhitespace(m_text, m_offset)) < m_text.size(); }

    int countLines() {
        m_line +=
            static_cast<int>(std::ranges::count(m_text.substr(m_countedOffset, m_offset - m_countedOffset), '\n'));
        m_countedOffset = m_offset;
        return m_line;
    }

    [[noreturn]] void throwSyntaxError(const char* message) {
        std::string_view rest = m_text.substr(m_offset);
        throwFormatError("bad-syntax", message, {excerpt(trimmed(takeLine(rest)))}, {m_file.m_name, countLines()});
    }

    void parseHeader() {
        Section section{.file = &m_file, .begin = m_offset, .line = countLines()};
        const std::size_t tagEnd = std::min(m_text.find_first_of(" \t\r\n]", m_offset), m_text.size());
        section.tag = m_text.substr(m_offset + 1, tagEnd - m_offset - 1);
        m_offset = tagEnd;
        while (!skipToToken() || m_text[m_offset] != ']') {
            section.attributes.push_back(parseAssignment());
        }
        ++m_offset;
        if (std::string reference = formatReference(section); !reference.empty()) {
            m_file.m_indexByReference[std::move(reference)] = m_file.m_sections.size();
        }
        m_file.m_sections.push_back(std::move(section));
    }

    Assignment parseAssignment() {
        const bool isQuoted = m_text.substr(m_offset).starts_with('"');
        const std::size_t keyEnd = isQuoted ? skipValue(m_text, m_offset).value_or(m_offset)
                                            : std::min(m_text.find_first_of("= \t\r\n", m_offset), m_text.size());
        const std::size_t equalsOffset = skipWhitespace(m_text, keyEnd);
        if (keyEnd == m_offset || !m_text.substr(equalsOffset).starts_with('=')) {
            throwSyntaxError(ESCARP_TR("expected a name and \"=\" at \"%1\""));
        }
        const std::size_t valueBegin = skipWhitespace(m_text, equalsOffset + 1);
        const auto valueEnd = skipValue(m_text, valueBegin);
        if (!valueEnd) {
            throwSyntaxError(ESCARP_TR("the value at \"%1\" is missing, or has an unmatched bracket or quote"));
        }
        const std::string_view key = m_text.substr(m_offset, keyEnd - m_offset);
        return {isQuoted ? Variant(key).toString() : std::string(key),
                Variant(m_text.substr(valueBegin, *valueEnd - valueBegin)), std::exchange(m_offset, *valueEnd)};
    }

    TextResource& m_file;
    std::string_view m_text;
    std::size_t m_offset = 0;
    std::size_t m_countedOffset = 0;
    int m_line = 1;
};

TextResource::TextResource(std::string text, std::string path, std::string name)
    : m_text(std::move(text)), m_path(std::move(path)), m_name(std::move(name)) {
    if (m_text.starts_with("RSRC") || m_text.starts_with("RSCC")) {
        throw FormatError{describeBinaryResource(m_name.empty() ? ".scn" : m_name)};
    }
    try {
        rejectConflictMarkers(m_text);
    } catch (FormatError& error) {
        error.diagnostic.location.file = m_name;
        throw;
    }
    Parser(*this).parse();
    const Section& header = m_sections.front();
    if (const int version = header.getAttribute("format").toInteger(3); version < 3 || version > 4) {
        throwFormatError("godot-version",
                         version < 3 ? ESCARP_TR("the file has format %1, of Godot 3; open and save it in Godot 4")
                                     : ESCARP_TR("the file has format %1; expected format 3 or 4, of Godot 4"),
                         {std::to_string(version)}, header.getLocation());
    }
}

const Section* TextResource::findResource(Variant reference) const {
    const std::string_view constructor = reference.getConstructor();
    const std::vector<Variant> ids = constructor.ends_with("Resource") ? reference.getItems() : std::vector<Variant>();
    const auto match =
        ids.empty() ? m_indexByReference.end() : m_indexByReference.find(formatResourceReference(constructor, ids[0]));
    return match != m_indexByReference.end() ? &m_sections[match->second] : nullptr;
}

Variant Section::getAttribute(std::string_view key) const {
    const Assignment* const attribute = findAssignment(attributes, key);
    return attribute != nullptr ? attribute->value : Variant();
}

const Assignment* Section::findProperty(std::string_view key) const {
    return findAssignment(properties, key);
}

Variant Section::getProperty(std::string_view key) const {
    const Assignment* const property = findProperty(key);
    return property != nullptr ? property->value : Variant();
}

std::string Section::getType() const {
    return (tag == "resource" ? file->getSections().front() : *this).getAttribute("type").toString();
}

std::string Section::getNodePath() const {
    const Variant parent = getAttribute("parent");
    return parent.exists() ? joinNodePath(parent.toString(), getAttribute("name").toString()) : ".";
}

Location Section::getLocation(std::string field) const {
    return {file->getName(), line, std::move(field)};
}

std::string formatReference(const Section& section) {
    if (section.tag != "ext_resource" && section.tag != "sub_resource") {
        return {};
    }
    return formatResourceReference(section.tag == "ext_resource" ? "ExtResource" : "SubResource",
                                   section.getAttribute("id"));
}

std::string joinNodePath(const std::string& parent, const std::string& name) {
    if (name == ".") {
        return parent;
    }
    return parent == "." ? name : parent + '/' + name;
}

std::optional<int> parseKeyIndex(std::string_view key, std::string_view prefix) {
    if (!key.starts_with(prefix)) {
        return std::nullopt;
    }
    std::uint16_t index = 0;
    const auto [last, error] = std::from_chars(key.data() + prefix.size(), key.data() + key.size(), index);
    return error == std::errc() && last == key.data() + key.size() ? std::optional<int>(index) : std::nullopt;
}

std::pair<std::string_view, std::string_view> splitKey(std::string_view key, char separator) {
    const std::size_t offset = key.find(separator);
    return {key.substr(0, offset), offset == std::string_view::npos ? std::string_view() : key.substr(offset + 1)};
}

Diagnostic describeBinaryResource(const std::string& name) {
    return {
        "godot-binary-resource",
        ESCARP_TR("\"%1\" is a binary Godot file. In Godot, open it and choose Save As with the extension .tres, or "
                  ".tscn for a scene; then assign the new file in place of the old one"),
        {name}};
}

} // namespace escarp::godot
