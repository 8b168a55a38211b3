escarp_library(scenario SOURCES scenario_state.cpp PUBLIC escarp_edit)
