# find_package for a library that the installed core links, so that EscarpConfig.cmake finds it for a game too.
macro(escarp_find_dependency name)
    find_package(${name} REQUIRED)
    set_property(GLOBAL APPEND PROPERTY ESCARP_DEPENDENCIES ${name})
endmacro()

# Finders for what comes with no CMake package, or with a different one on each system.

# escarp_use_library(TARGET NAME HEADER) lets TARGET include HEADER, and links it with NAME.
function(escarp_use_library target name header)
    string(TOUPPER ESCARP_${name} library)
    find_library(${library} NAMES ${name} lib${name} REQUIRED)
    target_link_libraries(${target} PRIVATE ${${library}})
    escarp_use_header(${target} ${header})
endfunction()

function(escarp_use_header target header)
    string(MAKE_C_IDENTIFIER ESCARP_FOLDER_OF_${header} folder)
    find_path(${folder} ${header} REQUIRED)
    target_include_directories(${target} SYSTEM PRIVATE ${${folder}})
endfunction()

set(ESCARP_FONT_FOLDER "" CACHE PATH "Where the Inter and Material Icons fonts are, if they are not installed")

function(escarp_find_font variable file)
    find_file(${variable} ${file}
        HINTS ${ESCARP_FONT_FOLDER}
        PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts
            /Library/Fonts $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts $ENV{WINDIR}/Fonts
        PATH_SUFFIXES opentype/inter truetype/material-design-icons-iconfont OTF TTF
        NO_CMAKE_FIND_ROOT_PATH)
    if(NOT ${variable})
        message(FATAL_ERROR "The font ${file} is missing. Install it, or name its folder with -DESCARP_FONT_FOLDER=...")
    endif()
endfunction()
