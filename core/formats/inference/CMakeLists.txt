# Shared by the readers of tile maps. It registers no format.
escarp_library(formats_inference
    SOURCES
        answers.cpp
        board_builder.cpp
        layer_inference.cpp
        map_inference.cpp
        map_queries.cpp
        property_reading.cpp
        terrain_baking.cpp
        terrain_table.cpp
        tile_appearance.cpp
        tile_inference.cpp
    PUBLIC escarp_formats_common
    PRIVATE escarp_edit escarp_formats_image)
set_target_properties(escarp_formats_inference PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
