#include "core/formats/tiled/property_writer.h"

#include "core/formats/tiled/tileset_reader.h"

#include <format>
#include <utility>

namespace escarp::tiled {
namespace {

/// The class-typed properties that enclose a key, from the outermost, and then the property itself.
struct PropertyPath {
    std::vector<TypedProperty> classes{};
    std::string name{};
    TypedProperty model{}; ///< From the first owner that has it.
};

PropertyPath findPropertyPath(std::vector<Element> owners, std::string key, const CustomTypes& types) {
    PropertyPath path;
    Element classDefinition;
    const auto findModel = [&](const std::string& name) {
        for (const Element owner : owners) {
            if (const Element property = findProperty(owner, name); property.exists()) {
                return TypedProperty::create(property, findProperty(classDefinition, name));
            }
        }
        return TypedProperty{};
    };
    for (std::size_t dot = key.find('.'); dot != std::string::npos && !findModel(key).element.exists();) {
        const std::string name = key.substr(0, dot);
        const TypedProperty outer = findModel(name);
        if (outer.type != "class") {
            dot = key.find('.', dot + 1);
            continue;
        }
        path.classes.push_back(outer);
        for (Element& owner : owners) {
            owner = findProperty(owner, name);
        }
        const ClassType* const type = types.findClass(outer.customType);
        classDefinition = type != nullptr ? type->definition : Element{};
        owners.push_back(classDefinition);
        key.erase(0, dot + 1);
        dot = key.find('.');
    }
    path.model = findModel(key);
    path.name = std::move(key);
    return path;
}

/// None if `value` is no value of `type`.
std::optional<std::string> encodeEnumValue(const EnumType& type, const PropertyValue& value, bool isInteger) {
    const auto* const flags = std::get_if<PropertyList>(&value);
    if (type.isFlags != (flags != nullptr)) {
        return std::nullopt;
    }
    std::int64_t integer = 0;
    std::string text;
    for (const PropertyValue& item : flags != nullptr ? std::span(flags->items) : std::span(&value, 1)) {
        const auto* const name = std::get_if<std::string>(&item);
        const auto index = name != nullptr ? std::ranges::find(type.values, *name) - type.values.begin() : 0;
        if (name == nullptr || (isInteger && (index == std::ssize(type.values) || (type.isFlags && index > 30)))) {
            return std::nullopt;
        }
        integer |= type.isFlags && isInteger ? std::int64_t{1} << index : index;
        text.append(text.empty() ? "" : ",").append(*name);
    }
    return isInteger ? std::to_string(integer) : text;
}

} // namespace

bool isStorableText(std::string_view text) {
    return std::ranges::none_of(text, [](unsigned char character) { return character < ' ' && character != '\n'; });
}

auto PropertyWriter::encodeValue(const PropertyValue& value, const TypedProperty& model,
                                 const PropertyDeclaration* declaration) const -> std::optional<EncodedValue> {
    if (const EnumType* const enumType = m_context.types.findEnum(model.customType)) {
        if (auto text = encodeEnumValue(*enumType, value, model.type == "int"); text && isStorableText(*text)) {
            return EncodedValue{model.type, model.customType, std::move(*text)};
        }
    }
    const auto encode = [&](std::string type, std::string text, bool isStorable = true) {
        std::string customType = type == model.type ? model.customType : std::string();
        return isStorable ? std::optional(EncodedValue{std::move(type), std::move(customType), std::move(text)})
                          : std::nullopt;
    };
    const ValueKind declaredKind = declaration != nullptr ? declaration->kind : ValueKind::Text;
    if (const auto* const text = std::get_if<std::string>(&value)) {
        const bool isFile = model.element.exists() ? model.type == "file" : declaredKind == ValueKind::File;
        return encode(isFile ? "file" : "string", *text, isStorableText(*text));
    }
    if (const auto* const integer = std::get_if<std::int64_t>(&value)) {
        return encode("int", std::to_string(*integer), std::in_range<std::int32_t>(*integer));
    }
    if (const auto* const number = std::get_if<double>(&value)) {
        return encode("float", std::format("{}", *number),
                      !m_options.requiresExactNumbers || numberIn(std::format("{:.15g}", *number)) == *number);
    }
    if (const auto* const flag = std::get_if<bool>(&value)) {
        return encode("bool", *flag ? "true" : "false");
    }
    if (const auto* const colour = std::get_if<ColourValue>(&value)) {
        const std::uint32_t alpha = parseArgbColour(model.element.text("value")).value_or(~0U) & 0xff000000U;
        return encode("color", std::format("#{:08x}", (alpha != 0 ? alpha : 0xff000000U) | colour->rgb));
    }
    if (const auto* const reference = std::get_if<EntityReference>(&value)) {
        const int objectId = m_options.findObjectId(*reference);
        return encode("object", std::to_string(objectId), objectId != 0);
    }
    if (const auto* const list = std::get_if<PropertyList>(&value)) {
        const auto itemModel = TypedProperty::create(model.element.child("item"));
        return encode("list", {},
                      (m_options.supportsLists || model.type == "list") &&
                          std::ranges::all_of(list->items, [&](const PropertyValue& item) {
                              return findItem(model.element, item).exists() ||
                                     encodeValue(item, itemModel, declaration);
                          }));
    }
    return encode("object", "0", std::holds_alternative<std::monostate>(value) && declaredKind != ValueKind::Position);
}

Element PropertyWriter::findItem(Element list, const PropertyValue& value) const {
    for (const Element item : list.children("item")) {
        if (readPropertyValue(TypedProperty::create(item), m_context) == value) {
            return item;
        }
    }
    return {};
}

Element PropertyWriter::ensureProperty(Element owner, const std::string& name) {
    if (const Element existing = findProperty(owner, name); existing.exists()) {
        return existing;
    }
    // Tiled sorts properties by name.
    const Element list = m_editor.ensureChild(owner, "properties");
    const pugi::xml_node next =
        list.node.find_child([&](pugi::xml_node other) { return other.attribute("name").value() > name; });
    const Element property = m_editor.insertElement(list, "property", {next, list.file});
    m_editor.setAttribute(property, "name", name);
    return property;
}

void PropertyWriter::writeValue(Element property, const EncodedValue& encoded) {
    if (encoded.type != "string") {
        m_editor.setAttribute(property, "type", encoded.type);
    } else if (property.text("type") != "string") {
        m_editor.removeAttribute(property, "type");
    }
    encoded.customType.empty() ? m_editor.removeAttribute(property, "propertytype")
                               : m_editor.setAttribute(property, "propertytype", encoded.customType);
    for (const Element child : property.children()) {
        if (child.is("item") ? encoded.type != "list" : child.is("properties") && encoded.type != "class") {
            m_editor.removeElement(child);
        }
    }
    if (encoded.type == "list" || encoded.type == "class") {
        m_editor.removeAttribute(property, "value");
    } else if (encoded.text.contains('\n') && !property.has("value")) {
        m_editor.setText(property, encoded.text);
    } else {
        if (!property.content().empty()) {
            m_editor.setText(property, {});
        }
        m_editor.setAttribute(property, "value", encoded.text);
    }
}

void PropertyWriter::writeItems(Element property, const PropertyList& list, Element model,
                                const PropertyDeclaration* declaration) {
    const auto itemModel = TypedProperty::create(model.child("item"));
    const std::vector<Element> oldItems = property.children("item");
    std::vector<Element> removedItems;
    auto oldItem = oldItems.begin();
    for (const PropertyValue& value : list.items) {
        const auto match = std::find_if(oldItem, oldItems.end(), [&](Element item) {
            return readPropertyValue(TypedProperty::create(item), m_context) == value;
        });
        const Element next = oldItem != oldItems.end() ? *oldItem : Element{};
        if (match != oldItems.end()) {
            removedItems.insert(removedItems.end(), oldItem, match);
            oldItem = match + 1;
        } else if (const Element equalItem = findItem(model, value); equalItem.exists()) {
            m_editor.insertCopy(property, equalItem.node, next);
        } else {
            writeValue(m_editor.insertElement(property, "item", next), *encodeValue(value, itemModel, declaration));
        }
    }
    removedItems.insert(removedItems.end(), oldItem, oldItems.end());
    for (const Element item : removedItems) {
        m_editor.removeElement(item);
    }
}

bool PropertyWriter::setProperty(Element owner, const std::string& key, const PropertyValue& value,
                                 std::span<const Element> inherited, const PropertyDeclaration* declaration) {
    std::vector<Element> owners{owner};
    owners.append_range(inherited);
    const PropertyPath path = findPropertyPath(std::move(owners), key, m_context.types);
    const auto encoded = encodeValue(value, path.model, declaration);
    if (!encoded || path.name.empty() || !isStorableText(key) || key.contains('\n')) {
        return false;
    }
    for (const TypedProperty& outer : path.classes) {
        const std::string name = outer.element.text("name");
        const bool isNew = !findProperty(owner, name).exists();
        owner = ensureProperty(owner, name);
        if (isNew) {
            writeValue(owner, {"class", outer.customType});
        }
    }
    const Element property = ensureProperty(owner, path.name);
    writeValue(property, *encoded);
    if (encoded->type == "list") {
        writeItems(property, std::get<PropertyList>(value), path.model.element, declaration);
    }
    return true;
}

void PropertyWriter::removeProperty(Element owner, const std::string& key) {
    for (PropertyPath path = findPropertyPath({owner}, key, {});
         path.model.element.exists() && path.model.type != "class"; path = findPropertyPath({owner}, key, {})) {
        const Element list{path.model.element.node.parent(), owner.file};
        m_editor.removeElement(list.children("property").size() == 1 ? list : path.model.element);
    }
}

} // namespace escarp::tiled
