escarp_tests(cli_tests
    SOURCES
        cli_analysis_test.cpp
        cli_corpus_test.cpp
        cli_doors_test.cpp
        cli_entities_test.cpp
        cli_art_images_test.cpp
        cli_export_test.cpp
        cli_linked_map_test.cpp
        cli_overwrite_test.cpp
        cli_scripts_test.cpp
        cli_project_test.cpp
        cli_review_test.cpp
        cli_simulate_test.cpp
        cli_test.cpp
        cli_tiled_corpus_test.cpp
        command_line_test.cpp
        limits_test.cpp
    LIBRARIES escarp_cli escarp_analysis escarp_test_scenes)
target_compile_definitions(cli_tests PRIVATE ESCARP_CLI="${host_drive}$<TARGET_FILE:escarp-cli>")
add_dependencies(cli_tests escarp-cli)
