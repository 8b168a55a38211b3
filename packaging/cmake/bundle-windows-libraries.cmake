# CPack runs this between installing the files and packing them. It makes the cross-built zip self-contained: copies
# Qt's plugins and QML modules, every DLL that they and the programs import, and the licence notices.
cmake_minimum_required(VERSION 4.4)

set(package ${CPACK_TEMPORARY_INSTALL_DIRECTORY})
set(prefix ${CPACK_ESCARP_LIBRARY_PREFIX})

foreach(plugin platforms/qwindows.dll imageformats/qjpeg.dll)
    cmake_path(GET plugin PARENT_PATH directory)
    file(COPY ${prefix}/plugins/${plugin} DESTINATION ${package}/lib/qt6/plugins/${directory})
endforeach()
file(COPY ${prefix}/qml DESTINATION ${package}/lib/qt6 REGEX "/(designer|tooling)$|\\.qmltypes$" EXCLUDE)
# This Qt has no DirectWrite, and GDI draws Inter too thin.
file(WRITE ${package}/bin/qt.conf "[Paths]\nPrefix=../lib/qt6\nPlugins=plugins\nQmlImports=qml\n"
    "[Platforms]\nWindowsArguments=fontengine=freetype\n")

# file(GET_RUNTIME_DEPENDENCIES) looks for names in lower case, and so misses Qt's on a case-sensitive file system.
file(GLOB_RECURSE pending_binaries ${package}/bin/*.exe ${package}/lib/qt6/*.dll)
while(pending_binaries)
    execute_process(COMMAND ${CPACK_ESCARP_OBJDUMP} --private-headers ${pending_binaries} COMMAND grep "DLL Name"
        OUTPUT_VARIABLE imports COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL " (lib|Qt6)[^\n]*" names "${imports}") # The others are part of Windows.
    list(TRANSFORM names STRIP)
    set(pending_binaries)
    foreach(name IN LISTS names)
        if(NOT EXISTS ${package}/bin/${name})
            find_file(library ${name} PATHS ${prefix}/bin ${CPACK_ESCARP_RUNTIME_DIRECTORY} NO_DEFAULT_PATH NO_CACHE REQUIRED)
            file(COPY_FILE ${library} ${package}/bin/${name})
            list(APPEND pending_binaries ${library})
            unset(library)
        endif()
    endforeach()
endwhile()
file(GLOB binaries ${package}/bin/*.exe ${package}/bin/*.dll)
execute_process(COMMAND ${CPACK_ESCARP_STRIP} ${binaries} COMMAND_ERROR_IS_FATAL ANY)

set(licences ${package}/share/doc/escarp/licences)
file(COPY ${prefix}/notices/ /usr/share/common-licenses DESTINATION ${licences})
file(GLOB_RECURSE licence_files ${licences}/*)
foreach(file IN LISTS licence_files)
    if(IS_SYMLINK ${file}) # Explorer unpacks a link as a file that holds its target's name.
        file(REMOVE ${file})
    endif()
endforeach()
