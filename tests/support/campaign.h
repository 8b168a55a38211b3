#pragma once

#include "tests/support/boards.h"
#include "tests/support/level_files.h"
#include "tests/support/temporary_directory.h"

namespace escarp::test {

/// A project on disk with shared rules and three levels. In each, a unit walks along one row to a throne. The routes
/// of `ford` and `moat` cross water, and `moat` has a chest and a note.
struct Campaign : TemporaryDirectory {
    Rules rules = plainRules();
    QString projectPath = write("game.escarp-project", R"({"format": "escarp-project", "version": 1,
        "rules": "game.escarp-rules", "levels": ["levels"], "exports": [{"path": "out/{name}.json", "format": "game"}]})");

    Campaign() {
        rules.terrains.push_back({.id = {"throne"}, .name = "Throne", .objective = true});
        findById(rules.objectTypes, ObjectTypeId{"chest"})->properties.push_back({.key = "loot"});
        saveRules();
        saveLevel("ford", createLevel("..~~..."));
        saveLevel("meadow", createLevel("......."));
        Level moat = createLevel(".~.....");
        moat.objects.emplace({"hoard"},
                             {.type = {"chest"}, .places = {{3, 0}}, .properties = {{"loot", "Silver Lance"}}});
        moat.objects.emplace({"todo"},
                             {.type = {"note"}, .places = {{2, 0}}, .properties = {{"text", "Too easy\nAdd archers"}}});
        saveLevel("moat", moat);
    }

    Level createLevel(const std::string& row) const {
        Level level = levelFromRows({row});
        level.rules = rules;
        level.settings.rulesFile = "../game.escarp-rules";
        level.board.set({static_cast<int>(row.size()) - 1, 0}, {0, level.board.terrainKey({"throne"})});
        level.units.emplace({"hero"}, {.id = {"hero"}, .type = {"walk"}, .team = level.settings.teams[0].id});
        return level;
    }
    QString getLevelPath(const QString& name) const { return path("levels/" + name + ".escarp"); }
    void saveLevel(const QString& name, const Level& level) const {
        replaceLevelFile(level, write("levels/" + name + ".escarp", {})).value();
    }
    void saveRules() const { replaceRulesFile(rules, path("game.escarp-rules")).value(); }
    /// The bytes of the three levels and the rules.
    QByteArrayList readSources() const {
        return {read("levels/ford.escarp"), read("levels/meadow.escarp"), read("levels/moat.escarp"),
                read("game.escarp-rules")};
    }
};

} // namespace escarp::test
