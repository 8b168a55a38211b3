find_package(CLI11 REQUIRED)

escarp_library(cli
    SOURCES
        analysis_commands.cpp
        command_line.cpp
        console.cpp
        entity_commands.cpp
        export_commands.cpp
        file_commands.cpp
        level_input.cpp
        linked_conversion.cpp
        move_commands.cpp
        move_setup.cpp
        project_commands.cpp
        property_overrides.cpp
        review_commands.cpp
        script_commands.cpp
        simulate_command.cpp
        sweep_command.cpp
        sweep_output.cpp
    PUBLIC escarp_storage
    PRIVATE escarp_playtest CLI11::CLI11)
target_compile_definitions(escarp_cli PRIVATE ESCARP_VERSION="${PROJECT_VERSION}")
escarp_reduce_optimization(escarp_cli)

add_executable(escarp-cli main.cpp)
escarp_configure(escarp-cli)
target_link_libraries(escarp-cli PRIVATE escarp_cli)
if(MINGW) # Windows' shells leave it to the program to expand `*.escarp`.
    target_link_options(escarp-cli PRIVATE -l:CRT_glob.o)
elseif(MSVC)
    target_link_options(escarp-cli PRIVATE setargv.obj)
endif()
add_dependencies(escarp-cli escarp-script-host)
