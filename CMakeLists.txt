cmake_minimum_required(VERSION 4.4)
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.3 CACHE STRING "The oldest macOS: the first whose std::to_chars takes a double")
project(Escarp VERSION 0.3.0 DESCRIPTION "A level editor for grid tactics games" LANGUAGES CXX)

option(ESCARP_BUILD_TESTS "Build the tests and benchmarks" ON)
option(ESCARP_LOADER_ONLY "Build only what a game needs to load an export and search it" OFF)
option(ESCARP_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

# A cross compiler may be older: mingw-w64's builds lag a release behind.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16 AND NOT CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "Escarp needs GCC 16, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and scanned files are left out of unity builds.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(packaging/cmake/targets.cmake)
include(packaging/cmake/dependencies.cmake)

add_subdirectory(core)
include(packaging/cmake/package.cmake)
add_subdirectory(runtime)
if(ESCARP_LOADER_ONLY)
    return()
endif()

find_package(Qt6 6.4 QUIET COMPONENTS Core)
if(NOT Qt6_FOUND)
    message(NOTICE "Without Qt 6.4, only the core is built: not the editor, escarp-cli or the tests.")
    return()
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Qml Quick QuickControls2 Quick3D)
add_subdirectory(app)
include(packaging/cmake/programs.cmake)

if(ESCARP_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
