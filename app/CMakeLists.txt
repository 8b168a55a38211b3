add_subdirectory(storage)
add_subdirectory(cli)
add_subdirectory(workspace) # With every directory that it composes.
add_subdirectory(${PROJECT_SOURCE_DIR}/qml ${PROJECT_BINARY_DIR}/qml/Escarp) # With the viewport and the panels.
add_subdirectory(editor)
