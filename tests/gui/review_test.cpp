#include "app/storage/level_files.h"
#include "core/edit/level_merge.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

namespace escarp::test {

/// Comparing with another version, and resolving merge conflicts, in the Review panel.
class ReviewTest : public GuiTestCase {
    Q_OBJECT

    static Level createReviewedLevel() {
        Level level = presetLevel("classic", 12, 8);
        level.units[{"hero"}] = {{"hero"}, level.rules.unitTypes.front().id, {"player"}, {1, 3}};
        level.units[{"guard"}] = {{"guard"}, level.rules.unitTypes.front().id, {"enemy"}, {10, 6}};
        level.regions[{"throne"}] = {{"throne"}, "Throne", RegionKind::Objective, {}, {{10, 3}}};
        return level;
    }
    static void paintTile(Level& level, Place place, const char* terrain) {
        level.board.set(place, {1, level.board.terrainKey({terrain})});
    }
    /// The object name of the first visible row of `list` whose `property` contains `text`. Empty if there is none.
    QString findRow(const QString& list, const char* property, const QString& text) {
        for (int row = 0; row < 24; ++row) {
            const QQuickItem* const item = driver().find(list + '.' + QString::number(row));
            if (item != nullptr && item->property(property).toString().contains(text)) {
                return item->objectName();
            }
        }
        return {};
    }
    bool hasRow(const QString& title) { return !findRow("review", "title", title).isEmpty(); }
    void clickRowButton(const QString& title, const QString& button) {
        // Each result moves the rows.
        QTRY_VERIFY(!driver().editor.panels().getReview()->getComparison().isComputing());
        driver().picture();
        QVERIFY2(hasRow(title), qPrintable(title));
        const QString name = findRow("review", "title", title);
        QMetaObject::invokeMethod(driver().find("review"), "positionViewAtIndex",
                                  Q_ARG(int, name.section('.', 1).toInt()), Q_ARG(int, 4));
        driver().picture();
        driver().click(name + button);
    }
    void compareWith(const QString& version) {
        driver().key("Ctrl+Alt+D");
        QTRY_VERIFY2(!findRow("versions", "name", version).isEmpty(), qPrintable(version));
        driver().picture();
        driver().click(findRow("versions", "name", version));
    }
    bool isTinted(Place place) {
        const auto& overlay = driver().workspace.overlay.shown();
        return overlay && overlay->tints.at(place) != 0;
    }

private slots:
    void comparesWithARevisionAndRevertsSingly() {
        ESCARP_NEEDS_PROGRAM("git");
        const TemporaryDirectory directory;
        const auto runGit = [&](const QString& arguments) {
            return directory.run("git", ("-c user.name=Ada -c user.email=ada@example.invalid " + arguments).split(' '))
                .status;
        };
        const Level original = createReviewedLevel();
        ESCARP_VERIFY_OK(replaceLevelFile(original, directory.path("draft.escarp")));
        QCOMPARE(runGit("init -q") + runGit("add -A") + runGit("commit -qm Sketch") +
                     runGit("mv draft.escarp keep.escarp") + runGit("commit -qm Rename"),
                 0);
        Level level = original;
        level.units.at({"hero"}).place = {7, 3};
        paintTile(level, {4, 5}, "water");
        paintTile(level, {5, 5}, "water");
        level.board.set({3, 1}, {});
        ESCARP_VERIFY_OK(replaceLevelFile(level, directory.path("keep.escarp")));
        EditorDriver& editor = restart({directory.path("keep.escarp")});
        QVERIFY(editor.find("review") == nullptr);

        compareWith("Sketch");
        QTRY_VERIFY(hasRow("reaches Throne a turn sooner"));
        QVERIFY(isTinted({4, 5}) && isTinted({7, 3}) && isTinted({1, 3}) && !isTinted({0, 0}));
        editor.waitForRest();
        keep("review");
        editor.click("review.before");
        QVERIFY(editor.workspace.documents.shownLevel() == original);
        QVERIFY(editor.level() == level);

        clickRowButton("Unit \"hero\"", ".revert");
        QVERIFY(editor.workspace.documents.shownLevel() == editor.level());
        QCOMPARE(editor.level().units.at({"hero"}).place, (Place{1, 3}));
        QCOMPARE(editor.terrain({4, 5}), "water");
        QTRY_VERIFY(!isTinted({7, 3}));
        clickRowButton("2 tiles at 4,5", "");
        QCOMPARE(editor.workspace.documents.selection().tiles.size(), 2U);
        editor.workspace.documents.active().select(Selection::ofTile({5, 5}));
        editor.key("Ctrl+Alt+R");
        QCOMPARE(editor.terrain({5, 5}), "grass");
        QTRY_VERIFY(!isTinted({5, 5}) && isTinted({4, 5}));
        editor.key("Ctrl+Z");
        editor.key("Ctrl+Z");
        QVERIFY(editor.level() == level);

        compareWith("The saved file");
        QTRY_VERIFY(hasRow("No changes"));
        editor.workspace.documents.active().edit(UndoLabel("Erase"),
                                                 [](Transaction& edit) { return edit.setTile({0, 0}, {}); });
        editor.key("Ctrl+S");
        editor.answerWithFile(
            directory.write("other.escarp", serializeLevel(original, directory.path("other.escarp"))->c_str()));
        compareWith("Another file");
        QTRY_COMPARE(editor.textOf("review.baseline"), "other.escarp");
        compareWith("Backup of");
        QTRY_VERIFY(editor.textOf("review.baseline").startsWith("Backup of"));
    }

    void listsAndResolvesConflicts() {
        const Level base = createReviewedLevel();
        Level ours = base;
        Level theirs = base;
        paintTile(ours, {4, 5}, "water");
        paintTile(theirs, {4, 5}, "forest");
        ours.units.at({"hero"}).place = theirs.units.at({"guard"}).place = {6, 2};
        const TemporaryDirectory directory;
        ESCARP_VERIFY_OK(replaceLevelFile(mergeLevels(base, ours, theirs), directory.path("keep.escarp")));
        EditorDriver& editor = restart({directory.path("keep.escarp")});
        QTRY_VERIFY(hasRow("Conflicts: 2"));
        QVERIFY(isTinted({4, 5}) && isTinted({6, 2}));
        editor.waitForRest();
        keep("conflicts");
        editor.click("review.theirs");
        QVERIFY(editor.workspace.documents.shownLevel() == theirs);

        clickRowButton("Tile 4,5", ".take");
        QCOMPARE(editor.terrain({4, 5}), "forest");
        QTRY_VERIFY(hasRow("Conflicts: 1"));
        editor.key("Ctrl+Z");
        QTRY_VERIFY(hasRow("Conflicts: 2"));
        clickRowButton("Conflicts: 2", ".keep");
        QTRY_VERIFY(editor.find("review") == nullptr);
        QVERIFY(!isTinted({4, 5}));
        editor.key("Ctrl+S");
        QVERIFY(openLevel(directory.path("keep.escarp"))->level == ours);
    }
};

ESCARP_TEST(ReviewTest)

} // namespace escarp::test

#include "review_test.moc"
