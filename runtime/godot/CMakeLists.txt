# Builds BUILD/godot: the example project, with the add-on in addons/escarp.
set(ESCARP_GODOT_CPP "" CACHE PATH "A checkout of godot-cpp 10 or later, to build the GDExtension with")
if(NOT ESCARP_GODOT_CPP)
    return()
endif()

set(GODOTCPP_API_VERSION 4.3 CACHE STRING "The oldest Godot that loads the GDExtension")
set(GODOTCPP_BUILD_PROFILE ${CMAKE_CURRENT_SOURCE_DIR}/build_profile.json CACHE PATH "The engine classes to bind")
set(GODOTCPP_USE_STATIC_CPP ON CACHE BOOL "Link the C++ runtime statically")
set(CMAKE_UNITY_BUILD OFF)
add_subdirectory(${ESCARP_GODOT_CPP} godot-cpp EXCLUDE_FROM_ALL SYSTEM)

add_library(escarp_godot MODULE conversions.cpp escarp_level.cpp escarp_level_queries.cpp extension.cpp)
escarp_configure(escarp_godot)
target_link_libraries(escarp_godot PRIVATE escarp_runtime_c godot-cpp)
if(NOT GODOTCPP_TARGET STREQUAL template_release)
    find_package(Python3 REQUIRED) # target_doc_sources reads Python3_EXECUTABLE from the caller's scope.
    target_doc_sources(escarp_godot "${CMAKE_CURRENT_SOURCE_DIR}/EscarpLevel.xml;${CMAKE_CURRENT_SOURCE_DIR}/EscarpQuery.xml")
endif()
if(LINUX)
    target_link_options(escarp_godot PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endif()

set(addon_directory ${PROJECT_BINARY_DIR}/godot/addons/escarp)
set_target_properties(escarp_godot PROPERTIES
    CXX_VISIBILITY_PRESET hidden
    LINKER_TYPE DEFAULT # mold 1.10 exhausts memory on the list in godot-cpp's --exclude-libs option.
    LIBRARY_OUTPUT_DIRECTORY $<1:${addon_directory}>
    SUFFIX ${CMAKE_SHARED_LIBRARY_SUFFIX})
if(WIN32)
    set_target_properties(escarp_godot PROPERTIES PREFIX "")
endif()
configure_file(escarp.gdextension.in ${addon_directory}/escarp.gdextension @ONLY)
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${addon_directory}/LICENSE COPYONLY)
foreach(name project.godot board_view.tscn board_view.gd)
    configure_file(example/${name} ${PROJECT_BINARY_DIR}/godot/${name} COPYONLY)
endforeach()
# Only the editor writes these lists, and Godot needs them to run a project that the editor has never opened.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/godot/.godot/global_script_class_cache.cfg CONTENT "list=[]\n")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/godot/.godot/extension_list.cfg CONTENT "res://addons/escarp/escarp.gdextension\n")
