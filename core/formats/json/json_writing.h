#pragma once

#include "core/formats/names.h"

namespace escarp {

/// Text that is JSON already.
struct RawJson {
    std::string text{};
};

std::string toJson(std::string_view text);
std::string toJson(double number);
/// `"#86b562"`
RawJson colourJson(Colour colour);
/// `[x, y]` or `[x, y, layer]`.
std::string toJson(Place place);
/// `{"entity": "gate"}`, or `null` if it is empty.
std::string toJson(const EntityReference& reference);
/// `1`, `1.0`, `"1"`, `true`, `{"colour": "#86b562"}`, `{"position": [3, 4]}`, a reference, `null`, or a list of these.
RawJson propertyJson(const PropertyValue& property);
/// `{"boss": true, "hp": 1, "speed": 1.0, "tint": {"colour": "#86b562"}, "title": "1"}`
std::string toJson(const Properties& properties);

inline std::string toJson(RawJson json) {
    return std::move(json.text);
}
inline std::string toJson(Cost cost) {
    return cost.toString();
}
template <std::integral Number>
std::string toJson(Number number) {
    if constexpr (std::is_same_v<Number, bool>) {
        return number ? "true" : "false";
    } else {
        return std::to_string(number);
    }
}
template <typename Tag>
std::string toJson(const Id<Tag>& id) {
    return toJson(id.text);
}
template <typename Enum>
    requires std::is_enum_v<Enum>
std::string toJson(Enum value) {
    return toJson(nameOf(value));
}
template <typename Value>
std::string toJson(const std::vector<Value>& values) {
    std::string text = "[";
    for (const Value& value : values) {
        text.append(text.size() > 1 ? ", " : "").append(toJson(value));
    }
    return text + ']';
}
template <typename Value>
std::string toJson(const std::optional<Value>& value) {
    return value ? toJson(*value) : "null";
}

/// An object on one line, with its fields in the order in which they are added.
class JsonLine {
public:
    template <typename Value>
    JsonLine& add(std::string_view name, const Value& value) {
        return addJson(name, toJson(value));
    }
    JsonLine& addExtras(const UnknownFields& unknownFields);

    bool empty() const { return m_fields.empty(); }
    friend std::string toJson(const JsonLine& line) { return '{' + line.m_fields + '}'; }

private:
    JsonLine& addJson(std::string_view name, std::string_view json);

    std::string m_fields;
};

/// A file whose objects and lists have one member a line. The outermost object is open from the start.
class JsonWriter {
public:
    template <typename Value>
    void add(std::string_view name, const Value& value) {
        startField(name);
        m_text += toJson(value);
    }
    void addExtras(const UnknownFields& unknownFields);
    /// An entry of the open list.
    template <typename Value>
    void append(const Value& value) {
        startLine();
        m_text += toJson(value);
    }
    /// A whole list, with the line `lineOf(entry)` for each entry.
    template <typename Entries, typename LineOf>
    void addList(std::string_view name, const Entries& entries, const LineOf& lineOf) {
        openList(name);
        for (const auto& entry : entries) {
            append(lineOf(entry));
        }
        close();
    }
    void openObject(std::string_view name);
    /// Opens an object as an entry of the open list.
    void appendObject();
    void openList(std::string_view name);
    void close();
    /// Spares the copies, and the memory, that growing to this size would take.
    void reserve(std::size_t bytes) { m_text.reserve(bytes); }
    /// Bytes so far.
    std::size_t size() const { return m_text.size(); }
    /// Closes the outermost object, and gives up the text.
    std::string finish();

private:
    void startLine();
    void startField(std::string_view name);

    std::string m_text = "{";
    std::string m_closers = "}";
    bool m_justOpened = true;
};

} // namespace escarp
