#include "core/model/object_type_validation.h"

#include <cmath>
#include <set>

namespace escarp {
namespace {

void validateDeclarations(Validator& validator, const std::string& owner, const PropertyDeclarations& declarations) {
    validator.checkCount(owner, declarations.size(), limits::declarations);
    std::set<std::string_view> keys;
    for (const PropertyDeclaration& declaration : declarations) {
        validator.enterEntry(owner + '[' + declaration.key + ']');
        if (declaration.key.empty()) {
            validator.addError("empty-id", ESCARP_TR("a property has no name"), {});
        } else if (!keys.insert(declaration.key).second) {
            validator.addError("duplicate-id", ESCARP_TR("the property \"%1\" is listed twice"), {declaration.key});
        }
        const double min = declaration.min.value_or(declaration.max.value_or(0));
        const double max = declaration.max.value_or(min);
        if (!std::isfinite(min) || !std::isfinite(max) || min > max) {
            validator.addError("out-of-range", ESCARP_TR("min and max must be finite, and min at most max"), {});
        }
        if (declaration.defaultValue) {
            validator.checkValue(declaration.key, *declaration.defaultValue);
        }
    }
}

void validatePropTypes(Validator& validator, const Rules& rules) {
    validator.checkCount("propTypes", rules.propTypes.size(), limits::propTypes);
    validator.checkIds("propTypes", rules.propTypes);
    for (const PropType& type : rules.propTypes) {
        validator.enterEntry("propTypes[" + type.id.text + ']');
        if (type.id.text == noPropName) {
            validator.addError("bad-id", ESCARP_TR("the id \"%1\" is reserved"), {type.id.text});
        }
        validator.checkTraversal(type.traversal, false);
    }
}

} // namespace

void validateObjectTypes(Validator& validator, const Rules& rules) {
    validator.checkCount("entityTypes", rules.objectTypes.size(), limits::objectTypes);
    validator.checkIds("entityTypes", rules.objectTypes);
    for (const ObjectType& type : rules.objectTypes) {
        const std::string entry = "entityTypes[" + type.id.text + ']';
        validator.enterEntry(entry);
        validator.checkRange("footprint", type.footprint, 1, limits::footprint);
        validator.checkRange("effects", std::ssize(type.effects), 0, limits::objectEffects);
        for (const ObjectEffect& effect : type.effects) {
            validator.checkTraversal(effect.traversal, type.placement == Placement::Edge);
            validator.checkValue(effect.conditionKey, effect.conditionValue);
        }
        validateDeclarations(validator, entry + ".properties", type.properties);
    }
    validatePropTypes(validator, rules);
    validateDeclarations(validator, "terrainProperties", rules.terrainProperties);
    validateDeclarations(validator, "unitTypeProperties", rules.unitTypeProperties);
    validateDeclarations(validator, "levelProperties", rules.levelProperties);
}

} // namespace escarp
