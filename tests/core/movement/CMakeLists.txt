escarp_library(test_scenes SOURCES random_battle.cpp scene.cpp PUBLIC escarp_movement escarp_test_support)

escarp_tests(movement_tests
    SOURCES
        brute_force_test.cpp
        kept_navigator_test.cpp
        movement_objects_test.cpp
        pruning_test.cpp
        reference_search.cpp
        reference_steps.cpp
        reference_test.cpp
        routes_test.cpp
        step_rule_test.cpp
        steps_test.cpp
        wesnoth_test.cpp
        why_not_test.cpp
        work_test.cpp
        worked_cases_test.cpp
    LIBRARIES escarp_test_scenes escarp_edit)
