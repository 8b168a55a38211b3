#include "app/storage/project/opened_project.h"
#include "core/formats/image/png.h"
#include "core/model/art_library.h"
#include "tests/support/campaign.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

#include <random>

namespace escarp::test {

class CliProjectTest : public QObject {
    Q_OBJECT

    static ProgramRun runOnProject(const TemporaryDirectory& directory, const QString& arguments) {
        return directory.run(ESCARP_CLI, arguments.split(' ') << "game.escarp-project");
    }
    static void writeProject(const TemporaryDirectory& directory, const QByteArray& fields) {
        directory.write("game.escarp-project", R"({"format": "escarp-project", "version": 1, )" + fields + '}');
    }

private slots:
    void readerAndSchemaAgree() {
        ESCARP_NEEDS_PROGRAM("/usr/bin/python3");
        const TemporaryDirectory directory;
        const std::vector<std::pair<QByteArray, QString>> cases{
            {R"("levels": ["a\\b.escarp"], "studio": {"id": 7}, "exports": [{"path": "{path}.csv", "format": "csv", "x": 1}])",
             "ok"},
            {R"("levels": "a.escarp")", "levels"},
            {R"("rules": "C:\\game.escarp-rules")", "not a path relative"},
            {R"("exports": [{"path": "level.json", "format": "game"}])", "needs {name} or {path}"}};
        for (const auto& [fields, expected] : cases) {
            writeProject(directory, fields);
            const Result<OpenedProject> project = openProject(directory.path("game.escarp-project"));
            ESCARP_VERIFY_CONTAINS(outcomeOf(project), expected);
            const QString schema = ESCARP_SOURCE_DIR "/resources/schemas/project.schema.json";
            const ProgramRun validation =
                directory.run("/usr/bin/python3", {"-m", "jsonschema", "-i", "game.escarp-project", schema});
            QCOMPARE(validation.status == 0, project.has_value());
            if (project) {
                QCOMPARE(project->file.levels[0], "a/b.escarp");
                QVERIFY(writeProjectFile(project->file)->contains(R"("studio")"));
                QVERIFY(writeProjectFile(project->file).and_then(readProjectFile).value() == project->file);
            }
        }
    }

    void listsLevelsInCampaignOrder() {
        const TemporaryDirectory directory;
        for (const char* const name : {"act/map-10.escarp", "act/Map-9.escarp", "act/map.escarp", "act/bonus/a.escarp",
                                       "act/.trash/b.escarp", "act/end.escarp"}) {
            directory.write(name, "{}");
        }
        directory.write("game.escarp-project",
                        "\xEF\xBB\xBF{\r\n\"levels\": [\"act/map.escarp\", \"act/\", \"gone\"],\r\n"
                        "\"version\": 1, \"format\": \"escarp-project\"}\r\n");
        const OpenedProject project = findProjectOfLevel(directory.path("act/bonus/a.escarp")).value();
        QStringList paths = project.levelPaths;
        QCOMPARE(paths.replaceInStrings(project.resolvePath("act") + '/', "").join(' '),
                 "map.escarp end.escarp Map-9.escarp map-10.escarp bonus/a.escarp");
        QCOMPARE(codesOf(project.warnings), "missing-directory");
        QVERIFY(!findProjectOfLevel(directory.path("act/.trash/b.escarp")));
    }

    void redoesOnlyWhatChangedAndSkipsUnreadableLevels() {
        Campaign campaign;
        ESCARP_VERIFY_CONTAINS(runOnProject(campaign, "check").out, "3 levels checked, 0 unchanged");
        QCOMPARE(runOnProject(campaign, "export --check").status, 1);
        QCOMPARE(runOnProject(campaign, "export").out,
                 "written out/ford.json\nwritten out/meadow.json\nwritten out/moat.json\n");
        QCOMPARE(runOnProject(campaign, "export --json").out.count(R"("cached": true)"), 3);

        campaign.saveLevel("meadow", campaign.createLevel("..#...."));
        const ProgramRun blocked = runOnProject(campaign, "check --strict");
        ESCARP_VERIFY_CONTAINS(blocked.out, "3 levels checked, 2 unchanged");
        ESCARP_VERIFY_CONTAINS(blocked.out,
                               campaign.run(ESCARP_CLI, {"check", "levels/meadow.escarp"}).out.section('\n', 0, 0));
        QCOMPARE(blocked.status, 1);
        QCOMPARE(runOnProject(campaign, "export").out,
                 "current out/ford.json\nwritten out/meadow.json\ncurrent out/moat.json\n");

        campaign.rules.unitTypes[0].move = Cost::points(7);
        campaign.saveRules();
        campaign.write("levels/ford.escarp", "<<<<<<< HEAD\n");
        QCOMPARE(runOnProject(campaign, "export --check").out, "stale out/meadow.json\nstale out/moat.json\n");
        for (const auto& [command, expected] : {std::pair("check", "2 levels checked"),
                                                {"export", "written out/moat.json"},
                                                {"check --json", R"({"file": "levels/ford.escarp", "error": )"}}) {
            const ProgramRun run = runOnProject(campaign, command);
            QCOMPARE(run.status, 2);
            ESCARP_VERIFY_CONTAINS(run.err, "ford.escarp");
            ESCARP_VERIFY_CONTAINS(run.out, expected);
        }
    }

    void guardsTheDefaultTargets() {
        const Campaign campaign;
        campaign.write("out/moat.json", R"({"by": "hand"})");
        ESCARP_VERIFY_CONTAINS(runOnProject(campaign, "export").err, "--force");
        QCOMPARE(campaign.read("out/moat.json"), R"({"by": "hand"})");
        QCOMPARE(runOnProject(campaign, "export --force").status, 0);

        Level own = campaign.createLevel("....");
        own.settings.exports = {{"../out/special.json", "game"}};
        campaign.saveLevel("own", own);
        campaign.write("levels/two/ford.escarp", campaign.read("levels/meadow.escarp").replace("../", "../../"));
        const ProgramRun clash = runOnProject(campaign, "export");
        ESCARP_VERIFY_CONTAINS(clash.err, "both levels/ford.escarp and levels/two/ford.escarp export to this file");
        ESCARP_VERIFY_CONTAINS(clash.out, "current out/ford.json");
        QVERIFY(!campaign.read("out/special.json").isEmpty() && campaign.read("out/own.json").isEmpty());

        writeProject(campaign,
                     R"("levels": ["levels/ford.escarp"], "exports": [{"path": ".{name}.json", "format": "game"}])");
        ESCARP_VERIFY_CONTAINS(runOnProject(campaign, "export").err, "--trust");
        QVERIFY(campaign.read(".ford.json").isEmpty());
        QCOMPARE(runOnProject(campaign, "export --trust").out, "written .ford.json\n");
    }

    void cachedResultsEqualFreshResults() {
        Campaign campaign;
        campaign.rules.art.detach().tilesets.push_back(
            {.id = {"sheet"}, .name = "Sheet", .path = "sheet.png", .tileSize = {2, 2}, .imageSize = {4, 4}});
        campaign.saveRules();
        std::mt19937 random(19);
        const QStringList names{"ford", "meadow", "moat"};
        const std::array<std::function<void()>, 7> changes{
            [&] {
                campaign.saveLevel(names[static_cast<int>(random() % 3)],
                                   campaign.createLevel(random() % 2 == 0 ? "..#.." : ".~..."));
            },
            [&] {
                campaign.rules.unitTypes[0].move = Cost::points(static_cast<int>(1 + random() % 4));
                campaign.saveRules();
            },
            [&] {
                campaign.write("sheet.png",
                               QByteArray::fromStdString(encodePng({4, random() % 2 == 0 ? 2 : 4}).value()));
            },
            [&] { QFile::remove(campaign.path("sheet.png")); },
            [&] { QFile::remove(campaign.path("out/" + names[static_cast<int>(random() % 3)] + ".json")); },
            [&] { campaign.write("out/" + names[static_cast<int>(random() % 3)] + ".json", "{}"); },
            [&] {
                QCOMPARE(runOnProject(campaign, "export --force").status, 0);
                QCOMPARE(runOnProject(campaign, "export --check --no-cache").status, 0);
            }};
        for (int step = 0; step < 30; ++step) {
            changes.at(random() % changes.size())();
            for (const QString command : {"check", "export --check"}) {
                const ProgramRun cached = runOnProject(campaign, command);
                const ProgramRun fresh = runOnProject(campaign, command + " --no-cache --threads 1");
                const QRegularExpression count("\\d+ unchanged");
                QCOMPARE(QString(cached.out).remove(count) + cached.err, QString(fresh.out).remove(count) + fresh.err);
                QCOMPARE(cached.status, fresh.status);
            }
        }
    }
};

ESCARP_TEST(CliProjectTest)

} // namespace escarp::test

#include "cli_project_test.moc"
