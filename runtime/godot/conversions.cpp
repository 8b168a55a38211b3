#include "runtime/godot/conversions.h"

#include <cstring>

namespace escarp::gdextension {

using namespace godot;

namespace {

template <class Value>
Value readField(const void* record, const Field& field) {
    Value value{};
    std::memcpy(&value, static_cast<const std::byte*>(record) + field.offset, sizeof(Value));
    return value;
}

/// Null for a negative `rgb`.
Variant toColour(std::int64_t rgb) {
    return rgb < 0 ? Variant() : Variant(Color::hex(static_cast<std::uint32_t>(rgb) << 8U | 0xFFU));
}

Variant toVariant(escarp_level* level, const void* record, const Field& field) {
    switch (field.type) {
    case FieldType::Integer:
        return readField<std::int32_t>(record, field);
    case FieldType::Boolean:
        return readField<std::int32_t>(record, field) != 0;
    case FieldType::Number:
        return readField<double>(record, field);
    case FieldType::Id:
        return getString(level, readField<escarp_id>(record, field));
    case FieldType::Position:
        return toVector(readField<escarp_position>(record, field));
    case FieldType::Cell: {
        const auto position = readField<escarp_position>(record, field);
        return Vector2i(position.x, position.y);
    }
    case FieldType::Colour:
        return toColour(readField<std::int32_t>(record, field));
    case FieldType::Transform: {
        const auto m = readField<std::array<float, 12>>(record, field);
        return Transform3D(m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10], m[3], m[7], m[11]);
    }
    }
    return {};
}

template <class Column>
Column fillColumn(Records records, auto convert) {
    Column column;
    column.resize(static_cast<std::int64_t>(records.count));
    for (std::size_t index = 0; index < records.count; ++index) {
        column[static_cast<std::int64_t>(index)] = convert(records.data + index * records.stride);
    }
    return column;
}

} // namespace

escarp_id internString(escarp_level* level, const String& text) {
    return text.is_empty() ? 0 : escarp_intern_string(level, text.utf8().get_data());
}

String getString(escarp_level* level, escarp_id id) {
    return id == 0 ? String() : String::utf8(escarp_get_string(level, id));
}

Dictionary toDictionary(escarp_level* level, const void* record, std::span<const Field> fields) {
    Dictionary dictionary;
    for (const Field& field : fields) {
        dictionary[field.key] = toVariant(level, record, field);
    }
    return dictionary;
}

TypedArray<Dictionary> toDictionaries(escarp_level* level, Records records, std::span<const Field> fields) {
    return fillColumn<TypedArray<Dictionary>>(records,
                                              [&](const void* record) { return toDictionary(level, record, fields); });
}

Variant toColumn(escarp_level* level, Records records, const Field& field) {
    const auto convert = [&](const void* record) { return toVariant(level, record, field); };
    switch (field.type) {
    case FieldType::Integer:
        return fillColumn<PackedInt32Array>(records,
                                            [&](const void* record) { return readField<std::int32_t>(record, field); });
    case FieldType::Number:
        return fillColumn<PackedFloat64Array>(records,
                                              [&](const void* record) { return readField<double>(record, field); });
    case FieldType::Id:
        return fillColumn<PackedStringArray>(
            records, [&](const void* record) { return getString(level, readField<escarp_id>(record, field)); });
    case FieldType::Boolean:
        return fillColumn<TypedArray<bool>>(records, convert);
    case FieldType::Position:
        return fillColumn<TypedArray<Vector3i>>(records, convert);
    case FieldType::Cell:
        return fillColumn<TypedArray<Vector2i>>(records, convert);
    default:
        return fillColumn<Array>(records, convert);
    }
}

Dictionary toColumns(escarp_level* level, Records records, std::span<const Field> fields) {
    Dictionary columns;
    for (const Field& field : fields) {
        columns[field.key] = toColumn(level, records, field);
    }
    return columns;
}

Variant decodeValue(escarp_level* level, std::span<const escarp_property>& values) {
    const escarp_property& value = values.front();
    values = values.subspan(1);
    switch (value.type) {
    case ESCARP_VALUE_BOOLEAN:
        return value.integer != 0;
    case ESCARP_VALUE_INTEGER:
        return value.integer;
    case ESCARP_VALUE_NUMBER:
        return value.number;
    case ESCARP_VALUE_TEXT:
        return getString(level, value.text);
    case ESCARP_VALUE_COLOUR:
        return toColour(value.integer);
    case ESCARP_VALUE_POSITION:
        return toVector(value.position);
    case ESCARP_VALUE_REFERENCE: {
        Dictionary reference;
        reference["kind"] = value.integer;
        reference["id"] = getString(level, value.text);
        return reference;
    }
    case ESCARP_VALUE_LIST: {
        Array items;
        for (std::int64_t index = 0; index < value.integer; ++index) {
            items.push_back(decodeValue(level, values));
        }
        return items;
    }
    default:
        return {};
    }
}

std::optional<escarp_property> encodeValue(escarp_level* level, const Variant& value) {
    escarp_property property{};
    switch (value.get_type()) {
    case Variant::NIL:
        return property;
    case Variant::BOOL:
    case Variant::INT:
        property.type = value.get_type() == Variant::BOOL ? ESCARP_VALUE_BOOLEAN : ESCARP_VALUE_INTEGER;
        property.integer = value;
        return property;
    case Variant::FLOAT:
        property.type = ESCARP_VALUE_NUMBER;
        property.number = value;
        return property;
    case Variant::STRING:
    case Variant::STRING_NAME:
        property.type = ESCARP_VALUE_TEXT;
        property.text = internString(level, value);
        return property;
    case Variant::COLOR:
        property.type = ESCARP_VALUE_COLOUR;
        property.integer = static_cast<Color>(value).clamp().to_rgba32() >> 8U;
        return property;
    case Variant::VECTOR3I:
        property.type = ESCARP_VALUE_POSITION;
        property.position = toPosition(value);
        return property;
    case Variant::DICTIONARY: {
        const Dictionary reference = value;
        property.type = ESCARP_VALUE_REFERENCE;
        property.integer = reference.get("kind", static_cast<int>(ESCARP_KIND_ENTITY));
        property.text = internString(level, reference.get("id", ""));
        return reference.has("id") ? std::optional(property) : std::nullopt;
    }
    default:
        return std::nullopt;
    }
}

} // namespace escarp::gdextension
