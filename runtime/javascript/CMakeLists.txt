# Builds escarp.wasm and packs it as packages/escarp-VERSION.tgz, in the target escarp_npm_package.
# Emscripten runs in custom commands of the native build, so it shares that build's jobs and needs no second configuration.
set(toolchains $ENV{ESCARP_TOOLCHAINS} ${PROJECT_SOURCE_DIR}/build/toolchains)
list(TRANSFORM toolchains APPEND /emscripten/bin)
find_program(ESCARP_EMSCRIPTEN em++ PATHS ${toolchains} NO_DEFAULT_PATH)
find_program(ESCARP_NPM npm)
find_program(ESCARP_ADVDEF advdef)
if(NOT ESCARP_EMSCRIPTEN OR NOT ESCARP_NPM OR NOT ESCARP_ADVDEF OR ESCARP_LOADER_ONLY OR CMAKE_CROSSCOMPILING)
    return()
endif()

cmake_path(GET ESCARP_EMSCRIPTEN PARENT_PATH tools)
if(NOT EXISTS ${tools}/../.installed) # install_toolchain has not finished.
    return()
endif()
set(in_toolchain ${CMAKE_COMMAND} -E env --modify PATH=path_list_prepend:${tools})
foreach(setting cache emscripten_root)
    string(TOUPPER ${setting} key)
    execute_process(COMMAND ${in_toolchain} em-config ${key}
        OUTPUT_VARIABLE ${setting} OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()

# A link through em++ would first compile libc and libc++ for five minutes. conda-forge ships both without exceptions,
# so only the three small libraries that throw and allocate are compiled. A failed precondition inside libc++'s own
# objects, such as a string above 2 GiB, therefore aborts instead of throwing.
set(compiled_libraries libc++abi-legacyexcept libunwind-legacyexcept libemmalloc)
set(libraries ${compiled_libraries} libc++-noexcept libnoexit libc-debug libcompiler_rt)
add_custom_command(OUTPUT libraries.stamp
    COMMAND ${in_toolchain} EMCC_LOGGING=0 embuilder build ${libraries}
    COMMAND ${CMAKE_COMMAND} -E touch libraries.stamp
    DEPENDS ${ESCARP_EMSCRIPTEN}
    COMMENT "Building Emscripten's exception support" VERBATIM)
list(TRANSFORM libraries REPLACE ".+" "${cache}/sysroot/lib/wasm32-emscripten/\\0.a")

# The host's include directory would hide Emscripten's own headers.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
find_file(ESCARP_NLOHMANN_HEADERS nlohmann REQUIRED)
file(CREATE_LINK ${ESCARP_NLOHMANN_HEADERS} ${CMAKE_CURRENT_BINARY_DIR}/include/nlohmann SYMBOLIC)

set(sources "")
foreach(library grid movement base model runtime_core runtime_c formats_json)
    get_target_property(directory escarp_${library} SOURCE_DIR)
    get_target_property(library_sources escarp_${library} SOURCES)
    foreach(source IN LISTS library_sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${directory})
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        list(APPEND sources ${source})
    endforeach()
endforeach()
list(FILTER sources EXCLUDE REGEX "level_files|format_instantiation")

# add_wasm_object(NAME REGEX OPTION...) takes the remaining sources that match REGEX, and compiles them as one unit.
function(add_wasm_object name regex)
    set(includes ${sources})
    list(FILTER includes INCLUDE REGEX ${regex})
    list(TRANSFORM includes REPLACE ".+" "#include \"\\0\"\n")
    list(JOIN includes "" content)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${content}" @ONLY)
    add_custom_command(OUTPUT ${name}.o
        COMMAND ${in_toolchain} em++ -std=c++23 ${ARGN} -flto -fno-rtti -fno-c++-static-destructors
            -DNDEBUG -DESCARP_BUILDING_RUNTIME -include ${CMAKE_CURRENT_SOURCE_DIR}/compact_sort.h
            -I${PROJECT_SOURCE_DIR} -isystem ${CMAKE_CURRENT_BINARY_DIR}/include
            -MD -MF ${name}.d -c ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp -o ${CMAKE_CURRENT_BINARY_DIR}/${name}.o
        DEPENDS libraries.stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp
        DEPFILE ${name}.d
        COMMENT "Compiling ${name} to WebAssembly" VERBATIM)
    list(FILTER sources EXCLUDE REGEX ${regex})
    list(APPEND objects ${name}.o)
    return(PROPAGATE sources objects)
endfunction()

# The package must stay under 250 kB, so only the cost searches are optimized for speed. The linker keeps the first copy of an
# inline function. Destructors run during unwinding only in `runtime`, which has the handlers and owns the JSON document;
# an exception that passes through the others (an invalid export, or no memory) leaks their local objects.
set(objects "")
set(searches "cheapest|cost_|heuristic|itinerary|path_|range|router|step_graph")
add_wasm_object(search "movement/(${searches})" -Os -fignore-exceptions)
add_wasm_object(model "^core/(base|grid|model|movement|analysis|runtime/queries)" -Oz -fignore-exceptions)
add_wasm_object(runtime "runtime/|edit/|game_loader|json_document" -Oz -fwasm-exceptions)
add_wasm_object(readers "." -Oz -fignore-exceptions)

# escarp.h's functions export themselves. With the stack first, an overflow traps instead of overwriting data.
# The -mllvm options are those that em++ would pass.
add_custom_command(OUTPUT escarp.wasm
    COMMAND ${tools}/wasm-ld ${objects} ${libraries} -o linked.wasm -Map=escarp.map --no-entry --strip-debug
        -mllvm -wasm-enable-eh -mllvm -wasm-use-legacy-eh -mllvm -exception-model=wasm
        -mllvm -disable-lsr -mllvm -combiner-global-alias-analysis=false
        --keep-section=target_features --export=malloc --export=free --export=__wasm_call_ctors
        --allow-undefined-file=${CMAKE_CURRENT_SOURCE_DIR}/imports.txt
        --stack-first -z stack-size=524288 --max-memory=2147483648
    COMMAND ${tools}/wasm-opt --gufa-optimizing -Oz -Oz --one-caller-inline-max-function-size=40
        --low-memory-unused --zero-filled-memory --traps-never-happen
        --strip-target-features --strip-debug --strip-producers linked.wasm -o escarp.wasm
    DEPENDS ${objects} imports.txt
    COMMENT "Linking escarp.wasm" VERBATIM)

file(GLOB modules CONFIGURE_DEPENDS src/*)
set(files package.json README.md THIRD_PARTY_NOTICES ../../LICENSE)
list(TRANSFORM files PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set(tarball ${PROJECT_BINARY_DIR}/packages/escarp-${PROJECT_VERSION}.tgz)
add_custom_command(OUTPUT ${tarball}
    COMMAND ${CMAKE_COMMAND} -E rm -rf package
    COMMAND ${CMAKE_COMMAND} -E make_directory package/src ${PROJECT_BINARY_DIR}/packages
    COMMAND ${CMAKE_COMMAND} -E copy ${files} package
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/src/index.d.ts escarp.wasm package/src
    COMMAND ${in_toolchain} ${emscripten_root}/node_modules/.bin/esbuild ${CMAKE_CURRENT_SOURCE_DIR}/src/index.js
        --bundle --minify --format=esm --log-level=warning --outfile=package/src/index.js
    COMMAND ${CMAKE_COMMAND} -E chdir package ${ESCARP_NPM} pkg set version=${PROJECT_VERSION}
    COMMAND ${ESCARP_NPM} pack ./package --loglevel=warn --pack-destination ${PROJECT_BINARY_DIR}/packages
    COMMAND ${ESCARP_ADVDEF} --recompress --shrink-insane --iter=5 --quiet ${tarball} # Zopfli saves 4%.
    DEPENDS escarp.wasm ${files} ${modules}
    COMMENT "Packing the npm package" VERBATIM)
add_custom_target(escarp_npm_package ALL DEPENDS ${tarball})
set_target_properties(escarp_npm_package PROPERTIES TARBALL ${tarball})
