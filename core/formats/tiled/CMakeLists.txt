escarp_find_dependency(pugixml)
escarp_find_dependency(ZLIB)

escarp_library(formats_tiled
    SOURCES
        art_mapping.cpp
        custom_types.cpp
        document_editor.cpp
        entity_writer.cpp
        export_objects.cpp
        export_tiles.cpp
        generated_tileset.cpp
        geometry.cpp
        gid_table.cpp
        import_art.cpp
        import_objects.cpp
        import_tiles.cpp
        json_splicing.cpp
        layer_data.cpp
        layer_encoding.cpp
        map_conversion.cpp
        map_object.cpp
        map_update.cpp
        object_extras.cpp
        object_reader.cpp
        object_shapes.cpp
        object_sources.cpp
        property_values.cpp
        property_writer.cpp
        terrain_set_reader.cpp
        tile_pictures.cpp
        tiled_family.cpp
        tiled_file.cpp
        tiled_reader.cpp
        tiled_writer.cpp
        tileset_reader.cpp
        tileset_writer.cpp
        tilesets.cpp
        tmj_reading.cpp
        tmj_schema.cpp
        tmj_writing.cpp
        tmx_tree.cpp
        traits.cpp
        update_layer_tiles.cpp
        update_layer_tree.cpp
        update_objects.cpp
        update_own_board.cpp
        xml_splicing.cpp
    PUBLIC escarp_formats_core
    PRIVATE escarp_edit escarp_formats_common escarp_formats_image escarp_formats_inference pugixml::pugixml ZLIB::ZLIB
        $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
set_target_properties(escarp_formats_tiled PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
escarp_use_library(escarp_formats_tiled zstd zstd.h)
escarp_use_header(escarp_formats_tiled fast_float/fast_float.h)
escarp_use_header(escarp_formats_tiled utf8cpp/utf8.h)
