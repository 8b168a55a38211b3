#include "runtime/godot/escarp_level.h"

#include <godot_cpp/classes/file_access.hpp>
#include <godot_cpp/classes/project_settings.hpp>
#include <godot_cpp/variant/utility_functions.hpp>

#include <algorithm>

namespace escarp::gdextension {

using namespace godot;

namespace {

constexpr std::array infoFields{
    ESCARP_FIELD(escarp_level_info, grid, Integer),        ESCARP_FIELD(escarp_level_info, rows_run_south, Boolean),
    ESCARP_FIELD(escarp_level_info, layer_count, Integer), ESCARP_FIELD(escarp_level_info, tile_count, Integer),
    ESCARP_FIELD(escarp_level_info, step_height, Number),  ESCARP_FIELD(escarp_level_info, projection, Id),
    ESCARP_FIELD(escarp_level_info, render_order, Id),     ESCARP_FIELD(escarp_level_info, hex_side_length, Integer),
    ESCARP_FIELD(escarp_level_info, step_pixels, Integer)};
constexpr std::array tileFields{
    ESCARP_FIELD(escarp_tile, position, Position),  ESCARP_FIELD(escarp_tile, terrain, Id),
    ESCARP_FIELD(escarp_tile, height, Integer),     ESCARP_FIELD(escarp_tile, prop, Id),
    ESCARP_FIELD(escarp_tile, ramp_side, Integer),  ESCARP_FIELD(escarp_tile, ramp_rise, Integer),
    ESCARP_FIELD(escarp_tile, wall_sides, Integer), ESCARP_FIELD(escarp_tile, buildable, Boolean)};
constexpr std::array tileColumns{ESCARP_COLUMN("positions", escarp_tile, position, Position),
                                 ESCARP_COLUMN("terrains", escarp_tile, terrain, Id),
                                 ESCARP_COLUMN("heights", escarp_tile, height, Integer)};
constexpr std::array entityFields{ESCARP_FIELD(escarp_entity, id, Id),
                                  ESCARP_FIELD(escarp_entity, type, Id),
                                  ESCARP_FIELD(escarp_entity, team, Id),
                                  ESCARP_FIELD(escarp_entity, position, Position),
                                  ESCARP_FIELD(escarp_entity, side, Integer),
                                  ESCARP_FIELD(escarp_entity, placement, Integer),
                                  ESCARP_FIELD(escarp_entity, on_board, Boolean),
                                  ESCARP_FIELD(escarp_entity, art_tile, Integer)};
constexpr std::array artTileFields{ESCARP_FIELD(escarp_art_tile, asset, Id),
                                   ESCARP_FIELD(escarp_art_tile, tileset, Id),
                                   ESCARP_FIELD(escarp_art_tile, tile, Integer),
                                   ESCARP_FIELD(escarp_art_tile, x, Integer),
                                   ESCARP_FIELD(escarp_art_tile, y, Integer),
                                   ESCARP_FIELD(escarp_art_tile, width, Integer),
                                   ESCARP_FIELD(escarp_art_tile, height, Integer),
                                   ESCARP_FIELD(escarp_art_tile, flip_x, Boolean),
                                   ESCARP_FIELD(escarp_art_tile, rotation, Integer),
                                   ESCARP_FIELD(escarp_art_tile, offset_x, Integer),
                                   ESCARP_FIELD(escarp_art_tile, offset_y, Integer),
                                   ESCARP_FIELD(escarp_art_tile, scaling, Id),
                                   ESCARP_FIELD(escarp_art_tile, transparent_colour, Colour)};
constexpr std::array artLayerFields{
    ESCARP_FIELD(escarp_art_layer, kind, Id),        ESCARP_FIELD(escarp_art_layer, id, Id),
    ESCARP_FIELD(escarp_art_layer, name, Id),        ESCARP_FIELD(escarp_art_layer, visible, Boolean),
    ESCARP_FIELD(escarp_art_layer, tint, Colour),    ESCARP_FIELD(escarp_art_layer, cell_count, Integer),
    ESCARP_FIELD(escarp_art_layer, opacity, Number), ESCARP_FIELD(escarp_art_layer, offset_x, Number),
    ESCARP_FIELD(escarp_art_layer, offset_y, Number)};
constexpr std::array artCellColumns{ESCARP_COLUMN("positions", escarp_art_cell, position, Position),
                                    ESCARP_COLUMN("art_tiles", escarp_art_cell, art_tile, Integer)};
constexpr std::array modelFields{ESCARP_FIELD(escarp_model, position, Position), ESCARP_FIELD(escarp_model, asset, Id),
                                 ESCARP_FIELD(escarp_model, use, Id), ESCARP_FIELD(escarp_model, entity, Id),
                                 ESCARP_FIELD(escarp_model, transform, Transform)};

const char* getCharacters(const PackedByteArray& bytes) {
    return bytes.is_empty() ? "" : reinterpret_cast<const char*>(bytes.ptr());
}

std::int32_t getSize(const PackedByteArray& bytes) {
    return static_cast<std::int32_t>(std::min<std::int64_t>(bytes.size(), INT32_MAX));
}

} // namespace

Error EscarpLevel::report(escarp_status status, const String& message) {
    // Indexed by escarp_status.
    constexpr std::array errors{OK,
                                ERR_INVALID_PARAMETER,
                                ERR_INVALID_DATA,
                                ERR_DOES_NOT_EXIST,
                                ERR_PARAMETER_RANGE_ERROR,
                                ERR_BUG,
                                ERR_OUT_OF_MEMORY,
                                ERR_FILE_CANT_READ,
                                ERR_BUG};
    m_error = errors[static_cast<std::size_t>(std::min<escarp_status>(status, ESCARP_ERROR_INTERNAL))];
    m_errorMessage = message;
    if (m_error != OK) {
        UtilityFunctions::push_error("EscarpLevel: ", message);
    }
    return m_error;
}

Error EscarpLevel::report(escarp_status status) {
    if (status == ESCARP_OK) {
        return report(status, {});
    }
    const bool needsLevel = !m_level && status == ESCARP_ERROR_INVALID_ARGUMENT;
    return report(status, String::utf8(needsLevel ? "No level is loaded; call load_file or load_bytes first."
                                                  : escarp_get_error_message()));
}

Error EscarpLevel::adoptLevel(escarp_status status, escarp_level* level, bool isFile) {
    if (status != ESCARP_OK) {
        return report(status, String::utf8(escarp_get_error_message()));
    }
    m_level.reset(level);
    m_isFile = isFile;
    return report(status);
}

Error EscarpLevel::loadFile(const String& path) {
    // In an exported game, res:// is inside the pack, which only FileAccess can read.
    const String systemPath = ProjectSettings::get_singleton()->globalize_path(path);
    const bool isOnDisk = systemPath.is_absolute_path() && FileAccess::file_exists(systemPath);
    if (path.begins_with("res://") && !isOnDisk && FileAccess::file_exists(path)) {
        return loadBytes(FileAccess::get_file_as_bytes(path));
    }
    escarp_level* level = nullptr;
    const escarp_status status = escarp_load_level_file(systemPath.utf8().get_data(), &level);
    return adoptLevel(status, level, true);
}

Error EscarpLevel::loadBytes(const PackedByteArray& json) {
    escarp_level* level = nullptr;
    const escarp_status status = escarp_load_level(getCharacters(json), getSize(json), &level);
    return adoptLevel(status, level, false);
}

Error EscarpLevel::reloadBytes(const PackedByteArray& json, bool keepUnits) {
    const int flags = keepUnits ? ESCARP_RELOAD_KEEP_UNITS : 0;
    const Error error = report(escarp_reload_level(getHandle(), getCharacters(json), getSize(json), flags));
    if (error == OK) {
        emit_signal("reloaded");
    }
    return error;
}

bool EscarpLevel::reloadIfChanged(bool keepUnits) {
    std::int32_t reloaded = 0;
    const int flags = keepUnits ? ESCARP_RELOAD_KEEP_UNITS : 0;
    report(m_isFile ? escarp_reload_level_if_changed(getHandle(), flags, &reloaded) : ESCARP_OK);
    if (reloaded != 0) {
        emit_signal("reloaded");
    }
    return reloaded != 0;
}

Dictionary EscarpLevel::getInfo() {
    escarp_level_info info{};
    if (report(escarp_get_level_info(getHandle(), &info)) != OK) {
        return {};
    }
    Dictionary result = toDictionary(getHandle(), &info, infoFields);
    result["region"] = Rect2i(info.min_x, info.min_y, info.width, info.height);
    result["cell_size"] = Vector2i(info.cell_width, info.cell_height);
    return result;
}

PackedStringArray EscarpLevel::getIds(int kind) {
    return toColumn(getHandle(), readArray<escarp_id>(escarp_get_ids, kind), {.type = FieldType::Id});
}

Vector2 EscarpLevel::getCellCentre(const Vector2i& cell) {
    const escarp_position position{cell.x, cell.y, 0};
    escarp_point centre{};
    report(escarp_get_cell_centre(getHandle(), &position, &centre));
    return {static_cast<real_t>(centre.x), static_cast<real_t>(centre.y)};
}

Vector2i EscarpLevel::findCell(const Vector2& point) {
    const escarp_point native{point.x, point.y};
    escarp_position position{};
    report(escarp_find_cell(getHandle(), &native, &position));
    return {position.x, position.y};
}

Dictionary EscarpLevel::getTiles() {
    return toColumns(getHandle(), readArray<escarp_tile>(escarp_get_tiles), tileColumns);
}

Dictionary EscarpLevel::getTile(const Vector3i& position) {
    const escarp_position native = toPosition(position);
    escarp_tile tile{};
    const bool exists = report(escarp_get_tile(getHandle(), &native, &tile)) == OK && tile.terrain != 0;
    return exists ? toDictionary(getHandle(), &tile, tileFields) : Dictionary();
}

Error EscarpLevel::setTile(const Vector3i& position, const Dictionary& changes) {
    Dictionary values = getTile(position);
    if (m_error != OK) {
        return m_error;
    }
    const escarp_tile emptyTile{};
    const Dictionary defaults = toDictionary(getHandle(), &emptyTile, tileFields);
    for (const Variant& key : changes.keys()) {
        if (!defaults.has(key) || !Variant::can_convert_strict(changes[key].get_type(), defaults[key].get_type())) {
            return report(ESCARP_ERROR_INVALID_ARGUMENT, vformat("A tile has no field \"%s\" of type %s.", key,
                                                                 Variant::get_type_name(changes[key].get_type())));
        }
    }
    values.merge(defaults);
    values.merge(changes, true);
    const escarp_tile tile{.position = toPosition(position),
                           .terrain = intern(values["terrain"]),
                           .height = values["height"],
                           .prop = intern(values["prop"]),
                           .ramp_side = values["ramp_side"],
                           .ramp_rise = values["ramp_rise"],
                           .wall_sides = values["wall_sides"],
                           .buildable = 0};
    if (tile.terrain == 0) {
        return report(ESCARP_ERROR_INVALID_ARGUMENT, "The tile has no terrain. To remove a tile, call remove_tile.");
    }
    return report(escarp_set_tile(getHandle(), &tile));
}

Error EscarpLevel::removeTile(const Vector3i& position) {
    escarp_tile tile{};
    tile.position = toPosition(position);
    return report(escarp_set_tile(getHandle(), &tile));
}

Dictionary EscarpLevel::getTileCost(const Vector3i& position, const String& unitType) {
    const escarp_position native = toPosition(position);
    double cost = 0;
    std::int32_t access = 0;
    Dictionary result;
    if (report(escarp_get_tile_cost(getHandle(), &native, intern(unitType), &cost, &access)) == OK) {
        result["cost"] = cost;
        result["access"] = access;
    }
    return result;
}

TypedArray<Dictionary> EscarpLevel::getEntities(int kind) {
    return toDictionaries(getHandle(), readArray<escarp_entity>(escarp_get_entities, kind), entityFields);
}

Dictionary EscarpLevel::getEntity(int kind, const String& id) {
    escarp_entity entity{};
    const Error error = report(escarp_get_entity(getHandle(), kind, intern(id), &entity));
    return error == OK ? toDictionary(getHandle(), &entity, entityFields) : Dictionary();
}

TypedArray<Vector3i> EscarpLevel::toPositionArray(std::span<const escarp_position> positions) const {
    return toColumn(getHandle(), positions, {.type = FieldType::Position});
}

TypedArray<Vector3i> EscarpLevel::getEntityTiles(int kind, const String& id) {
    return toPositionArray(readArray<escarp_position>(escarp_get_entity_tiles, kind, intern(id)));
}

String EscarpLevel::findUnit(const Vector3i& position) {
    const escarp_position native = toPosition(position);
    escarp_id unit = 0;
    report(escarp_find_unit(getHandle(), &native, &unit));
    return getString(getHandle(), unit);
}

Error EscarpLevel::addUnit(const String& id, const String& unitType, const String& team, const Vector3i& position) {
    const escarp_position native = toPosition(position);
    return report(escarp_add_unit(getHandle(), intern(id), intern(unitType), intern(team), &native));
}

Error EscarpLevel::moveUnit(const String& id, const Vector3i& position) {
    const escarp_position native = toPosition(position);
    return report(escarp_move_unit(getHandle(), intern(id), &native));
}

Error EscarpLevel::removeEntity(int kind, const String& id) {
    return report(escarp_remove_entity(getHandle(), kind, intern(id)));
}

Dictionary EscarpLevel::readProperties(const escarp_owner& owner, escarp_id name) {
    Dictionary properties;
    for (auto values = readArray<escarp_property>(escarp_get_properties, &owner, name); !values.empty();) {
        const String key = getString(getHandle(), values.front().name);
        properties[key] = decodeValue(getHandle(), values);
    }
    return properties;
}

Variant EscarpLevel::getProperty(int kind, const String& id, const String& name) {
    return readProperties({kind, intern(id), {}}, intern(name)).get(name, {});
}

Dictionary EscarpLevel::getProperties(int kind, const String& id) {
    return readProperties({kind, intern(id), {}}, 0);
}

Dictionary EscarpLevel::getTileProperties(const Vector3i& position) {
    return readProperties({ESCARP_KIND_TILE, 0, toPosition(position)}, 0);
}

Error EscarpLevel::setProperty(int kind, const String& id, const String& name, const Variant& value) {
    const bool isList = value.get_type() >= Variant::ARRAY; // The packed arrays follow ARRAY.
    const Array items = isList ? static_cast<Array>(value) : Array{value};
    std::vector<escarp_property> elements(isList ? 1 : 0);
    for (const Variant& item : items) {
        const std::optional<escarp_property> element = encodeValue(getHandle(), item);
        if (!element) {
            return report(ESCARP_ERROR_INVALID_ARGUMENT, vformat("Property \"%s\" cannot hold %s.", name, item));
        }
        elements.push_back(*element);
    }
    if (isList) {
        elements.front().type = ESCARP_VALUE_LIST;
        elements.front().integer = items.size();
    }
    elements.front().name = intern(name);
    const auto count = static_cast<std::int32_t>(elements.size());
    return report(escarp_set_property(getHandle(), kind, intern(id), elements.data(), count));
}

TypedArray<Dictionary> EscarpLevel::getArtTiles() {
    return toDictionaries(getHandle(), readArray<escarp_art_tile>(escarp_get_art_tiles), artTileFields);
}

int EscarpLevel::getPropSprite(const String& prop) {
    std::int32_t index = -1;
    return report(escarp_get_prop_sprite(getHandle(), intern(prop), &index)) == OK ? index : -1;
}

TypedArray<Dictionary> EscarpLevel::getArtLayers() {
    return toDictionaries(getHandle(), readArray<escarp_art_layer>(escarp_get_art_layers), artLayerFields);
}

Dictionary EscarpLevel::getArtCells(int layerIndex) {
    return toColumns(getHandle(), readArray<escarp_art_cell>(escarp_get_art_cells, layerIndex), artCellColumns);
}

TypedArray<Dictionary> EscarpLevel::getModels() {
    return toDictionaries(getHandle(), readArray<escarp_model>(escarp_get_models), modelFields);
}

} // namespace escarp::gdextension
