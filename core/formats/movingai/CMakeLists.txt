escarp_library(formats_movingai
    SOURCES
        map_reader.cpp
        movingai_family.cpp
    PUBLIC escarp_formats_core
    PRIVATE escarp_formats_common)
