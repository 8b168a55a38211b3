#pragma once

#include "core/model/rules.h"

#include <QString>

/// The default entity types and prop types are stored in English, and shown in the designer's language.
namespace escarp {

/// `type.name`, translated if it is still that of the default type with `type.id`.
QString getDisplayName(const ObjectType& type);
QString getDisplayName(const PropType& type);
/// `declaration.description`, translated if a default entity type has it.
QString getDisplayDescription(const PropertyDeclaration& declaration);

/// A copy of `types` in which each has its display name.
template <typename Type>
std::vector<Type> translateBuiltinNames(const SharedList<Type>& types) {
    std::vector<Type> translated = types;
    for (Type& type : translated) {
        type.name = getDisplayName(type).toStdString();
    }
    return translated;
}

} // namespace escarp
