escarp_find_dependency(yaml-cpp)

escarp_library(formats_unity
    SOURCES
        asset_outline.cpp
        asset_update.cpp
        level_asset.cpp
        unity_family.cpp
        unity_reader.cpp
        unity_writer.cpp
    PUBLIC escarp_formats_core
    PRIVATE escarp_formats_common ${YAML_CPP_LIBRARIES})
escarp_use_header(escarp_formats_unity fast_float/fast_float.h)
escarp_use_header(escarp_formats_unity utf8cpp/utf8.h)
