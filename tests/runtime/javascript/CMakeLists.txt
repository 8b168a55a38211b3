find_program(ESCARP_NODE node)
find_program(ESCARP_CHROMIUM NAMES chromium chromium-browser)

# Stands in for a test whose toolchain is missing.
function(add_skipped_test name reason)
    add_test(NAME ${name} COMMAND sh -c "echo '${reason}'; [ -z \"$ESCARP_REQUIRE_TOOLCHAINS\" ] && exit 77")
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

if(NOT TARGET escarp_npm_package OR NOT ESCARP_NODE)
    foreach(name api browser conformance package)
        add_skipped_test(javascript_${name}_test "Emscripten or Node.js is not installed.")
    endforeach()
    return()
endif()

# The tests run in an npm project in the build tree, into which the tarball is installed.
get_target_property(tarball escarp_npm_package TARBALL)
set(project ${CMAKE_CURRENT_BINARY_DIR}/project)
set(install_command ${CMAKE_CURRENT_SOURCE_DIR}/install ${tarball} ${project})
add_test(NAME javascript_install COMMAND ${install_command})
set_tests_properties(javascript_install PROPERTIES FIXTURES_SETUP javascript_project)

escarp_conformance_test(javascript_conformance_test ${ESCARP_NODE} ${project}/conformance_runner.js)
set_property(TEST javascript_conformance_test APPEND PROPERTY FIXTURES_REQUIRED javascript_project)

set(environment ESCARP_CLI=$<TARGET_FILE:escarp-cli> ESCARP_SOURCE_DIR=${PROJECT_SOURCE_DIR} ESCARP_TARBALL=${tarball}
    ESCARP_CHROMIUM=${ESCARP_CHROMIUM})
foreach(name api browser package)
    if(name STREQUAL browser AND NOT ESCARP_CHROMIUM)
        add_skipped_test(javascript_browser_test "Chromium is not installed.")
        continue()
    endif()
    add_test(NAME javascript_${name}_test COMMAND ${ESCARP_NODE} --expose-gc ${project}/${name}_test.js)
    set_tests_properties(javascript_${name}_test PROPERTIES FIXTURES_REQUIRED javascript_project ENVIRONMENT "${environment}")
endforeach()

# For tests/benchmarks/run.
list(JOIN install_command "' '" quoted_command)
file(GENERATE OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/escarp-javascript-benchmark
    CONTENT "#!/bin/sh\n'${quoted_command}' && exec node '${project}/benchmark.js' \"$@\"\n"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
cmake_language(DEFER DIRECTORY ${PROJECT_SOURCE_DIR} CALL add_dependencies benchmarks escarp_npm_package)
