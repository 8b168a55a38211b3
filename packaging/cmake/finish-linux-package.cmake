# CPack runs this between installing the files and packing them, for the .deb and for the archive.
cmake_minimum_required(VERSION 4.4)

# run(RESULT COMMAND...) gives the lines that the command printed.
function(run result)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE lines OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\n" ";" lines "${lines}")
    set(${result} ${lines} PARENT_SCOPE)
endfunction()

function(copy_runtime folder)
    file(MAKE_DIRECTORY ${folder})
    foreach(file IN LISTS CPACK_ESCARP_RUNTIME)
        cmake_path(GET file FILENAME name)
        run(_ strip --strip-unneeded -o ${folder}/${name} ${file})
        run(_ patchelf --remove-rpath ${folder}/${name})
        file(CHMOD ${folder}/${name} PERMISSIONS OWNER_READ OWNER_WRITE)
    endforeach()
endfunction()

set(prefix ${CPACK_TEMPORARY_INSTALL_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
cmake_path(SET prefix NORMALIZE ${prefix}/)
set(manual ${prefix}share/doc/escarp)
set(packages ${CPACK_ESCARP_BUILT_FROM})
set(programs ${prefix}bin/escarp ${prefix}bin/escarp-cli)
set(script_host ${prefix}libexec/escarp/escarp-script-host)

if(CPACK_GENERATOR STREQUAL DEB)
    copy_runtime(${prefix}lib/escarp/runtime) # Any higher, and CPack would have ldconfig run for it.
    run(_ patchelf --set-rpath $ORIGIN/../lib/escarp/runtime ${programs})
    run(_ patchelf --set-rpath $ORIGIN/../../lib/escarp/runtime ${script_host})
    file(WRITE ${prefix}share/lintian/overrides/escarp
        "# Qt's translations, which are built in, quote PCRE's messages.\nescarp: embedded-library pcre3 [usr/bin/escarp]\n"
        "# Games copy the runtime and load it by this name, as on Windows. Its header has the version of the ABI.\n"
        "escarp: package-name-doesnt-match-sonames libescarp\n"
        "escarp: shared-library-lacks-version usr/lib/libescarp.so libescarp.so\n"
        "# The .deb and the archive have one layout.\n"
        "escarp: pkg-config-unavailable-for-cross-compilation [usr/lib/pkgconfig/escarp.pc]\n")
    run(date date --rfc-email)
    file(WRITE ${manual}/changelog "escarp (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
        "  * Escarp ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
    file(GLOB pages ${prefix}share/man/man1/*)
    run(_ gzip --best --no-name ${pages} ${manual}/changelog)
else()
    list(APPEND programs ${script_host})
    include(${CMAKE_CURRENT_LIST_DIR}/bundle-linux-libraries.cmake) # Adds to `packages`.
    file(COPY /usr/share/common-licenses DESTINATION ${manual}/licences) # The notices refer to these.
endif()

list(REMOVE_DUPLICATES packages)
run(sources dpkg-query --show [[--showformat=${Package} ${source:Package}=${source:Version}\n]] ${packages})
list(JOIN sources "\n" lines)
file(WRITE ${manual}/licences/sources.txt "Each package, and what to ask `apt-get source` for on Debian 12:\n\n${lines}\n")
list(TRANSFORM sources REPLACE " .*" "")
foreach(package IN LISTS sources)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${manual}/licences/${package}.txt)
endforeach()
run(_ chmod -R u=rwX,go=rX ${prefix})
