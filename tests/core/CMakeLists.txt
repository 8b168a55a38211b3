escarp_tests(core_tests
    SOURCES
        base/base_test.cpp
        edit/clip_test.cpp
        edit/edit_test.cpp
        edit/entity_edits_test.cpp
        edit/entity_mirror_test.cpp
        edit/generation_test.cpp
        edit/rule_replacements_test.cpp
        edit/rules_merge_test.cpp
        edit/symmetry_test.cpp
        edit/transaction_test.cpp
        grid/grid_test.cpp
        layering_test.cpp
        model/board_test.cpp
        model/entity_store_test.cpp
    LIBRARIES escarp_edit)
