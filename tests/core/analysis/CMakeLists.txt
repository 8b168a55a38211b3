escarp_tests(analysis_tests
    SOURCES
        analysis_growth_test.cpp
        appearance_test.cpp
        chokepoints_test.cpp
        fairness_test.cpp
        incremental_test.cpp
        kept_state_test.cpp
        lanes_test.cpp
        plain_answers.cpp
        problems_test.cpp
        progression_reference_test.cpp
        scenario_problems_test.cpp
        scenario_views_test.cpp
        threat_test.cpp
    LIBRARIES escarp_analysis escarp_test_scenes)
escarp_build_in_batches(analysis_tests)
