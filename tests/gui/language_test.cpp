#include "app/localization/localization.h"
#include "app/storage/application_formats.h"
#include "core/base/cause.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/temporary_directory.h"

#include <QDir>
#include <QGlyphRun>
#include <QPushButton>
#include <QTextLayout>

namespace escarp::test {
namespace {

const QRegularExpression& japaneseLetter() {
    static const QRegularExpression letter(R"([\x{3040}-\x{9fff}])");
    return letter;
}

/// The items that draw text and are on show, but for icons.
QList<QQuickItem*> textsUnder(QQuickItem* item) {
    QList<QQuickItem*> texts;
    if (item->isVisible() && item->inherits("QQuickText") &&
        item->property("font").value<QFont>().family() != "Material Icons") {
        texts << item;
    }
    for (QQuickItem* const child : item->isVisible() ? item->childItems() : QList<QQuickItem*>()) {
        texts += textsUnder(child);
    }
    return texts;
}

QString wordsOf(const QQuickItem* item) {
    return item->property("text").toString();
}

/// Whether it is cut short, or sticks out at a side of the window or of its own box.
bool isClipped(const QQuickItem* item) {
    if (wordsOf(item).isEmpty()) {
        return false;
    }
    const double width = item->property("contentWidth").toDouble();
    const QRectF box = item->mapRectToScene(item->boundingRect());
    return item->property("truncated").toBool() || width > item->width() + 1 || box.left() < 0 ||
           box.right() > item->window()->width();
}

bool lacksGlyphs(const QQuickItem* item) {
    QTextLayout layout(wordsOf(item).simplified(), item->property("font").value<QFont>());
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::any_of(layout.glyphRuns(), [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); });
}

/// Leaves out the names of keys, files, products and placeholders.
bool hasEnglish(QString text) {
    static const QRegularExpression names(
        R"(first-skirmish|tower-lane|\S+\.tmx|Escarp|Unity|Godot|Tiled|The Liquid.*|Shift|Ctrl|Home|Left|Right|Down|Backspa\w+|)"
        R"(PgDown|Language|English|Deutsch|Floor|#\w+|godot --path|\{[a-z]+\})");
    return text.remove(names).contains(QRegularExpression("[a-z]{3}"));
}

} // namespace

class LanguageTest : public GuiTestCase {
    Q_OBJECT

    void run(const QString& action) {
        driver().editor.panels().actions()->find(action)->trigger();
        driver().picture();
    }
    void speak(const QString& code) { run("window.language." + code); }
    QString actionText(const QString& action) { return driver().editor.panels().actions()->find(action)->text(); }
    QList<QQuickItem*> texts() {
        driver().workspace.lanes.finish();
        driver().workspace.analysis.finish();
        driver().picture();
        return textsUnder(driver().window.QQuickWindow::contentItem());
    }

    using Look = std::function<void(const QString& scene)>;

    /// Brings up the panes that stay open beside the board, and calls `look` at each.
    void tourPanes(const Look& look) {
        EditorDriver& ui = driver();
        ui.workspace.documents.active().select(Selection::ofTile({2, 2}));
        run("edit.delete");
        ui.workspace.documents.active().select(Selection::ofTile({3, 3}));
        run("panel.outline");
        run("panel.history");
        look("tile");
        run("window.reset");
        ui.workspace.documents.active().select(Selection::of<Unit>(ui.level().units.begin()->first));
        run("tool.preview");
        ui.click(ui.at(ui.level().units.begin()->second.place));
        ui.hover(ui.at(Place{9, 9}));
        look("preview");
        run("rules.edit");
        look("rules");
        run("rules.edit");
        for (const auto page : {PropertyPanel::TerrainPage, PropertyPanel::LevelPage}) {
            run(page == PropertyPanel::TerrainPage ? "analysis.threat" : "analysis.race");
            ui.editor.panels().properties()->setPage(page);
            look(QString("analysis-%1").arg(page));
        }
        run("panel.problems");
        run("analysis.chokepoints");
        run("tool.rectangle");
        run("board.generate");
        look("generate");
        run("edit.escape");
        run("window.start");
        look("start");
        run("window.start");
    }

    void tourPlaytest(const Look& look) {
        EditorDriver& ui = driver();
        run("window.reset");
        run("rules.editCombat");
        run("preview.intents");
        look("combat");
        run("rules.edit");
        run("play.toggle");
        ui.waitForRest();
        run("play.next");
        look("skirmish");
        run("play.toggle");
        run("file.sample.tower-lane");
        ui.workspace.documents.active().select(Selection::of<Lane>(ui.level().lanes.begin()->first));
        run("analysis.towers");
        look("lane");
        run("play.toggle");
        look("wave");
        run("play.toggle");
        run("play.battles");
        QTRY_VERIFY_WITH_TIMEOUT(ui.workspace.balance.isSettled(), 30000);
        look("balance");
        run("file.sample.first-skirmish");
        ui.workspace.balance.start(4);
        run("play.pinBalance");
        ui.workspace.documents.active().select(Selection::of<Unit>(ui.level().units.begin()->first));
        run("edit.delete");
        QTRY_VERIFY_WITH_TIMEOUT(ui.workspace.balance.isSettled(), 30000);
        look("live-balance");
        run("edit.undo");
        ui.workspace.balance.close();
    }

    void tourDialogs(const Look& look) {
        EditorDriver& ui = driver();
        for (const QString action :
             {"file.new", "window.shortcuts", "window.commands", "file.openBackup", "play.setUpGame", "play.sweep"}) {
            run(action);
            look(action);
            ui.key("Esc");
        }
        const TemporaryDirectory scratch;
        ui.workspace.files.open(
            scratch.write("a.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='8' "
                                   "tileheight='8'><tileset firstgid='1' name='A' tilewidth='8' tileheight='8'/><layer "
                                   "name='Floor'><data encoding='csv'>1</data></layer></map>"),
            true);
        QTRY_VERIFY(ui.find("import") != nullptr);
        QTRY_VERIFY(ui.find("import")->isEnabled());
        look("import");
        ui.click("cancelImport");

        QSet<QChar> letters;
        for (QQuickItem* const title : textsUnder(ui.window.property("menuBar").value<QQuickItem*>())) {
            const QChar letter = wordsOf(title->parentItem()).section('&', 1).front().toUpper();
            QVERIFY2(!letters.contains(letter), qPrintable(wordsOf(title) + " shares its letter"));
            letters << letter;
            ui.key(QString("Alt+") + letter);
            QVERIFY(title->parentItem()->property("highlighted").toBool());
            look(QString("menu-%1").arg(letters.size()));
            ui.key("Esc");
        }
    }

private slots:
    void everythingFitsAndIsTranslated_data() {
        QTest::addColumn<QString>("code");
        for (const QString& code : Language::codes()) {
            if (code != "en") {
                QTest::newRow(qPrintable(code)) << code;
            }
        }
    }
    void everythingFitsAndIsTranslated() {
        QFETCH(const QString, code);
        speak(code);
        run("file.sample.first-skirmish");
        QStringList faults;
        const Look look = [&](const QString& scene) {
            for (const QQuickItem* const item : texts()) {
                if (isClipped(item) || lacksGlyphs(item) || (code == "ja" && hasEnglish(wordsOf(item)))) {
                    faults << scene + (isClipped(item) ? ", clipped: " : ", not in the language: ") + wordsOf(item);
                }
            }
            if (const QString folder = qEnvironmentVariable("ESCARP_LANGUAGE_PICTURES"); !folder.isEmpty()) {
                QVERIFY(driver().picture().save(QDir(folder).filePath(code + '-' + scene + ".png")));
            }
        };
        tourPanes(look);
        tourDialogs(look);
        tourPlaytest(look);
        for (const QString& fault : faults) {
            qInfo().noquote() << fault;
        }
        QVERIFY(faults.isEmpty());
    }

    void switchingLeavesNoTextBehind() {
        speak("ja"); // The sample is open already, so its names are English.
        tourPanes([this](const QString& scene) {
            QVERIFY(std::ranges::any_of(
                texts(), [](const QQuickItem* item) { return wordsOf(item).contains(japaneseLetter()); }));
            speak("en");
            for (const QQuickItem* const item : texts()) {
                QVERIFY2(!wordsOf(item).contains(japaneseLetter()), qPrintable(scene + ": " + wordsOf(item)));
            }
            speak("ja");
        });
    }

    void followsTheSystemUntilOneIsChosen() {
        QLocale::setDefault(QLocale("de_AT"));
        const auto undo = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        EditorDriver& ui = restart();
        QCOMPARE(actionText("file.save"), "Speichern");
        QCOMPARE(ui.editor.panels().actions()->find("file.save")->keyText(), "Strg+S");
        QCOMPARE(QMessageBox(QMessageBox::NoIcon, {}, {}, QMessageBox::Cancel).button(QMessageBox::Cancel)->text(),
                 "Abbrechen");
        ui.click("menu.&Fenster");
        ui.click("menu.Sprache (Language)");
        QTRY_VERIFY(ui.find("menu.window.language.ja") != nullptr);
        ui.click("menu.window.language.ja");
        QTRY_COMPARE(actionText("file.save"), "保存");
        restart();
        QCOMPARE(actionText("file.save"), "保存");
        QLocale::setDefault(QLocale("fr_FR"));
        speak("system");
        QCOMPARE(actionText("file.save"), "Save");
    }

    void historyAndCountsFollow() {
        EditorDriver& ui = driver();
        ui.key("Q");
        ui.click(ui.at(Place{3, 3}));
        speak("de");
        QCOMPARE(actionText("edit.undo"), "Rückgängig: Anheben");
        ui.key("Ctrl+Z");
        QCOMPARE(actionText("edit.redo"), "Wiederholen: Anheben");
        QCOMPARE(RangeCards::tr("%Ln tiles", nullptr, 1), "1 Feld");
        QCOMPARE(RangeCards::tr("%Ln tiles", nullptr, 2), "2 Felder");
        speak("en");
        QCOMPARE(RangeCards::tr("%Ln tiles", nullptr, 1), "1 tile");
    }

    void coreMessagesKeepTheirNamesAndCauses() {
        const Diagnostic reason{"closed", "%l1 is impassable", {"Tiefes Wasser %1"}, {.field = "f"}};
        const Diagnostic whole = withCause({"no-route", "%1 for %2", {"A", "B"}, {.line = 3}}, reason);
        QCOMPARE(textOf(whole), "line 3: A for B: f: tiefes wasser %1 is impassable");
        speak("de");
        QCOMPARE(textOf(whole), "Zeile 3: A für B: f: Tiefes Wasser %1 ist unpassierbar");
    }

    void aNewLevelGetsTranslatedNamesAndEnglishIds() {
        speak("de");
        run("file.new");
        driver().editor.panels().newLevel()->create();
        const Level& level = driver().level();
        QCOMPARE(level.rules.terrains.front().name, "Gras");
        QCOMPARE(level.rules.terrains.front().id.text, "grass");
        QCOMPARE(level.rules.unitTypes.front().loadout.items.front().name, "Schwert");
        QCOMPARE(level.settings.teams.front().name, "Spieler");
    }

    void filesAreTheSameInEveryLanguage() {
        driver().load(presetLevel("classes", 4, 3)); // Every writer accepts this one.
        const auto everyFile = [this] {
            const WriteContext context{.findUnityScriptGuid = [] { return std::string(32, 'a'); }};
            std::vector<std::string> files;
            for (const Format* const format : getApplicationFormats().listFormats()) {
                if (format->write != nullptr) {
                    files.push_back(format->write(driver().level(), context).value_or(WrittenLevel{}).bytes);
                }
            }
            return files;
        };
        const std::vector<std::string> english = everyFile();
        QCOMPARE(std::ranges::count(english, std::string()), 0);
        speak("ja");
        QVERIFY(everyFile() == english);

        run("rules.edit");
        CostSheet& sheet = *driver().editor.panels().rules()->sheet();
        sheet.select({0, 0}, false);
        sheet.select({sheet.columnCount(), sheet.rowCount()}, true);
        sheet.pressKey(Qt::Key_C, Qt::ControlModifier, {});
        sheet.pressKey(Qt::Key_V, Qt::ControlModifier, {});
        QVERIFY(everyFile() == english);
    }

    void aStepWithArgumentsFollows() {
        EditorDriver& ui = driver();
        ui.workspace.documents.active().edit(UndoLabel("%1 (shared rules)").arg(UndoLabel("Raise")),
                                             [](Transaction& edit) { return edit.setTile({3, 3}, {}); });
        speak("de");
        QCOMPARE(actionText("edit.undo"), "Rückgängig: Anheben (gemeinsame Regeln)");
    }
};

ESCARP_TEST(LanguageTest)

} // namespace escarp::test

#include "language_test.moc"
