#include "runtime/godot/escarp_level.h"

#include <godot_cpp/core/class_db.hpp>
#include <godot_cpp/godot.hpp>

#include <initializer_list>

namespace escarp::gdextension {

using namespace godot;

namespace {

struct Constant {
    const char* name{};
    int value{};
};
#define ESCARP_CONSTANT(name)                                                                                          \
    Constant {                                                                                                         \
        #name, ESCARP_##name                                                                                           \
    }

void bindEnum(const StringName& className, const char* enumName, std::initializer_list<Constant> constants,
              bool isBitField = false) {
    for (const Constant& constant : constants) {
        ClassDB::bind_integer_constant(className, enumName, String(constant.name).trim_prefix("QUERY_"), constant.value,
                                       isBitField);
    }
}

void registerClasses(ModuleInitializationLevel level) {
    if (level == MODULE_INITIALIZATION_LEVEL_SCENE) {
        GDREGISTER_CLASS(EscarpQuery);
        GDREGISTER_CLASS(EscarpLevel);
    }
}

} // namespace

template <auto Member, class Value>
void EscarpQuery::bindMember(const String& name) {
    ClassDB::bind_method(D_METHOD("get_" + name), &EscarpQuery::getMember<Member, Value>);
    ClassDB::bind_method(D_METHOD("set_" + name, "value"), &EscarpQuery::setMember<Member, Value>);
    ADD_PROPERTY(PropertyInfo(Variant(Value{}).get_type(), name), "set_" + name, "get_" + name);
}

void EscarpQuery::_bind_methods() {
    ClassDB::bind_static_method(get_class_static(), D_METHOD("for_unit", "id"), &createForUnit);
    ClassDB::bind_static_method(get_class_static(), D_METHOD("for_unit_type", "id", "from"), &createForUnitType);
    bindMember<&EscarpQuery::unit, String>("unit");
    bindMember<&EscarpQuery::unitType, String>("unit_type");
    bindMember<&EscarpQuery::team, String>("team");
    bindMember<&EscarpQuery::flags, std::int32_t>("flags");
    bindMember<&EscarpQuery::turns, std::int32_t>("turns");
    bindMember<&EscarpQuery::move, double>("move");
    bindMember<&EscarpQuery::spent, double>("spent");
    ClassDB::bind_method(D_METHOD("get_from"), &EscarpQuery::getFrom);
    ClassDB::bind_method(D_METHOD("set_from", "value"), &EscarpQuery::setFrom);
    ADD_PROPERTY(PropertyInfo(Variant::VECTOR3I, "from"), "set_from", "get_from");
    bindEnum(get_class_static(), "Flags",
             {ESCARP_CONSTANT(QUERY_IGNORE_UNITS), ESCARP_CONSTANT(QUERY_ODD_DIAGONAL), ESCARP_CONSTANT(QUERY_BANDS),
              ESCARP_CONSTANT(QUERY_PASS_THROUGH), ESCARP_CONSTANT(QUERY_UNSORTED), ESCARP_CONSTANT(QUERY_APPROACH),
              ESCARP_CONSTANT(QUERY_THIS_TURN), ESCARP_CONSTANT(QUERY_AFTER_MOVING), ESCARP_CONSTANT(QUERY_HOLES)},
             true);
}

void EscarpLevel::_bind_methods() {
    ClassDB::bind_method(D_METHOD("get_error"), &EscarpLevel::getError);
    ClassDB::bind_method(D_METHOD("get_error_message"), &EscarpLevel::getErrorMessage);
    ClassDB::bind_method(D_METHOD("load_file", "path"), &EscarpLevel::loadFile);
    ClassDB::bind_method(D_METHOD("load_bytes", "json"), &EscarpLevel::loadBytes);
    ClassDB::bind_method(D_METHOD("reload_bytes", "json", "keep_units"), &EscarpLevel::reloadBytes, DEFVAL(false));
    ClassDB::bind_method(D_METHOD("reload_if_changed", "keep_units"), &EscarpLevel::reloadIfChanged, DEFVAL(false));
    ClassDB::bind_method(D_METHOD("get_info"), &EscarpLevel::getInfo);
    ClassDB::bind_method(D_METHOD("get_ids", "kind"), &EscarpLevel::getIds);
    ClassDB::bind_method(D_METHOD("get_cell_centre", "cell"), &EscarpLevel::getCellCentre);
    ClassDB::bind_method(D_METHOD("find_cell", "point"), &EscarpLevel::findCell);
    ClassDB::bind_method(D_METHOD("get_tiles"), &EscarpLevel::getTiles);
    ClassDB::bind_method(D_METHOD("get_tile", "position"), &EscarpLevel::getTile);
    ClassDB::bind_method(D_METHOD("set_tile", "position", "changes"), &EscarpLevel::setTile);
    ClassDB::bind_method(D_METHOD("remove_tile", "position"), &EscarpLevel::removeTile);
    ClassDB::bind_method(D_METHOD("get_tile_cost", "position", "unit_type"), &EscarpLevel::getTileCost);
    ClassDB::bind_method(D_METHOD("get_entities", "kind"), &EscarpLevel::getEntities);
    ClassDB::bind_method(D_METHOD("get_entity", "kind", "id"), &EscarpLevel::getEntity);
    ClassDB::bind_method(D_METHOD("get_entity_tiles", "kind", "id"), &EscarpLevel::getEntityTiles);
    ClassDB::bind_method(D_METHOD("find_unit", "position"), &EscarpLevel::findUnit);
    ClassDB::bind_method(D_METHOD("add_unit", "id", "unit_type", "team", "position"), &EscarpLevel::addUnit);
    ClassDB::bind_method(D_METHOD("move_unit", "id", "position"), &EscarpLevel::moveUnit);
    ClassDB::bind_method(D_METHOD("remove_entity", "kind", "id"), &EscarpLevel::removeEntity);
    ClassDB::bind_method(D_METHOD("get_property", "kind", "id", "name"), &EscarpLevel::getProperty);
    ClassDB::bind_method(D_METHOD("get_properties", "kind", "id"), &EscarpLevel::getProperties, DEFVAL(""));
    ClassDB::bind_method(D_METHOD("get_tile_properties", "position"), &EscarpLevel::getTileProperties);
    ClassDB::bind_method(D_METHOD("set_property", "kind", "id", "name", "value"), &EscarpLevel::setProperty);
    ClassDB::bind_method(D_METHOD("get_art_tiles"), &EscarpLevel::getArtTiles);
    ClassDB::bind_method(D_METHOD("get_prop_sprite", "prop"), &EscarpLevel::getPropSprite);
    ClassDB::bind_method(D_METHOD("get_art_layers"), &EscarpLevel::getArtLayers);
    ClassDB::bind_method(D_METHOD("get_art_cells", "layer_index"), &EscarpLevel::getArtCells);
    ClassDB::bind_method(D_METHOD("get_models"), &EscarpLevel::getModels);
    ClassDB::bind_method(D_METHOD("find_reachable_tiles", "query"), &EscarpLevel::findReachableTiles);
    ClassDB::bind_method(D_METHOD("find_path", "query", "target", "via"), &EscarpLevel::findPath, DEFVAL(Array()));
    ClassDB::bind_method(D_METHOD("find_cell_path", "query", "target"), &EscarpLevel::findCellPath);
    ClassDB::bind_method(D_METHOD("find_flow_field", "query", "target"), &EscarpLevel::findFlowField);
    ClassDB::bind_method(D_METHOD("find_attackable_tiles", "query"), &EscarpLevel::findAttackableTiles);
    ClassDB::bind_method(D_METHOD("find_visible_tiles", "query", "radius"), &EscarpLevel::findVisibleTiles);
    ClassDB::bind_method(D_METHOD("test_target", "query", "target"), &EscarpLevel::testTarget);
    ClassDB::bind_method(D_METHOD("explain_unreachable", "query", "target"), &EscarpLevel::explainUnreachable);
    ADD_SIGNAL(MethodInfo("reloaded"));
    bindEnum(get_class_static(), "Kind",
             {ESCARP_CONSTANT(KIND_UNIT), ESCARP_CONSTANT(KIND_LINK), ESCARP_CONSTANT(KIND_REGION),
              ESCARP_CONSTANT(KIND_LANE), ESCARP_CONSTANT(KIND_ENTITY), ESCARP_CONSTANT(KIND_TERRAIN),
              ESCARP_CONSTANT(KIND_UNIT_TYPE), ESCARP_CONSTANT(KIND_TEAM), ESCARP_CONSTANT(KIND_PROP_TYPE),
              ESCARP_CONSTANT(KIND_TILE), ESCARP_CONSTANT(KIND_LEVEL), ESCARP_CONSTANT(KIND_ENTITY_TYPE)});
    bindEnum(get_class_static(), "Grid",
             {ESCARP_CONSTANT(GRID_SQUARE), ESCARP_CONSTANT(GRID_HEX_FLAT_ODD), ESCARP_CONSTANT(GRID_HEX_FLAT_EVEN),
              ESCARP_CONSTANT(GRID_HEX_POINTY_ODD), ESCARP_CONSTANT(GRID_HEX_POINTY_EVEN)});
    bindEnum(get_class_static(), "Access",
             {ESCARP_CONSTANT(ACCESS_OPEN), ESCARP_CONSTANT(ACCESS_PASS_ONLY), ESCARP_CONSTANT(ACCESS_CLOSED)});
    bindEnum(get_class_static(), "Placement",
             {ESCARP_CONSTANT(PLACEMENT_TILE), ESCARP_CONSTANT(PLACEMENT_EDGE), ESCARP_CONSTANT(PLACEMENT_AREA),
              ESCARP_CONSTANT(PLACEMENT_PATH), ESCARP_CONSTANT(PLACEMENT_CONNECTION)});
    bindEnum(get_class_static(), "StepKind",
             {ESCARP_CONSTANT(STEP_START), ESCARP_CONSTANT(STEP_WALK), ESCARP_CONSTANT(STEP_OVER_HOLE),
              ESCARP_CONSTANT(STEP_LEAP), ESCARP_CONSTANT(STEP_LINK), ESCARP_CONSTANT(STEP_TELEPORT)});
    bindEnum(get_class_static(), "TargetResult", {ESCARP_CONSTANT(TARGET_VISIBLE), ESCARP_CONSTANT(TARGET_ATTACKABLE)},
             true);
}

} // namespace escarp::gdextension

// NOLINTNEXTLINE(readability-identifier-naming): the entry_symbol of escarp.gdextension.
extern "C" GDExtensionBool GDE_EXPORT escarp_initialize_extension(GDExtensionInterfaceGetProcAddress getProcAddress,
                                                                  GDExtensionClassLibraryPtr library,
                                                                  GDExtensionInitialization* initialization) {
    const godot::GDExtensionBinding::InitObject binding(getProcAddress, library, initialization);
    binding.register_initializer(escarp::gdextension::registerClasses);
    binding.set_minimum_library_initialization_level(godot::MODULE_INITIALIZATION_LEVEL_SCENE);
    return binding.init();
}
