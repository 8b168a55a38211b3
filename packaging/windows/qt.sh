# shellcheck shell=bash
# shellcheck disable=SC2154,SC2164 # package-windows.sh sets -e, and the files that it sources first set the variables.
# Sourced after steps.sh. Defines build_qt, which cross-builds the parts of Qt that Escarp uses.

# Debian's Qt of the same version provides moc and the other tools.
qt_host_options=(-DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(uname -m)-linux-gnu/cmake")

# build_qt_module PACKAGE ARGUMENT...
# Each ARGUMENT is a CMake option, a feature to disable or,
# for what no feature disables, a source directory with a final slash or a source file.
build_qt_module() {
    local argument file options=() source_directory=$work_directory/src/$1
    for argument in "${@:2}"; do
        if [[ $argument == */ || $argument == *.cpp ]]; then
            file=$source_directory/${argument/%\///CMakeLists.txt}
            [ ! -s "$file" ] || : >"$file"
        elif [[ $argument == -* ]]; then
            options+=("$argument")
        else
            options+=("-DFEATURE_$argument=OFF")
        fi
    done
    build_with_cmake "$1" . "${qt_host_options[@]}" \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DBUILD_SHARED_LIBS=ON -DWARNINGS_ARE_ERRORS=OFF \
        -DCMAKE_CXX_FLAGS=-w -DCMAKE_SHARED_LINKER_FLAGS=-s -DCMAKE_MODULE_LINKER_FLAGS=-s \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DINPUT_opengl=dynamic "${options[@]}"
}

# Without `direct2d`, Qt 6.4 leaves out the DirectWrite font database, but its Windows plugin still refers to it.
build_qt_base() {
    sed -i 's/QT_CONFIG(directwrite3)$/& \&\& QT_CONFIG(direct2d)/' \
        "$work_directory/src/$1/src/plugins/platforms/windows/qwindowsintegration.cpp"
    build_qt_module "$@"
}

build_qt() {
    # Debian's source has no Wintab headers, which `tabletevent` needs. A pen then acts as a mouse.
    build_once qt6-base build_qt_base tabletevent \
        concurrent dbus direct2d gif ico network pdf printsupport sql textodfwriter tuiotouch vulkan xml zstd \
        system_{freetype,jpeg,png,zlib} calendarwidget datetimeedit dial lcdnumber mdiarea wizard
    build_once qt6-shadertools build_qt_module -DCMAKE_CXX_FLAGS='-w -include cstdint' # GCC 15 no longer includes it.
    build_once qt6-declarative build_qt_module qml_{debug,devtools,network,xml_http_request,xmllistmodel} \
        quick_{animatedimage,canvas,designer,flipable,particles,sprite} quicktemplates2_calendar tools/ \
        src/{core,labs,plugins,qmltest,quick{controlstestutils,dialogs2,nativestyle,shapes,testutils,widgets}}/ \
        src/quickcontrols2/{fusion,imagine,ios,macos,material,universal,windows}/
    build_once qt6-quick3d build_qt_module tools/ src/utils/qquick3dprofiler.cpp \
        src/{3rdparty,assetimport,assetutils,effects,glslparser,helpers,iblbaker,plugins,quick3dparticle{s,effects}}/
}
