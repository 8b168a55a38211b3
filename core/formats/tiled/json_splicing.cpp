#include "core/formats/tiled/json_splicing.h"

#include "core/formats/json/json_writing.h"
#include "core/formats/tiled/source_text.h"

#include <nlohmann/json.hpp>

#include <unordered_map>
#include <utility>

namespace escarp::tiled {
namespace {

constexpr std::string_view jsonWhitespace = " \t\r\n";

/// The value at the start of `text`, which the JSON parser has accepted.
std::string_view scanJsonValue(std::string_view text) {
    std::size_t offset = 0;
    for (int depth = 0; offset < text.size(); ++offset) {
        const char character = text[offset];
        if (character == '"') {
            for (++offset; text[offset] != '"'; offset += text[offset] == '\\' ? 2 : 1) {
            }
        } else if (character == '{' || character == '[') {
            ++depth;
        } else if (depth == 0 && std::string_view(",}] \t\r\n").contains(character)) {
            break;
        } else if (character == '}' || character == ']') {
            --depth;
        } else {
            continue;
        }
        if (depth == 0) {
            return text.substr(0, offset + 1);
        }
    }
    return text.substr(0, offset);
}

/// The parts of the source text of an object or an array.
struct SourceContainer {
    struct Entry {
        std::string_view prefix{}; ///< Whitespace, and the comma unless the entry is the first.
        std::string_view key{};    ///< Up to the value, so with the colon. Empty in an array.
        std::string_view value{};
        std::string name{};
    };

    std::vector<Entry> entries{};
    std::string_view suffix{}; ///< The whitespace before the closing bracket.

    explicit SourceContainer(std::string_view text) {
        const bool isObject = text.starts_with('{');
        text = text.substr(1, text.size() - 2);
        const auto take = [&](std::size_t length) {
            return std::exchange(text, text.substr(length)).substr(0, length);
        };
        while (text.find_first_not_of(jsonWhitespace) != std::string_view::npos) {
            Entry entry{take(text.find_first_not_of(", \t\r\n"))};
            if (isObject) {
                const std::string_view name = scanJsonValue(text);
                entry.name = nlohmann::json::parse(name).get<std::string>();
                entry.key = take(text.find_first_not_of(": \t\r\n", name.size()));
            }
            entry.value = take(scanJsonValue(text).size());
            entries.push_back(std::move(entry));
        }
        suffix = text;
    }
};

/// How a file lays out objects and arrays. A step is none if the entries stand on one line.
struct JsonStyle {
    std::string colon = ": ";
    std::string inlineComma = ", ";
    std::string arrayComma = ","; ///< Before a line ending.
    std::optional<std::string> arrayStep = " ";
    std::optional<std::string> objectStep = " ";
    bool closesArrayOnNewLine = true;
    bool escapesSlashes = false;
};

/// From the first layer, since Tiled lays out the root differently.
JsonStyle detectJsonStyle(std::string_view source, const SourceContainer& root) {
    JsonStyle style{.escapesSlashes = source.contains("\\/")};
    const auto layers = std::ranges::find(root.entries, "layers", &SourceContainer::Entry::name);
    if (layers == root.entries.end() || !layers->value.starts_with('[')) {
        return style;
    }
    style.colon = layers->key.substr(layers->key.rfind('"') + 1);
    style.inlineComma = source.contains('\n') || style.colon.ends_with(' ') ? ", " : ",";
    const SourceContainer list(layers->value);
    if (list.entries.empty() || !list.entries[0].value.starts_with('{')) {
        return style;
    }
    const auto measureStep = [](const std::string& outer, const std::string& inner) {
        return inner.empty() ? std::nullopt : std::optional(inner.substr(std::min(outer.size(), inner.size())));
    };
    const std::string layerMargin = getMargin(list.entries[0].prefix);
    const SourceContainer layer(list.entries[0].value);
    style.arrayStep = measureStep(getMargin(layers->prefix), layerMargin);
    style.objectStep = measureStep(layerMargin, layer.entries.empty() ? "" : getMargin(layer.entries.back().prefix));
    style.closesArrayOnNewLine = !getMargin(list.suffix).empty();
    style.arrayComma = style.closesArrayOnNewLine ? "," : ", ";
    return style;
}

class JsonSplicer {
public:
    /// Both are null for a new document.
    JsonSplicer(const File* file, const DocumentEditor* editor) : m_file(file), m_editor(editor) {}

    std::string spliceDocument() {
        const std::string_view source = m_file->getBytes();
        const pugi::xml_node root = m_file->root().node;
        const std::string_view text = findSource(root);
        m_style = detectJsonStyle(source, SourceContainer(text));
        m_output.reserve(source.size() + source.size() / 16);
        m_output.append(source.begin(), text.begin());
        appendNode(root, detectLineEnding(text, ""));
        m_output.append(text.end(), source.end());
        return std::move(m_output);
    }

    std::string formatDocument(pugi::xml_node root) {
        appendNode(root, "\n");
        m_output += '\n';
        return std::move(m_output);
    }

private:
    using Kind = JsonItem::Kind;
    using SourceEntry = SourceContainer::Entry;

    /// An entry of the output. It has an `item`, a `source` or both.
    struct Entry {
        const JsonItem* item = nullptr;
        const SourceEntry* source = nullptr;
        bool splicesInPlace = false; ///< `item` lists the same nodes as `source`.
    };

    std::optional<std::size_t> findOffset(pugi::xml_node node) const {
        return m_file != nullptr ? m_file->findJsonOffset(node) : std::nullopt;
    }

    /// Empty for a new node.
    std::string_view findSource(pugi::xml_node node) const {
        const auto offset = findOffset(node);
        return offset ? scanJsonValue(m_file->getBytes().substr(*offset)) : std::string_view();
    }

    bool containsChanges(const JsonItem& item) const {
        return (item.kind == Kind::Node && m_editor->findChanges(item.node) != nullptr) ||
               std::ranges::any_of(item.children, [this](const JsonItem& child) { return containsChanges(child); });
    }

    /// `margin` is the line ending and the indentation of the line on which the value starts, or empty within a line.
    void appendNode(pugi::xml_node node, const std::string& margin) {
        const std::string_view source = findSource(node);
        const DocumentEditor::Changes* const changes = source.empty() ? nullptr : m_editor->findChanges(node);
        if (!source.empty() && changes == nullptr) {
            m_output += source;
            return;
        }
        JsonItem object{.kind = Kind::Object,
                        .children = describeMembers(node, m_file != nullptr && m_file->usesLegacyProperties())};
        if (source.empty()) {
            appendItem(object, {}, margin);
            return;
        }
        const SourceContainer container(source);
        std::vector<Entry> entries;
        for (const SourceEntry& entry : container.entries) {
            const JsonItem* const before = findMember(changes->originalMembers, entry.name);
            const JsonItem* const after = findMember(object.children, entry.name);
            if (after != nullptr && before != nullptr && *after == *before) {
                entries.push_back({containsChanges(*after) ? after : nullptr, &entry, true});
            } else if (after != nullptr || before == nullptr) {
                entries.push_back({after, &entry});
            }
        }
        for (const JsonItem& member : object.children) {
            const JsonItem* const before = findMember(changes->originalMembers, member.name);
            if (before == nullptr || *before != member) {
                insertMissingMember(entries, member);
            }
        }
        appendContainer(Kind::Object, entries, &container, margin);
    }

    static const JsonItem* findMember(const std::vector<JsonItem>& members, const std::string& name) {
        const auto member = std::ranges::find(members, name, &JsonItem::name);
        return member != members.end() ? &*member : nullptr;
    }

    /// In alphabetical order if `entries` are.
    static void insertMissingMember(std::vector<Entry>& entries, const JsonItem& member) {
        const auto getName = [](const Entry& entry) -> const std::string& {
            return entry.source != nullptr ? entry.source->name : entry.item->name;
        };
        if (!std::ranges::contains(entries, member.name, getName)) {
            const bool isSorted = std::ranges::is_sorted(entries, {}, getName);
            entries.insert(isSorted ? std::ranges::upper_bound(entries, member.name, {}, getName) : entries.end(),
                           {&member});
        }
    }

    /// Copies `source` up to each changed node below `item`, and returns the rest.
    std::string_view spliceNodes(const JsonItem& item, std::string_view source) {
        if (item.kind == Kind::Node && m_editor->findChanges(item.node) != nullptr) {
            const std::string_view text = findSource(item.node);
            if (!text.empty() && text.begin() >= source.begin() && text.end() <= source.end()) {
                const std::string_view prefix(source.begin(), text.begin());
                m_output += prefix;
                appendNode(item.node, getMargin(prefix));
                return {text.end(), source.end()};
            }
        }
        for (const JsonItem& child : item.children) {
            source = spliceNodes(child, source);
        }
        return source;
    }

    /// Keeps as much of `source` as still applies. That is empty for a new value.
    void appendItem(const JsonItem& item, std::string_view source, const std::string& margin) {
        if (item.kind == Kind::Node) {
            appendNode(item.node, margin);
        } else if (item.kind == Kind::NumberArray) {
            m_output.append("[").append(item.text).append("]");
        } else if (item.kind == Kind::Scalar) {
            appendScalar(item.text, source);
        } else if (source.starts_with(item.kind == Kind::Object ? '{' : '[')) {
            const SourceContainer container(source);
            appendContainer(item.kind, matchEntries(item, container), &container, margin);
        } else {
            std::vector<Entry> entries;
            entries.reserve(item.children.size());
            for (const JsonItem& child : item.children) {
                entries.push_back({&child});
            }
            appendContainer(item.kind, entries, nullptr, margin);
        }
    }

    void appendScalar(const std::string& text, std::string_view source) {
        if (!source.empty() && nlohmann::json::parse(source) == nlohmann::json::parse(text, nullptr, false)) {
            m_output += source;
            return;
        }
        for (const char character : text) {
            m_output.append(character == '/' && m_style.escapesSlashes ? "\\" : "").push_back(character);
        }
    }

    /// Matches members by name, nodes by identity, and other entries by index.
    std::vector<Entry> matchEntries(const JsonItem& item, const SourceContainer& container) const {
        std::vector<Entry> entries;
        std::unordered_map<std::size_t, const SourceEntry*> byOffset;
        for (const SourceEntry& entry : container.entries) {
            byOffset[entry.value.data() - m_file->getBytes().data()] = &entry;
            if (const JsonItem* member = item.kind == Kind::Object ? findMember(item.children, entry.name) : nullptr;
                member != nullptr) {
                entries.push_back({member, &entry});
            }
        }
        for (const JsonItem& child : item.children) {
            if (item.kind == Kind::Object) {
                insertMissingMember(entries, child);
            } else if (child.kind == Kind::Node) {
                entries.push_back({&child, byOffset[findOffset(child.node).value_or(0)]});
            } else {
                const std::size_t index = entries.size();
                entries.push_back({&child, index < container.entries.size() ? &container.entries[index] : nullptr});
            }
        }
        return entries;
    }

    struct Layout {
        std::string firstPrefix{};
        std::string separator{};
        std::string suffix{};
    };

    Layout chooseLayout(Kind kind, const SourceContainer* source, const std::string& margin) const {
        const bool isArray = kind == Kind::Array;
        Layout layout;
        const auto& step = isArray ? m_style.arrayStep : m_style.objectStep;
        if (source != nullptr && !source->entries.empty()) {
            layout = {std::string(source->entries.front().prefix), {}, std::string(source->suffix)};
        } else if (step && !margin.empty()) {
            layout = {margin + *step, {}, isArray && !m_style.closesArrayOnNewLine ? "" : margin};
        }
        if (source != nullptr && source->entries.size() > 1) {
            layout.separator = source->entries.back().prefix;
        } else if (const std::string entryMargin = getMargin(layout.firstPrefix); !entryMargin.empty()) {
            layout.separator = (isArray ? m_style.arrayComma : ",") + entryMargin;
        } else {
            layout.separator = m_style.inlineComma;
        }
        return layout;
    }

    void appendContainer(Kind kind, const std::vector<Entry>& entries, const SourceContainer* source,
                         const std::string& margin) {
        const Layout layout = chooseLayout(kind, source, margin);
        m_output += kind == Kind::Array ? '[' : '{';
        for (const Entry& entry : entries) {
            std::string_view prefix = layout.firstPrefix;
            if (&entry != entries.data()) {
                const bool hasSeparator = entry.source != nullptr && entry.source->prefix.contains(',');
                prefix = hasSeparator ? entry.source->prefix : std::string_view(layout.separator);
            }
            m_output += prefix;
            if (kind == Kind::Object) {
                m_output += entry.source != nullptr ? std::string(entry.source->key)
                                                    : toJson(std::string_view(entry.item->name)) + m_style.colon;
            }
            const std::string_view value = entry.source != nullptr ? entry.source->value : std::string_view();
            if (entry.item == nullptr) {
                m_output += value;
            } else if (entry.splicesInPlace) {
                m_output += spliceNodes(*entry.item, value);
            } else {
                appendItem(*entry.item, value, getMargin(prefix));
            }
        }
        m_output.append(entries.empty() ? "" : layout.suffix).push_back(kind == Kind::Array ? ']' : '}');
    }

    const File* m_file;
    const DocumentEditor* m_editor;
    JsonStyle m_style;
    std::string m_output;
};

} // namespace

std::string spliceJson(const File& file, const DocumentEditor& editor) {
    return JsonSplicer(&file, &editor).spliceDocument();
}

std::string formatJson(pugi::xml_node root) {
    return JsonSplicer(nullptr, nullptr).formatDocument(root);
}

} // namespace escarp::tiled
