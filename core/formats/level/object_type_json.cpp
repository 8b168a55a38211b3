#include "core/formats/level/object_type_json.h"

#include "core/formats/level/rules_json.h"

namespace escarp {
namespace {

constexpr int objectTypesVersion = 3;

// Each of these calls `visit(name, member)` for the fields that a file omits at their default value.
constexpr auto visitDeclarationFields = [](const auto& visit) {
    visit("list", &PropertyDeclaration::isList);
    visit("min", &PropertyDeclaration::min);
    visit("max", &PropertyDeclaration::max);
    visit("options", &PropertyDeclaration::options);
    visit("target", &PropertyDeclaration::target);
    visit("description", &PropertyDeclaration::description);
};
constexpr auto visitInteractionFields = [](const auto& visit) {
    visit("kind", &Interaction::kind);
    visit("state", &Interaction::stateKey);
    visit("lock", &Interaction::lockKey);
    visit("sealed", &Interaction::sealedKey);
    visit("targets", &Interaction::targetsKey);
    visit("health", &Interaction::healthKey);
    visit("holder", &Interaction::holderKey);
};
constexpr auto visitEffectFields = [](const auto& visit) {
    visit("when", &ObjectEffect::conditionKey);
    visit("is", &ObjectEffect::conditionValue);
    visit("blocksSight", &ObjectEffect::blocksSight);
};
constexpr auto visitObjectTypeFields = [](const auto& visit) {
    visit("icon", &ObjectType::icon);
    visit("shape", &ObjectType::shape);
    visit("placement", &ObjectType::placement);
    visit("fitsWalls", &ObjectType::fitsWalls);
    visit("footprint", &ObjectType::footprint);
    visit("exported", &ObjectType::isExported);
};
constexpr auto visitDeclarationLists = [](const auto& visit) {
    visit("terrainProperties", &Rules::terrainProperties);
    visit("unitTypeProperties", &Rules::unitTypeProperties);
    visit("levelProperties", &Rules::levelProperties);
};

JsonLine writeDeclarationLine(const PropertyDeclaration& declaration) {
    JsonLine line = JsonLine().add("name", declaration.key).add("type", declaration.kind);
    if (declaration.defaultValue) {
        line.add("default", propertyJson(*declaration.defaultValue));
    }
    return addNonDefaultFields(line, declaration, visitDeclarationFields).addExtras(declaration.unknownFields);
}

PropertyDeclarations readDeclarations(const JsonValue& list) {
    PropertyDeclarations declarations;
    for (const JsonValue& value : list.list()) {
        JsonObject fields(value);
        PropertyDeclaration& declaration = declarations.emplace_back();
        declaration.key = fields.get("name").text();
        fields.get("type").readInto(declaration.kind);
        if (const auto defaultValue = fields.find("default")) {
            defaultValue->readInto(declaration.defaultValue.emplace());
        }
        readOptionalFields(fields, declaration, visitDeclarationFields);
        declaration.unknownFields = fields.rest();
    }
    return declarations;
}

void readObjectType(JsonObject& fields, ObjectType& type) {
    fields.read("colour", type.colour);
    readOptionalFields(fields, type, visitObjectTypeFields);
    if (const auto properties = fields.find("properties")) {
        type.properties = readDeclarations(*properties);
    }
    for (const JsonValue& value : fields.listOrNone("effects")) {
        JsonObject effectFields(value);
        ObjectEffect& effect = type.effects.emplace_back();
        readOptionalFields(effectFields, effect, visitEffectFields);
        effect.traversal = readPassages(effectFields);
        effect.unknownFields = effectFields.rest();
    }
    if (const auto interaction = fields.find("interaction")) {
        JsonObject interactionFields(*interaction);
        readOptionalFields(interactionFields, type.interaction, visitInteractionFields);
        type.interaction.unknownFields = interactionFields.rest();
    }
}

} // namespace

JsonLine writeObjectTypeLine(const ObjectType& type) {
    JsonLine line = namedLine(type).add("colour", colourJson(type.colour));
    addNonDefaultFields(line, type, visitObjectTypeFields);
    std::vector<JsonLine> declarations;
    std::ranges::transform(type.properties, std::back_inserter(declarations), writeDeclarationLine);
    line.add("properties", declarations);
    std::vector<JsonLine> effects;
    for (const ObjectEffect& effect : type.effects) {
        addPassages(addNonDefaultFields(effects.emplace_back(), effect, visitEffectFields), effect.traversal);
        effects.back().addExtras(effect.unknownFields);
    }
    if (!effects.empty()) {
        line.add("effects", effects);
    }
    JsonLine interaction;
    addNonDefaultFields(interaction, type.interaction, visitInteractionFields)
        .addExtras(type.interaction.unknownFields);
    if (!interaction.empty()) {
        line.add("interaction", interaction);
    }
    return line.addExtras(type.unknownFields);
}

void addObjectTypeFields(JsonWriter& writer, const Rules& rules) {
    if (rules.objectTypes != getDefaultObjectTypes()) {
        writer.addList("entityTypes", rules.objectTypes, writeObjectTypeLine);
    }
    visitDeclarationLists([&](std::string_view name, auto member) {
        if (!(rules.*member).empty()) {
            writer.addList(name, rules.*member, writeDeclarationLine);
        }
    });
}

void readObjectTypeFields(JsonObject& object, Rules& rules) {
    if (const auto types = object.findAdded("entityTypes", objectTypesVersion)) {
        rules.objectTypes = readNamedEntries<ObjectType>(*types, readObjectType);
    }
    visitDeclarationLists([&](std::string_view name, auto member) {
        if (const auto list = object.findAdded(name, objectTypesVersion)) {
            rules.*member = readDeclarations(*list);
        }
    });
}

} // namespace escarp
