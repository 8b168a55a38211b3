#pragma once

#include "core/edit/rule_edits.h"
#include "tests/app/support/file_fixture.h"
#include "tests/support/level_files.h"

namespace escarp::test {

/// Three levels that share `c.escarp-rules`. `a` and `b` are open, and `a` is active.
struct SharedRulesFixture : FileFixture {
    TemporaryDirectory directory;
    QString rulesPath = directory.path("c.escarp-rules");
    QString closedPath = stored(directory, "closed.escarp", levelFromRows({"~~."}), "c.escarp-rules");
    LevelDocument& a = openLevelWithRows("a.escarp", {"~.."});
    LevelDocument& b = openLevelWithRows("b.escarp", {".~~"});

    SharedRulesFixture() { documents.activate(0); }
    LevelDocument& openLevelWithRows(const QString& name, const std::vector<std::string>& rows) {
        files.open(stored(directory, name, levelFromRows(rows), "c.escarp-rules"));
        return document();
    }
    void activate(const LevelDocument& target) { documents.activate(documents.indexOf(target.id())); }
    void edit(const std::function<void(Transaction&)>& change) {
        document().edit(UndoLabel("Edit"), [&](Transaction& transaction) -> Result<void> {
            change(transaction);
            return {};
        });
    }
    void editRules(const std::function<void(Rules&)>& change) {
        Rules rules = level().rules;
        change(rules);
        changeRules(rules);
    }
    void replaceWaterWithWall() {
        edit([](Transaction& transaction) { removeTerrain(transaction, {"water"}, {"wall"}); });
    }
};

inline bool hasRows(const Level& level, const std::vector<std::string>& rows) {
    return level.board == levelFromRows(rows).board;
}

} // namespace escarp::test
