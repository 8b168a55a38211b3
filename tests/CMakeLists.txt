find_package(Qt6 REQUIRED COMPONENTS Test)

if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(host_drive Z:) # Where Wine has the host's files.
endif()

escarp_library(test_support
    SOURCES support/test_registry.cpp support/boards.cpp support/temporary_directory.cpp
    PUBLIC escarp_model Qt6::Test)
target_compile_definitions(escarp_test_support PUBLIC ESCARP_SOURCE_DIR="${host_drive}${PROJECT_SOURCE_DIR}")

add_custom_target(core_test_programs)

# escarp_tests(PROGRAM SOURCES ... LIBRARIES ... [MAIN file] [LAUNCHER ...]) makes one test program.
# Each source named *_test.cpp holds one QtTest class and becomes one ctest test.
# .ci/sanitize runs the programs under tests/core with sanitizers.
function(escarp_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "MAIN" "SOURCES;LIBRARIES;LAUNCHER")
    if(NOT arg_MAIN)
        set(arg_MAIN ${PROJECT_SOURCE_DIR}/tests/support/main.cpp)
    endif()
    add_executable(${program} ${arg_MAIN} ${arg_SOURCES})
    escarp_configure(${program})
    escarp_add_windows_resources(${program})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE escarp_test_support ${arg_LIBRARIES})
    target_precompile_headers(${program} PRIVATE <QTest>)
    set(core_tests_directory ${PROJECT_SOURCE_DIR}/tests/core)
    cmake_path(IS_PREFIX core_tests_directory ${CMAKE_CURRENT_SOURCE_DIR} is_core_test)
    if(is_core_test)
        set_property(DIRECTORY PROPERTY LABELS core)
        add_dependencies(core_test_programs ${program})
    endif()
    if(NOT MSVC)
        # Tests spend their time in the product. Optimising them would only lengthen the build.
        target_compile_options(${program} PRIVATE -O0)
    endif()
    list(FILTER arg_SOURCES INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS arg_SOURCES)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${arg_LAUNCHER} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${program}> ${name})
        set_property(TEST ${name} APPEND PROPERTY LABELS ${program})
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(core/movement)
add_subdirectory(core/playtest)
add_subdirectory(core/analysis)
add_subdirectory(runtime)
add_subdirectory(fuzz)
add_subdirectory(core/formats)
add_subdirectory(app/storage)
add_subdirectory(app/cli)
add_subdirectory(app)
add_subdirectory(gui)
if(LINUX)
    add_subdirectory(benchmarks)
endif()
