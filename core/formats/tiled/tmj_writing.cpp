#include "core/formats/json/json_writing.h"
#include "core/formats/tiled/tmj.h"

#include <iterator>

namespace escarp::tiled {
namespace {

template <typename Fields>
void addAttributes(Fields& fields, pugi::xml_node node) {
    constexpr auto texts =
        wordList("name", "type", "version", "orientation", "renderorder", "staggeraxis", "staggerindex");
    const std::string_view type = node.attribute("type").value();
    for (const pugi::xml_attribute attribute : node.attributes()) {
        const std::string_view name = attribute.name();
        if (name == "infinite") {
            fields.add(name, attribute.as_bool());
        } else if (std::ranges::contains(texts, name) || (name == "value" && (type == "string" || type == "color"))) {
            fields.add(name, std::string_view(attribute.value()));
        } else {
            fields.add(name, RawJson{attribute.value()});
        }
    }
}

JsonLine lineOf(pugi::xml_node node);

std::vector<JsonLine> linesOf(pugi::xml_node parent, const char* tag) {
    std::vector<JsonLine> lines;
    std::ranges::transform(parent.children(tag), std::back_inserter(lines), lineOf);
    return lines;
}

JsonLine lineOf(pugi::xml_node node) {
    const std::string_view tag = node.name();
    JsonLine line;
    addAttributes(line, node);
    if (!node.child("properties").empty()) {
        line.add("properties", linesOf(node.child("properties"), "property"));
    }
    if (tag == "tileset") {
        const pugi::xml_node image = node.child("image");
        line.add("image", std::string_view(image.attribute("source").value()));
        line.add("imagewidth", image.attribute("width").as_int())
            .add("imageheight", image.attribute("height").as_int());
        line.add("tiles", linesOf(node, "tile"));
    } else if (tag == "layer") {
        line.add("x", 0).add("y", 0).add("opacity", 1).add("visible", true);
        line.add("type", "tilelayer").add("data", RawJson{'[' + std::string(node.child_value("data")) + ']'});
    }
    return line;
}

} // namespace

std::string tmjOf(pugi::xml_node map) {
    JsonWriter page;
    page.add("type", "map");
    addAttributes(page, map);
    page.addList("properties", map.child("properties").children(), lineOf);
    page.addList("tilesets", map.children("tileset"), lineOf);
    page.addList("layers", map.children("layer"), lineOf);
    return page.finish();
}

} // namespace escarp::tiled
