#include "core/formats/tiled/art_mapping.h"

#include "core/formats/tiled/tileset_reader.h"

#include <set>

namespace escarp::tiled {

std::optional<Gid> encodeTransform(ArtTransform transform, bool isHex) {
    std::optional<Gid> equivalent;
    for (Gid index = 0; index < 16; ++index) {
        const Gid bits = index << 28U;
        const ArtTransform candidate = decodeTransform(bits, isHex);
        if (candidate == transform) {
            return bits;
        }
        if (!equivalent && candidate.normalize() == transform.normalize()) {
            equivalent = bits;
        }
    }
    return equivalent;
}

std::vector<TilesetEntry> listTilesets(Element map, NamedFiles& files) {
    std::vector<TilesetEntry> entries;
    std::map<pugi::xml_node, TilesetId> idByElement;
    std::set<TilesetId> ids;
    for (const Element entry : map.children("tileset")) {
        const Element element = entry.has("source") ? files.open(entry, "source") : entry;
        TilesetId& id = idByElement[element.exists() ? element.node : entry.node];
        if (id.empty()) {
            if (ids.size() == limits::tilesets) {
                entry.throwFormatError("count-limit", ESCARP_TR("a list has more than %1 entries"),
                                       {std::to_string(limits::tilesets)});
            }
            id = {findProperty(entry, idProperty).text("value")};
            if (id.empty() || ids.contains(id)) {
                id = generateUniqueId<TilesetId>(element.exists() ? element.text("name") : entry.text("source"),
                                                 [&](const TilesetId& candidate) { return ids.contains(candidate); });
            }
            ids.insert(id);
        }
        entries.push_back({entry, element, static_cast<Gid>(entry.integer("firstgid", 1, gidMask)), id});
    }
    return entries;
}

std::vector<ArtLayerId> assignLayerIds(const std::vector<Layer>& layers) {
    std::vector<ArtLayerId> ids(layers.size());
    std::set<ArtLayerId> usedIds;
    // A layer that is duplicated in Tiled has the property too, and lies above the original.
    for (std::size_t index = 0; index < layers.size(); ++index) {
        if (ArtLayerId id{findProperty(layers[index].element, idProperty).text("value")}; usedIds.insert(id).second) {
            ids[index] = std::move(id);
        }
    }
    for (std::size_t index = 0; index < layers.size(); ++index) {
        if (ids[index].empty()) {
            const Layer& layer = layers[index];
            ids[index] =
                generateUniqueId<ArtLayerId>(layer.element.has("id") ? "tiled-" + layer.element.text("id") : layer.path,
                                             [&](const ArtLayerId& candidate) { return usedIds.contains(candidate); });
            usedIds.insert(ids[index]);
        }
    }
    return ids;
}

LayerAppearance LayerAppearance::read(Element element) {
    const std::uint32_t tint = parseArgbColour(element.text("tintcolor")).value_or(~0U);
    const double opacity = element.has("opacity") ? std::clamp(element.number("opacity"), 0.0, 1.0) : 1;
    return {element.node.attribute("visible").as_bool(true), element.node.attribute("locked").as_bool(),
            opacity * (static_cast<double>(tint >> 24U) / 255), tint & 0xffffffU};
}

LayerAppearance LayerAppearance::resolve(Element element) {
    LayerAppearance appearance;
    for (; element.node != element.file->root().node; element.node = element.node.parent()) {
        appearance = appearance.combine(read(element));
    }
    return appearance;
}

LayerAppearance LayerAppearance::combine(const LayerAppearance& other) const {
    Colour product = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        product |= (tint >> shift & 255U) * (other.tint >> shift & 255U) / 255 << shift;
    }
    return {isVisible && other.isVisible, isLocked || other.isLocked, opacity * other.opacity, product};
}

Element findProperty(Element owner, std::string_view name) {
    for (const pugi::xml_node property : owner.node.child("properties").children("property")) {
        if (property.attribute("name").value() == name) {
            return {property, owner.file};
        }
    }
    return {{}, owner.file};
}

} // namespace escarp::tiled
