escarp_tests(storage_tests
    SOURCES
        export_targets_test.cpp
        level_files_test.cpp
        overwrite_policy_test.cpp
        paths_test.cpp
    LIBRARIES escarp_storage Qt6::Gui)
