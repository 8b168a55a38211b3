escarp_library(art
    SOURCES
        art_pattern.cpp
        art_resolver.cpp
        autotiler.cpp
        pattern_matcher.cpp
        terrain_mesher.cpp
        tile_image.cpp
        unit_symbol.cpp
    PUBLIC escarp_model)
