find_package(glm REQUIRED)

escarp_library(formats_godot
    SOURCES
        board_frame.cpp
        cell_records.cpp
        entity_reader.cpp
        entity_update.cpp
        exported_scene_reader.cpp
        exported_scene_writer.cpp
        godot_family.cpp
        godot_format.cpp
        grid_map_reader.cpp
        grid_map_update.cpp
        grid_scene_writer.cpp
        mesh_library.cpp
        node_values.cpp
        resource_loader.cpp
        scene_editor.cpp
        scene_format.cpp
        scene_model.cpp
        scene_tree.cpp
        text_resource.cpp
        tile_geometry.cpp
        tile_map_reader.cpp
        tile_map_update.cpp
        tile_scene_writer.cpp
        tile_set_reader.cpp
        tile_set_writer.cpp
        variant.cpp
    PUBLIC escarp_formats_core
    PRIVATE escarp_formats_common escarp_formats_inference escarp_edit $<BUILD_INTERFACE:glm::glm>)
set_target_properties(escarp_formats_godot PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
