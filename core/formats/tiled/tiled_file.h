#pragma once

#include "core/formats/format_error.h"
#include "core/formats/read_context.h"
#include "core/formats/tiled/tmj.h"

#include <pugixml.hpp>

namespace escarp::tiled {

class File;

/// An element of a TMX tree. Asking for what it is not throws a `FormatError` that names the place.
struct Element {
    pugi::xml_node node{};
    const File* file = nullptr;

    bool exists() const { return !node.empty(); }
    bool is(std::string_view tag) const { return tag == node.name(); }
    bool has(const char* name) const { return !node.attribute(name).empty(); }
    Element child(const char* tag) const { return {node.child(tag), file}; }
    /// All of them if `tag` is empty.
    std::vector<Element> children(std::string_view tag = {}) const;

    std::string text(const char* name) const { return checked(node.attribute(name).value()); }
    /// What stands between its tags.
    std::string content() const { return checked(node.text().get()); }
    /// 0 if it is not given.
    double number(const char* name) const;
    /// Gives `least` or 0, whichever is greater, if it is not given.
    int integer(const char* name, int least, int most) const;
    /// The members of a class are named `class.member`. `name`s that are given twice keep the last value.
    Properties properties() const;

    [[noreturn]] void throwFormatError(std::string code, std::string message,
                                       std::vector<std::string> arguments = {}) const;

private:
    std::string checked(std::string text) const;
};

/// A map, a tileset or a template. JSON is read into the tree that the same file has as XML.
class File {
public:
    /// `bytes` must outlive it. `path` leads from the map to it, and is empty for the map.
    File(std::string_view bytes, std::string path);

    Element root() const { return {m_tree.document_element(), this}; }
    /// The path from the map to what this file calls `name`.
    std::string pathTo(std::string name) const;
    Location locationOf(pugi::xml_node node) const;

    std::string_view getBytes() const { return m_bytes; }
    pugi::xml_encoding getEncoding() const { return m_encoding; }
    bool isJson() const { return m_json.has_value(); }
    /// See `TmjSource`.
    bool usesLegacyProperties() const { return m_json && m_json->hasPropertyObjects && !m_json->hasPropertyArrays; }
    /// The offset of the `{` of `node`. None in XML, and for a node that is no object of the source.
    std::optional<std::size_t> findJsonOffset(pugi::xml_node node) const;

private:
    int lineAt(std::ptrdiff_t offset) const;

    std::string_view m_bytes;
    std::string m_path;
    pugi::xml_document m_tree;
    pugi::xml_encoding m_encoding = pugi::encoding_utf8;
    std::optional<TmjSource> m_json;
};

/// The tilesets and templates that a map names, each read once.
class NamedFiles {
public:
    explicit NamedFiles(const ReadContext& source) : m_source(source) {}

    /// The root of the file that `attribute` of `element` names. If that cannot be read, the designer has to choose to
    /// go on without it, and the element does not exist.
    Element open(Element element, const char* attribute);

private:
    struct Named {
        std::string bytes{};
        std::optional<File> file{};
    };

    const ReadContext& m_source;
    std::map<std::string, Named> m_files;
};

/// Nothing unless all of `text` is one finite number.
std::optional<double> numberIn(std::string_view text);

} // namespace escarp::tiled
