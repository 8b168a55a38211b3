#pragma once

#include "core/formats/tiled/art_mapping.h"
#include "core/formats/tiled/custom_types.h"

#include <span>

/// Converts Tiled's typed properties to those of a level. The members of a class are named `outer.inner`.
namespace escarp::tiled {

/// A `property` or a list's `item`. JSON omits the types of class members, which then come from the class.
struct TypedProperty {
    Element element{};
    std::string type{}; ///< Never empty.
    std::string customType{};

    /// `declaration` is the member of the enclosing class with the same name, and need not exist.
    static TypedProperty create(Element element, Element declaration = {});
};

struct PropertyContext {
    const CustomTypes& types;
    /// The entity of the object with this id. Without it, object references are read as integers.
    std::function<EntityReference(int objectId)> findEntity{};
};

using PropertyVisitor = std::function<void(const std::string& key, const TypedProperty& property)>;
/// Visits each property of `owner`, and one of the type `class` before its members.
void visitProperties(Element owner, const CustomTypes& types, const PropertyVisitor& visit);

/// An enum gives the name of its value, or a list of names if it has flags. A nested list or a class within a list
/// gives an `UnknownValue`. None for an unset colour.
std::optional<PropertyValue> readPropertyValue(const TypedProperty& property, const PropertyContext& context);
/// The properties of `owners`, of which earlier ones override later ones. Members that a class-typed property omits
/// have their default values, unless they are keys of `declaredDefaults`.
Properties readProperties(std::span<const Element> owners, const PropertyContext& context,
                          const Properties& declaredDefaults = {});
/// With the property's value as the default. None for a list that is empty or has mixed types.
std::optional<PropertyDeclaration> declareProperty(const std::string& key, const TypedProperty& property,
                                                   const CustomTypes& types);

} // namespace escarp::tiled
