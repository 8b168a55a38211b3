#include "app/localization/display_text.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"

#include <QLabel>

namespace escarp::test {

/// Names from files are drawn as plain text on one line, and are stored unchanged.
class DisplayTextTest : public GuiTestCase {
    Q_OBJECT

    static Level createLevelWithNames(const std::string& name) {
        Level level = flatLevel(6, 6);
        level.rules.terrains.front().name = name;
        level.rules.movementTypes.front().name = name;
        level.rules.unitTypes.front().name = name;
        level.rules.unitTypes.front().loadout.items = {{name}};
        level.settings.teams[0].name = name;
        level.units[{"a"}] = {.id = {"a"},
                              .type = {"walk"},
                              .team = level.settings.teams[0].id,
                              .place = {1, 1},
                              .properties = {{name, name}}};
        level.units[{"b"}] = {{"b"}, {"walk"}, level.settings.teams[1].id, {4, 4}};
        level.regions[{"r"}] = {{"r"}, name, RegionKind::Deployment, level.settings.teams[0].id, {{3, 1}}};
        return level;
    }

    /// Returns the text of each visible label under `item` that contains `part`.
    static QStringList findLabels(const QQuickItem& item, const QString& part) {
        QStringList texts;
        if (item.isVisible() && item.inherits("QQuickText")) {
            texts << item.property("text").toString();
        }
        for (const QQuickItem* const child : item.childItems()) {
            texts += findLabels(*child, part);
        }
        return texts.filter(part);
    }

    void verifyLabels(const QString& scene, const QString& expectedName) {
        driver().picture();
        const QStringList labels = findLabels(*driver().window.QQuickWindow::contentItem(), "Dark");
        QVERIFY2(!labels.isEmpty(), qPrintable(scene));
        for (const QString& label : labels) {
            QVERIFY2(label.contains(expectedName), qPrintable(scene + ": " + label));
        }
    }

private slots:
    void controlCharactersBecomeSpaces() {
        QCOMPARE(toSingleLine(QString("a\nb\rc\td") + QChar(0) + "e\x7f" + QChar(0x85) + QChar(0x2028) + 'f'),
                 "a b c d e   f");
        QCOMPARE(toSingleLine(QChar(0x202e) + QString("ab") + QChar(0x2067)), "ab");
        const QString joinedEmoji = QString::fromUtf16(u"\U0001F9D9\u200D\u2640 森");
        QCOMPARE(toSingleLine(joinedEmoji), joinedEmoji);
    }

    void everyLabelShowsANameOnOneLine() {
        EditorDriver& ui = driver();
        const std::string name = "Dark\n<b>w</b>\t&Fen";
        const QString expected = "Dark <b>w</b> &Fen";
        const Level level = createLevelWithNames(name);
        ui.load(level);
        ui.workspace.documents.active().setSavedFile({QString::fromStdString(name)}, {});
        for (const QString keys : {"R", "Ctrl+Shift+O", "Ctrl+Shift+M", "Ctrl+R"}) {
            ui.key(keys);
        }
        ui.picture(); // Lays out the panes, which moves the board.
        ui.click(ui.at(Place{1, 1}));
        QVERIFY(ui.textOf("tileStatus").contains(expected));
        QCOMPARE(ui.window.title(), expected + " — Escarp");
        verifyLabels("unit", expected);
        ui.click("field.type");
        verifyLabels("choices", expected);
        ui.key("Esc");
        for (const QString page : {"Terrain", "Unit type", "Level"}) {
            ui.click("page." + page);
            verifyLabels(page, expected);
        }
        ui.click("page.Terrain");
        ui.click("field.name");
        ui.key("Return");
        ui.click("previewButton");
        ui.click(ui.at(Place{1, 1}));
        ui.hover(ui.at(Place{4, 4}));
        verifyLabels("preview", expected);
        ui.key("Esc");
        ui.key("Ctrl+1");
        ui.workspace.analysis.finish();
        verifyLabels("threat", expected);
        ui.key("F5");
        ui.click(ui.at(Place{1, 1}));
        verifyLabels("playtest", expected);
        QVERIFY(ui.level() == level);
    }

    void aQuestionShowsAPathAsPlainText() {
        Qt::TextFormat format = Qt::AutoText;
        QKeySequence mnemonic;
        QTimer::singleShot(0, this, [&] {
            QWidget* const dialog = QApplication::activeModalWidget();
            const auto* const label = dialog->findChild<QLabel*>();
            format = label->textFormat();
            mnemonic = QKeySequence::mnemonic(label->text());
            dialog->close();
        });
        DialogPrompts().askForText("Title", "<b>R&D/LevelData.cs.meta has no guid");
        QCOMPARE(format, Qt::PlainText);
        QCOMPARE(mnemonic, QKeySequence());
    }

    void anAmpersandInANameTakesNoShortcut() {
        EditorDriver& ui = driver();
        ui.load(createLevelWithNames("Dark &Fen"));
        ui.workspace.documents.active().select(
            Selection::ofTile({3, 1})); // Its form has a choice and a button with the name.
        QCOMPARE(ui.textOf("field.terrain"), "Dark &Fen");
        QCOMPARE(ui.textOf("field.region.r"), "Edit Dark &Fen (Dark &Fen)");
        for (int press = 0; press < 3; ++press) { // An ambiguous shortcut cycles through its owners.
            ui.key("Alt+F");
            QVERIFY(ui.find("menu.file.save") != nullptr);
            ui.key("Esc");
        }
    }
};

ESCARP_TEST(DisplayTextTest)

} // namespace escarp::test

#include "display_text_test.moc"
