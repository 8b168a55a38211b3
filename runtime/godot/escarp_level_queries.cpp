#include "runtime/godot/escarp_level.h"

namespace escarp::gdextension {

using namespace godot;

namespace {

constexpr std::array reachableColumns{ESCARP_COLUMN("positions", escarp_reachable_tile, position, Position),
                                      ESCARP_COLUMN("costs", escarp_reachable_tile, cost, Number),
                                      ESCARP_COLUMN("turns", escarp_reachable_tile, turn, Integer),
                                      ESCARP_COLUMN("bands", escarp_reachable_tile, band, Integer),
                                      ESCARP_COLUMN("can_stop", escarp_reachable_tile, can_stop, Boolean)};
constexpr std::array stepColumns{
    ESCARP_COLUMN("positions", escarp_step, position, Position), ESCARP_COLUMN("costs", escarp_step, cost, Number),
    ESCARP_COLUMN("turns", escarp_step, turn, Integer), ESCARP_COLUMN("kinds", escarp_step, kind, Integer),
    ESCARP_COLUMN("odd_diagonals", escarp_step, odd_diagonal, Boolean)};
constexpr std::array flowColumns{ESCARP_COLUMN("positions", escarp_flow_entry, position, Position),
                                 ESCARP_COLUMN("next", escarp_flow_entry, next, Position),
                                 ESCARP_COLUMN("costs", escarp_flow_entry, cost, Number)};
constexpr std::array obstacleFields{ESCARP_FIELD(escarp_obstacle, code, Id),
                                    ESCARP_FIELD(escarp_obstacle, from, Position),
                                    ESCARP_FIELD(escarp_obstacle, to, Position)};

} // namespace

std::optional<escarp_query> EscarpLevel::convertQuery(const Query& query, bool needsStart) {
    if (query.is_null() || (needsStart && query->unit.is_empty() && !query->from)) {
        report(ESCARP_ERROR_INVALID_ARGUMENT, R"(The query is null, or has neither "unit" nor "from".)");
        return std::nullopt;
    }
    return query->toNative(getHandle());
}

Dictionary EscarpLevel::findReachableTiles(const Query& query) {
    std::span<const escarp_reachable_tile> tiles;
    if (const auto native = convertQuery(query)) {
        tiles = readArray<escarp_reachable_tile>(escarp_find_reachable_tiles, &*native);
    }
    return toColumns(getHandle(), tiles, reachableColumns);
}

std::span<const escarp_step> EscarpLevel::readPath(const Query& query, std::span<const escarp_position> stops,
                                                   escarp_path& path) {
    const auto native = convertQuery(query);
    if (!native) {
        return {};
    }
    return readArray<escarp_step>([&](escarp_level* level, escarp_step* steps, int capacity, std::int32_t* count) {
        const auto stopCount = static_cast<std::int32_t>(stops.size());
        const escarp_status status = escarp_find_path(level, &*native, stops.data(), stopCount, steps, capacity, &path);
        *count = path.step_count;
        return status;
    });
}

Dictionary EscarpLevel::findPath(const Query& query, const Vector3i& target, const Array& via) {
    std::vector<escarp_position> stops;
    stops.reserve(static_cast<std::size_t>(via.size()) + 1);
    for (const Variant& stop : via) {
        if (stop.get_type() != Variant::VECTOR3I) {
            report(ESCARP_ERROR_INVALID_ARGUMENT, vformat("\"via\" contains %s; expected a Vector3i.", stop));
            return {};
        }
        stops.push_back(toPosition(stop));
    }
    stops.push_back(toPosition(target));
    escarp_path path{};
    const std::span<const escarp_step> steps = readPath(query, stops, path);
    if (steps.empty()) {
        return {};
    }
    Dictionary result = toColumns(getHandle(), steps, stepColumns);
    result["cost"] = path.cost;
    result["turn_count"] = path.turns;
    return result;
}

TypedArray<Vector2i> EscarpLevel::findCellPath(const Query& query, const Vector2i& target) {
    const std::array stops{escarp_position{target.x, target.y, 0}};
    escarp_path path{};
    return toColumn(getHandle(), readPath(query, stops, path), ESCARP_FIELD(escarp_step, position, Cell));
}

Dictionary EscarpLevel::findFlowField(const Query& query, const Vector3i& target) {
    const escarp_position position = toPosition(target);
    std::span<const escarp_flow_entry> entries;
    if (const auto native = convertQuery(query, false)) {
        entries = readArray<escarp_flow_entry>(escarp_find_flow_field, &*native, &position);
    }
    return toColumns(getHandle(), entries, flowColumns);
}

TypedArray<Vector3i> EscarpLevel::findAttackableTiles(const Query& query) {
    std::span<const escarp_position> tiles;
    if (const auto native = convertQuery(query)) {
        tiles = readArray<escarp_position>(escarp_find_attackable_tiles, &*native);
    }
    return toPositionArray(tiles);
}

TypedArray<Vector3i> EscarpLevel::findVisibleTiles(const Query& query, int radius) {
    std::span<const escarp_position> tiles;
    if (const auto native = convertQuery(query)) {
        tiles = readArray<escarp_position>(escarp_find_visible_tiles, &*native, radius);
    }
    return toPositionArray(tiles);
}

int EscarpLevel::testTarget(const Query& query, const Vector3i& target) {
    const escarp_position position = toPosition(target);
    std::int32_t result = 0;
    if (const auto native = convertQuery(query)) {
        report(escarp_test_target(getHandle(), &*native, &position, &result));
    }
    return result;
}

Dictionary EscarpLevel::explainUnreachable(const Query& query, const Vector3i& target) {
    const escarp_position position = toPosition(target);
    escarp_obstacle obstacle{};
    std::span<const char> text;
    if (const auto native = convertQuery(query)) {
        text = readArray<char>(escarp_explain_unreachable, &*native, &position, &obstacle);
    }
    if (text.empty() || obstacle.code == 0) {
        return {};
    }
    Dictionary result = toDictionary(getHandle(), &obstacle, obstacleFields);
    result["text"] = String::utf8(text.data());
    return result;
}

} // namespace escarp::gdextension
