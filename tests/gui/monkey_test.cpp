#include "app/files/game_command.h"
#include "app/storage/level_files.h"
#include "core/formats/level/level_format.h"
#include "tests/gui/gui_test_case.h"
#include "tests/gui/monkey.h"
#include "tests/support/gatehouse_level.h"
#include "tests/support/outcomes.h"
#include "tests/support/town_map.h"

#include <QDirIterator>
#include <QStandardPaths>

#include <cstdio>
#include <print>

namespace escarp::test {

/// `ESCARP_MONKEY_ACTIONS` sets the number of steps and `ESCARP_MONKEY_SEED` the seed. With either, it prints each
/// step.
class MonkeyTest : public GuiTestCase {
    Q_OBJECT

    const int m_requestedCount = qEnvironmentVariableIntValue("ESCARP_MONKEY_ACTIONS");
    const int m_seed = qEnvironmentVariableIntValue("ESCARP_MONKEY_SEED");

    void logStep(int step, const QString& description) const {
        if (m_requestedCount > 0 || m_seed != 0) {
            std::println("{} {}", step, qPrintable(description));
            std::fflush(stdout);
        }
    }

    /// Includes the rules, even if they are shared.
    static QString serializeLevel(Level level) {
        level.settings.rulesFile.clear();
        const auto written = writeLevelFile(level);
        return written ? QString::fromStdString(written->bytes) : outcomeOf(written);
    }

    /// Reopens the active level, undoes every step and redoes them. An empty `original` is not compared.
    static void checkHistory(DocumentManager& documents, const QString& original) {
        documents.active().endInteraction();
        const int index = documents.active().history().index();
        const QString latest = serializeLevel(documents.level());
        const auto reopened = readLevelFile(latest.toStdString(), {});
        QVERIFY2(reopened.has_value(), qPrintable(outcomeOf(reopened) + '\n' + latest.left(300)));
        compareLines(serializeLevel(reopened->level), latest, "reopened");
        if (!original.isEmpty()) {
            documents.setHistoryIndex(0);
            if (!original.isEmpty()) { // The caller clears it if undoing makes the level share its rules.
                compareLines(serializeLevel(documents.level()), original, "undone");
            }
            documents.setHistoryIndex(index);
            compareLines(serializeLevel(documents.level()), latest, "redone");
        }
    }

    /// Reports the first line that differs, which `QCOMPARE` would cut off.
    static void compareLines(const QString& actual, const QString& expected, const QString& label) {
        const qsizetype offset = std::ranges::mismatch(actual, expected).in1 - actual.begin();
        const qsizetype start = actual.left(offset).lastIndexOf('\n') + 1;
        QVERIFY2(actual == expected,
                 qPrintable(label + ":\n" + actual.mid(start, 300) + "\nexpected:\n" + expected.mid(start, 300)));
    }

    /// Writes a git repository with the samples and their art, a project with a script and a game, and a Tiled map.
    /// Returns the paths to open.
    static QStringList createFiles(const TemporaryDirectory& directory) {
        const QDir samples(":/samples");
        for (QDirIterator files(samples.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            directory.write(samples.relativeFilePath(path), contentsOf(path));
        }
        directory.write("campaign/script.mjs", R"(
            export const formats = [{id: "count", extension: ".count", write: (level) => `${level.listTiles().length}`}];
            export const checks = [{id: "all", run(level, context) { context.report({message: "Checked"}); }}];)");
        replaceInFile(directory, "campaign/campaign.escarp-project", R"("levels")",
                      R"("scripts": ["script.mjs"], "levels")");
        QStringList paths{directory.path("campaign/millbrook.escarp"), writeTownMap(directory)};
        QImage(":/samples/windmill-valley/ground.png").copy(0, 0, 32, 32).save(directory.path("town.png"));
        for (const QString& name : samples.entryList(QDir::Files, QDir::Name)) {
            paths << directory.path(name);
        }
        for (const QString subdirectory : {".", "campaign"}) {
            const GameSettings game{quoteArgument(QStandardPaths::findExecutable("git")) + " hash-object {export}"};
            game.store(QDir(directory.path(subdirectory)).canonicalPath());
        }
        for (const QString arguments : {"init -q", "add *.escarp*", "commit -qm Start"}) {
            directory.run("git", ("-c user.name=Ada -c user.email=ada@example.invalid " + arguments).split(' '));
        }
        return paths;
    }

private slots:
    void randomScenarioEditsUndoToTheOriginalBytes() {
        const TemporaryDirectory directory;
        EditorDriver& ui = driver();
        ui.load(createGatehouseLevel());
        const QString original = serializeLevel(ui.level());
        ui.workspace.balance.start(8);
        ui.key("Ctrl+Shift+F5");
        ui.key("P");
        Monkey monkey(ui, m_seed, directory.path("."));
        for (int step = 0; step < (m_requestedCount > 0 ? m_requestedCount : 40); ++step) {
            logStep(step, monkey.runScenarioStep());
            if (!ui.workspace.balance.isPinned()) { // The pane lies over the board, so a click can close it.
                ui.workspace.balance.start(8);
                ui.workspace.balance.setPinned(true);
            }
        }
        QVERIFY(ui.workspace.documents.active().history().count() > 3);
        checkHistory(ui.workspace.documents, original);

        // Whatever was cancelled, reused or skipped meanwhile, the pinned result is that of a fresh run.
        const BalanceRun& balance = ui.workspace.balance;
        QTRY_VERIFY_WITH_TIMEOUT(balance.isSettled() || (balance.getError() && !balance.isStale()), 60000);
        WorkProgress progress;
        const auto expected = playtest::simulate(ui.level(), {.runs = 8}, {}, progress);
        QCOMPARE(balance.result() != nullptr, expected.has_value());
        QVERIFY(!expected || balance.result()->winsByRun == expected->winsByRun);
    }

    void randomActionsUndoToTheOriginalBytes() {
        const TemporaryDirectory directory;
        const QStringList paths = createFiles(directory);
        EditorDriver& ui = restart(paths);
        ui.window.resize(ui.window.minimumSize());
        DocumentManager& documents = ui.workspace.documents;
        QCOMPARE(documents.count(), paths.size());
        documents.activate(m_seed % documents.count());

        std::map<QUuid, QString> originals;
        const auto recordOriginals = [&] {
            std::map<const RulesDocument*, QUuid> firstUsers;
            for (int tab = 0; tab < documents.count(); ++tab) {
                const LevelDocument& document = documents.at(tab);
                if (!originals.contains(document.id())) {
                    originals[document.id()] = serializeLevel(document.level());
                }
                // Changes from another tab to shared rules are outside this level's history.
                const auto [first, isFirst] = firstUsers.emplace(document.sharedRules().get(), document.id());
                if (document.sharedRules() != nullptr && !isFirst) {
                    originals[first->second] = originals[document.id()] = QString();
                }
            }
        };
        recordOriginals();
        const QObject context;
        connect(&documents, &DocumentManager::tabsChanged, &context, recordOriginals);
        int changeCount = 0;
        connect(&documents, &DocumentManager::levelChanged, &context, [&] { ++changeCount; });

        Monkey monkey(ui, m_seed, directory.path("."));
        const int stepCount = m_requestedCount > 0 ? m_requestedCount : 80;
        const auto hasEditedEnough = [&] { return changeCount > stepCount / 10; };
        // A run that spends its steps in dialogs and playtests goes on for longer.
        for (int step = 1; step <= (hasEditedEnough() ? 1 : 4) * stepCount && !QTest::currentTestFailed(); ++step) {
            ui.workspace.fileTasks.setTimeout(step % 2 == 0 ? -1 : 0);
            logStep(step, documents.count() == 0 ? monkey.triggerAction("file.sample.first-skirmish")
                                                 : monkey.runRandomStep());
            if (step % 50 == 0 && documents.count() > 0) {
                checkHistory(documents, originals.at(documents.active().id()));
            }
        }
        QVERIFY(hasEditedEnough());
        for (int tab = 0; tab < documents.count(); ++tab) {
            documents.activate(tab);
            checkHistory(documents, originals.at(documents.at(tab).id()));
        }
    }
};

ESCARP_TEST(MonkeyTest)

} // namespace escarp::test

#include "monkey_test.moc"
