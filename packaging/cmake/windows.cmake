foreach(program escarp escarp-cli escarp-script-host)
    escarp_add_windows_resources(${program})
endforeach()
install(FILES ${text_fonts} DESTINATION ${data_folder}/fonts)
install(FILES packaging/windows/fonts.conf DESTINATION etc/fonts) # Where Fontconfig looks, from its DLL in bin.

if(CMAKE_CROSSCOMPILING) # By packaging/package-windows.sh. windeployqt does not run on Linux.
    install(TARGETS escarp escarp-cli escarp-script-host RUNTIME)
    find_file(ESCARP_CXX_RUNTIME libstdc++-6.dll HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    cmake_path(GET ESCARP_CXX_RUNTIME PARENT_PATH CPACK_ESCARP_RUNTIME_DIRECTORY)
    set(CPACK_ESCARP_LIBRARY_PREFIX ${QT6_INSTALL_PREFIX})
    set(CPACK_ESCARP_OBJDUMP ${CMAKE_OBJDUMP})
    set(CPACK_ESCARP_STRIP ${CMAKE_STRIP})
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/bundle-windows-libraries.cmake)
else()
    # Windows' own libraries stay out, and Qt's come with its plugins below.
    list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE library_directories)
    install(TARGETS escarp escarp-cli escarp-script-host RUNTIME_DEPENDENCIES
        DIRECTORIES ${library_directories}
        PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" "^[Qq]t6"
        POST_EXCLUDE_REGEXES "[Ss]ystem32"
        RUNTIME)
    escarp_deploy_qt("
        EXECUTABLE \"${CMAKE_INSTALL_BINDIR}/$<TARGET_FILE_NAME:escarp>\"
        GENERATE_QT_CONF
        DEPLOY_TOOL_OPTIONS --qmldir \"${PROJECT_SOURCE_DIR}/qml\"")
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME escarp-${PROJECT_VERSION}-windows-x86_64)
