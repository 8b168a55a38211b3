# The writers. The reader is in formats_core, so that a game needs no analysis.
escarp_library(formats_game
    SOURCES
        game_art.cpp
        game_family.cpp
        game_lanes.cpp
        game_models.cpp
        game_writer.cpp
        step_graphs.cpp
    PUBLIC escarp_formats_core
    PRIVATE escarp_analysis escarp_art)
