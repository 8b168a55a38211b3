# The part of the editor that needs no window. One target keeps the number of unity batches low; `layering_test` keeps
# the directories apart.
set(patterns)
foreach(directory localization tasks assets documents files preview tools playtest workspace)
    list(APPEND patterns ${PROJECT_SOURCE_DIR}/app/${directory}/*.cpp ${PROJECT_SOURCE_DIR}/app/${directory}/*.h)
endforeach()
file(GLOB sources CONFIGURE_DEPENDS ${patterns})

escarp_library(workspace SOURCES ${sources} PUBLIC escarp_storage escarp_formats escarp_playtest Qt6::Gui)
set_target_properties(escarp_workspace PROPERTIES AUTOMOC ON)
target_precompile_headers(escarp_workspace PRIVATE <QCoreApplication> <QFutureWatcher> <QUndoStack> <map> <memory>)
escarp_build_in_batches(escarp_workspace)
escarp_reduce_optimization(escarp_workspace)
