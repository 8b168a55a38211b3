#include "core/edit/implied_tiles.h"
#include "core/formats/godot/metadata_keys.h"
#include "core/formats/godot/tile_map.h"

#include <unordered_map>

namespace escarp::godot {

class TileMap::Updater {
public:
    Updater(TileMap& map, SceneEditor& editor, std::vector<Diagnostic>& warnings)
        : m_map(map), m_editor(editor), m_warnings(warnings) {
        for (const TileLayer& layer : map.m_layers) {
            map.m_tileSets.read(*layer.tileSet); // In the reader's order, which decides the ids.
        }
    }

    void update(const LevelArt& original, const LevelArt& edited) {
        for (const TileLayer& layer : m_map.m_layers) {
            const ArtLayer* const before = original.findLayer(layer.id);
            const ArtLayer* const after = edited.findLayer(layer.id);
            if (before != nullptr && after != nullptr) {
                updateSettings(layer, before->settings, after->settings);
                updateTiles(layer, before->tiles, *after);
            } else if (before != nullptr && isRemovable(layer)) {
                m_editor.removeNode(*layer.node);
            } else if (before != nullptr) {
                updateTiles(layer, before->tiles, {});
            }
        }
        for (const ArtLayer& layer : edited.layers) {
            if (original.findLayer(layer.id) == nullptr) {
                addLayer(layer);
            }
        }
    }

private:
    bool isRemovable(const TileLayer& layer) const {
        return !layer.index && layer.node != m_map.m_referenceNode && layer.node->isDefinedLocally &&
               std::ranges::none_of(m_map.m_tree.getNodes(),
                                    [&](const Node& node) { return node.parent == layer.node; });
    }

    /// The position of `node` after a move by `offset`, which is in the pixels of the reference layer.
    std::string formatPosition(const Node& node, PlanPoint offset) const {
        const glm::dvec4 position =
            invertTransform(node.parentTransform) *
            (node.globalTransform[3] + m_map.m_referenceNode->globalTransform * glm::dvec4(offset.x, offset.y, 0, 0));
        return formatConstructor("Vector2", {position.x, position.y});
    }

    void updateSettings(const TileLayer& layer, const ArtLayerSettings& before, const ArtLayerSettings& after) {
        const Node& node = *layer.node;
        // A disabled layer of a TileMap has no collisions, so hiding it would change how the game plays.
        if (after.isVisible != before.isVisible && !layer.index) {
            const bool overridesBase = node.sections.size() > 1 || node.localSection == nullptr;
            m_editor.setProperty(node, "visible",
                                 after.isVisible && !overridesBase ? "" : formatPropertyValue(after.isVisible));
        }
        if (after.tint != before.tint || after.opacity != before.opacity) {
            m_editor.setProperty(node, layer.getKey("modulate"), formatColour(after.tint, after.opacity));
        }
        if (after.name != before.name && layer.index) {
            m_editor.setProperty(node, layer.getKey("name"), formatString(after.name));
        }
        const PlanPoint shift{after.offset.x - before.offset.x, after.offset.y - before.offset.y};
        if ((shift.x != 0 || shift.y != 0) && !layer.index && &node != m_map.m_referenceNode) {
            m_editor.setProperty(node, "position", formatPosition(node, shift));
        }
    }

    /// The records of `layer`, in their order, with the differences from `before` to `after` applied.
    std::vector<CellRecord> mergeRecords(const TileLayer& layer, const ArtGrid& before, const ArtLayer& after) {
        const TileCatalogue& catalogue = m_map.m_tileSets.read(*layer.tileSet);
        const int deck = before.empty() ? 0 : before.getChunks().begin()->first.layer;
        std::vector<Place> places = before.findDifferences(after.tiles);
        std::erase_if(places, [&](Place place) { return place.layer != deck; });
        std::ranges::sort(places);
        std::unordered_map<Place, std::optional<CellRecord>> changes; // By Godot's cell. None erases.
        std::size_t unknownCount = 0;
        for (const Place place : places) {
            const Cell cell = m_map.m_geometry.toTileCell(place.cell());
            const ArtTile tile = after.tiles.getTile(place);
            const std::optional<TileKey> key = catalogue.findKey(tile);
            if (!CellRecord::isValidCoordinate(cell.x) || !CellRecord::isValidCoordinate(cell.y) ||
                (!key && !tile.empty())) {
                ++unknownCount;
            } else {
                changes[Place::at(cell, 0)] =
                    key.transform([&](TileKey value) { return createTileRecord(cell, value); });
            }
        }
        if (unknownCount > 0) {
            m_warnings.push_back({"undefined-tiles",
                                  ESCARP_TR("cells of \"%1\" that are not written, as their tile is not in its "
                                            "TileSet: %2; add the tiles in Godot"),
                                  {after.settings.name, std::to_string(unknownCount)}});
        }
        std::vector<CellRecord> records;
        for (const CellRecord& record : layer.records) {
            const auto change = changes.find(Place::at(getTileCell(record), 0));
            if (change == changes.end() || change->second) {
                records.push_back(change == changes.end() ? record : *std::exchange(change->second, std::nullopt));
            }
        }
        for (const Place place : places) {
            const auto change = changes.find(Place::at(m_map.m_geometry.toTileCell(place.cell()), 0));
            if (change != changes.end() && change->second) {
                records.push_back(*change->second);
            }
        }
        return records;
    }

    std::string formatRecords(const TileLayer& layer, const std::vector<CellRecord>& records) const {
        const std::string_view old = layer.records.empty() ? "" : layer.node->getProperty(layer.getDataKey()).getText();
        const bool usesBase64 =
            old.empty() ? m_map.m_tree.getFile().getSections().front().getAttribute("format").toInteger(3) >= 4
                        : old.contains('"');
        return formatCellRecords(records, layer.getDataKey(), usesBase64);
    }

    void updateTiles(const TileLayer& layer, const ArtGrid& before, const ArtLayer& after) {
        if (const std::vector<CellRecord> records = mergeRecords(layer, before, after); records != layer.records) {
            m_editor.setProperty(*layer.node, layer.getDataKey(), formatRecords(layer, records));
        }
    }

    /// The new layer is drawn last. It takes the `TileSet` of the topmost layer that has its first tile.
    void addLayer(const ArtLayer& layer) {
        ArtTile sample;
        layer.tiles.forEachTile(
            [&](Place /*place*/, PackedArtTile tile) { sample = sample.empty() ? layer.tiles.unpack(tile) : sample; });
        const auto match =
            std::ranges::find_if(m_map.m_layers.rbegin(), m_map.m_layers.rend(), [&](const TileLayer& other) {
                return m_map.m_tileSets.read(*other.tileSet).findKey(sample).has_value();
            });
        const TileLayer& model = match != m_map.m_layers.rend() ? *match : m_map.m_layers.back();
        const Node& node = *model.node;
        TileLayer added{&node, std::nullopt, layer.id, model.tileSet};
        if (model.index) {
            added.index = std::ranges::count(m_map.m_layers, &node, &TileLayer::node) + m_addedCounts[&node]++;
        }
        const ArtLayerSettings& settings = layer.settings;
        const bool isTinted = settings.tint != 0xffffff || settings.opacity != 1;
        PropertyTexts properties{
            {added.getKey("modulate"), isTinted ? formatColour(settings.tint, settings.opacity) : ""},
            {added.getDataKey(), formatRecords(added, mergeRecords(added, {}, layer))}};
        if (added.index) {
            m_editor.setProperty(node, added.getKey("name"), formatString(settings.name));
            properties.emplace_back(metadata::layerId + ('_' + std::to_string(*added.index)),
                                    formatString(layer.id.text));
            for (const auto& [key, value] : properties) {
                m_editor.setProperty(node, key, value);
            }
            return;
        }
        if (model.tileSet->tag == "sub_resource" && model.tileSet->file != &m_map.m_tree.getFile()) {
            m_warnings.push_back({"layer-not-written",
                                  ESCARP_TR("the new layer \"%1\" is not written, as its TileSet is built into another "
                                            "scene; add the layer in Godot"),
                                  {settings.name}});
            return;
        }
        const PlanPoint modelOffset = m_map.readSettings(model).offset;
        const PlanPoint shift{settings.offset.x - modelOffset.x, settings.offset.y - modelOffset.y};
        const bool isSibling = node.parent != nullptr;
        const std::string position =
            isSibling ? formatPosition(node, shift) : formatConstructor("Vector2", {shift.x, shift.y});
        properties.emplace_back("visible", settings.isVisible ? "" : "false");
        properties.emplace_back("position", position == "Vector2(0, 0)" ? "" : position);
        for (const char* const key : {"z_index", "y_sort_enabled", "texture_filter", "rotation", "scale"}) {
            properties.emplace_back(key, isSibling ? node.getProperty(key).getText() : "");
        }
        properties.emplace_back("tile_set", formatTileSetReference(model));
        properties.emplace_back(metadata::layerId, formatString(layer.id.text));
        m_editor.addNode(isSibling ? node.parent->path : ".", settings.name, formatTypeAttribute("TileMapLayer"),
                         properties);
    }

    std::string formatTileSetReference(const TileLayer& layer) {
        const Section& owner = *layer.node->findSection("tile_set");
        if (owner.file == &m_map.m_tree.getFile()) {
            return std::string(owner.getProperty("tile_set").getText());
        }
        const std::string& name = layer.tileSet->file->getName();
        return m_editor.addExternalResource(
            "TileSet", name.starts_with("res://")
                           ? name
                           : m_map.m_tree.getLoader().getRelativePath(layer.tileSet->file->getPath()));
    }

    TileMap& m_map;
    SceneEditor& m_editor;
    std::vector<Diagnostic>& m_warnings;
    std::map<const Node*, int> m_addedCounts; ///< Of the layers that were added to each `TileMap`.
};

void TileMap::update(const Level& original, const Level& edited, SceneEditor& editor,
                     std::vector<Diagnostic>& warnings) {
    Level reconciled = edited;
    reconcileArt(original, reconciled);
    Updater(*this, editor, warnings).update(*original.art, *reconciled.art);
}

} // namespace escarp::godot
