#include "core/formats/tiled/map_update.h"
#include "core/formats/tiled/tileset_reader.h"
#include "core/formats/tiled/tileset_writer.h"
#include "core/formats/tiled/traits.h"
#include "core/formats/tiled/update_layers.h"

#include <ranges>

namespace escarp::tiled {
namespace {

Element getParent(Element element) {
    return {element.node.parent(), element.file};
}

/// The start of the path of each layer in `parent`: `Group/`, or nothing for the map.
std::string getPathPrefix(Element parent) {
    return parent.is("group") ? getPathPrefix(getParent(parent)) + parent.text("name") + '/' : "";
}

bool isLayerElement(Element element) {
    return element.is("layer") || element.is("objectgroup") || element.is("imagelayer") || element.is("group");
}

int findMaxLayerId(Element parent) {
    int maxId = 0;
    for (const Element child : parent.children()) {
        if (isLayerElement(child)) {
            maxId =
                std::max({maxId, child.node.attribute("id").as_int(), child.is("group") ? findMaxLayerId(child) : 0});
        }
    }
    return maxId;
}

/// Writes the members of `appearance` that differ from the element's own.
void writeAppearance(DocumentEditor& editor, Element element, const LayerAppearance& appearance) {
    const LayerAppearance current = LayerAppearance::read(element);
    editor.setNumber(element, "visible", appearance.isVisible ? 1 : 0, 1);
    editor.setNumber(element, "locked", appearance.isLocked ? 1 : 0, 0);
    if (appearance.tint == current.tint && std::abs(appearance.opacity - current.opacity) < 1e-9) {
        return;
    }
    editor.setNumber(element, "opacity", appearance.opacity, 1);
    if (appearance.tint == LayerAppearance{}.tint) {
        editor.removeAttribute(element, "tintcolor");
    } else if (parseArgbColour(element.text("tintcolor")) != (0xff000000U | appearance.tint)) {
        editor.setAttribute(element, "tintcolor", formatColour(appearance.tint));
    }
}

/// Moves from `group` and its ancestors to their children each setting that rules out `target` for a descendant, such
/// as being hidden. No layer changes its appearance.
void relaxGroups(DocumentEditor& editor, Element group, const LayerAppearance& target, bool movesOpacity,
                 bool movesTint) {
    if (!group.is("group")) {
        return;
    }
    relaxGroups(editor, getParent(group), target, movesOpacity, movesTint);
    LayerAppearance kept = LayerAppearance::read(group);
    LayerAppearance moved;
    const auto moveIf = [&](bool condition, auto LayerAppearance::* member) {
        if (condition) {
            std::swap(kept.*member, moved.*member);
        }
    };
    moveIf(target.isVisible, &LayerAppearance::isVisible);
    moveIf(!target.isLocked, &LayerAppearance::isLocked);
    moveIf(movesOpacity, &LayerAppearance::opacity);
    moveIf(movesTint, &LayerAppearance::tint);
    writeAppearance(editor, group, kept);
    for (const Element child : group.children()) {
        if (isLayerElement(child)) {
            writeAppearance(editor, child, LayerAppearance::read(child).combine(moved));
        }
    }
}

void writeLayerSettings(DocumentEditor& editor, Element layer, const ArtLayerSettings& settings) {
    const Element parent = getParent(layer);
    const std::string prefix = getPathPrefix(parent);
    if (prefix + layer.text("name") != settings.name) {
        editor.setAttribute(layer, "name", settings.name.substr(settings.name.starts_with(prefix) ? prefix.size() : 0));
    }
    for (const auto& [name, offset] : {std::pair{"offsetx", settings.offset.x}, {"offsety", settings.offset.y}}) {
        double groupOffset = 0;
        for (Element group = parent; group.is("group"); group = getParent(group)) {
            groupOffset += group.number(name);
        }
        if (std::abs(groupOffset + layer.number(name) - offset) > 1e-9) {
            editor.setNumber(layer, name, offset - groupOffset, 0);
        }
    }
    const LayerAppearance target{settings.isVisible, settings.isLocked, settings.opacity, settings.tint};
    const LayerAppearance current = LayerAppearance::resolve(layer);
    const bool changesOpacity = std::abs(target.opacity - current.opacity) > 1e-9;
    const bool changesTint = target.tint != current.tint;
    relaxGroups(editor, parent, target, changesOpacity && target.opacity > LayerAppearance::resolve(parent).opacity,
                changesTint);
    LayerAppearance own = LayerAppearance::read(layer);
    own.isVisible = target.isVisible != current.isVisible ? target.isVisible : own.isVisible;
    own.isLocked = target.isLocked != current.isLocked ? target.isLocked : own.isLocked;
    own.opacity = changesOpacity ? target.opacity / LayerAppearance::resolve(parent).opacity : own.opacity;
    own.tint = changesTint ? target.tint : own.tint;
    writeAppearance(editor, layer, own);
}

/// Marks a longest increasing subsequence of the `indices` that are not negative: the layers that need not move.
std::vector<bool> findStationaryLayers(const std::vector<int>& indices) {
    std::vector<int> lengths(indices.size());
    std::vector<int> predecessors(indices.size(), -1);
    int last = -1;
    for (int current = 0; current < std::ssize(indices); ++current) {
        for (int earlier = 0; earlier < current; ++earlier) {
            if (indices[earlier] >= 0 && indices[earlier] < indices[current] && lengths[earlier] >= lengths[current]) {
                lengths[current] = lengths[earlier] + 1;
                predecessors[current] = earlier;
            }
        }
        last = indices[current] >= 0 && (last < 0 || lengths[current] > lengths[last]) ? current : last;
    }
    std::vector<bool> isStationary(indices.size());
    for (; last >= 0; last = predecessors[last]) {
        isStationary[last] = true;
    }
    return isStationary;
}

/// `neighbour`, or its outermost group that a layer with this `path` does not belong in and that does not contain
/// `otherNeighbour`.
Element findSibling(Element neighbour, Element otherNeighbour, const std::string& path) {
    const auto containsOther = [&](Element group) {
        pugi::xml_node node = otherNeighbour.node;
        while (!node.empty() && node != group.node) {
            node = node.parent();
        }
        return !node.empty();
    };
    while (!path.starts_with(getPathPrefix(getParent(neighbour))) && !containsOther(getParent(neighbour))) {
        neighbour = getParent(neighbour);
    }
    return neighbour;
}

/// Moves `layer` between the tile layers `below` and `above`, which need not exist, into the group that fits `path`.
void placeLayer(DocumentEditor& editor, Element layer, Element below, Element above, const std::string& path) {
    const auto getScore = [&](Element sibling) {
        const std::string prefix = getPathPrefix(getParent(sibling));
        return path.starts_with(prefix) ? std::ssize(prefix) : -std::ssize(prefix);
    };
    const Element previous = below.exists() ? findSibling(below, above, path) : Element{};
    Element next = above.exists() ? findSibling(above, below, path) : Element{};
    if (previous.exists() && (!next.exists() || getScore(previous) >= getScore(next))) {
        if (next = {previous.node.next_sibling(), layer.file}; next.node != layer.node) {
            editor.moveElement(layer, getParent(previous), next);
        }
    } else if (next.exists()) {
        editor.moveElement(layer, getParent(next), next);
    } else if (const Element map = layer.file->root(); map.child("objectgroup").exists()) {
        editor.moveElement(layer, map, map.child("objectgroup"));
    }
}

/// Gives each layer `idProperty` where it would otherwise be read with another id.
void pinLayerIds(const ArtUpdate& update) {
    const std::vector<Layer> layers = layersOf(update.map, "layer");
    // A pinned id can free the numbered default of another layer.
    for (std::size_t pass = 0, changeCount = 1; changeCount > 0 && pass <= layers.size(); ++pass) {
        changeCount = 0;
        for (const auto& [layer, id, edited] : std::views::zip(layers, assignLayerIds(layers), update.edited.layers)) {
            if (id != edited.id && !edited.id.empty()) {
                setOwnProperty(update.editor, layer.element, idProperty, edited.id.text);
                ++changeCount;
            }
        }
    }
}

} // namespace

Element appendLayer(DocumentEditor& editor, Element map, const char* tag, const std::string& name) {
    const int maxId = findMaxLayerId(map);
    const Element layer = editor.insertElement(map, tag);
    // Layers have no ids before Tiled 1.2.
    if (maxId > 0 || map.has("nextlayerid")) {
        constexpr int idLimit = 1 << 30;
        const int id =
            std::max(std::min(maxId, idLimit) + 1, std::min(map.node.attribute("nextlayerid").as_int(), idLimit));
        editor.setNumber(layer, "id", id);
        editor.setNumber(map, "nextlayerid", id + 1);
    }
    editor.setAttribute(layer, "name", name);
    return layer;
}

void setOwnProperty(DocumentEditor& editor, Element owner, const char* name,
                    const std::optional<PropertyValue>& value) {
    Element property = findProperty(owner, name);
    if (!value) {
        editor.removeElement(property);
        if (property.exists() && !owner.child("properties").child("property").exists()) {
            editor.removeElement(owner.child("properties"));
        }
        return;
    }
    if (!property.exists()) {
        property = editor.insertElement(editor.ensureChild(owner, "properties"), "property");
        editor.setAttribute(property, "name", name);
    }
    if (std::holds_alternative<std::int64_t>(*value)) {
        editor.setAttribute(property, "type", "int");
    }
    editor.setAttribute(property, "value", textOf(*value));
}

std::vector<Element> updateLayerTree(const ArtUpdate& update) {
    const std::vector<Layer> sourceLayers = layersOf(update.map, "layer");
    const std::vector<ArtLayer>& originals = update.original.layers;
    const std::vector<ArtLayer>& layers = update.edited.layers;
    for (const auto& [source, original] : std::views::zip(sourceLayers, originals)) {
        if (update.edited.findLayer(original.id) == nullptr) {
            update.editor.removeElement(source.element);
        }
    }
    std::vector<int> indices; // In `originals`, or -1.
    std::vector<Element> elements;
    for (const ArtLayer& layer : layers) {
        const auto index = std::ranges::find(originals, layer.id, &ArtLayer::id) - originals.begin();
        const bool isNew = index == std::ssize(originals);
        indices.push_back(isNew ? -1 : static_cast<int>(index));
        elements.push_back(isNew ? appendLayer(update.editor, update.map, "layer", "")
                                 : sourceLayers.at(index).element);
    }
    const std::vector<bool> isStationary = findStationaryLayers(indices);
    for (std::size_t index = 0; index < layers.size(); ++index) {
        if (!isStationary[index]) {
            const std::size_t above =
                std::find(isStationary.begin() + static_cast<std::ptrdiff_t>(index), isStationary.end(), true) -
                isStationary.begin();
            placeLayer(update.editor, elements[index], index > 0 ? elements[index - 1] : Element{},
                       above < layers.size() ? elements[above] : Element{}, layers[index].settings.name);
        }
        if (!isStationary[index] || layers[index].settings != originals[indices[index]].settings) {
            writeLayerSettings(update.editor, elements[index], layers[index].settings);
        }
    }
    pinLayerIds(update);
    return elements;
}

} // namespace escarp::tiled
