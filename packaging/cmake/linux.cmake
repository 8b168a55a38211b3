# A Qt outside the system's folders must still be found after installing.
set_target_properties(escarp escarp-cli escarp-script-host PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS escarp escarp-cli)
install(TARGETS escarp-script-host DESTINATION libexec/escarp) # Where `findScriptHost` looks.

set(id org.escarp.Escarp)
install(FILES ${desktop}/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop}/escarp.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ${desktop}/escarp.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps RENAME ${id}.png)

if(NOT CMAKE_CROSSCOMPILING) # The pages are made by running the programs.
    set(man ${PROJECT_SOURCE_DIR}/packaging/man)
    foreach(program escarp escarp-cli)
        set(page ${PROJECT_BINARY_DIR}/man/${program}.1)
        add_custom_command(OUTPUT ${page}
            COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DVERSION=${PROJECT_VERSION} -DPAGE=${page}
                -P ${man}/write.cmake
            DEPENDS ${program} ${man}/${program}.1.in ${man}/write.cmake
            VERBATIM)
        list(APPEND man_pages ${page})
    endforeach()
    add_custom_target(man_pages ALL DEPENDS ${man_pages})
    install(FILES ${man_pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# The packages take what they depend on, bundle and give notice of from the [run] section of the list.
set(list_file ${PROJECT_SOURCE_DIR}/packaging/debian-packages.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list_file})
file(READ ${list_file} listed)
string(REGEX MATCH "\n\\[run\\]\n([^[]*)" listed "${listed}")
string(REGEX REPLACE "#[^\n]*" "" listed "${CMAKE_MATCH_1}")
string(REGEX MATCHALL "[^\n]+" listed "${listed}")

set(CPACK_ESCARP_LOADED ${listed}) # While the editor runs, so that dpkg-shlibdeps cannot see them.
list(FILTER CPACK_ESCARP_LOADED INCLUDE REGEX "^(qml6-module-|fonts-|libgl1-)|-(plugins|wayland)$")
list(FILTER CPACK_ESCARP_LOADED EXCLUDE REGEX "-iconfont$")
set(CPACK_ESCARP_BUILT_FROM ${listed})
list(FILTER CPACK_ESCARP_BUILT_FROM INCLUDE REGEX "-dev$|^fonts-inter$|-iconfont$|-l10n$")
list(FILTER CPACK_ESCARP_BUILT_FROM EXCLUDE REGEX "^qt6-.*-dev$")
# The compiler's C++ runtime is newer than Debian's, so the packages bring it along.
foreach(name libstdc++.so.6 libgcc_s.so.1)
    find_file(ESCARP_RUNTIME_${name} ${name} HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} NO_DEFAULT_PATH)
    list(APPEND CPACK_ESCARP_RUNTIME ${ESCARP_RUNTIME_${name}})
endforeach()
set(CPACK_ESCARP_FONTS ${text_fonts})
set(CPACK_ESCARP_QT_PLUGINS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/finish-linux-package.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME escarp-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Escarp authors <escarp@packages.invalid>" CACHE STRING "The maintainer of the .deb")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor for grid tactics games")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Paint a board of squares or hexes with heights in 3D, set what each terrain
costs, and see at once where every unit can go, by which path, and why not.
Levels export to JSON, Unity, Godot, Tiled and glTF, from the editor or with
escarp-cli.]])
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
list(JOIN CPACK_ESCARP_LOADED ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
