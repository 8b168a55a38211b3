# Installs the editor and escarp-cli, in the component `programs`.
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(data_folder ${CMAKE_INSTALL_DATADIR}/escarp)
set(manual_folder ${CMAKE_INSTALL_DATADIR}/doc/escarp)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)

# For the packages that cannot depend on installed fonts. The editor loads them from beside itself.
foreach(weight Regular SemiBold Bold Italic)
    escarp_find_font(ESCARP_FONT_${weight} Inter-${weight}.otf)
    list(APPEND text_fonts ${ESCARP_FONT_${weight}})
endforeach()

# Copies Qt beside the installed editor with windeployqt or macdeployqt, which read qml/ for the modules to take.
function(escarp_deploy_qt arguments)
    if(Qt6_VERSION VERSION_LESS 6.7)
        message(NOTICE "Installing will not copy Qt beside the editor: that needs Qt 6.7.")
        return()
    endif()
    qt_generate_deploy_script(TARGET escarp OUTPUT_SCRIPT script CONTENT "qt_deploy_runtime_dependencies(${arguments})")
    install(SCRIPT ${script})
endfunction()

if(APPLE)
    include(packaging/cmake/macos.cmake)
elseif(WIN32)
    include(packaging/cmake/windows.cmake)
else()
    include(packaging/cmake/linux.cmake)
endif()

install(DIRECTORY resources/samples resources/loaders resources/schemas resources/scripts resources/example-game
    DESTINATION ${data_folder})
install(DIRECTORY runtime/javascript/example/ DESTINATION ${data_folder}/example-phaser PATTERN node_modules EXCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/packages/escarp-${PROJECT_VERSION}.tgz DESTINATION ${data_folder} OPTIONAL)
install(DIRECTORY docs/ DESTINATION ${manual_folder})
install(FILES LICENSE packaging/copyright DESTINATION ${manual_folder})

set(CPACK_PACKAGE_NAME escarp)
set(CPACK_PACKAGE_VENDOR "The Escarp authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Escarp programs / ${PROJECT_BINARY_DIR} Escarp runtime /)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
