find_package(ZLIB REQUIRED)

# Every build compiles the entry points, so that they are linted and cannot rot; only the fuzz preset links them.
add_library(escarp_fuzz_main OBJECT fuzz_main.cpp)
escarp_configure(escarp_fuzz_main)
target_link_libraries(escarp_fuzz_main PUBLIC escarp_test_readers ZLIB::ZLIB)
escarp_library(test_readers SOURCES readers.cpp ../core/formats/random_art.cpp ../core/formats/random_entities.cpp ../core/formats/random_level.cpp
    PUBLIC escarp_edit escarp_formats escarp_test_runtime escarp_test_support)

if(ESCARP_FUZZ)
    add_executable(escarp-fuzz)
    target_link_libraries(escarp-fuzz PRIVATE escarp_fuzz_main)
    target_link_options(escarp-fuzz PRIVATE -fsanitize=fuzzer)
endif()
