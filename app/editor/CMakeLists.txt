escarp_library(editor
    SOURCES dialog_prompts.cpp editor_window.cpp keyboard_focus.cpp last_run.cpp manual_page.cpp manual_window.cpp
        render.cpp view_capture.cpp
    PUBLIC escarp_ui escarp_uiplugin Qt6::Widgets
    PRIVATE Qt6::QuickControls2)
set_target_properties(escarp_editor PROPERTIES AUTOMOC ON)
target_compile_definitions(escarp_editor PRIVATE ESCARP_VERSION="${PROJECT_VERSION}")

escarp_find_font(ESCARP_ICON_FONT MaterialIcons-Regular.ttf)
set_source_files_properties(${ESCARP_ICON_FONT} PROPERTIES QT_RESOURCE_ALIAS icons.ttf)
qt_add_resources(escarp_editor fonts PREFIX /fonts FILES ${ESCARP_ICON_FONT})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS ${resources}/samples/* ${resources}/shaders/* ${resources}/desktop/*.png)
qt_add_resources(escarp_editor built_in PREFIX / BASE ${resources} FILES ${built_in})

include(${PROJECT_SOURCE_DIR}/translations/catalogues.cmake)
include(manual.cmake)

# Quick 3D's shaders have neither includes nor definitions, so each variant is a copy with a prefix.
function(escarp_add_shader name source prefix)
    file(READ ${resources}/shaders/${source} text)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources}/shaders/${source})
    file(CONFIGURE OUTPUT generated/${name} CONTENT "@prefix@@text@" @ONLY)
    set(generated_shaders ${generated_shaders} ${CMAKE_CURRENT_BINARY_DIR}/generated/${name} PARENT_SCOPE)
endfunction()
escarp_add_shader(shadowed_tiles.frag tiles.frag "#define SHADOWS\n")
escarp_add_shader(overlay.frag tiles.frag "#define OVERLAY\n")
escarp_add_shader(unpatterned_tiles.frag tiles.frag "#define UNPATTERNED\n")
escarp_add_shader(unpatterned_overlay.frag tiles.frag "#define OVERLAY\n#define UNPATTERNED\n")
escarp_add_shader(shadowed_overlay.frag tiles.frag "#define OVERLAY\n#define SHADOWS\n")
escarp_add_shader(textured_model.frag model.frag "#define TEXTURED\n")
escarp_add_shader(cut_out_model.frag model.frag "#define TEXTURED\n#define CUT_OUT\n")
file(READ ${resources}/shaders/pixel_art.glsl pixel_art)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources}/shaders/pixel_art.glsl)
foreach(shader art_cliffs.frag art_tops.frag sprites.frag)
    escarp_add_shader(${shader} ${shader} "${pixel_art}")
endforeach()
qt_add_resources(escarp_editor generated_shaders PREFIX /shaders BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${generated_shaders})

add_executable(escarp WIN32 main.cpp)
escarp_configure(escarp)
target_link_libraries(escarp PRIVATE escarp_editor)
add_dependencies(escarp escarp-script-host)
escarp_build_in_batches(escarp_editor)
escarp_reduce_optimization(escarp_editor)
