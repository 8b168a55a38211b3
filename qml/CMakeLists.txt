# The QML module `Escarp`: these files, the C++ types of app/viewport and app/panels, and the classes of app/editor
# that construct those types.
set(viewport ${PROJECT_SOURCE_DIR}/app/viewport)
set(panels ${PROJECT_SOURCE_DIR}/app/panels)
file(GLOB_RECURSE viewport_sources CONFIGURE_DEPENDS ${viewport}/*.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${viewport}/*.h ${panels}/*.cpp ${panels}/*.h)
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set(editor ${PROJECT_SOURCE_DIR}/app/editor)
file(GLOB composition CONFIGURE_DEPENDS ${editor}/editor_panels.* ${editor}/editor_viewport.*)

# The viewport builds meshes and textures, so it is fully optimised.
add_library(escarp_viewport OBJECT ${viewport_sources})
escarp_configure(escarp_viewport)
target_link_libraries(escarp_viewport PUBLIC escarp_art escarp_workspace Qt6::Quick Qt6::Quick3D)
escarp_build_in_batches(escarp_viewport)

escarp_library(ui SOURCES ${composition} ${sources} PUBLIC escarp_viewport)
escarp_build_in_batches(escarp_ui)
escarp_reduce_optimization(escarp_ui)
# Qt's generated code includes by bare name.
target_include_directories(escarp_ui PRIVATE ${editor}
    ${viewport} ${viewport}/art ${viewport}/models ${viewport}/overlays ${panels} ${panels}/actions ${panels}/art ${panels}/forms ${panels}/import ${panels}/models)
target_precompile_headers(escarp_ui PRIVATE <QQuickItem> <QUndoStack> <QAbstractListModel> <QQuick3DGeometry> <set>)
# Bindings here are too slight to gain from being compiled to C++, which would double the build time.
set_target_properties(escarp_ui PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
set_source_files_properties(theme/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)

qt_add_qml_module(escarp_ui
    URI Escarp
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick QtQuick3D
    QML_FILES ${qml_files})
