escarp_library(analysis
    SOURCES
        lanes.cpp
        overlay.cpp
        sight.cpp
        unavoidable.cpp
    PUBLIC escarp_movement escarp_edit)
