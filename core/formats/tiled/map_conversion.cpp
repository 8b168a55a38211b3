#include "core/formats/tiled/map_conversion.h"

#include "core/base/limits.h"
#include "core/formats/names.h"
#include "core/formats/text_lines.h"
#include "core/formats/tiled/json_splicing.h"
#include "core/formats/tiled/layer_encoding.h"
#include "core/formats/tiled/xml_splicing.h"
#include "core/model/asset_path.h"

namespace escarp::tiled {
namespace {

/// Null if `element` holds no path.
const char* findPathAttribute(Element element) {
    if (element.is("tileset") || element.is("image")) {
        return "source";
    }
    if (element.is("object") || element.is("export")) {
        return element.is("object") ? "template" : "target";
    }
    const bool isProperty = element.is("property") || element.is("item");
    return isProperty && std::string_view(element.node.attribute("type").value()) == "file" ? "value" : nullptr;
}

bool isXmlName(std::string_view name) {
    const auto isLetter = [](char character) {
        return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') || character == '_';
    };
    return !name.empty() && isLetter(name.front()) && std::ranges::all_of(name, [&](char character) {
        return isLetter(character) || (character >= '0' && character <= '9') || character == '-';
    });
}

void normalizeAttributes(pugi::xml_node element) {
    std::vector<std::pair<std::string, std::string>> attributes;
    for (pugi::xml_attribute attribute : element.attributes()) {
        const std::string_view name = attribute.name();
        if (isBooleanAttribute(name)) {
            attribute = attribute.as_bool() ? 1 : 0;
        }
        const bool isJsonOnly =
            name == "startx" || name == "starty" || (name == "type" && element.parent() == element.root());
        if (isXmlName(name) && !isJsonOnly && !isDefaultAttribute(element, attribute) &&
            element.attribute(attribute.name()) == attribute) {
            attributes.emplace_back(name, attribute.value());
        }
    }
    std::ranges::stable_sort(attributes, {}, [](const auto& attribute) { return getAttributeRank(attribute.first); });
    element.remove_attributes();
    for (const auto& [name, value] : attributes) {
        if (name == "value" && value.contains('\n')) {
            element.text() = value.c_str();
        } else {
            element.append_attribute(name.c_str()) = value.c_str() + (name == "trans" && value[0] == '#' ? 1 : 0);
        }
    }
}

/// What has no equivalent in the other syntax.
void collectUnconvertedTags(pugi::xml_node element, std::set<std::string>& tags) {
    for (const pugi::xml_node child : element.children()) {
        const std::string_view tag = child.name();
        if (tag == "data" && std::string_view(element.name()) == "image") {
            tags.emplace("image/data");
        } else if (isKnownTag(tag)) {
            collectUnconvertedTags(child, tags);
        } else if (!tag.empty() && tag != "propertytypes" && tag != "tilepropertytypes") {
            tags.emplace(tag);
        }
    }
}

/// Each syntax has its own layout of tile data, and JSON has no `tile` elements.
void convertTileData(DocumentEditor& editor, Element map, bool isJsonTarget) {
    const bool isInfinite = map.node.attribute("infinite").as_bool();
    for (const Layer& layer : layersOf(map, "layer")) {
        const Element data = layer.element.child("data");
        const DataStyle csvStyle =
            isJsonTarget ? DataStyle{.prefix = "", .rowSeparator = ",\n    ", .suffix = ""} : DataStyle{};
        for (const Block& block : blocksOf(layer)) {
            if (data.text("encoding") == "base64") {
                std::string text = block.holder.node.child_value();
                std::erase_if(text, [](char character) { return character <= ' '; });
                editor.setText(block.holder, isJsonTarget ? text : "\n   " + text + "\n  ");
            } else {
                writeGids(editor, block.holder, csvStyle, decodeGids(block), block.cells.width());
            }
        }
        if (data.exists() && data.text("encoding").empty()) {
            editor.setAttribute(data, "encoding", "csv");
        }
        if (isInfinite && isJsonTarget) {
            writeChunkBounds(editor, layer.element);
        }
        for (const char* const size : {"width", "height"}) {
            if (!layer.element.has(size) || (isInfinite && !isJsonTarget)) {
                editor.setAttribute(layer.element, size, map.text(size));
            }
        }
    }
}

} // namespace

void rebasePaths(DocumentEditor& editor, Element element, const std::string& sourceDirectory,
                 const std::string& targetDirectory) {
    if (const char* const attribute = findPathAttribute(element); attribute != nullptr) {
        std::string path = element.node.attribute(attribute).value();
        std::ranges::replace(path, '\\', '/');
        // A colon is that of a drive or of a URI scheme.
        if (!path.empty() && !path.starts_with('/') && !path.substr(0, path.find('/')).contains(':')) {
            editor.setAttribute(element, attribute,
                                toRelativeAssetPath(toAbsoluteAssetPath(path, sourceDirectory), targetDirectory));
        }
    }
    for (const pugi::xml_node child : element.node.children()) {
        rebasePaths(editor, {child, element.file}, sourceDirectory, targetDirectory);
    }
}

void normalizeForXml(pugi::xml_node element) {
    normalizeAttributes(element);
    std::vector<pugi::xml_node> children;
    std::ranges::copy_if(element.children(), std::back_inserter(children),
                         [](pugi::xml_node child) { return child.type() == pugi::node_element; });
    // Tiled needs the tilesets before the layers, and the colours of a terrain set before its tiles.
    constexpr auto order = wordList("editorsettings", "tileoffset", "grid", "transformations", "properties", "image",
                                    "tileset", "terraintypes", "tile", "wangedgecolor", "wangcornercolor", "wangcolor");
    std::ranges::stable_sort(children, {},
                             [&](pugi::xml_node child) { return std::ranges::find(order, child.name()); });
    for (const pugi::xml_node child : children) {
        if (isKnownTag(child.name())) {
            normalizeForXml(element.append_move(child));
        } else {
            element.remove_child(child);
        }
    }
}

std::string convertSyntax(DocumentEditor& editor, Element map, std::vector<Diagnostic>& warnings) {
    const bool isJsonTarget = !map.file->isJson();
    std::set<std::string> tags;
    collectUnconvertedTags(map.node, tags);
    if (!tags.empty()) {
        warnings.push_back({"not-converted",
                            ESCARP_TR("%1 has no equivalent for these parts of the map: %2"),
                            {isJsonTarget ? "TMJ" : "TMX", excerpt(commaList(tags))}});
    }
    convertTileData(editor, map, isJsonTarget);
    if (isJsonTarget) {
        return formatJson(map.node);
    }
    normalizeForXml(map.node);
    return formatXml(map.node);
}

} // namespace escarp::tiled
