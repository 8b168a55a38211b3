#include "core/formats/godot/grid_map.h"
#include "core/formats/godot/mesh_library.h"
#include "core/formats/imported_rules.h"
#include "core/formats/inference/map_inference.h"

#include <glm/ext/matrix_transform.hpp>

#include <ranges>

namespace escarp::godot {
namespace {

glm::dvec3 readCellSize(const Node& node) {
    const std::vector<double> size = node.getProperty("cell_size").toNumbers({2, 2, 2});
    return glm::max(glm::dvec3(size[0], size[1], size[2]), 0.001);
}

/// From cell coordinates to the scene. x and z are integers at the origin of an item, and y at the bottom of a cell.
glm::dmat4 computeCellTransform(const Node& node) {
    const auto getShift = [&](const char* key) { return node.getProperty(key).toBool(true) ? 0.5 : 0; };
    return glm::translate(glm::scale(node.globalTransform, readCellSize(node)),
                          {getShift("cell_center_x"), 0, getShift("cell_center_z")});
}

} // namespace

GridMap::GridMap(SceneTree& tree, std::vector<Diagnostic>& warnings) : m_tree(tree) {
    constexpr std::size_t maxNodeCount = 1024;
    std::vector<Source> sources;
    std::size_t cellCount = 0;
    for (const Node& node : tree.getNodes()) {
        if (node.type == "GridMap" && sources.size() < maxNodeCount) {
            sources.push_back({.node = &node, .records = readCellRecords(node, "data")});
            checkCellCount(cellCount += sources.back().records.size());
        }
    }
    if (sources.empty()) {
        return;
    }
    const auto transforms =
        sources | std::views::transform([](const Source& source) { return computeCellTransform(*source.node); }) |
        std::ranges::to<std::vector>();
    // The first node of the grid that has the most cells.
    const glm::dmat4& reference = *std::ranges::max_element(transforms, {}, [&](const glm::dmat4& transform) {
        std::size_t count = 0;
        for (std::size_t index = 0; index < sources.size(); ++index) {
            count += hasSameBasis(transform, transforms[index]) ? sources[index].records.size() : 0;
        }
        return count;
    });
    const Node& referenceNode = *sources[&reference - transforms.data()].node;
    const glm::dmat4 sceneToCell = invertTransform(reference);
    m_frame = {true, glm::dmat4(1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1) * sceneToCell};
    m_stepHeight = readCellSize(referenceNode).y / readCellSize(referenceNode).x;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const glm::dvec3 shift = sceneToCell * transforms[index][3];
        Source& source = sources[index];
        if (hasSameBasis(reference, transforms[index]) && glm::length(shift) < limits::coordinate) {
            source.shift = {static_cast<int>(std::lround(shift.x)), static_cast<int>(std::lround(shift.y)),
                            static_cast<int>(std::lround(shift.z))};
            addSource(std::move(source), warnings);
        } else if (!source.records.empty()) {
            warnings.push_back(
                {"layer-not-read",
                 ESCARP_TR("\"%1\" is not shown, as its tile shape, size or scale differs from that of \"%2\""),
                 {source.node->path, referenceNode.path},
                 source.node->getLocation()});
        }
    }
    std::ranges::stable_sort(m_blocks, {},
                             [](const Block& block) { return std::tuple(block.cell.y, block.cell.x, block.bottom); });
}

void GridMap::addSource(Source source, std::vector<Diagnostic>& warnings) {
    constexpr double maxItemHeight = 16;
    constexpr double maxRelief = 0.25; // Of a cell: detail that does not raise the surface.
    const Node& node = *source.node;
    std::map<int, MeshItem> library = readMeshLibrary(m_tree, node, warnings);
    for (const CellRecord& record : source.records) {
        library.try_emplace(getBlockItem(record));
    }
    const double originHeight = node.getProperty("cell_center_y").toBool(true) ? 0.5 : 0;
    const double scale = std::clamp(node.getProperty("cell_scale").toNumber(1), 0.0, 1e3) / readCellSize(node).y;
    for (const auto& [id, item] : library) {
        const std::string name = item.name.empty() ? "Item " + std::to_string(id) : item.name;
        const double top = item.top ? std::ceil(originHeight + *item.top * scale - maxRelief) : 1;
        source.items[id] = {{slug(name)}, name, item.colour, static_cast<int>(std::clamp(top, 0.0, maxItemHeight))};
    }
    for (std::uint32_t index = 0; index < source.records.size(); ++index) {
        const CellRecord& record = source.records[index];
        const int bottom = record.getCoordinate(1) + source.shift[1];
        m_blocks.push_back({{record.getCoordinate(0) + source.shift[0], record.getCoordinate(2) + source.shift[2]},
                            bottom,
                            bottom + source.items.at(getBlockItem(record)).height,
                            static_cast<std::uint32_t>(m_sources.size()),
                            index});
    }
    m_sources.push_back(std::move(source));
}

std::vector<GridMap::Run> GridMap::findRuns(Cell cell) const {
    std::vector<Run> runs;
    for (const Block& block : std::ranges::equal_range(m_blocks, std::pair(cell.y, cell.x), {}, [](const Block& other) {
             return std::pair(other.cell.y, other.cell.x);
         })) {
        if (runs.empty() || block.bottom > runs.back().surface->top) {
            runs.push_back({{&block, 1}, &block});
        }
        Run& run = runs.back();
        run = {{run.blocks.data(), &block + 1}, block.top >= run.surface->top ? &block : run.surface};
    }
    return runs;
}

const GridMap::Item& GridMap::getItem(const Block& block) const {
    const Source& source = m_sources[block.sourceIndex];
    return source.items.at(getBlockItem(source.records[block.recordIndex]));
}

void GridMap::read(Level& level, std::vector<Diagnostic>& warnings) const {
    level.settings.stepHeight = m_stepHeight;
    std::set<TerrainId> terrainIds;
    for (const Source& source : m_sources) {
        for (const auto& [id, item] : source.items) {
            if (!terrainIds.insert(item.terrain).second || std::ssize(terrainIds) > limits::terrains + 1) {
                continue;
            }
            Terrain terrain{item.terrain, item.name, item.colour.value_or(madeUpColour(id))};
            const ImportOption choice{.key = "item:" + item.name,
                                      .label = item.name,
                                      .alternatives = {{"open", ESCARP_TR("Open")}, {"closed", ESCARP_TR("Closed")}},
                                      .usual = inference::findCollisionReason(item.name, {}) ? "closed" : "open",
                                      .group = ESCARP_TR("GridMap items"),
                                      .swatch = terrain.colour};
            if (m_tree.getLoader().getContext().choose(choice) == "closed") {
                terrain.traversal.everyone.access = Access::Closed;
            }
            level.rules.terrains.push_back(std::move(terrain));
        }
    }
    CellRect extent;
    std::size_t truncatedCount = 0;
    for (std::size_t index = 0; index < m_blocks.size();) {
        const Cell cell = m_blocks[index].cell;
        extent = extent.including(cell);
        valueOrThrow(checkExtent(extent));
        const std::vector<Run> runs = findRuns(cell);
        for (int layer = 0; layer < std::min(static_cast<int>(runs.size()), limits::layers); ++layer) {
            const int top = runs[layer].surface->top;
            if (std::abs(top) > limits::height) {
                throwFormatError(
                    "out-of-range", ESCARP_TR("%1 is %2, and must be from %3 to %4"),
                    {"y", std::to_string(top), std::to_string(-limits::height), std::to_string(limits::height)},
                    m_sources[runs[layer].surface->sourceIndex].node->getLocation());
            }
            const TileDetail detail{.thickness = layer == 0 ? 1 : top - runs[layer].blocks.front().bottom};
            level.board.set(Place::at(cell, layer), {static_cast<std::int16_t>(top),
                                                     level.board.terrainKey(getItem(*runs[layer].surface).terrain),
                                                     level.board.detailKey(detail)});
        }
        truncatedCount += std::ssize(runs) > limits::layers ? 1 : 0;
        index = static_cast<std::size_t>(&runs.back().blocks.back() + 1 - m_blocks.data());
    }
    if (truncatedCount > 0) {
        warnings.push_back({"layer-limit",
                            ESCARP_TR("columns of which only the lowest %1 surfaces are shown: %2"),
                            {std::to_string(limits::layers), std::to_string(truncatedCount)}});
    }
}

} // namespace escarp::godot
