#include "tests/app/storage/output_fixture.h"

#include <QBuffer>
#include <QImage>
#include <QScopeGuard>

namespace escarp::test {

class OverwritePolicyTest : public QObject {
    Q_OBJECT

    static QMap<QString, QByteArray> makeForeignFiles() {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer png;
        image.save(&png, "PNG");
        return {
            {"package.json", "{\n  \"name\": \"escarp-game\"\n}\n"},
            {"tiled-map.json", readFixture("tiled-map.json")},
            {"tiled-map.tmj", readFixture("tiled-map.json")},
            {"godot.json", R"({"tiles": [{"pos_x": 9, "pos_z": 9, "height": 1, "loot": 3}]})"},
            {"edited.tmx", readFixture("ramp-lane-target.edited-in-tiled.tmx")},
            {"level.escarp", readFixture("ramp-lane-target.escarp")},
            {"skins.asset", readFixture("unity-nested-per-tile-list.asset")},
            {"weapon.asset", "%YAML 1.1\n--- !u!114 &1\nMonoBehaviour:\n  m_Script: {fileID: 1}\n  damage: 3\n"},
            {"index.html", "<!doctype html><title>Escarp report</title>"},
            {"hero.glb", QByteArray("glTF\2\0\0\0\x18\0\0\0\4\0\0\0JSON{}  ", 24)},
            {"art.png", png.data()},
            {"scores.csv", "name,score\nann,3\n"},
            {"numbers.csv", "70,71\n72,73\n"},
            {"arena.map", "type octile\nheight 1\nwidth 1\nmap\n.\n"},
            {"game.escarp-rules", R"({"format": "escarp-rules"})"},
            {"notes", "text"},
        };
    }

    /// Changes one digit near the end or one bit in the middle, so the size stays the same.
    static QByteArray editValue(QByteArray bytes) {
        if (bytes.contains('\0')) {
            bytes[bytes.size() / 2] = static_cast<char>(bytes[bytes.size() / 2] ^ 1);
        } else if (const qsizetype index = bytes.lastIndexOf('1', -std::min<qsizetype>(bytes.size(), 1)); index >= 0) {
            bytes[index] = '8';
        } else {
            bytes.replace("grass", "water");
        }
        return bytes;
    }

    /// Without consent no file changes. With consent the file is replaced, and its content is in a backup.
    static void verifyProtected(const TemporaryDirectory& directory, const QString& name, const QString& writer,
                                const QString& cause, bool isExportTarget = false) {
        const QString path = directory.path(name);
        const auto before = readAllFiles(directory);
        const QString outcome =
            outcomeOf(writeLevel(makeNewLevel(), path, makeWriteOptions(writer, {.isExportTarget = isExportTarget})));
        ESCARP_VERIFY_CONTAINS(outcome, "protected-file: " + QDir::toNativeSeparators(path));
        ESCARP_VERIFY_CONTAINS(outcome, cause);
        QVERIFY(readAllFiles(directory) == before);

        const auto forced = writeLevel(makeNewLevel(), path, makeWriteOptions(writer, {true, isExportTarget}));
        ESCARP_VERIFY_OK(forced);
        ESCARP_VERIFY_CONTAINS(codesOf(*forced), "backup-kept");
        QVERIFY(directory.read(name) != before[name]);
        QCOMPARE(readBackups(path).value(0), before[name]);
    }

    static void addExportWriterRows() {
        QTest::addColumn<QString>("writer");
        for (const QString& writer : listWriterIds().mid(1)) {
            QTest::newRow(qPrintable(writer)) << writer;
        }
    }

private slots:
    void protectsForeignFiles_data() {
        QTest::addColumn<QString>("writer");
        QTest::addColumn<QString>("name");
        for (const QString& writer : listWriterIds()) {
            for (const QString& name : makeForeignFiles().keys()) {
                QTest::newRow(qPrintable(writer + " over " + name)) << writer << name;
            }
        }
    }

    void protectsForeignFiles() {
        QFETCH(const QString, writer);
        QFETCH(const QString, name);
        const TemporaryDirectory directory;
        directory.write(name, makeForeignFiles()[name]);
        verifyProtected(directory, name, writer, "the file");
    }

    void protectsOutputOfAnotherFormat_data() {
        QTest::addColumn<QString>("writer");
        QTest::addColumn<QString>("other");
        for (const QString& writer : listWriterIds()) {
            for (const QString& other : listWriterIds()) {
                if (QString(writer).remove("-greybox") != QString(other).remove("-greybox") &&
                    !(writer.startsWith("game") && other.startsWith("game"))) {
                    QTest::newRow(qPrintable(writer + " over " + other)) << writer << other;
                }
            }
        }
    }

    void protectsOutputOfAnotherFormat() {
        QFETCH(const QString, writer);
        QFETCH(const QString, other);
        const TemporaryDirectory directory;
        ESCARP_VERIFY_OK(writeLevel(makeOldLevel(), directory.path(makeFileName(other)), makeWriteOptions(other)));
        verifyProtected(directory, makeFileName(other), writer, "the file");
    }

    void protectsEditedOutput_data() { addExportWriterRows(); }

    void protectsEditedOutput() {
        QFETCH(const QString, writer);
        const TemporaryDirectory directory;
        const QString name = makeFileName(writer);
        ESCARP_VERIFY_OK(
            writeLevel(makeOldLevel(), directory.path(name), makeWriteOptions(writer, {.isExportTarget = true})));
        const QByteArray edited = editValue(directory.read(name));
        QVERIFY(edited != directory.read(name));
        directory.write(name, edited);
        verifyProtected(directory, name, writer, "has been edited", true);
    }

    void protectsOutputWithAppendedText_data() { addExportWriterRows(); }

    void protectsOutputWithAppendedText() {
        QFETCH(const QString, writer);
        const TemporaryDirectory directory;
        const QString name = makeFileName(writer);
        ESCARP_VERIFY_OK(
            writeLevel(makeOldLevel(), directory.path(name), makeWriteOptions(writer, {.isExportTarget = true})));
        directory.write(name, directory.read(name) + "  - {x: 7, y: 7, z: 7}\n");
        verifyProtected(directory, name, writer, "the file", true);
    }

    void replacesUneditedOutputInAGitClone_data() { addExportWriterRows(); }

    void replacesUneditedOutputInAGitClone() {
        ESCARP_NEEDS_PROGRAM("sh");
        QFETCH(const QString, writer);
        const TemporaryDirectory directory;
        const QString name = makeFileName(writer);
        const WriteOptions options = makeWriteOptions(writer, {.isExportTarget = true});
        ESCARP_VERIFY_OK(writeLevel(makeOldLevel(), directory.write("origin/" + name, {}), options));
        const QString script =
            "cd origin && git init -q && git add -A && git -c user.name=a -c user.email=a@b.c commit "
            "-qm a && cd .. && git clone -q -c core.autocrlf=true origin clone";
        QCOMPARE(directory.run("sh", {"-c", script}).status, 0);
        const QString path = directory.path("clone/" + name);
        QVERIFY(contentsOf(path).contains("\r\n") || contentsOf(path).contains('\0'));

        QVERIFY(!planLevelWrite(makeOldLevel(), path, options).value().changesContent);
        ESCARP_VERIFY_OK(writeLevel(makeNewLevel(), path, options));
        QVERIFY(planLevelWrite(makeOldLevel(), path, options).value().changesContent);
        ESCARP_VERIFY_OK(writeLevel(makeOldLevel(), path, options));
        QCOMPARE(readBackups(path).size(), writer == "unity" ? 2 : 0); // An asset is only ever updated.
    }

    void writesEqualBytesForEqualContent_data() { addExportWriterRows(); }

    void writesEqualBytesForEqualContent() {
        QFETCH(const QString, writer);
        const TemporaryDirectory first;
        const TemporaryDirectory second;
        for (const TemporaryDirectory* const directory : {&first, &second, &second}) {
            ESCARP_VERIFY_OK(
                writeLevel(makeOldLevel(), directory->path(makeFileName(writer)), makeWriteOptions(writer)));
        }
        QVERIFY(readAllFiles(first) == readAllFiles(second));
    }

    void embedsAChecksumThatQtReadsPast() {
        const TemporaryDirectory directory;
        ESCARP_VERIFY_OK(writeLevel(makeOldLevel(), directory.path("a.png")));
        QCOMPARE(QImage(directory.path("a.png")).text("escarp-checksum").size(), 16);
    }

    void replacesALevelFileOnlyWithTheSameLevel() {
        const TemporaryDirectory directory;
        ESCARP_VERIFY_OK(writeLevel(makeOldLevel(), directory.path("a.escarp")));
        directory.write("a.escarp", directory.read("a.escarp").replace("\n  ", "\n\t"));
        ESCARP_VERIFY_OK(writeLevel(makeOldLevel(), directory.path("a.escarp")));
        ESCARP_VERIFY_OK(writeLevel(makeOldLevel(), directory.path("b.escarp")));
        verifyProtected(directory, "b.escarp", "escarp", "different content");
    }

    void recognisesExportsOfTheReleasedVersion_data() {
        QTest::addColumn<QString>("writer");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("anchor");
        QTest::addColumn<QString>("addition");
        QTest::newRow("game") << "game" << "level.json" << "  \"rows\"" << "  \"music\": 3,\n";
        QTest::newRow("tmx") << "tmx" << "level.tmx" << "</map>" << " <imagelayer id=\"9\" name=\"Art\" />\n";
        QTest::newRow("tmj") << "tmj" << "level.tmj" << "  \"layers\"" << "  \"backgroundcolor\": \"#123456\",\n";
    }

    void recognisesExportsOfTheReleasedVersion() {
        QFETCH(const QString, writer);
        QFETCH(const QString, name);
        QFETCH(const QString, anchor);
        QFETCH(const QString, addition);
        const QByteArray released = readFixture("released/" + name);
        const TemporaryDirectory unedited;
        const TemporaryDirectory edited;
        for (const TemporaryDirectory* const directory : {&unedited, &edited}) {
            directory->write(name + ".png", readFixture("released/" + name + ".png"));
        }
        ESCARP_VERIFY_OK(writeLevel(makeNewLevel(), unedited.write(name, released)));
        QCOMPARE(readBackups(unedited.path(name)), QByteArrayList{released});

        edited.write(name, QByteArray(released).replace(anchor.toUtf8(), (addition + anchor).toUtf8()));
        verifyProtected(edited, name, writer, "no checksum");
    }

    void keepsOtherFieldsOfAUnityTarget() {
        const TemporaryDirectory directory;
        const WriteOptions options = makeWriteOptions("unity", {.isExportTarget = true});
        const QString path = directory.path("a.asset");
        ESCARP_VERIFY_OK(writeLevel(makeOldLevel(), path, options));
        const QByteArray skins = "  skins:\n  - a\n  - b\n  - c\n  - d\n";
        directory.write("a.asset", directory.read("a.asset") + skins);
        ESCARP_VERIFY_OK(writeLevel(levelFromRows({"56", "78"}), path, options));
        QVERIFY(directory.read("a.asset").endsWith("y: 8, z: 1}\n" + skins));
        verifyProtected(directory, "a.asset", "unity", "\"skins\" has one entry per tile", true);
    }

    void tiesAGamesMapToTheLevelImportedFromIt_data() {
        QTest::addColumn<QString>("writer");
        QTest::addColumn<QByteArray>("original");
        QTest::addColumn<QByteArray>("similar");
        const QByteArray godot = R"({"tiles": [{"pos_x": 0, "pos_z": 0, "height": 1},
            {"pos_x": 1, "pos_z": 0, "height": 1}, {"pos_x": 2, "pos_z": 0, "height": 6}]})";
        QTest::newRow("godot") << "godot" << godot << QByteArray(godot).replace('6', '1');
        QTest::newRow("grid") << "csv" << QByteArray("1;1;6\n1;1;1\n") << QByteArray("1;1;1\n1;1;1\n");
        QTest::newRow("list") << "csv" << QByteArray("x,y,height,script\n0,0,1,a\n1,0,6,b\n")
                              << QByteArray("x,y,height\n0,0,1\n1,0,1\n");
    }

    void tiesAGamesMapToTheLevelImportedFromIt() {
        QFETCH(const QString, writer);
        QFETCH(const QByteArray, original);
        QFETCH(const QByteArray, similar);
        const TemporaryDirectory directory;
        const QString path = directory.write(makeFileName(writer), original);
        const auto writeWithHeight = [&](Level level, int height) {
            level.board.set({0, 0}, {static_cast<std::int16_t>(height), level.board.at({0, 0}).terrain});
            return outcomeOf(writeLevel(level, path, {writer.toStdString()}));
        };
        const Level imported = openLevel(path).value().level;
        const Level other = openLevel(directory.write("other-" + makeFileName(writer), similar)).value().level;
        QByteArrayList versions;
        for (const int height : {1, 2, 3}) {
            ESCARP_VERIFY_CONTAINS(writeWithHeight(other, 9), "imported from");
            ESCARP_VERIFY_CONTAINS(writeWithHeight(makeNewLevel(), 9), "protected-file");
            versions << contentsOf(path);
            QCOMPARE(writeWithHeight(imported, height), "ok");
            QCOMPARE(openLevel(path).value().level.board.at({0, 0}).height, height);
        }
        for (const QByteArray& version : versions) {
            QVERIFY(readBackups(path).contains(version));
        }

        // An outside edit is protected from the old level, and not from a new import.
        directory.write(makeFileName(writer), contentsOf(path).replace('6', '7'));
        ESCARP_VERIFY_CONTAINS(writeWithHeight(imported, 4), "has been edited");
        QCOMPARE(writeWithHeight(openLevel(path).value().level, 4), "ok");
    }

    void protectsASidecarFile() {
        const TemporaryDirectory directory;
        const auto write = [&](const char* sidecarBytes) {
            const WrittenLevel written{.bytes = "main", .sidecarFiles = {{"a.atlas", sidecarBytes}}};
            auto plan = planWrite(ExistingFile(directory.path("a.map")), written, {.id = "custom"}, {});
            return outcomeOf(commitWrite(plan.value()));
        };
        QCOMPARE(write("first"), "ok");
        QCOMPARE(write("second"), "ok");
        directory.write("a.atlas", "edited");
        ESCARP_VERIFY_CONTAINS(write("third"), "a.atlas: the file has been edited");
        QCOMPARE(directory.read("a.atlas"), "edited");
    }

    void acceptsEitherRecordAfterAMergeConflict() {
        const TemporaryDirectory directory;
        const QString record = ".a.csv.escarp-checksum";
        ESCARP_VERIFY_OK(writeLevel(makeOldLevel(), directory.path("a.csv")));
        directory.write(record, "<<<<<<< HEAD\nescarp-checksum 0123456789abcdef created\n=======\n" +
                                    directory.read(record) + ">>>>>>> other\n");
        ESCARP_VERIFY_OK(writeLevel(makeNewLevel(), directory.path("a.csv")));
        QCOMPARE(directory.read(record).count('\n'), 1);
    }

    void writesNoRecordOverAnotherFileOrThroughALink() {
        ESCARP_NEEDS_SYMBOLIC_LINKS();
        const TemporaryDirectory directory;
        directory.write(".a.csv.escarp-checksum", "notes");
        QVERIFY(QFile::link(directory.path("elsewhere"), directory.path(".b.csv.escarp-checksum")));
        ESCARP_VERIFY_OK(writeLevel(makeOldLevel(), directory.path("a.csv")));
        ESCARP_VERIFY_OK(writeLevel(makeOldLevel(), directory.path("b.csv")));
        QCOMPARE(directory.read(".a.csv.escarp-checksum"), "notes");
        QVERIFY(!QFile::exists(directory.path("elsewhere")));
    }

    void protectsAFileThatAppearsAfterPlanning() {
        const TemporaryDirectory directory;
        LevelWritePlan plan = planLevelWrite(makeOldLevel(), directory.path("a.json")).value();
        directory.write("a.json", "{}");
        ESCARP_VERIFY_CONTAINS(outcomeOf(commitWrite(plan)), "another program has changed the file");
        QCOMPARE(directory.read("a.json"), "{}");
    }

    void keepsTheFileIfItsBackupFails() {
        const TemporaryDirectory directory;
        const auto restore = qScopeGuard(
            [userDirectory = qgetenv("ESCARP_USER_DIRECTORY")] { qputenv("ESCARP_USER_DIRECTORY", userDirectory); });
        qputenv("ESCARP_USER_DIRECTORY", directory.write("not-a-directory", "x").toLocal8Bit());
        const QString path = directory.write("a.json", "{}");
        ESCARP_VERIFY_CONTAINS(outcomeOf(writeLevel(makeOldLevel(), path, {.overwrite = {.force = true}})),
                               "backup-failed");
        QCOMPARE(directory.read("a.json"), "{}");
    }
};

ESCARP_TEST(OverwritePolicyTest)

} // namespace escarp::test

#include "overwrite_policy_test.moc"
