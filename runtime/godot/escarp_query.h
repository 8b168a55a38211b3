#pragma once

#include "runtime/godot/conversions.h"

#include <godot_cpp/classes/ref.hpp>
#include <godot_cpp/classes/ref_counted.hpp>

namespace escarp::gdextension {

/// An escarp_query with strings for ids, so that it is independent of a level. EscarpQuery.xml documents it.
class EscarpQuery : public godot::RefCounted {
    GDCLASS(EscarpQuery, godot::RefCounted) // NOLINT(modernize-use-auto): in the macro.

public:
    godot::String unit{};
    godot::String unitType{};
    godot::String team{};
    std::optional<godot::Vector3i> from{};
    std::int32_t flags{};
    std::int32_t turns{};
    double move = -1;
    double spent{};

    static godot::Ref<EscarpQuery> createForUnit(const godot::String& id) {
        const godot::Ref<EscarpQuery> query = memnew(EscarpQuery);
        query->unit = id;
        return query;
    }

    static godot::Ref<EscarpQuery> createForUnitType(const godot::String& id, const godot::Vector3i& start) {
        const godot::Ref<EscarpQuery> query = memnew(EscarpQuery);
        query->unitType = id;
        query->from = start;
        return query;
    }

    escarp_query toNative(escarp_level* level) const {
        return {.unit = internString(level, unit),
                .unit_type = internString(level, unitType),
                .team = internString(level, team),
                .from = toPosition(from.value_or(godot::Vector3i())),
                .flags = flags | (from ? ESCARP_QUERY_FROM : 0),
                .turns = turns,
                .move = getNativeMove(),
                .spent = spent};
    }

protected:
    static void _bind_methods(); // NOLINT(readability-identifier-naming): GDCLASS calls it by this name.

private:
    /// The default, -1, is 0 in escarp_query, so no points is a value that rounds to 0.
    double getNativeMove() const {
        if (move == -1) {
            return 0;
        }
        return move == 0 ? 1e-300 : move;
    }

    template <auto Member, class Value>
    Value getMember() const {
        return this->*Member;
    }
    template <auto Member, class Value>
    void setMember(const Value& value) {
        this->*Member = value;
    }
    template <auto Member, class Value>
    static void bindMember(const godot::String& name);

    /// Vector3i.MIN stands for the unit's own position.
    static godot::Vector3i getUnsetPosition() { return {INT32_MIN, INT32_MIN, INT32_MIN}; }
    godot::Vector3i getFrom() const { return from.value_or(getUnsetPosition()); }
    void setFrom(const godot::Vector3i& start) {
        from = start == getUnsetPosition() ? std::nullopt : std::optional(start);
    }
};

} // namespace escarp::gdextension
