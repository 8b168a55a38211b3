find_package(nlohmann_json 3.11 REQUIRED)

# JSON and the reader of game exports: all that the runtime links. std::format would add 1 MB to the DLL here.
escarp_library(formats_json
    SOURCES
        board_rows.cpp
        game/game_content.cpp
        game/game_entities.cpp
        game/game_loader.cpp
        game/game_properties.cpp
        game/game_reader.cpp
        game/game_scenario.cpp
        json/json_document.cpp
        json/json_reading.cpp
        json/json_writing.cpp
        level/combat_json.cpp
        level/prop_type_json.cpp
        level/rules_json.cpp
    PUBLIC escarp_model $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# Level files and the registry. Neither library may use another package.
escarp_library(formats_core
    SOURCES
        format_registry.cpp
        read_context.cpp
        level/art_json.cpp
        level/art_layer_json.cpp
        level/art_rows.cpp
        level/conflict_json.cpp
        level/entity_json.cpp
        level/level_entries.cpp
        level/level_family.cpp
        level/level_reader.cpp
        level/level_writer.cpp
        level/map_base.cpp
        level/map_link_json.cpp
        level/model_json.cpp
        level/object_type_json.cpp
        level/reference_image_json.cpp
        level/row_json.cpp
        level/rules_file.cpp
        level/scenario_json.cpp
        level/tile_words.cpp
        level/tileset_json.cpp
        level/traits_json.cpp
    PUBLIC escarp_formats_json)
set_target_properties(escarp_formats_json escarp_formats_core PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

if(ESCARP_LOADER_ONLY)
    add_library(escarp_formats INTERFACE)
    target_link_libraries(escarp_formats INTERFACE escarp_formats_core)
    set_property(GLOBAL APPEND PROPERTY ESCARP_LIBRARIES formats)
    return()
endif()

foreach(id classic heights classes hex-skirmish squad tabletop lanes)
    set(file ${PROJECT_SOURCE_DIR}/resources/presets/${id}.json)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} json)
    string(APPEND preset_files "    PresetFile{\"${id}\", R\"json(${json})json\"},\n")
endforeach()
configure_file(preset_files.h.in generated/preset_files.h @ONLY)

# What the families share: presets, import options and warnings of lost content.
escarp_library(formats_common
    SOURCES
        cell_layout.cpp
        imported_rules.cpp
        losses.cpp
        presets.cpp
        project/project_file.cpp
    PUBLIC escarp_formats_core escarp_text escarp_art)
target_include_directories(escarp_formats_common PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

add_subdirectory(inference)

escarp_library(formats SOURCES builtin_formats.cpp PUBLIC escarp_formats_common)
foreach(family csv game gltf godot image movingai tiled unity)
    add_subdirectory(${family})
    target_link_libraries(escarp_formats PUBLIC escarp_formats_${family})
endforeach()
