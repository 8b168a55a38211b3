escarp_library(base
    SOURCES base/cost.cpp base/diagnostic.cpp base/format_instantiation.cpp base/ids.cpp base/number_parsing.cpp)
if(APPLE)
    escarp_use_header(escarp_base fast_float/fast_float.h) # Apple's std::from_chars takes no double.
endif()
escarp_library(grid SOURCES grid/grid.cpp grid/isometry.cpp grid/shapes.cpp PUBLIC escarp_base)
escarp_library(model
    SOURCES
        model/art_grid.cpp
        model/art_library.cpp
        model/art_validation.cpp
        model/asset_path.cpp
        model/board.cpp
        model/builtin_entities.cpp
        model/change_set.cpp
        model/entity.cpp
        model/entity_definition.cpp
        model/entity_references.cpp
        model/entity_store.cpp
        model/entity_validation.cpp
        model/entity_values.cpp
        model/game_object.cpp
        model/level.cpp
        model/level_art.cpp
        model/object_effects.cpp
        model/object_queries.cpp
        model/object_type.cpp
        model/object_type_validation.cpp
        model/place_index.cpp
        model/prop_type.cpp
        model/properties.cpp
        model/property_declaration.cpp
        model/reference_index.cpp
        model/rules.cpp
        model/scenario.cpp
        model/scenario_references.cpp
        model/scenario_validation.cpp
        model/shared_art.cpp
        model/surface.cpp
        model/tileset.cpp
        model/traversal_rule.cpp
        model/validation.cpp
        model/validator.cpp
        model/value_validation.cpp
        model/wave_schedule.cpp
    PUBLIC escarp_grid)
add_subdirectory(movement)
# A level in play, with the few sources of edit and analysis that it needs, so that a game links neither library.
escarp_library(runtime_core
    SOURCES
        analysis/sight.cpp
        analysis/targets.cpp
        edit/patch.cpp
        edit/transaction.cpp
        runtime/queries.cpp
        runtime/runtime_level.cpp
    PUBLIC escarp_movement)
if(NOT ESCARP_LOADER_ONLY)
    escarp_find_dependency(Threads)
    add_subdirectory(text)
    add_subdirectory(edit)
    add_subdirectory(scenario)
    add_subdirectory(art)
    add_subdirectory(analysis)
    add_subdirectory(playtest)
endif()
add_subdirectory(formats)
