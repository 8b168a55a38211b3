escarp_library(gui_driver SOURCES editor_driver.cpp PUBLIC escarp_editor escarp_test_support)

find_program(ESCARP_XVFB_RUN xvfb-run)
if(ESCARP_XVFB_RUN AND NOT WIN32) # package-windows.sh gives Wine one display for all tests.
    set(virtual_display ${ESCARP_XVFB_RUN} --auto-servernum "--server-args=-screen 0 1600x1000x24"
        ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb)
endif()

escarp_tests(gui_tests
    MAIN main.cpp
    SOURCES
        analysis_test.cpp
        art_view_test.cpp
        art_panel_test.cpp
        balancing_test.cpp
        crash_test.cpp
        display_text_test.cpp
        editing_test.cpp
        entity_drawing_test.cpp
        entity_form_test.cpp
        entity_outline_test.cpp
        entity_tool_test.cpp
        exports_test.cpp
        files_test.cpp
        gui_test_case.h
        import_test.cpp
        item_list_model_test.cpp
        keyboard_focus_test.cpp
        keyboard_test.cpp
        live_balance_pane_test.cpp
        look_test.cpp
        models_test.cpp
        monkey.cpp
        monkey_test.cpp
        panels_test.cpp
        playtest_scenario_test.cpp
        playtest_test.cpp
        preview_test.cpp
        project_browser_test.cpp
        readability_test.cpp
        reference_image_test.cpp
        review_test.cpp
        run_in_game_test.cpp
        safety_test.cpp
        rule_screenshots_test.cpp
        rules_forms_test.cpp
        scenario_panel_test.cpp
        screenshots_test.cpp
        scripts_test.cpp
        speed_test.cpp
        tabs_test.cpp
        tile_texture_test.cpp
        tutorial_screenshots_test.cpp
        type_editor_test.cpp
        value_fields_test.cpp
        viewport_test.cpp
        window_layout_test.cpp
        workflows_test.cpp
    LIBRARIES escarp_gui_driver escarp_test_scenes
    LAUNCHER ${virtual_display})
add_dependencies(gui_tests escarp)
target_link_libraries(gui_tests PRIVATE $<$<BOOL:${MINGW}>:stdc++exp>) # For std::println.

escarp_build_in_batches(gui_tests)

escarp_tests(text_tests
    MAIN main.cpp
    SOURCES gui_test_case.h language_test.cpp manual_test.cpp
    LIBRARIES escarp_gui_driver
    LAUNCHER ${virtual_display})
escarp_build_in_batches(text_tests)
add_dependencies(text_tests escarp escarp-cli)

escarp_tests(render_tests SOURCES install_test.cpp native_render_test.cpp render_test.cpp LIBRARIES escarp_storage Qt6::Gui)
target_compile_definitions(render_tests PRIVATE ESCARP_EDITOR="${host_drive}$<TARGET_FILE:escarp>"
    ESCARP_CMAKE="${CMAKE_COMMAND}" ESCARP_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(render_tests escarp)
if(TARGET man_pages)
    add_dependencies(render_tests man_pages)
endif()
