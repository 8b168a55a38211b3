#pragma once

#include "app/panels/forms/member_fields.h"
#include "app/panels/forms/value_fields.h"

/// The forms of an entity type and of a prop type. Their keys start with `type.` or `effect.`.
namespace escarp {

/// Receives the id of a type that a command has added, or of the one that replaces a deleted type.
using TypeSelector = std::function<void(const std::string& id)>;

/// Its appearance and placement, then `createBehaviourFields`, then the commands that restore and delete it.
Form::Fields createObjectTypeFields(const ValueContext& context, const ObjectType& type, const TypeSelector& select);
/// Its interaction and its effects.
Form::Fields createBehaviourFields(const ValueContext& context, const ObjectType& type);
/// Its appearance, and the command that deletes it.
Form::Fields createPropTypeFields(DocumentManager& documents, const PropType& type, const TypeSelector& select);
/// Its effect on movement and sight.
Form::Fields createPropRuleFields(DocumentManager& documents, const PropType& type);

MemberFields<ObjectType> createObjectTypeMembers(DocumentManager& documents, const ObjectType& type);

} // namespace escarp
