#include "core/formats/tiled/tmj_schema.h"

#include "core/base/number_parsing.h"
#include "core/formats/json/json_writing.h"
#include "core/formats/text_lines.h"
#include "core/formats/tiled/tiled_file.h"

#include <charconv>
#include <ranges>

namespace escarp::tiled {
namespace {

using Kind = JsonItem::Kind;
using DefaultValues = std::vector<std::pair<std::string_view, std::string_view>>;

bool isLayerTag(std::string_view tag) {
    return tag == "layer" || tag == "objectgroup" || tag == "imagelayer" || tag == "group";
}

/// In the notation of TMX.
DefaultValues listDefaultValues(pugi::xml_node node) {
    const std::string_view tag = node.name();
    if (isLayerTag(tag)) {
        DefaultValues values{{"name", ""}, {"opacity", "1"}, {"visible", "1"}, {"x", "0"}, {"y", "0"}};
        if (tag == "objectgroup") {
            values.emplace_back("draworder", "topdown");
        }
        return values;
    }
    if (tag == "object" && node.attribute("template").empty()) {
        return {{"name", ""},      {node.attribute("class").empty() ? "type" : "class", ""},
                {"width", "0"},    {"height", "0"},
                {"rotation", "0"}, {"visible", "1"}};
    }
    if (tag == "tileset" && node.attribute("source").empty()) {
        return {{"margin", "0"}, {"spacing", "0"}};
    }
    return tag == "property" || tag == "item" ? DefaultValues{{"type", "string"}} : DefaultValues{};
}

/// A string if `text` is no number.
std::string describeNumber(std::string_view text) {
    if (const auto integer = parseInteger(text)) {
        return std::to_string(*integer);
    }
    const auto number = numberIn(text);
    return number ? formatNumber(*number) : toJson(text);
}

std::string describeBoolean(std::string_view text) {
    return toJson(text == "1" || lowered(text) == "true");
}

/// For `wangid` and `terrain`. An empty entry is -1, and Tiled 1.4 has a hexadecimal digit for each entry, last first.
std::string describeNumberList(std::string_view text) {
    std::string list;
    if (text.starts_with("0x")) {
        std::uint32_t digits = 0;
        std::from_chars(text.data() + 2, text.data() + text.size(), digits, 16);
        for (unsigned shift = 0; shift < 32; shift += 4) {
            list += (list.empty() ? "" : ", ") + std::to_string(digits >> shift & 15U);
        }
        return list;
    }
    for (const auto entry : std::views::split(text, ',')) {
        list += (list.empty() ? "" : ", ") + (entry.empty() ? "-1" : describeNumber(std::string_view(entry)));
    }
    return list;
}

JsonItem describeAttribute(std::string_view name, std::string_view value) {
    constexpr auto stringNames =
        wordList("name", "type", "class", "propertytype", "template", "source", "version", "tiledversion", "color",
                 "backgroundcolor", "tintcolor", "target", "format", "fontfamily");
    if (name == "wangid" || name == "terrain") {
        return {std::string(name), Kind::NumberArray, describeNumberList(value)};
    }
    if (isBooleanAttribute(name)) {
        return {.name = std::string(name), .text = describeBoolean(value)};
    }
    return {.name = std::string(name),
            .text = std::ranges::contains(stringNames, name) ? toJson(value) : describeNumber(value)};
}

JsonItem describeList(std::string name, pugi::xml_node parent, const char* tag) {
    JsonItem list{std::move(name), Kind::Array};
    for (const pugi::xml_node child : parent.children(tag)) {
        list.children.push_back({.kind = Kind::Node, .node = child});
    }
    return list;
}

JsonItem describePropertyValue(std::string name, pugi::xml_node property);

JsonItem describeClassMembers(std::string name, pugi::xml_node properties) {
    JsonItem object{std::move(name), Kind::Object};
    for (const pugi::xml_node member : properties.children("property")) {
        object.children.push_back(describePropertyValue(member.attribute("name").value(), member));
    }
    return object;
}

JsonItem describePropertyValue(std::string name, pugi::xml_node property) {
    const std::string_view type = property.attribute("type").value();
    const std::string_view value = property.attribute("value").as_string(property.text().get());
    if (type == "class") {
        return describeClassMembers(std::move(name), property.child("properties"));
    }
    if (type == "list") {
        return describeList(std::move(name), property, "item");
    }
    if (type == "int" || type == "float" || type == "object") {
        return {.name = std::move(name), .text = describeNumber(value)};
    }
    return {.name = std::move(name), .text = type == "bool" ? describeBoolean(value) : toJson(value)};
}

JsonItem describePoints(pugi::xml_node shape) {
    JsonItem points{shape.name(), Kind::Array};
    for (const auto part : std::views::split(std::string_view(shape.attribute("points").value()), ' ')) {
        const std::string_view point(part);
        if (const std::size_t comma = point.find(','); comma != std::string_view::npos) {
            points.children.push_back({.kind = Kind::Object,
                                       .children = {describeAttribute("x", point.substr(0, comma)),
                                                    describeAttribute("y", point.substr(comma + 1))}});
        }
    }
    return points;
}

/// `holder` is `data`, or one of its chunks.
JsonItem describeTileData(pugi::xml_node holder, pugi::xml_node data) {
    if (std::string_view(data.attribute("encoding").value()) == "base64") {
        return {.name = "data", .text = toJson(trimmed(holder.text().get()))};
    }
    return {"data", Kind::NumberArray, holder.text().get()};
}

class MemberCollector {
public:
    MemberCollector(pugi::xml_node node, bool usesLegacyProperties)
        : m_node(node), m_tag(node.name()), m_usesLegacyProperties(usesLegacyProperties) {}

    std::vector<JsonItem> collect() {
        for (const pugi::xml_attribute attribute : m_node.attributes()) {
            add(describeAttribute(attribute.name(), attribute.value()));
        }
        for (const auto& [name, value] : listDefaultValues(m_node)) {
            m_members.try_emplace(std::string(name), describeAttribute(name, value));
        }
        if (m_tag == "property" || m_tag == "item") {
            add(describePropertyValue("value", m_node));
        } else {
            addImpliedMembers();
            for (const pugi::xml_node child : m_node.children()) {
                addChild(child);
            }
        }
        return m_members | std::views::values | std::views::as_rvalue | std::ranges::to<std::vector>();
    }

private:
    void add(JsonItem member) {
        std::string name = member.name;
        m_members.insert_or_assign(std::move(name), std::move(member));
    }
    void addString(std::string name, std::string_view text) { add({.name = std::move(name), .text = toJson(text)}); }

    void addImpliedMembers() {
        if (m_tag == "map" || isLayerTag(m_tag)) {
            addString("type", m_tag == "layer" ? "tilelayer" : m_tag);
        }
        if (m_tag == "map" || m_tag == "group") {
            add({"layers", Kind::Array});
        }
        if (m_tag == "map" || m_tag == "objectgroup") {
            add({m_tag == "map" ? "tilesets" : "objects", Kind::Array});
        } else if (m_tag == "imagelayer") {
            addString("image", "");
        } else if (m_tag == "text") {
            addString("text", m_node.text().get());
        } else if (m_tag == "chunk") {
            add(describeTileData(m_node, m_node.parent()));
        }
    }

    void addChild(pugi::xml_node child) {
        static const std::map<std::string_view, std::string> listNames{
            {"tileset", "tilesets"},  {"object", "objects"},           {"tile", "tiles"},
            {"wangcolor", "colors"},  {"wangedgecolor", "edgecolors"}, {"wangcornercolor", "cornercolors"},
            {"wangtile", "wangtiles"}};
        const std::string_view tag = child.name();
        if (const bool isLayer = isLayerTag(tag) && m_tag != "tile"; isLayer || listNames.contains(tag)) {
            const std::string name = isLayer ? "layers" : listNames.at(tag);
            JsonItem& list = m_members[name];
            list.name = name;
            list.kind = Kind::Array;
            list.children.push_back({.kind = Kind::Node, .node = child});
        } else if (tag == "properties") {
            addProperties(child);
        } else if (tag == "data") {
            addData(child);
        } else if (tag == "image") {
            addImage(child);
        } else if (tag == "polygon" || tag == "polyline") {
            add(describePoints(child));
        } else if (tag == "ellipse" || tag == "point" || tag == "capsule") {
            add({.name = child.name(), .text = "true"});
        } else if (tag == "animation" || tag == "wangsets") {
            add(describeList(child.name(), child, tag == "animation" ? "frame" : "wangset"));
        } else if (tag == "terraintypes") {
            add(describeList("terrains", child, "terrain"));
        } else if (isKnownTag(tag)) {
            add({.name = child.name(), .kind = Kind::Node, .node = child});
        }
    }

    void addProperties(pugi::xml_node properties) {
        if (!m_usesLegacyProperties) {
            add(describeList("properties", properties, "property"));
            return;
        }
        add(describeClassMembers("properties", properties));
        JsonItem types{"propertytypes", Kind::Object};
        for (const pugi::xml_node property : properties.children("property")) {
            types.children.push_back(
                {.name = property.attribute("name").value(),
                 .text = toJson(std::string_view(property.attribute("type").as_string("string")))});
        }
        add(std::move(types));
    }

    void addData(pugi::xml_node data) {
        if (std::string_view(data.attribute("encoding").value()) == "base64") {
            addString("encoding", "base64");
            addString("compression", data.attribute("compression").value());
        }
        const bool hasChunks = !data.child("chunk").empty() || trimmed(data.text().get()).empty();
        add(hasChunks ? describeList("chunks", data, "chunk") : describeTileData(data, data));
    }

    void addImage(pugi::xml_node image) {
        addString("image", image.attribute("source").value());
        for (const std::string name : {"width", "height"}) {
            if (const pugi::xml_attribute size = image.attribute(name.c_str()); !size.empty()) {
                add(describeAttribute("image" + name, size.value()));
            }
        }
        if (const std::string colour = image.attribute("trans").value(); !colour.empty()) {
            addString("transparentcolor", colour.starts_with('#') ? colour : '#' + colour);
        }
    }

    pugi::xml_node m_node;
    std::string_view m_tag;
    bool m_usesLegacyProperties;
    std::map<std::string, JsonItem> m_members;
};

} // namespace

std::vector<JsonItem> describeMembers(pugi::xml_node node, bool usesLegacyProperties) {
    return MemberCollector(node, usesLegacyProperties).collect();
}

bool isBooleanAttribute(std::string_view name) {
    constexpr auto names =
        wordList("infinite", "visible", "locked", "repeatx", "repeaty", "hflip", "vflip", "dflip", "rotate",
                 "preferuntransformed", "wrap", "bold", "italic", "underline", "strikeout", "kerning");
    return std::ranges::contains(names, name);
}

bool isKnownTag(std::string_view tag) {
    constexpr auto tags =
        wordList("map", "editorsettings", "chunksize", "export", "tileset", "tileoffset", "grid", "transformations",
                 "image", "terraintypes", "terrain", "tile", "animation", "frame", "wangsets", "wangset", "wangcolor",
                 "wangedgecolor", "wangcornercolor", "wangtile", "data", "chunk", "object", "ellipse", "point",
                 "capsule", "polygon", "polyline", "text", "properties", "property", "item");
    return isLayerTag(tag) || std::ranges::contains(tags, tag);
}

bool isDefaultAttribute(pugi::xml_node node, pugi::xml_attribute attribute) {
    return std::ranges::contains(listDefaultValues(node),
                                 DefaultValues::value_type(attribute.name(), attribute.value()));
}

std::ptrdiff_t getAttributeRank(std::string_view name) {
    constexpr auto order = wordList(
        "version", "tiledversion", "firstgid", "id", "template", "source", "trans", "name", "type", "class",
        "propertytype", "value", "orientation", "renderorder", "compressionlevel", "gid", "x", "y", "width", "height",
        "tilewidth", "tileheight", "spacing", "margin", "tilecount", "columns", "infinite", "hexsidelength",
        "staggeraxis", "staggerindex", "backgroundcolor", "nextlayerid", "nextobjectid", "rotation", "visible",
        "locked", "opacity", "tintcolor", "offsetx", "offsety", "encoding", "compression");
    return std::ranges::find(order, name) - order.begin();
}

std::string formatNumber(double value) {
    std::array<char, 32> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), &digits.back(), value == 0 ? 0 : value, std::chars_format::general, 15).ptr};
}

} // namespace escarp::tiled
