#pragma once

#include "runtime/c/escarp.h"

#include <godot_cpp/variant/typed_array.hpp>
#include <godot_cpp/variant/variant.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <span>

namespace escarp::gdextension {

inline escarp_position toPosition(const godot::Vector3i& position) {
    return {position.x, position.y, position.z};
}
inline godot::Vector3i toVector(const escarp_position& position) {
    return {position.x, position.y, position.layer};
}
escarp_id internString(escarp_level* level, const godot::String& text);
godot::String getString(escarp_level* level, escarp_id id);

enum class FieldType { Integer, Boolean, Number, Id, Position, Cell, Colour, Transform };

/// A member of a struct of escarp.h, and its key in a Dictionary.
struct Field {
    const char* key{};
    std::size_t offset{};
    FieldType type{};
};
#define ESCARP_FIELD(record, member, type)                                                                             \
    Field {                                                                                                            \
        #member, offsetof(record, member), FieldType::type                                                             \
    }
#define ESCARP_COLUMN(key, record, member, type)                                                                       \
    Field {                                                                                                            \
        key, offsetof(record, member), FieldType::type                                                                 \
    }

/// Consecutive structs of `stride` bytes.
struct Records {
    const std::byte* data{};
    std::size_t stride{};
    std::size_t count{};

    template <class Record>
    Records(std::span<const Record> records)
        : data(std::as_bytes(records).data()), stride(sizeof(Record)), count(records.size()) {}
};

godot::Dictionary toDictionary(escarp_level* level, const void* record, std::span<const Field> fields);
godot::TypedArray<godot::Dictionary> toDictionaries(escarp_level* level, Records records,
                                                    std::span<const Field> fields);
/// One field of every record: a packed array where Godot has one for the type, and otherwise a typed Array.
godot::Variant toColumn(escarp_level* level, Records records, const Field& field);
godot::Dictionary toColumns(escarp_level* level, Records records, std::span<const Field> fields);

/// Removes the first value from `values`, with its items if it is a list.
godot::Variant decodeValue(escarp_level* level, std::span<const escarp_property>& values);
/// Nothing if no property has the type of `value`. The caller encodes the items of a list.
std::optional<escarp_property> encodeValue(escarp_level* level, const godot::Variant& value);

} // namespace escarp::gdextension
