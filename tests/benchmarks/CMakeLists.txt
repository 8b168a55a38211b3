find_package(Boost REQUIRED CONFIG)

escarp_library(generated_level SOURCES generated_level.cpp process_cost.cpp PUBLIC escarp_formats escarp_test_support)
target_compile_definitions(escarp_generated_level PUBLIC ESCARP_CLI="$<TARGET_FILE:escarp-cli>")
add_custom_target(benchmarks DEPENDS escarp-cli)

# escarp_benchmark(NAME [SOURCES ...] [LIBRARIES ...]) makes escarp-NAME-benchmark from NAME_benchmark.cpp.
# tests/benchmarks/run builds and runs every such program. The default build leaves them out, and clang-tidy reads them.
function(escarp_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(escarp-${name}-benchmark EXCLUDE_FROM_ALL ${name}_benchmark.cpp ${arg_SOURCES})
    escarp_configure(escarp-${name}-benchmark)
    target_link_libraries(escarp-${name}-benchmark PRIVATE escarp_generated_level ${arg_LIBRARIES})
    add_dependencies(benchmarks escarp-${name}-benchmark)
endfunction()

escarp_benchmark(analysis SOURCES analysis_growth.cpp LIBRARIES escarp_analysis)
escarp_benchmark(cli LIBRARIES escarp_storage Qt6::Gui)
escarp_benchmark(edit LIBRARIES escarp_edit)
escarp_benchmark(editor SOURCES editor_actions.cpp editor_analysis.cpp editor_balance.cpp editor_entities.cpp editor_frames.cpp editor_models.cpp editor_process.cpp editor_timing.cpp
    tile_art_timing.cpp
    LIBRARIES escarp_gui_driver)
escarp_benchmark(growth LIBRARIES escarp_storage)
escarp_benchmark(playtest LIBRARIES escarp_storage escarp_playtest)
escarp_benchmark(review LIBRARIES escarp_edit)
find_package(nlohmann_json REQUIRED)
escarp_benchmark(runtime LIBRARIES escarp_runtime_c nlohmann_json::nlohmann_json)
escarp_benchmark(scripts LIBRARIES escarp_storage)
escarp_benchmark(project LIBRARIES escarp_gui_driver)
escarp_benchmark(search SOURCES boost_graph.cpp LIBRARIES escarp_movement Boost::headers)
