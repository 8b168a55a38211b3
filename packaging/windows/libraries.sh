# shellcheck shell=bash
# shellcheck disable=SC2154,SC2164 # package-windows.sh sets -e, and the files that it sources first set the variables.
# Sourced after steps.sh. Defines build_libraries, which cross-builds everything but Qt that Escarp links.

# Headers and fonts are the same on every system, so Debian's installed files are used.
copy_installed_packages() {
    local package
    for package in "$@"; do
        dpkg-query --listfiles "$package" | sed -nE 's#^/usr/((include|share/cmake)/.*)#\1#p' |
            tar --create --directory /usr --no-recursion --files-from - | tar --extract --directory "$prefix"
        add_notice "$(dpkg-query --show --showformat '${source:Package}' "$package")" \
            "$(dpkg-query --show --showformat '${source:Version}' "$package")" "/usr/share/doc/$package/copyright"
    done
}

# build_from_sources PACKAGE NAME SOURCES HEADERS makes libNAME.dll, for a package whose build files
# do not support mingw-w64 as Debian ships them. SOURCES and HEADERS are lists of glob patterns.
# shellcheck disable=SC2086
build_from_sources() (
    cd "$work_directory/src/$1"
    x86_64-w64-mingw32-gcc -O2 -w -shared -o "$prefix/bin/lib$2.dll" $3 -Wl,--out-implib,"$prefix/lib/lib$2.dll.a"
    cp $4 "$prefix/include"
)

# build_with_autotools PACKAGE CONFIGURE_OPTION...
build_with_autotools() (
    mkdir -p "$work_directory/$1"
    cd "$work_directory/$1"
    [ -e Makefile ] ||
        PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig "$work_directory/src/$1/configure" --quiet --host=x86_64-w64-mingw32 \
            --prefix="$prefix" --disable-static CFLAGS='-O2 -w' "${@:2}"
    make --silent --jobs "$(nproc)" install
)

build_libraries() {
    local shared=-DBUILD_SHARED_LIBS=ON
    mkdir -p "$prefix"/{bin,include,lib}
    copy_installed_packages lib{cli11,fast-float,glm,stb,tinygltf,utfcpp,xxhash}-dev nlohmann-json3-dev \
        fonts-inter fonts-material-design-icons-iconfont
    build_once zlib build_from_sources z '*.c' 'zlib.h zconf.h'
    build_once libzstd build_with_cmake build/cmake -DZSTD_BUILD_{PROGRAMS,STATIC}=OFF -DZSTD_LEGACY_SUPPORT=OFF
    build_once libspng build_with_cmake . -DSPNG_STATIC=OFF -DBUILD_EXAMPLES=OFF
    cp -u "$prefix/lib/libspng.dll" "$prefix/bin"
    build_once libjpeg-turbo build_with_cmake . -DENABLE_STATIC=OFF
    build_once utf8proc build_with_cmake . $shared
    build_once pugixml build_with_cmake . $shared
    build_once yaml-cpp build_with_cmake . -DYAML_BUILD_SHARED_LIBS=ON -DYAML_CPP_BUILD_{TESTS,TOOLS}=OFF \
        -DCMAKE_CXX_FLAGS='-include cstdint'
    build_once libcsv build_from_sources csv libcsv.c csv.h
    build_once expat build_with_cmake expat -DEXPAT_{DTD,BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}}=OFF \
        -DCMAKE_C_FLAGS=-DXML_DTD=1 # Debian's patches need the macro to have a value.
    build_once freetype build_with_cmake . $shared -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ,PNG,ZLIB}=ON
    build_once fontconfig build_with_autotools --disable-{docs,nls,cache-build} --with-expat="$prefix"
}
