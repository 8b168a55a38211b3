#include "app/editor/manual_window.h"
#include "core/formats/read_context.h"
#include "tests/gui/gui_test_case.h"
#include "tests/support/temporary_directory.h"

#include <QDir>
#include <QDirIterator>
#include <QScrollBar>
#include <QTextBlock>

namespace escarp::test {
namespace {

QDir docsFolder() {
    return {ESCARP_SOURCE_DIR "/docs"};
}

QStringList manualPages() {
    return docsFolder().entryList({"*.md"});
}

/// The lines of a page's code blocks in this language.
QStringList codeLinesOf(const QString& page, const QString& language) {
    QTextDocument text;
    text.setMarkdown(contentsOf(docsFolder().filePath(page)));
    QStringList lines;
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().stringProperty(QTextFormat::BlockCodeLanguage) == language) {
            lines << block.text();
        }
    }
    return lines;
}

QStringList picturesOf(const ManualPage& page) {
    QStringList names;
    for (const QTextFormat& format : page.document()->allFormats()) {
        if (format.isImageFormat()) {
            names << format.toImageFormat().name();
        }
    }
    return names;
}

/// Runs a line as a designer would, with the built programs on the path.
ProgramRun runInShell(const TemporaryDirectory& folder, const QString& line) {
    return folder.run("sh", {"-c", "PATH=\"$0:$PATH\"; " + line, QCoreApplication::applicationDirPath()});
}

/// The files that the manual's examples speak of.
void layOutExamples(const TemporaryDirectory& folder) {
    for (QDirIterator sample(":/samples", QDir::Files, QDirIterator::Subdirectories); sample.hasNext();) {
        const QString path = sample.next();
        folder.write("resources" + path.mid(1), contentsOf(path));
    }
    folder.write("ford.escarp", contentsOf(":/samples/river-crossing.escarp"));
    folder.write("keep.tmx", "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
                             "<tileset firstgid='1' name='set' tilewidth='8' tileheight='8'/>"
                             "<layer name='Floor'><data encoding='csv'>1,1</data></layer>"
                             "<layer name='Rocks'><data encoding='csv'>0,2</data></layer></map>");
    folder.write("keep-mapping.json", QByteArray::fromStdString(writeMappingFile({{"preset", "squad"}})));
    folder.write("Assets/LevelData.cs.meta", "fileFormatVersion: 2\nguid: 0123456789abcdef0123456789abcdef\n");
    folder.write("Assets/Resources/Levels/Level_1.asset", {});
    runInShell(folder,
               "escarp-cli convert resources/samples/first-skirmish.escarp Assets/Resources/Levels/Level_1.asset");
}

QString shortcutPage(const ActionTable& actions) {
    const auto keysOf = [](const EditorAction& action) { return '`' + action.defaultKeys().join("` or `") + '`'; };
    QString page = "# Tools and shortcuts\n\n"
                   "These are the keys as they come; [change them](window.md#the-keyboard) under Window > Keyboard "
                   "Shortcuts. On macOS, Ctrl is Command.\n[Editing](editing.md) says more about the tools.\n\n"
                   "## Tools\n\n| Key | Tool | How |\n|---|---|---|\n";
    for (const ToolSpec& tool : toolSpecs()) {
        page +=
            QString("| %1 | %2 | %3 |\n").arg(keysOf(*actions.find(QString("tool.") + tool.key)), tool.name, tool.hint);
    }
    page += "\n## Commands\n\n| Key | Command |\n|---|---|\n";
    for (const EditorAction* const action : actions.list()) {
        if (!action->defaultKeys().isEmpty() && !action->id().startsWith("tool.")) {
            page += QString("| %1 | %2 |\n").arg(keysOf(*action), action->name().remove("…"));
        }
    }
    return page;
}

ManualWindow* manualWindow() {
    for (QWidget* const window : QApplication::topLevelWidgets()) {
        if (auto* const manual = qobject_cast<ManualWindow*>(window)) {
            return manual;
        }
    }
    return nullptr;
}

} // namespace

class ManualTest : public GuiTestCase {
    Q_OBJECT

private slots:
    void shortcutTableIsCurrent() {
        const QByteArray wanted = shortcutPage(*driver().editor.panels().actions()).toUtf8();
        QFile page(docsFolder().filePath("shortcuts.md"));
        if (qEnvironmentVariableIsSet("ESCARP_REWRITE_SHORTCUTS")) {
            QVERIFY(page.open(QIODevice::WriteOnly));
            QVERIFY(page.write(wanted) == wanted.size());
            QVERIFY(page.flush());
        }
        QVERIFY2(contentsOf(page.fileName()) == wanted,
                 "docs/shortcuts.md is stale: run this test with ESCARP_REWRITE_SHORTCUTS=1");
    }

    void linksAndPicturesAreBuiltIn() {
        ManualPage page;
        ManualPage target;
        QStringList faults;
        QStringList unlisted = manualPages();
        unlisted.removeOne("README.md");
        for (const QString& name : manualPages()) {
            page.setSource(ManualPage::urlOf(name));
            for (const auto& [text, url] : page.links()) {
                if (url.scheme() == "https") {
                    continue;
                }
                if (!QFileInfo(':' + url.path()).isFile()) {
                    faults << name + ": " + url.path() + " is missing, or not listed in app/editor/manual.cmake";
                    continue;
                }
                if (name == "README.md") {
                    unlisted.removeOne(url.fileName());
                }
                if (url.hasFragment()) {
                    target.setSource(url);
                    if (!target.anchors().contains(url.fragment())) {
                        faults << name + ": " + url.fileName() + " has no heading " + url.fragment();
                    }
                }
            }
            for (const QString& picture : picturesOf(page)) {
                if (page.document()->resource(QTextDocument::ImageResource, picture).isNull()) {
                    faults << name + ": there is no picture " + picture;
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY2(unlisted.isEmpty(), qPrintable("docs/README.md does not list " + unlisted.join(", ")));
    }

    void commandsRun() {
        ESCARP_NEEDS_PROGRAM("sh");
        const TemporaryDirectory folder;
        layOutExamples(folder);
        QStringList commands;
        for (const QString& page : manualPages() + QStringList{"../README.md"}) {
            commands += codeLinesOf(page, "sh").filter(QRegularExpression("^escarp-cli |^escarp .*--render"));
        }
        QVERIFY(commands.size() > 10);
        QStringList faults;
        for (const QString& command : commands) {
            if (const ProgramRun run = runInShell(folder, command); run.status != 0) {
                faults << command + '\n' + run.err;
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void pythonListsEveryTile() {
        ESCARP_NEEDS_PROGRAM("sh");
        const TemporaryDirectory folder;
        layOutExamples(folder);
        folder.write("example.py", codeLinesOf("game-export.md", "python").join('\n').toUtf8());
        const ProgramRun run = runInShell(folder, "escarp-cli convert ford.escarp ford.json >&2 && python3 example.py");
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const EditorDriver& ui = restart({folder.path("ford.escarp")});
        QCOMPARE(static_cast<std::size_t>(run.out.count('\n')), ui.level().board.tileCount());
    }

    void opensFromTheEditor() {
        EditorDriver& ui = driver();
        QVERIFY(manualWindow() == nullptr);
        ui.key("F1");
        QTRY_VERIFY(manualWindow() != nullptr);
        QTRY_VERIFY(manualWindow()->isVisible());
        ManualWindow& manual = *manualWindow();
        auto& page = *manual.findChild<QTextBrowser*>();
        auto& contents = *manual.findChild<QListWidget*>();
        QCOMPARE(page.source().fileName(), "README.md");
        QCOMPARE(contents.count(), manualPages().size());

        QVERIFY(QTest::qWaitForWindowExposed(&manual));
        const auto follow = [&page](const QString& words) {
            QTextCursor link = page.document()->find(words, 0, QTextDocument::FindCaseSensitively);
            link.setPosition(link.anchor() + 2);
            page.setTextCursor(link);
            QTest::mouseClick(page.viewport(), Qt::LeftButton, {}, page.cursorRect(link).center());
        };
        follow("Command line");
        QCOMPARE(contents.currentItem()->text(), "Command line");
        follow("cost table");
        QCOMPARE(page.source().fileName(), "spreadsheets.md");
        const QRect heading =
            page.cursorRect(page.document()->find("Cost tables", 0, QTextDocument::FindCaseSensitively));
        QVERIFY(page.verticalScrollBar()->value() > 0);
        QVERIFY(page.viewport()->rect().contains(heading));
        QTest::mouseClick(manual.findChild<QToolButton*>({}, Qt::FindDirectChildrenOnly), Qt::LeftButton);
        QCOMPARE(contents.currentItem()->text(), "Command line");

        auto& search = *manual.findChild<QLineEdit*>();
        QTest::keyClicks(&search, "greybox");
        QVERIFY(contents.currentItem()->isHidden());
        QTest::keyClick(&search, Qt::Key_Return);
        QCOMPARE(page.textCursor().selectedText(), "greybox");

        manual.turnTo("editing.md");
        manual.turnTo("cli.md");
        page.backward();
        QCOMPARE(page.horizontalScrollBar()->maximum(), 0);
        ui.answerWithButton(QMessageBox::Help);
        ui.editor.panels().actions()->find("help.about")->trigger();
        QTRY_VERIFY(page.toPlainText().contains("MIT"));
        QCOMPARE(ui.dialogTexts, {"Escarp " + QApplication::applicationVersion()});
    }
};

ESCARP_TEST(ManualTest)

} // namespace escarp::test

#include "manual_test.moc"
