#include "app/localization/rule_text.h"

#include "app/localization/localization.h"

namespace escarp {
namespace {

template <typename Type>
QString translateDefaultName(const Type& type, const SharedList<Type>& defaultTypes) {
    const Type* const original = findById(defaultTypes, type.id);
    return original != nullptr && original->name == type.name ? coreText(type.name) : toQString(type.name);
}

} // namespace

QString getDisplayName(const ObjectType& type) {
    return translateDefaultName(type, getDefaultObjectTypes());
}

QString getDisplayName(const PropType& type) {
    return translateDefaultName(type, getDefaultPropTypes());
}

QString getDisplayDescription(const PropertyDeclaration& declaration) {
    const std::string& description = declaration.description;
    const bool isBuiltin = std::ranges::any_of(getDefaultObjectTypes(), [&](const ObjectType& type) {
        return std::ranges::contains(type.properties, description, &PropertyDeclaration::description);
    });
    return isBuiltin ? coreText(description) : toQString(description);
}

} // namespace escarp
