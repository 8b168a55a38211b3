#pragma once

#include "core/model/entity_definition.h"

#include <type_traits>

/// Converts between the members of a built-in entity struct and `EntityValue`.
namespace escarp::binding {

template <typename Member>
EntityValue toValue(const Member& member) {
    if constexpr (std::is_enum_v<Member> || (std::is_integral_v<Member> && !std::is_same_v<Member, bool>)) {
        return static_cast<int>(member);
    } else {
        return member;
    }
}
template <typename Tag>
EntityValue toValue(const Id<Tag>& id) {
    return id.text;
}
template <typename Tag>
EntityValue toValue(const std::vector<Id<Tag>>& ids) {
    IdList texts;
    for (const Id<Tag>& id : ids) {
        texts.push_back(id.text);
    }
    return texts;
}
template <typename Member>
EntityValue toValue(const std::optional<Member>& member) {
    return member ? toValue(*member) : EntityValue();
}

template <typename Member>
void assignValue(Member& member, EntityValue value) {
    if constexpr (std::is_enum_v<Member> || (std::is_integral_v<Member> && !std::is_same_v<Member, bool>)) {
        member = static_cast<Member>(std::get<int>(value));
    } else {
        member = std::get<Member>(std::move(value));
    }
}
template <typename Tag>
void assignValue(Id<Tag>& id, EntityValue value) {
    id.text = std::get<std::string>(std::move(value));
}
template <typename Tag>
void assignValue(std::vector<Id<Tag>>& ids, EntityValue value) {
    ids.clear();
    for (std::string& text : std::get<IdList>(value)) {
        ids.push_back({std::move(text)});
    }
}
template <typename Member>
void assignValue(std::optional<Member>& member, EntityValue value) {
    member.reset();
    if (!std::holds_alternative<std::monostate>(value)) {
        assignValue(member.emplace(), std::move(value));
    }
}

/// `MemberPath` leads from `Struct` to the member: `bindMember<Lane, &Lane::wave, &Wave::count>()`.
template <typename Struct, auto... MemberPath>
MemberBinding bindMember() {
    return {[](const Entity& entity) { return toValue((entity.as<Struct>().*....*MemberPath)); },
            [](Entity& entity, EntityValue value) {
                assignValue((entity.asMutable<Struct>().*....*MemberPath), std::move(value));
            },
            [](const Entity& entity) -> std::span<const Place> {
                const auto& member = (entity.as<Struct>().*....*MemberPath);
                if constexpr (std::is_same_v<decltype(member), const Place&>) {
                    return {&member, 1};
                } else if constexpr (std::is_same_v<decltype(member), const PlaceList&>) {
                    return member;
                } else {
                    return {};
                }
            }};
}

} // namespace escarp::binding
