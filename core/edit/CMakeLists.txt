find_package(glm REQUIRED)

escarp_library(edit
    SOURCES
        area_edits.cpp
        tile_transform.cpp
        art_edits.cpp
        cell_groups.cpp
        cell_state.cpp
        clip.cpp
        conflict_resolution.cpp
        declaration_edits.cpp
        definition_changes.cpp
        entity_edits.cpp
        entity_mirror.cpp
        entity_moves.cpp
        entity_paste.cpp
        entity_search.cpp
        entity_twins.cpp
        field_merge.cpp
        generation.cpp
        implied_tiles.cpp
        lane_edits.cpp
        level_diff.cpp
        level_merge.cpp
        list_merge.cpp
        merge_consistency.cpp
        mirror_edit.cpp
        object_placement.cpp
        property_migration.cpp
        rule_edits.cpp
        rule_replacements.cpp
        rules_merge.cpp
        rules_import.cpp
        rules_import_art.cpp
        scenario_edits.cpp
        symmetry.cpp
        terrain_transitions.cpp
        tile_edits.cpp
        tile_search.cpp
        tileset_edits.cpp
        value_remapping.cpp
        type_edits.cpp
        value_conversion.cpp
    PUBLIC escarp_runtime_core
    PRIVATE escarp_text $<BUILD_INTERFACE:glm::glm>)
