find_program(ESCARP_CCACHE ccache)
if(ESCARP_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${ESCARP_CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold ESCARP_HAS_MOLD)
if(ESCARP_HAS_MOLD AND LINUX)
    set(CMAKE_LINKER_TYPE MOLD)
endif()

# The settings that every target of the project shares. Includes are written from the project's root.
function(escarp_configure target)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    set_target_properties(${target} PROPERTIES
        COMPILE_WARNING_AS_ERROR ${ESCARP_WARNINGS_AS_ERRORS}
        POSITION_INDEPENDENT_CODE ON)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj /Zc:preprocessor)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
            # GCC 16 gives this one for the value of a std::expected that has just been checked.
            $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
        target_compile_options(${target} PRIVATE
            "$<$<COMPILE_LANGUAGE:CXX>:-include${PROJECT_SOURCE_DIR}/core/base/format_instantiation.h>")
        # So that the runtime's shared library keeps only the functions that it calls, and can inline them.
        target_compile_options(${target} PRIVATE
            "$<$<CXX_COMPILER_ID:GNU>:-ffunction-sections;-fdata-sections;-fno-semantic-interposition>")
        # By default, GCC collects its garbage from 128 MB on, which a unity batch passes at once.
        target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>")
    endif()
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX)
    endif()
endfunction()

# Gives a program on Windows the icon, the manifest that selects UTF-8 and long paths, and Linux's stack size.
function(escarp_add_windows_resources program)
    if(WIN32)
        target_sources(${program} PRIVATE ${PROJECT_SOURCE_DIR}/resources/desktop/escarp.rc)
        target_include_directories(${program} PRIVATE $<$<COMPILE_LANGUAGE:RC>:${PROJECT_SOURCE_DIR}/resources/desktop>)
        target_link_options(${program} PRIVATE
            "$<IF:$<BOOL:${MSVC}>,/MANIFEST:NO;/STACK:8388608,LINKER:--stack=8388608>")
    endif()
endfunction()

# escarp_library(NAME SOURCES ... [PUBLIC libraries] [PRIVATE libraries]) makes the static library escarp_NAME.
function(escarp_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(escarp_${name} STATIC ${arg_SOURCES})
    target_link_libraries(escarp_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    escarp_configure(escarp_${name})
    set_property(GLOBAL APPEND PROPERTY ESCARP_LIBRARIES ${name})
endfunction()

# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>; defining its include guard skips it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# For a target with no inner loops of its own. GCC takes a fifth less time for -O1 than for -O2.
function(escarp_reduce_optimization target)
    target_compile_options(${target} PRIVATE "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>")
endfunction()

# For a target with the searches. By default, GCC exhausts the inlining budget of a unity batch before it gets to
# accessors such as Board::at.
function(escarp_raise_inlining_budget target)
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>")
endfunction()

# For a target whose sources nearly all include the workspace, so that they are rebuilt together in any case.
function(escarp_build_in_batches target)
    if(NOT CMAKE_UNITY_BUILD)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
    endif()
endfunction()
