escarp_tests(formats_tests
    SOURCES
        csv/csv_test.cpp
        csv/grid_reader_test.cpp
        csv/grid_update_test.cpp
        format_registry_test.cpp
        fuzz_inputs_test.cpp
        game/csharp_loader_test.cpp
        game/game_art_test.cpp
        game/game_entities_test.cpp
        game/game_export_test.cpp
        gltf/gltf_art_test.cpp
        gltf/gltf_test.cpp
        gltf/kit_import_test.cpp
        gltf/kit_placement_test.cpp
        gltf/model_reader_test.cpp
        godot/godot_export_test.cpp
        godot/godot_scene_test.cpp
        godot/godot_test.cpp
        image/picture_test.cpp
        inference/map_inference_test.cpp
        level/art_json_test.cpp
        level/entity_json_test.cpp
        level/level_errors_test.cpp
        level/level_file_test.cpp
        level/level_merge_test.cpp
        level/map_base_test.cpp
        level/object_type_json_test.cpp
        level/rules_json_test.cpp
        locale_test.cpp
        movingai/moving_ai_test.cpp
        package_test.cpp
        positions_test.cpp
        presets_test.cpp
        tiled/tiled_art_test.cpp
        tiled/tiled_object_update_test.cpp
        tiled/tiled_objects_test.cpp
        tiled/tiled_round_trip_test.cpp
        tiled/tiled_test.cpp
        tiled/tiled_update_test.cpp
        unity/unity_asset_test.cpp
        word_cache_test.cpp
    LIBRARIES Qt6::Gui escarp_storage escarp_edit escarp_movement escarp_test_readers)
escarp_use_header(formats_tests tiny_gltf.h)
target_compile_definitions(formats_tests PRIVATE ESCARP_CMAKE="${CMAKE_COMMAND}" ESCARP_BINARY_DIR="${PROJECT_BINARY_DIR}"
    ESCARP_JSON_PACKAGE_DIR="${nlohmann_json_DIR}")
add_dependencies(formats_tests escarp_playtest) # The package test installs the whole core.
set_tests_properties(package_test PROPERTIES PROCESSORS 2) # It builds the loader.
