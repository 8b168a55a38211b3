find_package(Fontconfig REQUIRED)
find_package(ZLIB REQUIRED)

escarp_library(storage
    SOURCES
        application_formats.cpp
        asset_files.cpp
        backups.cpp
        checksum_record.cpp
        content_hash.cpp
        export_targets.cpp
        file_dependencies.cpp
        file_value_paths.cpp
        files.cpp
        format_contexts.cpp
        git_repository.cpp
        level_files.cpp
        level_versions.cpp
        linked_map.cpp
        linked_save.cpp
        model_import.cpp
        network_paths.cpp
        output_checksum.cpp
        overwrite_policy.cpp
        paths.cpp
        project/level_batch.cpp
        project/level_check.cpp
        project/level_migration.cpp
        project/opened_project.cpp
        project/parallel.cpp
        project/result_cache.cpp
        sample_files.cpp
        save_file.cpp
        scripts/active_scripts.cpp
        scripts/project_scripts.cpp
        scripts/script_process.cpp
        scripts/script_trust.cpp
        stamp_files.cpp
        system_fonts.cpp
        unity_project.cpp
        user_directories.cpp
    PUBLIC escarp_analysis escarp_art escarp_formats Qt6::Core
    PRIVATE escarp_edit Fontconfig::Fontconfig ZLIB::ZLIB)
if(WIN32)
    target_sources(escarp_storage PRIVATE platform_files_windows.cpp)
    set_source_files_properties(platform_files_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # For windows.h's macros.
else()
    target_sources(escarp_storage PRIVATE platform_files_posix.cpp)
endif()
escarp_use_header(escarp_storage xxhash.h)
target_compile_definitions(escarp_storage PRIVATE XXH_INLINE_ALL) # One shared library fewer to load at each start.
target_compile_definitions(escarp_storage PRIVATE ESCARP_VERSION="${PROJECT_VERSION}")
escarp_use_header(escarp_storage utf8cpp/utf8.h)

add_subdirectory(scripts/host)
