#include "core/formats/json/json_writing.h"

#include "core/formats/json/json_cursor.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace escarp {

std::string toJson(std::string_view text) {
    // Nearly every key and id needs no escape, and the library's serializer costs far more than the copy.
    if (countLeadingCharacters(text, isVerbatimInJson) == text.size()) {
        return std::string("\"").append(text) += '"';
    }
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string toJson(double number) {
    return nlohmann::json(number).dump();
}

RawJson colourJson(Colour colour) {
    // The leading 1 keeps the zeros, and makes way for the sign.
    std::string text = "\"#000000\"";
    std::to_chars(&text[1], &text[8], 0x1000000U | (colour & 0xffffffU), 16);
    text[1] = '#';
    return {text};
}

std::string toJson(Place place) {
    return toJson(place.layer == 0 ? std::vector{place.x, place.y} : std::vector{place.x, place.y, place.layer});
}

std::string toJson(const EntityReference& reference) {
    return reference.empty() ? "null" : toJson(JsonLine().add(reference.type.text, reference.id));
}

RawJson propertyJson(const PropertyValue& property) {
    const auto json = []<typename Value>(const Value& value) -> std::string {
        if constexpr (std::is_same_v<Value, ColourValue>) {
            return toJson(JsonLine().add("colour", colourJson(value.rgb)));
        } else if constexpr (std::is_same_v<Value, Place>) {
            return toJson(JsonLine().add("position", value));
        } else if constexpr (std::is_same_v<Value, PropertyList>) {
            std::vector<RawJson> items;
            std::ranges::transform(value.items, std::back_inserter(items), propertyJson);
            return toJson(items);
        } else if constexpr (std::is_same_v<Value, UnknownValue>) {
            return value.json;
        } else if constexpr (std::is_same_v<Value, std::monostate>) {
            return "null";
        } else if constexpr (std::is_same_v<Value, double>) {
            return toJson(value == 0 ? 0.0 : value); // -0 equals 0, so it has the same bytes.
        } else {
            return toJson(value);
        }
    };
    return {std::visit(json, property)};
}

std::string toJson(const Properties& properties) {
    JsonLine line;
    for (const auto& [name, value] : properties) {
        line.add(name, propertyJson(value));
    }
    return toJson(line);
}

JsonLine& JsonLine::addJson(std::string_view name, std::string_view json) {
    m_fields.append(empty() ? "" : ", ").append(toJson(name)).append(": ").append(json);
    return *this;
}

JsonLine& JsonLine::addExtras(const UnknownFields& unknownFields) {
    for (const auto& [name, json] : unknownFields) {
        addJson(name, json);
    }
    return *this;
}

void JsonWriter::addExtras(const UnknownFields& unknownFields) {
    for (const auto& [name, json] : unknownFields) {
        add(name, RawJson{json});
    }
}

void JsonWriter::openObject(std::string_view name) {
    add(name, RawJson{"{"});
    m_closers += '}';
    m_justOpened = true;
}

void JsonWriter::appendObject() {
    append(RawJson{"{"});
    m_closers += '}';
    m_justOpened = true;
}

void JsonWriter::openList(std::string_view name) {
    add(name, RawJson{"["});
    m_closers += ']';
    m_justOpened = true;
}

void JsonWriter::close() {
    if (!m_justOpened) {
        m_text.append("\n").append(2 * (m_closers.size() - 1), ' ');
    }
    m_text += m_closers.back();
    m_closers.pop_back();
    m_justOpened = false;
}

std::string JsonWriter::finish() {
    close();
    m_text += '\n';
    return std::move(m_text);
}

void JsonWriter::startLine() {
    m_text.append(m_justOpened ? "\n" : ",\n").append(2 * m_closers.size(), ' ');
    m_justOpened = false;
}

void JsonWriter::startField(std::string_view name) {
    startLine();
    m_text.append(toJson(name)).append(": ");
}

} // namespace escarp
