escarp_tests(playtest_tests
    SOURCES
        ../movement/random_battle.cpp
        balance_test.cpp
        ai_test.cpp
        growth_test.cpp
        invariants_test.cpp
        live_balance_test.cpp
        long_path_test.cpp
        scenario_ai_test.cpp
        scenario_rules_test.cpp
        ../scenario/scenario_state_test.cpp
        skirmish_test.cpp
        wave_test.cpp
    LIBRARIES escarp_playtest escarp_formats)
