# A program of its own, so that escarp-cli does not load Qt Qml, and no script can hang or crash the editor.
add_executable(escarp-script-host main.cpp)
escarp_configure(escarp-script-host)
target_link_libraries(escarp-script-host PRIVATE Qt6::Qml)
qt_add_resources(escarp-script-host script_runtime PREFIX / FILES level_view.mjs runtime.mjs)
