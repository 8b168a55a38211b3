#include "core/formats/unity/level_asset.h"

#include "core/formats/format_error.h"
#include "core/formats/names.h"
#include "core/formats/presets.h"
#include "core/formats/unity/unity_format.h"

#include <cmath>
#include <iterator>
#include <set>

namespace escarp {
namespace {

constexpr auto unityOwnFields =
    wordList("m_ObjectHideFlags", "m_CorrespondingSourceObject", "m_PrefabInstance", "m_PrefabAsset",
             "m_PrefabParentObject", "m_PrefabInternal", "m_GameObject", "m_Enabled", "m_EditorHideFlags", "m_Script",
             "m_Name", "m_EditorClassIdentifier");

/// The field named `tiles`, or else the only list of vectors, or else the only list if it is empty.
const AssetNode* tileListAmong(const std::vector<const AssetNode*>& fields) {
    std::vector<const AssetNode*> lists;
    std::vector<const AssetNode*> vectorLists;
    std::vector<std::string> vectorListNames;
    for (const AssetNode* const field : fields) {
        if (field->key == LevelAsset::usualListName) {
            return field;
        }
        if (field->kind == AssetNode::Kind::List) {
            lists.push_back(field);
            if (!field->children.empty() && field->children.front().vector()) {
                vectorLists.push_back(field);
                vectorListNames.push_back(field->key);
            }
        }
    }
    if (vectorLists.size() > 1) {
        throwFormatError("ambiguous-tile-list",
                         ESCARP_TR("no list is named \"tiles\", and any of these could be the tiles: %1"),
                         {commaList(vectorListNames)});
    }
    if (!vectorLists.empty()) {
        return vectorLists.front();
    }
    if (lists.size() == 1 && lists.front()->children.empty()) {
        return lists.front();
    }
    throwFormatError("not-a-level-asset", ESCARP_TR("the asset has no list of {x, y, z} tiles, so it is not a level"));
}

[[noreturn]] void rejectTileShape(const AssetNode& entry) {
    std::vector<std::string> names;
    std::ranges::transform(entry.children, std::back_inserter(names), &AssetNode::key);
    if (entry.kind == AssetNode::Kind::Map && commaList(names) != "x, y, z") {
        throwFormatError("record-tiles", ESCARP_TR("this tile is a record of %1, where the tutorial has {x, y, z}"),
                         {commaList(names)}, {.line = entry.line});
    }
    throwFormatError("bad-tile", ESCARP_TR("this tile is not three numbers of the form {x: 1, y: 3, z: 5}"), {},
                     {.line = entry.line});
}

/// The record's numbers, where the tutorial would have them.
std::optional<Vector3> vectorOfRecord(const AssetNode& record) {
    const AssetNode* const point = record.find("point");
    const AssetNode* const height = record.find("height");
    if (point == nullptr || height == nullptr || point->find("x") == nullptr || point->find("y") == nullptr) {
        return std::nullopt;
    }
    return AssetNode{.children = {{.key = "x", .text = point->find("x")->text},
                                  {.key = "y", .text = height->text},
                                  {.key = "z", .text = point->find("y")->text}}}
        .vector();
}

} // namespace

LevelAsset::LevelAsset(std::string_view bytes, TileLayout layout) : m_outline(bytes), m_layout(layout) {
    findFields();
    if (m_list != nullptr) {
        readTiles();
        placeTiles();
    }
}

std::string LevelAsset::scriptGuid() const {
    const AssetNode* const guid = m_outline.root().find("MonoBehaviour")->find("m_Script")->find("guid");
    return guid != nullptr ? guid->text : std::string();
}

void LevelAsset::findFields() {
    const AssetNode* const object = m_outline.root().find("MonoBehaviour");
    if (object == nullptr || object->find("m_Script") == nullptr) {
        throwFormatError("not-a-level-asset",
                         ESCARP_TR("this is not a level asset: it has no MonoBehaviour with an m_Script"));
    }
    std::set<std::string_view> seen;
    for (const AssetNode& field : object->children) {
        if (!seen.insert(field.key).second) {
            throwFormatError("duplicate-key", ESCARP_TR("the field \"%1\" is given twice"), {field.key},
                             {.line = field.line});
        }
        if (!std::ranges::contains(unityOwnFields, field.key)) {
            m_otherFields.push_back(&field);
        }
    }
    if (!m_otherFields.empty()) {
        m_list = tileListAmong(m_otherFields);
        std::erase(m_otherFields, m_list);
    }
    // yaml-cpp lets an open quote run to the end of the file, and a lost indent moves fields out of the object.
    if (m_outline.root().children.size() > 1 || (m_list == nullptr && m_outline.hasVectorLines())) {
        throwFormatError("bad-yaml",
                         ESCARP_TR("some lines are not part of the MonoBehaviour; check the quotes and indents"), {},
                         {.line = object->children.back().line});
    }
}

void LevelAsset::readTiles() {
    if (m_list->kind == AssetNode::Kind::Map || !m_list->text.empty()) {
        throwFormatError("not-a-level-asset", ESCARP_TR("\"%1\" is not a list of {x, y, z} tiles"), {m_list->key},
                         {.line = m_list->line});
    }
    m_tiles.reserve(m_list->entryCount());
    for (const AssetNode& entry : m_list->children) {
        int line = entry.line;
        for (const VectorLine& source : entry.run) {
            addTile(source.value, line++, &source);
        }
        if (entry.run.empty()) {
            const auto value = m_layout == TileLayout::Records ? vectorOfRecord(entry) : entry.vector();
            if (!value) {
                rejectTileShape(entry);
            }
            addTile(*value, line, nullptr);
        }
    }
}

void LevelAsset::addTile(Vector3 value, int line, const VectorLine* source) {
    if (m_layout == TileLayout::ZUp) {
        std::swap(value[1], value[2]);
    } else if (m_layout == TileLayout::Stacked) {
        value[1] /= static_cast<float>(unityStepHeight);
    }
    const auto whole = [&](std::size_t axis, int limit) {
        const float truncated = std::trunc(value[axis]);
        if (!std::isfinite(truncated) || std::abs(truncated) > static_cast<float>(limit)) {
            throwFormatError("coordinate-limit", ESCARP_TR("this tile's %1 is not within ±%2"),
                             {std::string(1, "xyz"[axis]), std::to_string(limit)}, {.line = line});
        }
        m_firstFractionLine = m_firstFractionLine == 0 && truncated != value[axis] ? line : m_firstFractionLine;
        return static_cast<int>(truncated);
    };
    m_tiles.push_back(
        {{whole(0, limits::coordinate), whole(2, limits::coordinate)}, whole(1, limits::height), line, source});
}

void LevelAsset::placeTiles() {
    CellRect extent;
    for (const AssetTile& tile : m_tiles) {
        includeTile(extent, tile.cell, tile.line);
    }
    const Tile::TerrainKey ground = m_board.terrainKey(builtInPreset("classic")->rules.terrains.front().id);
    for (const AssetTile& tile : m_tiles) {
        const Tile earlier = m_board.at(Place::at(tile.cell, 0));
        if (earlier.exists() && m_layout != TileLayout::Stacked) {
            rejectDuplicate(tile);
        }
        if (!earlier.exists() || earlier.height < tile.height) {
            m_board.set(Place::at(tile.cell, 0), {static_cast<std::int16_t>(tile.height), ground});
        }
    }
}

void LevelAsset::rejectDuplicate(const AssetTile& tile) const {
    std::vector<Place> swapped;
    swapped.reserve(m_tiles.size());
    for (const AssetTile& each : m_tiles) {
        swapped.push_back({each.cell.x, each.height});
    }
    std::ranges::sort(swapped);
    const bool swapExplains = std::ranges::adjacent_find(swapped) == swapped.end();
    throwFormatError("duplicate-cell",
                     swapExplains
                         ? ESCARP_TR("cell %1 is listed twice, first on line %2; no cell would repeat with the axes "
                                     "swapped, so this game may use y for the row and z for the height")
                         : ESCARP_TR("cell %1 is listed twice, first on line %2; a cell can have only one tile"),
                     {Place::at(tile.cell, 0).toString(),
                      std::to_string(std::ranges::find(m_tiles, tile.cell, &AssetTile::cell)->line)},
                     {.line = tile.line});
}

} // namespace escarp
