#include "core/formats/inference/map_inference.h"
#include "core/formats/inference/property_reading.h"
#include "core/formats/text_lines.h"
#include "core/model/object_effects.h"

namespace escarp::inference {
namespace {

bool closesAnyType(const TraversalTable& table) {
    return table.everyone.access == Access::Closed ||
           std::ranges::any_of(table.byType, [](const auto& entry) { return entry.second.access == Access::Closed; });
}

bool containsPoint(std::span<const PlanPoint> polygon, PlanPoint point) {
    bool isInside = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const PlanPoint from = polygon[index];
        const PlanPoint to = polygon[(index + 1) % polygon.size()];
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y)) {
            isInside = !isInside;
        }
    }
    return isInside;
}

} // namespace

int chooseDeck(const LayerDescription& layer, const ReadContext& context) {
    const auto entry = context.mapping.find("layer:" + layer.path);
    const std::string answer = entry != context.mapping.end() ? lowered(trimmed(entry->second)) : std::string();
    for (int deck = 1; deck < limits::layers; ++deck) {
        if (answer == "deck-" + std::to_string(deck)) {
            return deck;
        }
    }
    return layer.deck;
}

void warnIfNoObstacle(const Level& level, std::vector<Diagnostic>& warnings) {
    const auto isObstacle = [](const TileDetail& detail) {
        return closesAnyType(detail.overrides) || !detail.walls.empty() || !detail.prop.empty();
    };
    const Board& board = level.board;
    for (std::size_t key = 1; key < board.terrainKeyCount(); ++key) {
        const Terrain* const terrain = level.terrainOf({.terrain = static_cast<Tile::TerrainKey>(key)});
        if (terrain == nullptr || closesAnyType(terrain->traversal)) {
            return;
        }
    }
    for (Tile::DetailKey key = 1; key < board.detailKeyCount(); ++key) {
        if (isObstacle(board.detail({.detail = key}))) {
            return;
        }
    }
    if (board.tileCount() > 0 &&
        (level.objects.empty() ||
         std::ranges::none_of(resolveObjectEffects(level, board.bounds()),
                              [&](const auto& entry) { return isObstacle(entry.second.detail); }))) {
        warnings.push_back(
            {"no-obstacles", ESCARP_TR("nothing in this map was recognised as an obstacle, so every tile is open; the "
                                       "import choices can mark the layers, terrains or tiles that block")});
    }
}

std::optional<Diagnostic> findCollisionReason(const std::string& name, const Properties& properties) {
    PropertyReading reading = readProperties(properties);
    if (reading.traits.passability == Passability::Closed) {
        return std::move(reading.reasons.front());
    }
    if (reading.traits.passability == Passability::Unspecified && classifyName(name) != CollisionName::None) {
        return makeReason(ESCARP_TR("closed: the name \"%1\" marks collision"), {name});
    }
    return std::nullopt;
}

std::optional<bool> findBlockingFlag(const Properties& properties) {
    const Passability passability = readProperties(properties).traits.passability;
    return passability != Passability::Unspecified ? std::optional(passability == Passability::Closed) : std::nullopt;
}

double computeCoverage(std::span<const PlanPoint> cell, std::span<const std::vector<PlanPoint>> shapes) {
    if (cell.empty()) {
        return 0;
    }
    constexpr int samplesPerSide = 16;
    const auto [left, right] = std::ranges::minmax(cell, {}, &PlanPoint::x);
    const auto [top, bottom] = std::ranges::minmax(cell, {}, &PlanPoint::y);
    int cellCount = 0;
    int coveredCount = 0;
    for (int row = 0; row < samplesPerSide; ++row) {
        for (int column = 0; column < samplesPerSide; ++column) {
            const PlanPoint point{left.x + (right.x - left.x) * (column + 0.5) / samplesPerSide,
                                  top.y + (bottom.y - top.y) * (row + 0.5) / samplesPerSide};
            if (containsPoint(cell, point)) {
                ++cellCount;
                coveredCount +=
                    std::ranges::any_of(shapes, [&](const auto& shape) { return containsPoint(shape, point); }) ? 1 : 0;
            }
        }
    }
    return cellCount > 0 ? static_cast<double>(coveredCount) / cellCount : 0;
}

} // namespace escarp::inference
