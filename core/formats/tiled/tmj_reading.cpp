#include "core/base/limits.h"
#include "core/formats/format_error.h"
#include "core/formats/json/json_cursor.h"
#include "core/formats/json/json_document.h"
#include "core/formats/tiled/tmj.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace escarp::tiled {
namespace {

/// Removes the attribute `name` of `source`. Unless its value is empty, it becomes `targetName` of `target`.
void moveAttribute(pugi::xml_node source, const char* name, pugi::xml_node target, const char* targetName) {
    if (const char* const value = source.attribute(name).value(); *value != 0) {
        target.append_attribute(targetName) = value;
    }
    source.remove_attribute(name);
}

void reshapeLayer(pugi::xml_node layer) {
    if (std::string_view(layer.attribute("type").value()) != "tilelayer") {
        layer.set_name(std::string(layer.attribute("type").value()).c_str());
    } else {
        pugi::xml_node data = layer.child("data").empty() ? layer.append_child("data") : layer.child("data");
        data.append_attribute("encoding") = layer.attribute("encoding").as_string("csv");
        layer.remove_attribute("encoding");
        moveAttribute(layer, "compression", data, "compression");
        for (pugi::xml_node chunk = layer.child("chunk"); !chunk.empty();) {
            data.append_move(std::exchange(chunk, chunk.next_sibling("chunk")));
        }
    }
    layer.remove_attribute("type");
}

/// Before Tiled 1.2, the types of properties are in an object of their own.
void applyPropertyTypes(pugi::xml_node node) {
    std::unordered_map<std::string_view, const char*> types;
    for (const pugi::xml_attribute type : node.child("propertytypes").attributes()) {
        types[type.name()] = type.value();
    }
    for (const pugi::xml_node property : node.child("properties").children()) {
        if (const auto type = types.find(property.attribute("name").value()); type != types.end()) {
            property.attribute("type") = type->second;
        }
    }
}

/// Moves what JSON keeps in an object's own fields to the child elements that XML has for it.
void reshapeAsTmx(pugi::xml_node node) {
    const std::string_view tag = node.name();
    if (tag == "propertytypes") {
        return;
    }
    if (tag == "text") {
        node.text() = node.attribute("text").value();
        node.remove_attribute("text");
    } else if (tag == "layer") {
        reshapeLayer(node);
    }
    if (!node.attribute("image").empty()) {
        const pugi::xml_node image = node.append_child("image");
        moveAttribute(node, "image", image, "source");
        moveAttribute(node, "transparentcolor", image, "trans");
        moveAttribute(node, "imagewidth", image, "width");
        moveAttribute(node, "imageheight", image, "height");
    }
    for (const char* const shape : {"ellipse", "point", "capsule"}) {
        if (node.attribute(shape).as_bool()) {
            node.remove_attribute(shape);
            node.append_child(shape);
        }
    }
    if (!node.child("propertytypes").empty()) {
        applyPropertyTypes(node);
    }
}

/// Builds the tree without a JSON tree between, which for a large layer would take many times the memory.
class TmxBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TmxBuilder(pugi::xml_document& tree, JsonCursor& cursor)
        : m_cursor(cursor), m_start(cursor.reached()), m_open{{Holds::Entries, tree.root(), "map"}} {}

    TmjSource takeSource() { return std::move(m_source); }

    bool null() override { return m_open.back().holds != Holds::Gids || add("null", ""); }
    bool boolean(bool value) override { return add(value ? "true" : "false", "bool"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value), "int"); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value), "int"); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return add(nlohmann::json(value).dump(), "float");
    }
    bool string(string_t& value) override { return add(value, "string"); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& name) override {
        m_key = name;
        if (name == "data" && m_open.back().holds == Holds::Fields) {
            m_gids = m_cursor.takeValue('[', ']', [](char letter) {
                return (letter >= '0' && letter <= '9') || letter == ',' || letter == ' ' || letter == '\n' ||
                       letter == '\r' || letter == '\t';
            });
        }
        return true;
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

    bool start_object(std::size_t /*size*/) override {
        auto [holds, parent, tag] = m_open.back();
        if (holds == Holds::Members) {
            return open({Holds::Members, addProperty("class").append_child("properties")});
        }
        if (holds == Holds::TilesById) {
            pugi::xml_node tile = parent.append_child("tile");
            tile.append_attribute("id") = m_key.c_str();
            return open(tag == "tiles" ? Open{Holds::Fields, tile}
                                       : Open{Holds::Members, tile.append_child("properties")});
        }
        if (holds != Holds::Fields) {
            return open({Holds::Fields, parent.append_child(tag.c_str())});
        }
        // Before Tiled 1.2, properties and tiles were objects and not lists.
        if (m_key == "tiles" || m_key == "tileproperties") {
            return open({Holds::TilesById, parent, m_key});
        }
        m_source.hasPropertyObjects = m_source.hasPropertyObjects || m_key == "properties";
        return open(m_key == "properties" || m_key == "value"
                        ? Open{Holds::Members, parent.append_child("properties")}
                        : Open{Holds::Fields, parent.append_child(m_key.c_str())});
    }

    bool end_object() override {
        if (m_open.back().holds == Holds::Fields) {
            reshapeAsTmx(m_open.back().node);
        }
        m_open.pop_back();
        return true;
    }

    bool start_array(std::size_t /*size*/) override {
        pugi::xml_node parent = m_open.back().node;
        if (m_open.back().holds == Holds::Members) {
            return open({Holds::Entries, addProperty("list"), "item"});
        }
        if (m_key == "value") {
            return open({Holds::Entries, parent, "item"});
        }
        if (m_key == "data") {
            return open({Holds::Gids, dataOf(parent)});
        }
        if (m_key == "properties") {
            m_source.hasPropertyArrays = true;
            return open({Holds::Entries, parent.append_child("properties"), "property"});
        }
        if (m_key == "wangid" || m_key == "terrain") {
            return open({Holds::Numbers, parent, m_key});
        }
        if (m_key == "animation") {
            return open({Holds::Entries, parent.append_child("animation"), "frame"});
        }
        if (m_key == "polygon" || m_key == "polyline") {
            return open({Holds::Points, parent.append_child(m_key.c_str()), "point"});
        }
        if (m_key == "wangsets" || m_key == "terrains") {
            parent = parent.append_child(m_key == "terrains" ? "terraintypes" : "wangsets");
        }
        const std::string prefix = m_key.ends_with("colors") ? "wang" : "";
        return open({Holds::Entries, parent, prefix + m_key.substr(0, m_key.size() - 1)});
    }

    bool end_array() override {
        auto& [holds, node, tag] = m_open.back();
        if (holds == Holds::Gids) {
            node.text().set(m_gids.data(), m_gids.size() - (m_gids.ends_with(',') ? 1 : 0));
            m_gids = {};
        } else if (holds == Holds::Numbers) {
            node.append_attribute(tag.c_str()) = m_gids.substr(0, m_gids.size() - 1).c_str();
            m_gids.clear();
        } else if (holds == Holds::Points) {
            std::string points;
            for (const pugi::xml_node point : node.children()) {
                points.append(point.attribute("x").value()).append(",").append(point.attribute("y").value()) += ' ';
            }
            points.resize(points.empty() ? 0 : points.size() - 1);
            node.remove_children();
            node.append_attribute("points") = points.c_str();
        }
        m_open.pop_back();
        return true;
    }

private:
    enum class Holds : std::uint8_t { Fields, Entries, Members, TilesById, Gids, Numbers, Points };
    struct Open {
        Holds holds;
        pugi::xml_node node;
        std::string tag{}; ///< Of the entries.
    };

    static pugi::xml_node dataOf(pugi::xml_node owner) {
        return std::string_view(owner.name()) == "chunk" ? owner : owner.append_child("data");
    }

    bool isInPoints() const { return std::ranges::contains(m_open, Holds::Points, &Open::holds); }

    bool open(Open part) {
        // The points of a polygon are removed again, and their addresses reused.
        if (part.holds == Holds::Fields && !isInPoints()) {
            m_source.offsets[part.node.internal_object()] = m_cursor.reached() - m_start - 1;
        }
        m_open.push_back(std::move(part));
        return m_open.size() <= limits::nesting + 1;
    }

    pugi::xml_node addProperty(const char* type) {
        pugi::xml_node property = m_open.back().node.append_child("property");
        property.append_attribute("name") = m_key.c_str();
        property.append_attribute("type") = type;
        return property;
    }

    bool add(const std::string& value, const char* type) {
        auto& [holds, node, tag] = m_open.back();
        if (holds == Holds::Gids || holds == Holds::Numbers) {
            m_gids.append(value).push_back(',');
        } else if (holds == Holds::Members) {
            addProperty(type).append_attribute("value") = value.c_str();
        } else if (holds == Holds::Entries && tag == "item") {
            pugi::xml_node item = node.append_child("item");
            item.append_attribute("type") = type;
            item.append_attribute("value") = value.c_str();
        } else if (holds == Holds::Fields && m_key == "data") {
            dataOf(node).text() = value.c_str();
        } else if (holds == Holds::Fields) {
            node.append_attribute(m_key.c_str()) = value.c_str();
        }
        return true;
    }

    JsonCursor& m_cursor;
    const char* m_start;
    TmjSource m_source;
    std::vector<Open> m_open;
    std::string m_key;
    std::string m_gids;
};

} // namespace

TmjSource readTmjInto(pugi::xml_document& tree, std::string_view bytes) {
    JsonCursor cursor(bytes);
    TmxBuilder builder(tree, cursor);
    if (!cursor.parseWith<nlohmann::json>(builder)) {
        const JsonDocument wordsTheFault(bytes);
        throwFormatError("bad-json", ESCARP_TR("this is not valid JSON"));
    }
    return builder.takeSource();
}

} // namespace escarp::tiled
