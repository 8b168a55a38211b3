#include "core/formats/tiled/tiled_file.h"

#include "core/base/limits.h"
#include "core/formats/merge_conflict.h"
#include "core/formats/text_lines.h"

#include <fast_float/fast_float.h>
#include <utf8cpp/utf8.h>

#include <charconv>
#include <cmath>

namespace escarp::tiled {
namespace {

PropertyValue valueOf(Element property) {
    const std::string type = property.text("type");
    std::string text = property.has("value") ? property.text("value") : property.content();
    const char* const end = text.data() + text.size();
    std::int64_t whole = 0;
    if (type == "bool") {
        return lowered(text) == "true" || text == "1";
    }
    if ((type == "int" || type == "object") && !text.empty() && std::from_chars(text.data(), end, whole).ptr == end) {
        return whole;
    }
    if (const auto number = numberIn(text); number && (type == "float" || type == "int")) {
        return *number;
    }
    constexpr int digits = 6; // Two for the opacity may come first.
    if (Colour rgb = 0;
        type == "color" && text.size() > digits && std::from_chars(end - digits, end, rgb, 16).ptr == end) {
        return ColourValue{rgb};
    }
    return text;
}

void collectProperties(Element owner, const std::string& prefix, int depth, Properties& properties) {
    if (depth > limits::nesting) {
        owner.throwFormatError("nesting-limit", ESCARP_TR("classes are nested more than %1 deep"),
                               {std::to_string(limits::nesting)});
    }
    for (const Element property : owner.child("properties").children("property")) {
        const std::string name = prefix + property.text("name");
        if (property.text("type") == "class") {
            collectProperties(property, name + '.', depth + 1, properties);
        } else if (!name.empty()) {
            properties[name] = valueOf(property);
        }
    }
}

} // namespace

std::optional<double> numberIn(std::string_view text) {
    text = trimmed(text);
    double value = 0;
    const auto [stop, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    const bool isNumber = error == std::errc{} && stop == text.data() + text.size() && std::isfinite(value);
    return isNumber ? std::optional(value) : std::nullopt;
}

std::vector<Element> Element::children(std::string_view tag) const {
    std::vector<Element> found;
    for (const pugi::xml_node each : node.children()) {
        if (tag.empty() || tag == each.name()) {
            found.push_back({each, file});
        }
    }
    return found;
}

std::string Element::checked(std::string text) const {
    if (!utf8::is_valid(text)) {
        throwFormatError("not-utf-8", ESCARP_TR("a letter here is not in UTF-8; save the file in that encoding"));
    }
    return text;
}

double Element::number(const char* name) const {
    constexpr double largest = 1e10;
    const auto value = has(name) ? numberIn(text(name)) : 0;
    if (!value || std::abs(*value) > largest) {
        throwFormatError("bad-value", ESCARP_TR("%1 is \"%2\", which is not a usable number"), {name, text(name)});
    }
    return *value;
}

int Element::integer(const char* name, int least, int most) const {
    const double value = has(name) ? number(name) : std::max(least, 0);
    if (value < least || value > most || value != std::trunc(value)) {
        throwFormatError("out-of-range", ESCARP_TR("%1 is %2, and must be from %3 to %4"),
                         {name, text(name), std::to_string(least), std::to_string(most)});
    }
    return static_cast<int>(value);
}

Properties Element::properties() const {
    Properties properties;
    collectProperties(*this, "", 0, properties);
    return properties;
}

void Element::throwFormatError(std::string code, std::string message, std::vector<std::string> arguments) const {
    escarp::throwFormatError(std::move(code), std::move(message), std::move(arguments), file->locationOf(node));
}

File::File(std::string_view bytes, std::string path) : m_bytes(bytes), m_path(std::move(path)) {
    auto read = catchFormatError([&] {
        if (trimmed(bytes.substr(bytes.starts_with("\xef\xbb\xbf") ? 3 : 0)).starts_with('{')) {
            m_json = readTmjInto(m_tree, bytes);
            return true;
        }
        const auto parsed =
            m_tree.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
        if (parsed.status == pugi::status_out_of_memory) {
            throw std::bad_alloc();
        }
        if (!parsed) {
            rejectConflictMarkers(bytes);
            throwFormatError("bad-xml", ESCARP_TR("this is not valid XML: %1"), {lowered(parsed.description())},
                             {.line = lineAt(parsed.offset)});
        }
        m_encoding = parsed.encoding;
        return true;
    });
    if (!read) {
        read.error().location.file = m_path;
        valueOrThrow(read);
    }
}

std::string File::pathTo(std::string name) const {
    std::ranges::replace(name, '\\', '/');
    const bool isAbsolute = name.starts_with('/') || name.find(':') == 1;
    return isAbsolute ? name : m_path.substr(0, m_path.rfind('/') + 1) + name;
}

int File::lineAt(std::ptrdiff_t offset) const {
    return offset < 0 ? 0 : 1 + static_cast<int>(std::ranges::count(m_bytes.substr(0, offset), '\n'));
}

std::optional<std::size_t> File::findJsonOffset(pugi::xml_node node) const {
    if (!m_json) {
        return std::nullopt;
    }
    const auto entry = m_json->offsets.find(node.internal_object());
    return entry != m_json->offsets.end() ? std::optional(entry->second) : std::nullopt;
}

Location File::locationOf(pugi::xml_node node) const {
    Location location{m_path, lineAt(node.offset_debug())};
    while (!node.empty() && node.attribute("name").empty()) {
        node = node.parent();
    }
    if (!node.empty()) {
        location.field =
            std::string(node.name()) + " \"" + utf8::replace_invalid(std::string(node.attribute("name").value())) + '"';
    }
    return location;
}

Element NamedFiles::open(Element element, const char* attribute) {
    const std::string path = element.file->pathTo(element.text(attribute));
    const auto [entry, isNew] = m_files.try_emplace(path);
    Named& named = entry->second;
    if (isNew) {
        if (auto bytes = m_source.resolve(path)) {
            named.bytes = std::move(*bytes);
            named.file.emplace(named.bytes, path);
        } else {
            m_source.choose({.key = "missing:" + path,
                             .label = path + ": " + bytes.error().message(),
                             .alternatives = {{"skip", ESCARP_TR("Go on without its properties")}},
                             .group = ESCARP_TR("Missing files")});
        }
    }
    return named.file ? named.file->root() : Element{{}, element.file};
}

} // namespace escarp::tiled
