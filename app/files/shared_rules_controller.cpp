#include "app/files/shared_rules_controller.h"

#include "app/files/agreements.h"
#include "app/files/file_values.h"
#include "app/files/overwrite_prompt.h"
#include "app/localization/localization.h"
#include "app/storage/export_targets.h"
#include "app/storage/file_value_paths.h"
#include "core/edit/rules_import.h"
#include "core/edit/tileset_edits.h"
#include "core/model/level_art.h"

#include <QDir>

#include <set>
#include <utility>

namespace escarp {
namespace {

QStringList getRulesFilters() {
    return {SharedRulesController::tr("Escarp rules") + " (*.escarp-rules)"};
}

/// Where `rules` has a tileset of `source`, copies the definitions of the tiles for which it has none. A map's reader
/// defines only the tiles that the map uses, so two maps with one tileset differ in these.
void addMissingTileDefinitions(const ArtLibrary& source, Rules& rules) {
    for (const Tileset& tileset : source.tilesets) {
        const Tileset* const match = findEquivalentTileset(*rules.art, tileset);
        if (match == nullptr) {
            continue;
        }
        Tileset merged = *match;
        for (const auto& [tileId, definition] : tileset.tiles) {
            if (definition.terrain.empty() || findById(std::as_const(rules.terrains), definition.terrain) != nullptr) {
                merged.tiles.try_emplace(tileId, definition);
            }
        }
        if (merged.tiles.size() != match->tiles.size()) {
            const TilesetId id = merged.id;
            *findById(rules.art.detach().tilesets.detach(), id) = std::move(merged);
        }
    }
}

struct ImportedDefinitions {
    Rules rules{};
    LevelArt levelArt{}; ///< With the tileset ids of `rules`.
};

/// Adds to `rules` the art of `level`, and the terrains and the unit, entity and prop types that it uses, where they
/// lack them.
ImportedDefinitions importMissingDefinitions(const Level& level, const Rules& rules) {
    RulesImport rulesImport(level, {.rules = rules});
    rulesImport.importMissingArt();
    for (const auto& [id, object] : level.objects) {
        rulesImport.importObjectType(object.type);
    }
    for (const auto& [id, unit] : level.units) {
        rulesImport.importUnitType(unit.type);
    }
    for (const auto& [id, lane] : level.lanes) {
        for (const UnitTypeId& creep : lane.creeps) {
            rulesImport.importUnitType(creep);
        }
    }
    std::set<PropTypeId> props;
    std::vector<bool> isTerrainVisited(level.board.terrainKeyCount());
    level.board.forEachTile([&](Place, Tile tile) {
        if (!isTerrainVisited[tile.terrain]) {
            isTerrainVisited[tile.terrain] = true;
            rulesImport.importTerrain(level.board.terrainId(tile.terrain));
        }
        if (const PropTypeId& prop = level.board.detail(tile).prop; !prop.empty() && props.insert(prop).second) {
            rulesImport.translateDetail({.prop = prop});
        }
    });
    ImportedDefinitions imported;
    imported.levelArt = rulesImport.importLevelArt(*level.art);
    imported.rules = rulesImport.getRules();
    addMissingTileDefinitions(*level.rules.art, imported.rules);
    return imported;
}

} // namespace

SharedRulesController::SharedRulesController(DocumentManager& documents, const FileTasks& tasks, Prompts& prompts)
    : m_documents(documents), m_tasks(tasks), m_prompts(prompts) {
    connect(&documents, &DocumentManager::tabActivated, this, &SharedRulesController::mergeExternalChanges);
}

void SharedRulesController::mergeExternalChanges() {
    const std::shared_ptr<RulesDocument> rules = m_documents.active().sharedRules();
    if (!rules || m_tasks.isBusy(FileTasks::Kind::Save)) {
        return; // During a save, the file may hold this editor's own snapshot.
    }
    if (const auto fileRules = openRules(rules->path()); fileRules && *fileRules != rules->savedRules()) {
        rules->mergeExternalRules(*fileRules);
    }
}

bool SharedRulesController::confirmWrite(const QString& levelPath) {
    LevelDocument& document = m_documents.active();
    const Origin& origin = document.origin();
    const ExportTarget target = rulesAsTarget(document.level().settings.rulesFile);
    const QString path = toQString(document.level().settings.rulesFile);
    if (!isAgreed(document, target) && !isInLevelDirectory(path, origin.path.isEmpty() ? levelPath : origin.path)) {
        const QFileInfo file(path);
        const QString realPath = file.isSymLink() ? file.symLinkTarget() : toQString(target.path);
        const QString question = tr("%1 shares its rules through a file outside its own folder:\n\n%2\n\n"
                                    "Write your changes to the rules there now, and whenever the level is saved?");
        if (!m_prompts.confirm(question.arg(origin.name, QDir::toNativeSeparators(realPath).simplified()),
                               tr("Write Them"))) {
            return false;
        }
        grantWritePermission(document, target);
    }
    const auto fileRules = openRules(path);
    const QString question =
        tr("The shared rules in %1 cannot be merged with the ones here: the same "
           "entry was changed in both, or the file is missing or cannot be read. Replace it with the rules here?");
    return (fileRules && *fileRules == document.sharedRules()->savedRules()) ||
           m_prompts.confirm(question.arg(QDir::toNativeSeparators(path)), tr("Replace"));
}

void SharedRulesController::moveToFile(const QString& directory) {
    m_documents.active().endInteraction();
    const QString path =
        m_prompts.askForFileToWrite(tr("Share These Rules"), directory + "/campaign.escarp-rules", getRulesFilters());
    if (path.isEmpty()) {
        return;
    }
    const QString errorHeadline = tr("The rules were not shared.");
    const std::shared_ptr<RulesDocument> existing = m_documents.project().findRules(path);
    if (existing && existing->hasLevelsOtherThan(m_documents.active().id())) {
        m_prompts.showError(errorHeadline, tr("Another open level uses %1. Close that first, or choose another name.")
                                               .arg(QFileInfo(path).fileName()));
        return;
    }
    const std::string& oldRulesFile = m_documents.level().settings.rulesFile;
    const Rules rules =
        rebaseFileValues(m_documents.level().rules,
                         oldRulesFile.empty() ? getValueBasePath(m_documents.active()) : toQString(oldRulesFile), path);
    const auto write = [&](const OverwriteOptions& options) { return writeRules(rules, path, options); };
    if (!writeWithConsent(m_prompts, errorHeadline, write)) {
        return;
    }
    if (existing) {
        existing->setRules(rules, {});
        existing->markSaved(rules, existing->revision());
    }
    setRulesFile(UndoLabel("Share rules"), path, rules);
}

void SharedRulesController::useFile(const QString& directory) {
    m_documents.active().endInteraction();
    const QString path = m_prompts.askForFileToRead(tr("Use Shared Rules"), directory, getRulesFilters());
    if (path.isEmpty()) {
        return;
    }
    const auto fileRules = openRules(path);
    if (!fileRules) {
        m_prompts.showError(tr("The rules could not be read."), textOf(fileRules.error()));
        return;
    }
    const std::shared_ptr<RulesDocument> rules = m_documents.project().acquireRules(path, *fileRules);
    if (!m_tasks.isBusy(FileTasks::Kind::Save)) {
        rules->mergeExternalRules(*fileRules);
    }
    const Level original = m_documents.level();
    const ImportedDefinitions imported = importMissingDefinitions(original, rules->rules());
    int answer = 1;
    if (imported.rules != rules->rules()) {
        answer = m_prompts.choose(tr("This level has terrains, types or art that these rules lack. Adding them affects "
                                     "every level that uses the rules."),
                                  {tr("Add Them"), tr("Leave Them Out"), tr("Cancel")});
    }
    if (answer > 1 || !confirmUnknownTerrains(answer == 0 ? imported.rules : rules->rules())) {
        return;
    }
    // Even if the level's tilesets are left out, its layers must not refer to other tilesets with the same ids.
    setRulesFile(UndoLabel("Use shared rules"), path, rules->rules(), &imported.levelArt);
    if (answer == 0) {
        m_documents.active().edit(UndoLabel("Add to shared rules"), [&](Transaction& edit) -> Result<void> {
            edit.setRules(importMissingDefinitions(original, edit.level().rules).rules);
            return {};
        });
    }
}

bool SharedRulesController::confirmUnknownTerrains(const Rules& rules) {
    Level level = m_documents.level();
    level.rules = rules;
    applyReplacements(level);
    QStringList unknownIds;
    std::vector<bool> isVisited(level.board.terrainKeyCount());
    level.board.forEachTile([&](Place, Tile tile) {
        if (!isVisited[tile.terrain] && level.terrainOf(tile) == nullptr) {
            unknownIds << toQString(level.board.terrainId(tile.terrain).text);
        }
        isVisited[tile.terrain] = true;
    });
    const QString question = tr("These rules have no terrain called %1. Such tiles keep their terrain, and are closed "
                                "to every unit until the rules have it or you repaint them.");
    return unknownIds.isEmpty() || m_prompts.confirm(question.arg(unknownIds.join(", ")), tr("Use the Rules"));
}

void SharedRulesController::keepOwnCopy() {
    m_documents.active().endInteraction();
    Rules rules = m_documents.level().rules;
    rules.replacements.clear();
    if (const QString levelPath = getValueBasePath(m_documents.active()); !levelPath.isEmpty()) {
        rules = rebaseFileValues(std::move(rules), toQString(m_documents.level().settings.rulesFile), levelPath);
    }
    setRulesFile(UndoLabel("Stop sharing rules"), {}, rules);
}

void SharedRulesController::setRulesFile(const UndoLabel& label, const QString& path, const Rules& rules,
                                         const LevelArt* art) {
    LevelDocument& document = m_documents.active();
    if (!path.isEmpty()) {
        grantWritePermission(document, rulesAsTarget(path.toStdString()));
    }
    document.edit(label, [&](Transaction& edit) -> Result<void> {
        LevelSettings settings = edit.level().settings;
        settings.rulesFile = path.toStdString();
        edit.setSettings(std::move(settings));
        edit.setRules(rules);
        if (art != nullptr) {
            edit.setArt(*art);
        }
        return {};
    });
}

} // namespace escarp
