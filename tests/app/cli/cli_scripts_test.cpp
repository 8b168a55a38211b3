#include "app/storage/scripts/active_scripts.h"
#include "tests/support/boards.h"
#include "tests/support/entities.h"
#include "tests/support/level_files.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace escarp::test {

class CliScriptsTest : public QObject {
    Q_OBJECT

    /// A project of one level, a.escarp, whose default target is out/a.txt in the format `text-map`.
    struct ScriptProject : TemporaryDirectory {
        explicit ScriptProject(const QByteArray& scripts = R"("s.mjs")") {
            write("p.escarp-project", R"({"format": "escarp-project", "version": 1, "levels": ["a.escarp"], )"
                                      R"("exports": [{"path": "out/{name}.txt", "format": "text-map"}], "scripts": [)" +
                                          scripts + "]}");
            Level level = levelFromRows({"2~ ", ".#."});
            level.units.emplace({"hero"}, {.type = {"walk"}, .team = {"player"}, .place = {0, 1}});
            level.objects.emplace({"box"}, {.type = {"chest"}, .places = {{0, 1}}});
            level.objects.emplace({"memo"}, {.type = {"note"}, .places = {{0, 0}}, .properties = {{"text", "secret"}}});
            level.settings.properties = {{"turns", std::int64_t{12}}, {"exit", Place{2, 1}}, {"night", true}};
            if (!replaceLevelFile(level, write("a.escarp", {}))) {
                qFatal("cannot write a.escarp");
            }
        }
        ProgramRun runCli(const QString& arguments) const { return run(ESCARP_CLI, arguments.split(' ')); }
        /// `body` starts on line 2.
        void writeFormat(const QByteArray& body) const {
            write("s.mjs", "export const formats = [{id: 'text-map', extension: '.txt', write(level, context) {\n" +
                               body + "\n}}];");
        }
    };

    static QByteArray readExample(const QString& name) {
        return contentsOf(ESCARP_SOURCE_DIR "/resources/scripts/" + name);
    }

private slots:
    void examplesRunOnlyWhenTrusted() {
        const ScriptProject project(R"("text-map.mjs", "game-limits.mjs")");
        project.write("text-map.mjs", "\xEF\xBB\xBF" + readExample("text-map.mjs").replace("\n", "\r\n"));
        project.write("game-limits.mjs", readExample("game-limits.mjs") + "console.log('loaded');");
        for (const char* const command :
             {"check p.escarp-project", "check a.escarp", "export p.escarp-project", "convert a.escarp b.txt"}) {
            const ProgramRun run = project.runCli(command);
            QCOMPARE(run.status, 2);
            ESCARP_VERIFY_CONTAINS(run.err, "trust");
            QVERIFY(!run.err.contains("loaded"));
        }
        QCOMPARE(project.runCli("check p.escarp-project --no-scripts").status, 0);
        QCOMPARE(project.runCli("convert a.escarp b.json").status, 0);

        QCOMPARE(project.runCli("export p.escarp-project --trust").status, 0);
        const QByteArray expected = "map a 3 2\n0 1 -1\n0 2 0\nunit walk player 0 1\n";
        QCOMPARE(project.read("out/a.txt"), expected);
        QCOMPARE(project.runCli("check p.escarp-project").status, 2); // --trust is not stored.

        const QByteArray projectFile = project.read("p.escarp-project");
        QCOMPARE(project.runCli("trust p.escarp-project").status, 0);
        QCOMPARE(project.read("p.escarp-project"), projectFile);
        for (const char* const command : {"check p.escarp-project --json", "check a.escarp --json"}) {
            const ProgramRun run = project.runCli(command);
            ESCARP_VERIFY_CONTAINS(run.out, "project.empty-chest");
            ESCARP_VERIFY_CONTAINS(run.err, "loaded");
        }
        QCOMPARE(project.runCli("report a.escarp --html a.html").status, 0);
        ESCARP_VERIFY_CONTAINS(QString(project.read("a.html")), "has no reward");
        QCOMPARE(project.runCli("convert a.escarp a.txt").status, 0);
        QCOMPARE(project.read("a.txt"), expected);

        // Cached results do not outlive the scripts that gave them.
        project.write("game-limits.mjs", readExample("game-limits.mjs").replace("= 12", "= 0"));
        const ProgramRun changed = project.runCli("check p.escarp-project");
        QCOMPARE(changed.status, 1);
        ESCARP_VERIFY_CONTAINS(changed.out, "has 1 units; the game allows 0");
        QCOMPARE(project.runCli("export p.escarp-project --check").status, 0);
        project.write("text-map.mjs", readExample("text-map.mjs").replace("`map ", "`level "));
        QCOMPARE(project.runCli("export p.escarp-project --check").status, 1);

        project.write("a.txt", "edited");
        QCOMPARE(project.runCli("convert a.escarp a.txt").status, 2);
        QCOMPARE(project.read("a.txt"), "edited");

        QCOMPARE(ScriptProject().runCli("check p.escarp-project").status, 2); // Another directory.
        QCOMPARE(project.runCli("trust p.escarp-project --revoke").status, 0);
        QCOMPARE(project.runCli("check p.escarp-project").status, 2);
    }

    void theViewHasTypedValuesAndNoNotes() {
        const ScriptProject project;
        project.writeFormat(R"(context.warn("import * from 'x' is %1 text");
            const globals = ["Qt", "XMLHttpRequest", "fetch", "require", "process"];
            return JSON.stringify([level.properties, level.entities.map((e) => [e.id, e.properties.open, e.properties.key]),
                level.listTiles().length, level.getTile(0, 0).height, level.getTile(2, 0), level.getTile(-1, 9),
                level.getTile(1, 0).kind.passages[0].cost, JSON.stringify(level).includes("secret"),
                Array.from(globals).filter((name) => eval("typeof " + name) !== "undefined"), String.raw`import 川`]);)");
        const ProgramRun run = project.runCli("convert a.escarp a.txt --trust");
        ESCARP_VERIFY_CONTAINS(run.err, "import * from 'x' is %1 text");
        QCOMPARE(QJsonDocument::fromJson(project.read("a.txt")),
                 QJsonDocument::fromJson(R"([{"exit": {"x": 2, "y": 1, "layer": 0}, "night": true, "turns": 12},
                    [["box", false, null]], 5, 2, null, null, 3, false, [], "import 川"])"));

        project.writeFormat("return new Uint8Array([9, 0, 10, 255, 13]).subarray(1);");
        QCOMPARE(project.runCli("convert a.escarp a.txt --trust").status, 0);
        QCOMPARE(project.read("a.txt"), QByteArray("\0\n\xff\r", 4));
    }

    void anErrorNamesTheLineAndKeepsTheExport() {
        const ScriptProject project;
        project.writeFormat("return 'old';");
        QCOMPARE(project.runCli("export p.escarp-project --trust").status, 0);
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"\nlevel.missing.x;", "s.mjs:3: TypeError"},
            {"\n\nthrow 'no spawn';", "s.mjs:4: no spawn"},
            {"\nlet = = 1;", "s.mjs:3: SyntaxError"},
            {"level.units[0].at.x = 5; return '';", "s.mjs:2: TypeError"},
            {"\ncontext.warn(5); return '';", "s.mjs:3: TypeError: message must be a string"},
            {"const recurse = () => recurse() + 1; recurse();", "s.mjs:2: RangeError"},
            {"return 5;", "s.mjs: TypeError: write of format \"text-map\" returned number"},
            {"for (;;) {}", "s.mjs: the script was stopped at the time limit of 1 s"}};
        for (const auto& [body, expectedError] : cases) {
            project.writeFormat(body);
            const bool isEndless = body.startsWith("for");
            const ProgramRun run =
                project.runCli(QString("export p.escarp-project --trust --script-timeout %1").arg(isEndless ? 1 : 60));
            ESCARP_VERIFY_CONTAINS(run.err, expectedError);
            QCOMPARE(run.status, 2);
            QCOMPARE(project.read("out/a.txt"), "old");
        }
    }

    void anInvalidModuleDefinesNothing() {
        const ScriptProject project;
        const QByteArray library =
            project.write("library.mjs", "export const checks = [{id: 'a', run() {}}];").toUtf8();
        const QByteArray valid = "\nexport const formats = [{id: 'mine', extension: '.m', write: () => ''}];";
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"\nimport { checks } from 'LIBRARY';" + valid, "s.mjs:2: a script cannot import"},
            {"import\n'LIBRARY'" + valid, "s.mjs:1: a script cannot import"},
            {"export * from 'LIBRARY';", "s.mjs:1: a script cannot import"},
            {"let checks;\nexport { checks }\nfrom\n'LIBRARY';", "s.mjs:2: a script cannot import"},
            {"\\u0069mport { checks } from 'LIBRARY';" + valid, "s.mjs:1: SyntaxError"},
            {"\n\nnull.x;" + valid, "s.mjs:3: TypeError"},
            {"export const other = 1;", "exports no entry"},
            {"export const checks = [{id: 'A b', run() {}}];", "checks[0].id must be"},
            {"export const checks = [{id: 'a'}];", "checks[0].run must be a function"},
            {QByteArray(valid).replace("mine", "game"), "\"game\" is empty or already registered"},
            {QByteArray(valid).replace(".m'", ".escarp'"), "is reserved"},
            {QByteArray(valid).replace(".m'", ".a/../b'"), "needs extensions in lower case"},
            {"", "the file is empty"}};
        const OpenedProject opened = openProject(project.path("p.escarp-project")).value();
        for (const auto& [code, expectedError] : cases) {
            project.write("s.mjs", QByteArray(code).replace("LIBRARY", "file://" + library));
            const ProjectScripts scripts = loadProjectScripts(opened, {.isTrusted = true});
            QCOMPARE(scripts.errors.size(), 1U);
            ESCARP_VERIFY_CONTAINS(QString::fromStdString(scripts.errors.front().text()), expectedError);
            QVERIFY(scripts.formats.empty() && scripts.checkScripts.empty());
        }
        project.write("s.mjs", "const checks = [{id: 'a', run() {}}];\nexport { checks };");
        QCOMPARE(loadProjectScripts(opened, {.isTrusted = true}).checkScripts.size(), 1U);
    }

    void aFailingScriptIsAProblemAndStopsNoOther() {
        const ScriptProject project(R"("missing.mjs", "throws.mjs", "s.mjs")");
        project.write("throws.mjs", "export const checks = [{id: 'a', run(level, context) {\n"
                                    "context.report({message: 'x', at: {x: 0.5, y: 0}}); }}];");
        project.write("s.mjs", "export const checks = [{id: 'b', run(level, context) {\n"
                               "context.report({message: 'fine', at: [{x: 2, y: 1}, {x: 2, y: 1}]}); }}];");
        const ProgramRun run = project.runCli("check a.escarp --trust");
        QCOMPARE(run.status, 1);
        ESCARP_VERIFY_CONTAINS(run.out, "missing.mjs: ");
        ESCARP_VERIFY_CONTAINS(run.out, "throws.mjs:2: TypeError: at must be");
        ESCARP_VERIFY_CONTAINS(run.out, "fine");
    }

    void theCommandLineDoesNotLinkQtQml() {
        const QByteArray program = contentsOf(ESCARP_CLI);
        QVERIFY(program.contains("Qt6Core"));
        QVERIFY(!program.contains("Qt6Qml"));
    }
};

ESCARP_TEST(CliScriptsTest)

} // namespace escarp::test

#include "cli_scripts_test.moc"
