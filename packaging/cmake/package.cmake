# Installs the core as the CMake package Escarp, in the component `core`.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/Escarp)
get_property(core_libraries GLOBAL PROPERTY ESCARP_LIBRARIES) # Only the core has been added so far.
foreach(name IN LISTS core_libraries)
    set_target_properties(escarp_${name} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(escarp_${name} INTERFACE cxx_std_23)
    install(TARGETS escarp_${name} EXPORT Escarp COMPONENT core INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/escarp)
endforeach()
install(EXPORT Escarp NAMESPACE Escarp:: FILE EscarpTargets.cmake DESTINATION ${package_directory} COMPONENT core)
install(DIRECTORY core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/escarp COMPONENT core FILES_MATCHING PATTERN "*.h")
install(DIRECTORY resources/loaders resources/schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/escarp COMPONENT core)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/escarp COMPONENT core)

# The libraries are static, so a game has to find every package that the core links.
set(config "include(CMakeFindDependencyMacro)\n")
get_property(dependencies GLOBAL PROPERTY ESCARP_DEPENDENCIES)
list(REMOVE_DUPLICATES dependencies)
foreach(name IN LISTS dependencies)
    string(APPEND config "find_dependency(${name})\n")
endforeach()
string(APPEND config "include(\${CMAKE_CURRENT_LIST_DIR}/EscarpTargets.cmake)\n")
file(GENERATE OUTPUT EscarpConfig.cmake CONTENT "${config}")
write_basic_package_version_file(EscarpConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/EscarpConfig.cmake ${PROJECT_BINARY_DIR}/EscarpConfigVersion.cmake
    DESTINATION ${package_directory} COMPONENT core)
