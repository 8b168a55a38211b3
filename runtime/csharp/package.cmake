# Writes OUTPUT_DIRECTORY/org.escarp.runtime-VERSION.tgz, a Unity package. Either library may be omitted.
# cmake -DVERSION=... -DLINUX_LIBRARY=... -DWINDOWS_LIBRARY=... -DOUTPUT_DIRECTORY=... -P package.cmake
cmake_minimum_required(VERSION 4.4)

cmake_path(ABSOLUTE_PATH OUTPUT_DIRECTORY)
set(staging_directory ${OUTPUT_DIRECTORY}/unity-staging)
set(package ${staging_directory}/package)
file(REMOVE_RECURSE ${staging_directory})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/package DESTINATION ${staging_directory} PATTERN bin EXCLUDE PATTERN obj EXCLUDE)
configure_file(${CMAKE_CURRENT_LIST_DIR}/package/package.json ${package}/package.json @ONLY)
file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/../../LICENSE ${package}/LICENSE.md)
file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/../../docs/csharp.md ${package}/README.md)

# Adds `library` as `asset`, and sets importer_ASSET to the settings that enable it on one platform and in its editor.
function(add_plugin library asset os platform)
    if(library)
        configure_file(${library} ${package}/${asset} COPYONLY)
        file(READ ${CMAKE_CURRENT_LIST_DIR}/plugin_importer.yaml.in template)
        string(CONFIGURE "${template}" importer @ONLY)
        set(importer_${asset} "${importer}" PARENT_SCOPE)
    endif()
endfunction()
add_plugin("${LINUX_LIBRARY}" Plugins/Linux/libescarp.so Linux Linux64)
add_plugin("${WINDOWS_LIBRARY}" Plugins/Windows/escarp.dll Windows Win64)

# Unity ignores an asset without a .meta file in an immutable package. A guid that depends only on the path is the same
# in every release, so references in scenes survive an upgrade.
file(GLOB_RECURSE assets LIST_DIRECTORIES true RELATIVE ${package} ${package}/*)
list(FILTER assets EXCLUDE REGEX "^Samples~($|/Console)")
foreach(asset IN LISTS assets)
    string(MD5 guid "org.escarp.runtime/${asset}")
    if(IS_DIRECTORY ${package}/${asset})
        set(importer_${asset} "folderAsset: yes\n")
    endif()
    file(WRITE ${package}/${asset}.meta "fileFormatVersion: 2\nguid: ${guid}\n${importer_${asset}}")
endforeach()

file(ARCHIVE_CREATE OUTPUT ${OUTPUT_DIRECTORY}/org.escarp.runtime-${VERSION}.tgz PATHS package
    WORKING_DIRECTORY ${staging_directory} FORMAT paxr COMPRESSION GZip)
file(REMOVE_RECURSE ${staging_directory})
