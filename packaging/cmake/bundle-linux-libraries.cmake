# Makes the archive self-contained: copies Qt, the other libraries and the fonts into `prefix`, and adds the Debian
# packages that they came from to `packages`.
set(libraries ${prefix}lib)
set(fonts ${CPACK_ESCARP_FONTS})

# Qt's plugins and QML modules keep their paths below lib/qt6.
set(files
    platforms/libqxcb.so platforms/libqeglfs.so platforms/libqoffscreen.so
    xcbglintegrations/libqxcb-glx-integration.so xcbglintegrations/libqxcb-egl-integration.so
    platforms/libqwayland-egl.so platforms/libqwayland-generic.so wayland-shell-integration/libxdg-shell.so
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so wayland-decoration-client/libbradient.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so)
list(TRANSFORM files PREPEND ${CPACK_ESCARP_QT_PLUGINS}/)
run(loaded dpkg-query --listfiles ${CPACK_ESCARP_LOADED})
foreach(file IN LISTS loaded)
    if(IS_DIRECTORY ${file} OR file MATCHES "/(designer|Fusion|Imagine|Material|QtWayland|Universal)/|\\.qmltypes$")
        continue()
    elseif(file MATCHES "/qt6/qml/")
        list(APPEND files ${file})
    elseif(file MATCHES "/fonts/.*\\.(otf|ttf|ttc)$" AND NOT file MATCHES "/inter/|Serif|Bold")
        list(APPEND fonts ${file})
    endif()
endforeach()
foreach(file IN LISTS files)
    string(REGEX REPLACE ".*(/qt6/.*)/[^/]*" "\\1" folder ${file})
    file(COPY ${file} DESTINATION ${libraries}${folder})
endforeach()
file(COPY ${fonts} DESTINATION ${prefix}share/escarp/fonts FOLLOW_SYMLINK_CHAIN)
file(WRITE ${prefix}bin/qt.conf "[Paths]\nPrefix=../lib/qt6\nPlugins=plugins\nQmlImports=qml\n")

# These stay the system's: the C runtime, the graphics drivers and what they link, which must be as new as the drivers
# are, and the font libraries, which read the system's settings. The C++ runtime is the compiler's.
set(system_libraries
    "ld-linux.*" c m dl rt pthread resolv "stdc\\+\\+" gcc_s
    GL EGL GLX OpenGL GLdispatch drm gbm X11 X11-xcb xcb "xcb-(glx|randr|shm|sync|xfixes)" wayland-client
    expat ffi lzma z zstd fontconfig freetype "brotli(common|dec)" png16)
list(JOIN system_libraries "|" system_libraries)
list(FILTER files INCLUDE REGEX "\\.so$")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${files}
    PRE_EXCLUDE_REGEXES "^(lib)?(${system_libraries})\\.so"
    RESOLVED_DEPENDENCIES_VAR needed
    CONFLICTING_DEPENDENCIES_PREFIX found_twice) # /lib and /usr/lib are one folder.
foreach(name IN LISTS found_twice_FILENAMES)
    list(GET found_twice_${name} 0 file)
    list(APPEND needed ${file})
endforeach()
foreach(file IN LISTS needed)
    cmake_path(GET file FILENAME name)
    file(COPY_FILE ${file} ${libraries}/${name})
    list(APPEND files */${name})
endforeach()

copy_runtime(${libraries})
file(GLOB_RECURSE binaries ${libraries}/*.so ${libraries}/*.so.*)
list(FILTER binaries EXCLUDE REGEX "/libescarp\\.so$") # It needs none of the others.
foreach(binary IN LISTS programs binaries)
    cmake_path(GET binary PARENT_PATH folder)
    file(RELATIVE_PATH way ${folder} ${libraries})
    run(_ patchelf --set-rpath $ORIGIN/${way} ${binary})
endforeach()

run(owners dpkg-query --search ${files} ${fonts})
list(TRANSFORM owners REPLACE ":.*" "")
list(APPEND packages ${owners})
