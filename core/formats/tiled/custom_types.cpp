#include "core/formats/tiled/custom_types.h"

#include "core/base/cause.h"
#include "core/formats/json/json_reading.h"
#include "core/formats/text_lines.h"
#include "core/formats/tiled/property_values.h"
#include "core/formats/tiled/tileset_reader.h"
#include "core/formats/tiled/tilesets.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace escarp::tiled {
namespace {

/// The paths from the map to the files that define types, in the nearest directory that has any. The search ends at
/// the root of a repository.
std::vector<std::string> findTypeFiles(const ReadContext& context) {
    constexpr int maxAncestorCount = 8;
    constexpr auto standaloneNames = wordList("propertytypes.json", "objecttypes.xml", "objecttypes.json");
    std::vector<std::string> standalonePaths;
    std::string directory;
    for (int depth = 0; depth <= maxAncestorCount; ++depth, directory += "../") {
        const std::vector<std::string> names = context.listDirectory(directory);
        const bool hasNearerFiles = !standalonePaths.empty();
        for (const std::string& name : names) {
            if (lowered(name).ends_with(".tiled-project")) {
                standalonePaths.insert(standalonePaths.begin(), directory + name);
                return standalonePaths;
            }
            if (!hasNearerFiles && std::ranges::contains(standaloneNames, lowered(name))) {
                standalonePaths.push_back(directory + name);
            }
        }
        if (std::ranges::contains(names, ".git")) {
            break;
        }
    }
    return standalonePaths;
}

std::string getJsonText(const nlohmann::json& object, const char* key) {
    const auto field = object.find(key);
    return field != object.end() && field->is_string() ? field->get<std::string>() : std::string();
}

const nlohmann::json& getJsonField(const nlohmann::json& object, const char* key) {
    static const nlohmann::json missing;
    const auto field = object.find(key);
    return field != object.end() ? *field : missing;
}

void appendTypedJsonValue(pugi::xml_node property, const nlohmann::json& entry);

/// Makes `property` the TMX form of `value`. An empty `type` follows from the JSON type.
void appendJsonValue(pugi::xml_node property, const nlohmann::json& value, std::string type) {
    if (value.is_object()) {
        type = "class";
        pugi::xml_node members = property.append_child("properties");
        for (const auto& [name, memberValue] : value.items()) {
            pugi::xml_node member = members.append_child("property");
            member.append_attribute("name") = name.c_str();
            appendJsonValue(member, memberValue, {});
        }
    } else if (value.is_array()) {
        type = "list";
        for (const nlohmann::json& item : value) {
            item.contains("value") ? appendTypedJsonValue(property.append_child("item"), item)
                                   : appendJsonValue(property.append_child("item"), item, {});
        }
    } else if (!value.is_null()) {
        property.append_attribute("value") = (value.is_string() ? value.get<std::string>() : value.dump()).c_str();
        if (type.empty() && value.is_number()) {
            type = value.is_number_float() ? "float" : "int";
        } else if (type.empty() && value.is_boolean()) {
            type = "bool";
        }
    }
    property.append_attribute("type") = type.c_str();
}

/// `entry` has a `type`, a `value`, and perhaps a custom type.
void appendTypedJsonValue(pugi::xml_node property, const nlohmann::json& entry) {
    property.append_attribute("propertytype") =
        getJsonText(entry, entry.contains("propertyType") ? "propertyType" : "propertytype").c_str();
    appendJsonValue(property, getJsonField(entry, "value"), getJsonText(entry, "type"));
}

EnumType readEnumType(const nlohmann::json& entry) {
    EnumType type{.isStoredAsInteger = getJsonText(entry, "storageType") == "int",
                  .isFlags = getJsonField(entry, "valuesAsFlags") == true};
    for (const nlohmann::json& value : getJsonField(entry, "values")) {
        type.values.push_back(value.is_string() ? value.get<std::string>() : value.dump());
    }
    return type;
}

void setMember(ClassType& type, const std::string& key, std::optional<PropertyDeclaration> declaration,
               const std::optional<PropertyValue>& value) {
    const auto existing = std::ranges::find(type.declarations, key, &PropertyDeclaration::key);
    if (existing != type.declarations.end() && declaration) {
        *existing = std::move(*declaration);
    } else if (existing != type.declarations.end()) {
        type.declarations.erase(existing);
    } else if (declaration && std::ssize(type.declarations) < limits::declarations) {
        type.declarations.push_back(std::move(*declaration));
    }
    if (value && (type.defaults.contains(key) || std::ssize(type.defaults) < limits::declarations)) {
        type.defaults[key] = *value;
    }
}

} // namespace

CustomTypes::CustomTypes(const ReadContext& context, std::vector<Diagnostic>& warnings) {
    const auto tryReadFile = [&](const std::string& path) {
        const auto namedPath = catchFormatError([&] { return readFile(path, context); });
        if (!namedPath) {
            warnings.push_back(withCause(
                {"types-not-read", ESCARP_TR("the custom types in \"%1\" cannot be read"), {path}}, namedPath.error()));
        }
        return namedPath.value_or("");
    };
    for (const std::string& path : findTypeFiles(context)) {
        if (const std::string namedPath = tryReadFile(path); !namedPath.empty()) {
            tryReadFile(namedPath);
        }
    }
    std::map<const ClassType*, bool> visited;
    for (auto& [name, type] : m_classes) {
        resolveMembers(type, visited);
    }
}

std::string CustomTypes::readFile(const std::string& path, const ReadContext& context) {
    Source& source = m_sources.emplace_back(valueOrThrow(context.resolve(path)));
    if (source.bytes.starts_with("\xEF\xBB\xBF")) {
        source.bytes.erase(0, 3);
    }
    const bool isXml = trimmed(source.bytes).starts_with('<');
    const File& file = source.file.emplace(isXml ? std::string_view(source.bytes) : "<types/>", path);
    for (const Element entry : file.root().children("objecttype")) {
        if (!m_classes.contains(entry.text("name"))) {
            pugi::xml_node members =
                addClass(source, entry.text("name"), entry.text("color")).definition.node.first_child();
            for (const Element member : entry.children("property")) {
                members.append_copy(member.node).attribute("default").set_name("value");
            }
        }
    }
    if (isXml) {
        return {};
    }
    const JsonDocument document(source.bytes);
    const nlohmann::json& root = document.root();
    for (const nlohmann::json& entry : root.is_array() ? root : getJsonField(root, "propertyTypes")) {
        const std::string name = getJsonText(entry, "name");
        if (entry.contains("values") && getJsonText(entry, "type") != "class") {
            m_enums.try_emplace(name, readEnumType(entry));
        } else if (!name.empty() && !m_classes.contains(name)) {
            ClassType& type = addClass(source, name, getJsonText(entry, "color"));
            // Tiled 1.8 has no `useAs`, and its classes are only for properties. Object types have `properties`.
            type.isForObjects = entry.contains("properties") ||
                                std::ranges::any_of(getJsonField(entry, "useAs"),
                                                    [](const nlohmann::json& use) { return use == "object"; });
            for (const nlohmann::json& member :
                 getJsonField(entry, entry.contains("members") ? "members" : "properties")) {
                pugi::xml_node property = type.definition.node.first_child().append_child("property");
                property.append_attribute("name") = getJsonText(member, "name").c_str();
                appendTypedJsonValue(property, member);
            }
        }
    }
    const std::string objectTypesName = getJsonText(root, "objectTypesFile");
    return objectTypesName.empty() ? objectTypesName : file.pathTo(objectTypesName);
}

ClassType& CustomTypes::addClass(Source& source, const std::string& name, const std::string& colour) {
    if (std::ssize(m_classes) >= limits::objectTypes) {
        throwFormatError("count-limit", ESCARP_TR("a list has more than %1 entries"),
                         {std::to_string(limits::objectTypes)});
    }
    pugi::xml_node definition = source.definitions.append_child("class");
    definition.append_child("properties");
    return m_classes[name] = {
               .name = name,
               .colour = parseArgbColour(colour).transform([](std::uint32_t argb) { return argb & 0xffffffU; }),
               .definition = {definition, &*source.file}};
}

void CustomTypes::resolveMembers(ClassType& type, std::map<const ClassType*, bool>& visited) {
    if (!visited.emplace(&type, false).second) {
        return;
    }
    visitProperties(type.definition, *this, [&](const std::string& key, const TypedProperty& property) {
        if (property.type != "class") {
            const std::optional<PropertyValue> value = readPropertyValue(property, {*this});
            setMember(type, key, declareProperty(key, property, *this), value);
            return;
        }
        const auto nested = m_classes.find(property.customType);
        if (nested == m_classes.end()) {
            return;
        }
        resolveMembers(nested->second, visited);
        if (!visited.at(&nested->second)) {
            return; // The member is circular, and Tiled removes it too.
        }
        for (PropertyDeclaration declaration : nested->second.declarations) {
            declaration.key.insert(0, key + '.');
            if (findDeclaration(type.declarations, declaration.key) == nullptr) {
                setMember(type, declaration.key, declaration, {});
            }
        }
        for (const auto& [name, value] : nested->second.defaults) {
            if (std::ssize(type.defaults) < limits::declarations) {
                type.defaults.emplace(std::string(key).append(".").append(name), value);
            }
        }
    });
    visited[&type] = true;
}

const EnumType* CustomTypes::findEnum(std::string_view name) const {
    const auto found = m_enums.find(name);
    return found != m_enums.end() && !name.empty() ? &found->second : nullptr;
}

const ClassType* CustomTypes::findClass(std::string_view name) const {
    const auto found = m_classes.find(name);
    return found != m_classes.end() && !name.empty() ? &found->second : nullptr;
}

const Properties& CustomTypes::getClassDefaults(std::string_view name) const {
    static const Properties none;
    const ClassType* const type = findClass(name);
    return type != nullptr ? type->defaults : none;
}

Properties CustomTypes::resolveProperties(Element owner) const {
    const Properties& defaults =
        getClassDefaults(owner.is("tile") || owner.is("object") ? classOf(owner) : owner.text("class"));
    Properties properties = readProperties({&owner, 1}, {*this}, defaults);
    properties.insert(defaults.begin(), defaults.end());
    return properties;
}

} // namespace escarp::tiled
