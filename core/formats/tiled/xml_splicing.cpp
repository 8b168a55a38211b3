#include "core/formats/tiled/xml_splicing.h"

#include "core/formats/text_lines.h"
#include "core/formats/tiled/source_text.h"

#include <utf8cpp/utf8.h>

#include <unordered_map>
#include <utility>

namespace escarp::tiled {
namespace {

/// Locates markup in text that the XML parser has accepted. Offsets are those of `<`.
struct XmlScanner {
    std::string_view source;

    /// The offset after the tag, comment, CDATA section or processing instruction at `offset`.
    std::size_t skipMarkup(std::size_t offset) const {
        for (const auto& [opener, closer] : {std::pair{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}}) {
            if (source.substr(offset).starts_with(opener)) {
                return source.find(closer, offset + std::string_view(opener).size()) + std::string_view(closer).size();
            }
        }
        for (offset = source.find_first_of("\"'>", offset); source.at(offset) != '>';) {
            offset = source.find_first_of("\"'>", source.find(source[offset], offset + 1) + 1);
        }
        return offset + 1;
    }

    /// The offset of the next start tag or end tag.
    std::size_t findTag(std::size_t offset) const {
        offset = source.find('<', offset);
        while (source.at(offset + 1) == '!' || source[offset + 1] == '?') {
            offset = source.find('<', skipMarkup(offset));
        }
        return offset;
    }

    std::string_view scanElement(std::size_t start) const {
        std::size_t offset = start;
        int depth = 0;
        do {
            const std::size_t tag = findTag(offset);
            offset = skipMarkup(tag);
            if (source[tag + 1] == '/') {
                --depth;
            } else if (source[offset - 2] != '/') {
                ++depth;
            }
        } while (depth > 0);
        return source.substr(start, offset - start);
    }
};

/// Serializes elements that have no source text.
struct XmlPrinter {
    std::string output{};
    std::string lineEnding = "\n";
    std::string indentStep = " ";
    std::string emptyTagEnd = "/>";

    /// `quote` is 0 for the text between tags.
    void appendEscaped(std::string_view text, char quote, std::string_view newline) {
        for (const char character : text) {
            if (character == '\n') {
                output += newline;
            } else if (character == '&') {
                output += "&amp;";
            } else if (character == '<' || character == '>') {
                output += character == '<' ? "&lt;" : "&gt;";
            } else if (character == quote) {
                output += quote == '"' ? "&quot;" : "&apos;";
            } else if (character == '\r' || (character == '\t' && quote != 0)) {
                output += character == '\r' ? "&#13;" : "&#9;";
            } else {
                // XML cannot hold the other control characters.
                output += static_cast<unsigned char>(character) < ' ' && character != '\t' ? '?' : character;
            }
        }
    }

    void appendAttribute(pugi::xml_attribute attribute) {
        output.append(" ").append(attribute.name()).append("=\"");
        appendEscaped(attribute.value(), '"', "&#10;");
        output += '"';
    }
};

class XmlSplicer {
public:
    /// `editor` is null, and `source` empty, for a new document.
    XmlSplicer(std::string_view source, const DocumentEditor* editor) : m_scanner{source}, m_editor(editor) {}

    std::string spliceDocument(pugi::xml_node root) {
        const std::string_view source = m_scanner.source;
        const std::size_t start = *findOffset(root);
        const std::size_t contentStart = m_scanner.skipMarkup(start);
        const std::string margin =
            getMargin(source.substr(contentStart, m_scanner.findTag(contentStart) - contentStart));
        m_printer.lineEnding = detectLineEnding(source, "\n");
        m_printer.indentStep = margin.substr(margin.find_last_of("\r\n") + 1);
        m_printer.emptyTagEnd = source.contains("\" />") ? " />" : "/>";
        m_output.reserve(source.size() + source.size() / 16);
        m_output += source.substr(0, start);
        appendElement(root, margin.empty() ? "" : m_printer.lineEnding);
        m_output += source.substr(start + m_scanner.scanElement(start).size());
        return std::move(m_output);
    }

    std::string formatDocument(pugi::xml_node root) {
        m_output = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
        appendElement(root, "\n");
        m_output += '\n';
        return std::move(m_output);
    }

private:
    std::optional<std::size_t> findOffset(pugi::xml_node node) const {
        const std::ptrdiff_t offset = m_editor != nullptr ? node.offset_debug() : -1;
        return offset > 0 ? std::optional<std::size_t>(offset - 1) : std::nullopt;
    }

    std::string indent(const std::string& margin) const { return margin.empty() ? "" : margin + m_printer.indentStep; }

    /// `margin` is the line ending and the indentation before the element. It is empty within a line.
    void appendElement(pugi::xml_node node, const std::string& margin) {
        const auto offset = findOffset(node);
        if (!offset) {
            m_output.append("<").append(node.name());
            for (const pugi::xml_attribute attribute : node.attributes()) {
                m_printer.appendAttribute(attribute);
            }
            appendNewContent(node, margin);
            return;
        }
        const std::string_view element = m_scanner.scanElement(*offset);
        const DocumentEditor::Changes* const changes = m_editor->findChanges(node);
        if (changes == nullptr) {
            m_output += element;
            return;
        }
        const std::string_view startTag = element.substr(0, m_scanner.skipMarkup(*offset) - *offset);
        const std::string_view tagEnd = appendAttributes(node, startTag, *changes);
        const bool wasEmpty = startTag.size() == element.size();
        const std::string_view content =
            wasEmpty ? "" : element.substr(startTag.size(), element.rfind('<') - startTag.size());
        if (!changes->hasNewText && !changes->hasChangedChildren) {
            m_output.append(tagEnd).append(element.substr(startTag.size()));
        } else if (wasEmpty || (node.first_child().empty() && !content.contains("<!--"))) {
            appendNewContent(node, margin);
        } else {
            m_output += tagEnd;
            if (changes->hasNewText && node.first_child() == node.last_child()) {
                m_printer.appendEscaped(node.text().get(), 0, detectLineEnding(content, m_printer.lineEnding));
            } else {
                appendChildren(node, *offset + startTag.size(), margin);
            }
            m_output += element.substr(element.rfind('<'));
        }
    }

    /// Returns the rest of `startTag`, which is not appended.
    std::string_view appendAttributes(pugi::xml_node node, std::string_view startTag,
                                      const DocumentEditor::Changes& changes) {
        std::size_t offset = 1 + std::string_view(node.name()).size();
        m_output += startTag.substr(0, offset);
        std::multimap<std::string_view, std::string_view> sources; // By name, with the preceding whitespace.
        for (std::size_t equals = 0; (equals = startTag.find('=', offset)) != std::string_view::npos;) {
            const std::size_t quote = startTag.find_first_of("\"'", equals);
            const std::size_t end = startTag.find(startTag[quote], quote + 1) + 1;
            sources.emplace(trimmed(startTag.substr(offset, equals - offset)), startTag.substr(offset, end - offset));
            offset = end;
        }
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const auto entry = sources.lower_bound(attribute.name());
            if (entry == sources.end() || entry->first != attribute.name()) {
                m_printer.appendAttribute(attribute);
                continue;
            }
            const std::string_view text = sources.extract(entry).mapped();
            if (changes.attributes.contains(attribute.name())) {
                m_output += text.substr(0, text.find(text.back()) + 1);
                m_printer.appendEscaped(attribute.value(), text.back(), "&#10;");
                m_output += text.back();
            } else {
                m_output += text;
            }
        }
        return startTag.substr(offset);
    }

    /// From the end of the attributes to the end of the element.
    void appendNewContent(pugi::xml_node node, const std::string& margin) {
        bool hasChildElements = false;
        const std::size_t tagEnd = m_output.size();
        m_output += '>';
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element) {
                hasChildElements = true;
                m_output += indent(margin);
                appendElement(child, indent(margin));
            } else {
                m_printer.appendEscaped(child.value(), 0, m_printer.lineEnding);
            }
        }
        if (m_output.size() == tagEnd + 1) {
            m_output.replace(tagEnd, 1, m_printer.emptyTagEnd);
        } else {
            m_output.append(hasChildElements ? margin : "").append("</").append(node.name()).append(">");
        }
    }

    /// Each child of the source keeps the whitespace and comments that precede it.
    void appendChildren(pugi::xml_node node, std::size_t contentStart, const std::string& margin) {
        std::unordered_map<std::size_t, std::string> prefixes; // By the offset of the child.
        for (const pugi::xml_node child : node.children()) {
            if (const auto offset = child.type() == pugi::node_element ? findOffset(child) : std::nullopt) {
                prefixes.try_emplace(*offset);
            }
        }
        std::optional<std::string> childMargin;
        std::set<std::size_t> retained;
        std::string pending;
        for (std::size_t offset = contentStart;;) {
            const std::size_t tag = m_scanner.findTag(offset);
            pending += m_scanner.source.substr(offset, tag - offset);
            if (m_scanner.source[tag + 1] == '/') {
                break;
            }
            childMargin = getMargin(pending);
            if (prefixes.contains(tag)) {
                prefixes[tag] = std::exchange(pending, {});
                retained.insert(tag);
            } else {
                pending.erase(pending.find_last_not_of(" \t\r\n") + 1); // The comments of a removed child stay.
            }
            offset = tag + m_scanner.scanElement(tag).size();
        }
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element) {
                const auto offset = findOffset(child);
                const std::string prefix =
                    offset && retained.contains(*offset) ? prefixes[*offset] : childMargin.value_or(indent(margin));
                m_output += prefix;
                appendElement(child, getMargin(prefix));
            }
        }
        m_output += childMargin || !pending.empty() ? pending : margin;
    }

    XmlScanner m_scanner;
    const DocumentEditor* m_editor;
    XmlPrinter m_printer;
    std::string& m_output = m_printer.output;
};

} // namespace

std::string spliceXml(const File& file, const DocumentEditor& editor) {
    if (file.getEncoding() == pugi::encoding_utf8) {
        return XmlSplicer(file.getBytes(), &editor).spliceDocument(file.root().node);
    }
    if (file.getEncoding() != pugi::encoding_latin1) {
        throwFormatError("not-utf-8", ESCARP_TR("a letter here is not in UTF-8; save the file in that encoding"));
    }
    // The parser's offsets count the bytes of UTF-8.
    std::string source;
    for (const char character : file.getBytes()) {
        utf8::append(static_cast<unsigned char>(character), std::back_inserter(source));
    }
    std::string bytes;
    for (const std::uint32_t code : utf8::utf8to32(XmlSplicer(source, &editor).spliceDocument(file.root().node))) {
        bytes += code <= 0xff ? std::string(1, static_cast<char>(code)) : "&#" + std::to_string(code) + ';';
    }
    return bytes;
}

std::string formatXml(pugi::xml_node root) {
    return XmlSplicer({}, nullptr).formatDocument(root);
}

} // namespace escarp::tiled
