enable_language(C)

escarp_library(test_runtime
    SOURCES call_sequence.cpp conformance_level.cpp
    PUBLIC escarp_formats_game escarp_runtime_c escarp_test_scenes)

escarp_tests(runtime_tests
    SOURCES allocation_hook.cpp c_abi_test.cpp call_sequence_test.cpp runtime_package_test.cpp
    LIBRARIES escarp_test_runtime)
target_compile_definitions(runtime_tests PRIVATE ESCARP_CMAKE="${CMAKE_COMMAND}" ESCARP_BINARY_DIR="${PROJECT_BINARY_DIR}")
# These two also run under the sanitizers.
set_property(TEST c_abi_test call_sequence_test APPEND PROPERTY LABELS core)
add_dependencies(core_test_programs runtime_tests)

add_executable(escarp-conformance
    conformance_coverage.cpp conformance_main.cpp conformance_script.cpp reference_answers.cpp)
escarp_configure(escarp-conformance)
target_link_libraries(escarp-conformance PRIVATE escarp_test_runtime)
if(NOT MSVC)
    target_compile_options(escarp_test_runtime PRIVATE -O0)
    target_compile_options(escarp-conformance PRIVATE -O0)
endif()
add_test(NAME conformance_script_test COMMAND escarp-conformance write ${PROJECT_BINARY_DIR}/conformance)
set_tests_properties(conformance_script_test PROPERTIES FIXTURES_SETUP conformance_script)

# escarp_conformance_test(NAME COMMAND...) adds a test that compares a runner's answers with the core's. See README.md.
function(escarp_conformance_test name)
    add_test(NAME ${name} COMMAND escarp-conformance run ${PROJECT_BINARY_DIR}/conformance ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 FIXTURES_REQUIRED conformance_script)
endfunction()

add_executable(escarp-conformance-c conformance_runner.c)
target_include_directories(escarp-conformance-c PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(escarp-conformance-c PRIVATE "$<$<NOT:$<C_COMPILER_ID:MSVC>>:-Wall;-Wextra;-Wpedantic>")
set_target_properties(escarp-conformance-c PROPERTIES
    C_STANDARD 23
    COMPILE_WARNING_AS_ERROR ${ESCARP_WARNINGS_AS_ERRORS}
    EXPORT_COMPILE_COMMANDS OFF) # .clang-tidy has the conventions of C++.
target_link_libraries(escarp-conformance-c PRIVATE escarp_runtime_shared $<$<BOOL:${UNIX}>:m>)
if(CMAKE_CROSSCOMPILING) # The native build runs windows_conformance_test.
    return()
endif()
escarp_conformance_test(c_conformance_test $<TARGET_FILE:escarp-conformance-c>)
escarp_conformance_test(windows_conformance_test ${CMAKE_CURRENT_SOURCE_DIR}/run-windows.sh)
set_tests_properties(windows_conformance_test PROPERTIES TIMEOUT 900 PROCESSORS 2) # It builds the DLL.

add_subdirectory(javascript)
add_subdirectory(csharp)
add_subdirectory(godot)
