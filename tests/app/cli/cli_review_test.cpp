#include "app/storage/level_files.h"
#include "core/edit/conflict_resolution.h"
#include "core/formats/image/png.h"
#include "tests/support/art.h"
#include "tests/support/boards.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace escarp::test {

/// `diff`, `merge` and `git-setup`, with real git.
class CliReviewTest : public QObject {
    Q_OBJECT

    static constexpr const char* levelName = "levels/Furt über.escarp";
    static constexpr const char* rulesName = "game.escarp-rules";

    ProgramRun runCli(const QStringList& arguments) const { return m_directory->run(ESCARP_CLI, arguments); }
    ProgramRun runGit(const QString& arguments) const {
        return m_directory->run("git",
                                ("-c user.name=Test -c user.email=test@example.invalid " + arguments).split(' '));
    }
    Level loadLevel() const { return openLevel(m_directory->path(levelName)).value().level; }
    void editLevel(const std::function<void(Level&)>& change) const {
        Level level = loadLevel();
        change(level);
        ESCARP_VERIFY_OK(replaceLevelFile(level, m_directory->path(levelName)));
        m_directory->write(rulesName, serializeRules(level.rules, m_directory->path(rulesName)).value().c_str());
    }
    /// Commits `theirs` on a branch and `ours` on main, and merges them.
    ProgramRun mergeBranches(const std::function<void(Level&)>& ours, const std::function<void(Level&)>& theirs) const {
        runGit("checkout -qb other");
        editLevel(theirs);
        runGit("commit -qam theirs");
        runGit("checkout -q main");
        editLevel(ours);
        runGit("commit -qam ours");
        return runGit("merge --no-edit other");
    }
    static void paintTile(Level& level, Place place, const char* terrain) {
        level.board.set(place, {0, level.board.terrainKey({terrain})});
    }
    static void addUnit(Level& level, const char* id, Place place) {
        level.units[{id}] = {{id}, {"walk"}, {"player"}, place};
    }

    std::optional<TemporaryDirectory> m_directory;

private slots:
    void init() {
        ESCARP_NEEDS_PROGRAM("git");
        qputenv("GIT_CONFIG_GLOBAL", "/dev/null");
        qputenv("GIT_CONFIG_NOSYSTEM", "1");
        m_directory.emplace();
        Level level = levelFromRows({"......", "......"});
        addUnit(level, "hero", {0, 0});
        level.regions[{"throne"}] = {{"throne"}, "Throne", RegionKind::Objective, {}, {{5, 0}}};
        level.settings.rulesFile = "../game.escarp-rules";
        level.rules.art.detach().tilesets.push_back(createSheet("sheet"));
        level.rules.art.detach().tilesets[0].path = "art/sheet.png";
        ESCARP_VERIFY_OK(replaceRulesFile(level.rules, m_directory->write(rulesName, {})));
        ESCARP_VERIFY_OK(replaceLevelFile(level, m_directory->write(levelName, {})));
        m_directory->write(".gitattributes", "*.png binary");
        QCOMPARE(runGit("init -qb main").status, 0);
        QCOMPARE(runCli({"git-setup", "levels"}).status, 0);
        runGit("add -A");
        QCOMPARE(runGit("commit -qm base").status, 0);
    }

    void gitMergesEditsOnOneRowAndInOneTerrain() {
        QCOMPARE(runCli({"git-setup"}).status, 0);
        QCOMPARE(m_directory->read(".gitattributes"),
                 "*.png binary\n*.escarp merge=escarp\n*.escarp-rules merge=escarp\n");
        const auto editOurs = [](Level& level) {
            paintTile(level, {1, 1}, "water");
            addUnit(level, "archer", {3, 1});
            level.rules.terrains[0].name = "Lawn";
        };
        const auto editTheirs = [](Level& level) {
            paintTile(level, {2, 1}, "wall");
            addUnit(level, "knight", {4, 1});
            level.rules.terrains[0].defence = 2;
        };
        Level expected = loadLevel();
        editOurs(expected);
        editTheirs(expected);
        const ProgramRun merge = mergeBranches(editOurs, editTheirs);
        QVERIFY2(merge.status == 0, qPrintable(merge.out + merge.err));
        QVERIFY(loadLevel() == expected);
        QVERIFY(m_directory->read(rulesName).contains("\"art/sheet.png\""));
        QCOMPARE(runGit("status --porcelain").out, "");
    }

    void checkFailsUntilConflictsAreResolved() {
        const auto createEdit = [](const char* terrain, int move) {
            return [=](Level& level) {
                paintTile(level, {1, 1}, terrain);
                level.rules.unitTypes[0].move = Cost::points(move);
            };
        };
        const ProgramRun merge = mergeBranches(createEdit("water", 6), createEdit("wall", 7));
        QCOMPARE(merge.status, 1);
        QCOMPARE(searchOutcome(merge.out,
                               "Furt über.escarp: conflict: Tile 1,1: both sides changed it (terrain: water → wall)"),
                 "found");
        QCOMPARE(searchOutcome(merge.out,
                               "game.escarp-rules: conflict: Unit type \"walk\": both sides changed it (move: 6 → 7)"),
                 "found");
        const ProgramRun check = runCli({"check", levelName});
        QCOMPARE(check.status, 1);
        QCOMPARE(check.out.count("error: unresolved merge conflict"), 2);
        editLevel([](Level& level) {
            Transaction edit(level);
            ESCARP_VERIFY_OK(resolveConflicts(edit, describeConflicts(level), Resolution::TakeTheirs));
            edit.commit();
        });
        QCOMPARE(runCli({"check", levelName}).status, 0);
        QCOMPARE(runGit("diff --stat other").out, "");
    }

    void mergeLeavesOursWholeOnBadInput() {
        const QByteArray level = m_directory->read(levelName);
        m_directory->write("ours", level);
        for (const QByteArray& theirs :
             {QByteArray(), QByteArray("text"), level.left(200), m_directory->read(rulesName)}) {
            m_directory->write("theirs", theirs);
            QCOMPARE(runCli({"merge", levelName, "ours", "theirs"}).status, 2);
            QCOMPARE(m_directory->read("ours"), level);
        }
        // Both branches added the file, so the base is empty.
        editLevel([](Level& edited) { addUnit(edited, "archer", {3, 1}); });
        m_directory->write("base", {});
        QCOMPARE(runCli({"merge", "base", "ours", levelName}).status, 0);
        QCOMPARE(m_directory->read("ours"), m_directory->read(levelName));
    }

    void diffReportsChangesAndTheirEffectInPlay() {
        m_directory->write("copy/levels/old.escarp", m_directory->read(levelName).replace("\n", "\r\n"));
        m_directory->write(QString("copy/") + rulesName, m_directory->read(rulesName));
        const ProgramRun equal = runCli({"diff", "copy/levels/old.escarp", levelName});
        QCOMPARE(equal.out + equal.err, "");
        QCOMPARE(equal.status, 0);

        editLevel([](Level& level) {
            paintTile(level, {2, 0}, "water");
            level.units.at({"hero"}).health = 3;
            level.rules.terrains[0].name = "Lawn";
        });
        const ProgramRun text = runCli({"diff", "--revision", "HEAD", levelName, "--image", "diff.png"});
        QCOMPARE(text.out, "Unit \"hero\" changed: health: none → 3\n"
                           "Tile 2,0 changed: terrain: grass → water\n"
                           "Terrain \"grass\" changed: name: Grass → Lawn\n\n"
                           "In play:\n  Walker from Player reaches Throne a turn later (turn 2, was 1)\n");
        QCOMPARE(text.status, 1);
        const Image image = decodePng(m_directory->read("diff.png").toStdString(), 4096).value();
        QVERIFY(std::ranges::contains(image.pixels, Image::Pixel{0xff, 0xc9, 0x33, 0xff}));
        QCOMPARE(runCli({"diff", "--revision", "HEAD", levelName, "--image", rulesName}).status, 2);
        QCOMPARE(runCli({"diff", "--revision", "--help", levelName}).status, 2);
        QCOMPARE(searchOutcome(runGit("difftool -y -t escarp -- levels").out, "Tile 2,0 changed"), "found");

        const QJsonObject json =
            QJsonDocument::fromJson(runCli({"diff", "copy/levels/old.escarp", levelName, "--json"}).out.toUtf8())
                .object();
        QCOMPARE(json["tiles"].toArray(), (QJsonArray{QJsonObject{{"x", 2}, {"y", 0}, {"layer", 0}}}));
        QCOMPARE(json["entities"][0]["id"].toString(), "hero");
        QCOMPARE(json["play"]["arrivals"][0]["turnsAfter"].toInt(), 2);

        editLevel([](Level& level) {
            std::ranges::for_each(std::array{0, 1}, [&](int y) { paintTile(level, {2, y}, "wall"); });
        });
        const QString blocked = runCli({"diff", "--revision", "HEAD", levelName}).out;
        QCOMPARE(searchOutcome(blocked, "Walker from Player no longer reaches Throne (was turn 1)"), "found");
        QCOMPARE(searchOutcome(blocked, "New problem at"), "found");
    }
};

ESCARP_TEST(CliReviewTest)

} // namespace escarp::test

#include "cli_review_test.moc"
