#include "core/edit/conflict_resolution.h"

#include "core/base/cause.h"
#include "core/edit/field_merge.h"
#include "core/model/entity_definition.h"
#include "core/model/level_art.h"
#include "core/model/validation.h"

#include <set>

namespace escarp {
namespace {

/// Erases first, so that the board's extent never holds both the old and the new tiles.
Result<void> copyTiles(Transaction& edit, const Board& source, std::span<const Place> places) {
    for (const Place place : places) {
        if (!source.at(place).exists()) {
            edit.replaceTile(place, {});
        }
    }
    Tile previous;
    Tile translated;
    for (const Place place : places) {
        const Tile tile = source.at(place);
        if (!tile.exists()) {
            continue;
        }
        if (std::exchange(previous, tile) != tile) {
            translated = {tile.height, edit.terrainKey(source.terrainId(tile.terrain)),
                          edit.detailKey(source.detail(tile))};
        }
        if (Result<void> result = edit.setTile(place, translated); !result) {
            return result;
        }
    }
    return {};
}

void copyEntity(Transaction& edit, const Level& source, const ValuePath& path) {
    const EntityReference reference{{path[0]}, path[1]};
    const Entity* const current = edit.level().findEntity(reference);
    if (const Entity* const entity = source.findEntity(reference)) {
        edit.setEntity(current != nullptr ? copyField(*current, *entity, path) : *entity);
    } else {
        edit.removeEntity(reference);
    }
}

Result<void> copyPath(Transaction& edit, const Level& source, const ValuePath& path, std::span<const Place> places) {
    const Level& level = edit.level();
    if (path.empty()) {
        Level replacement = source;
        replacement.settings.conflicts = level.settings.conflicts;
        replacement.settings.mapLink = level.settings.mapLink;
        if (!source.settings.rulesFile.empty()) {
            replacement.rules = level.rules;
        }
        edit.replaceLevel(std::move(replacement));
    } else if (path.front() == tilesKey) {
        return copyTiles(edit, source.board, places);
    } else if (path.front() == "art") {
        edit.setArt(copyField(*level.art, *source.art, path, places));
    } else if (path.front() == "settings") {
        edit.setSettings(copyField(level.settings, source.settings, path));
    } else if (path.front() == "rules") {
        edit.setRules(copyField(level.rules, source.rules, path));
    } else if (path.size() > 1) {
        copyEntity(edit, source, path);
    }
    return {};
}

void appendDescriptions(std::vector<ConflictDescription>& descriptions, const Level& level, bool isInRules) {
    const MergeConflicts& conflicts = isInRules ? *level.rules.conflicts : *level.settings.conflicts;
    for (std::size_t setIndex = 0; setIndex < conflicts.sets.size(); ++setIndex) {
        const ConflictSet& set = conflicts.sets[setIndex];
        for (const MergeConflict& conflict : set.conflicts) {
            ConflictDescription description{conflict,
                                            isInRules,
                                            setIndex,
                                            {{}, ESCARP_TR("The whole level")},
                                            diffPart(level, set.theirs, conflict.part)};
            if (const ValuePath& path = conflict.part.paths.front(); !path.empty()) {
                // The level may have been given their value by hand.
                description.subject =
                    description.changes.empty()
                        ? Diagnostic{{}, "%1", {path.size() > 2 ? path[1] + '.' + path[2] : path.back()}}
                        : description.changes.front().subject;
                description.places = conflict.part.places;
                for (const LevelChange& change : description.changes) {
                    description.places.append_range(change.entityPlaces);
                }
                sortUnique(description.places);
            }
            descriptions.push_back(std::move(description));
        }
    }
}

void removeConflicts(SharedArt<MergeConflicts>& conflicts, std::span<const ConflictDescription> resolved,
                     bool isInRules) {
    std::map<std::size_t, std::set<MergeConflict>> resolvedBySet;
    for (const ConflictDescription& description : resolved) {
        if (description.isInRules == isInRules) {
            resolvedBySet[description.setIndex].insert(description.conflict);
        }
    }
    if (!resolvedBySet.empty()) {
        std::vector<ConflictSet>& sets = conflicts.detach().sets;
        for (const auto& [setIndex, removed] : resolvedBySet) {
            std::erase_if(sets.at(setIndex).conflicts,
                          [&removed](const MergeConflict& conflict) { return removed.contains(conflict); });
        }
        std::erase_if(sets, [](const ConflictSet& set) { return set.conflicts.empty(); });
    }
}

} // namespace

Result<void> copyPart(Transaction& edit, const Level& source, const LevelPart& part) {
    const Level before = edit.level();
    for (const ValuePath& path : part.paths) {
        if (Result<void> result = copyPath(edit, source, path, part.places); !result) {
            return result;
        }
    }
    const Level& level = edit.level();
    if (const std::string& file = level.settings.rulesFile; !file.empty() && file != before.settings.rulesFile) {
        return failure("rules-file-changed",
                       ESCARP_TR("that version uses the shared rules \"%1\"; switch the level to them first"), {file});
    }
    // `Transaction::checkLimits` does not check the sides of tiles and unchanged entities against the grid.
    return before.grid() != source.grid() ? checkLevel(level) : Result<void>();
}

Diagnostic ConflictDescription::getMessage() const {
    constexpr std::array causes{ESCARP_TR("both sides changed it"),
                                ESCARP_TR("one side deleted what the other changed or uses"),
                                ESCARP_TR("the two sides put different units on one tile"),
                                ESCARP_TR("the changes of the two sides are not valid together")};
    return withCause(subject, {{}, causes.at(std::to_underlying(conflict.kind))});
}

std::vector<ConflictDescription> describeConflicts(const Level& level) {
    std::vector<ConflictDescription> descriptions;
    appendDescriptions(descriptions, level, false);
    appendDescriptions(descriptions, level, true);
    return descriptions;
}

Result<void> resolveConflicts(Transaction& edit, std::span<const ConflictDescription> conflicts,
                              Resolution resolution) {
    const Level before = edit.level();
    for (const ConflictDescription& description : conflicts) {
        const MergeConflicts& all = description.isInRules ? *before.rules.conflicts : *before.settings.conflicts;
        if (Result<void> result =
                resolution == Resolution::TakeTheirs
                    ? copyPart(edit, all.sets.at(description.setIndex).theirs, description.conflict.part)
                    : Result<void>();
            !result) {
            return result;
        }
    }
    LevelSettings settings = edit.level().settings;
    removeConflicts(settings.conflicts, conflicts, false);
    edit.setSettings(std::move(settings));
    Rules rules = edit.level().rules;
    removeConflicts(rules.conflicts, conflicts, true);
    edit.setRules(std::move(rules));
    return edit.checkLimits();
}

} // namespace escarp
