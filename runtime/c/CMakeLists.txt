# The C ABI as a static library, for the shared library, the bindings and the tests.
escarp_library(runtime_c
    SOURCES
        art_functions.cpp
        entity_functions.cpp
        level_handle.cpp
        property_functions.cpp
        query_functions.cpp
        tile_functions.cpp
    PUBLIC escarp_runtime_core escarp_formats_json)
target_compile_definitions(escarp_runtime_c PRIVATE ESCARP_BUILDING_RUNTIME)
if(EMSCRIPTEN)
    return()
endif()
target_sources(escarp_runtime_c PRIVATE level_files.cpp)

# libescarp.so or escarp.dll. Games ship their own copy, so its name has no version: see escarp_get_abi_version.
file(CONFIGURE OUTPUT empty.cpp CONTENT "// CMake needs a source; the code is in escarp_runtime_c.\n")
add_library(escarp_runtime_shared SHARED ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(escarp_runtime_shared PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,escarp_runtime_c>)
set_target_properties(escarp_runtime_shared PROPERTIES
    OUTPUT_NAME escarp
    EXPORT_NAME runtime
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    UNITY_BUILD OFF)
if(WIN32)
    set_target_properties(escarp_runtime_shared PROPERTIES PREFIX "")
endif()
if(MINGW)
    target_link_options(escarp_runtime_shared PRIVATE -static LINKER:--gc-sections $<$<CONFIG:Release>:-s>)
elseif(APPLE)
    target_link_options(escarp_runtime_shared PRIVATE LINKER:-dead_strip LINKER:-exported_symbol,_escarp_*)
elseif(UNIX)
    target_link_options(escarp_runtime_shared PRIVATE -static-libstdc++ -static-libgcc $<$<CONFIG:Release>:-s>
        LINKER:--gc-sections LINKER:--as-needed LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

# A package of its own, so that a C game needs none of the C++ core's dependencies.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)
install(TARGETS escarp_runtime_shared EXPORT EscarpRuntime
    RUNTIME DESTINATION bin LIBRARY DESTINATION lib ARCHIVE DESTINATION lib INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES escarp.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/escarp)
install(DIRECTORY example/ DESTINATION ${CMAKE_INSTALL_DATADIR}/escarp/example-c)
install(EXPORT EscarpRuntime NAMESPACE Escarp:: FILE EscarpRuntimeConfig.cmake DESTINATION lib/cmake/EscarpRuntime)
write_basic_package_version_file(EscarpRuntimeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/EscarpRuntimeConfigVersion.cmake DESTINATION lib/cmake/EscarpRuntime)
configure_file(escarp.pc.in escarp.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/escarp.pc DESTINATION lib/pkgconfig)
