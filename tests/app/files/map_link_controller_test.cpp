#include "app/files/map_link_controller.h"
#include "app/storage/user_directories.h"

#include "app/files/external_change_monitor.h"
#include "app/files/recovery.h"
#include "core/model/level_art.h"
#include "core/model/merge_conflicts.h"
#include "tests/app/support/file_fixture.h"
#include "tests/support/town_map.h"

#include <QDir>

namespace escarp::test {

class MapLinkControllerTest : public QObject {
    Q_OBJECT

    struct LinkedEditor : FileFixture {
        using FileFixture::FileFixture;

        void paintGround(Place place, int tile) {
            document().edit({}, [&](Transaction& edit) {
                ArtTile art = level().art->layers.front().tiles.getTile(place);
                art.tile = tile;
                return edit.setArtTile(0, place, art);
            });
        }
        void copyTile(Place source, Place target) {
            document().edit({}, [&](Transaction& edit) { return edit.setTile(target, level().board.at(source)); });
        }
        int getGroundTile(Place place) const { return level().art->layers.front().tiles.getTile(place).tile; }
    };

    QString readMap(const QString& name = "town.tmx") const { return m_directory->read(name); }
    void editMap(const QByteArray& oldText, const QByteArray& newText) const {
        replaceInFile(*m_directory, "town.tmx", oldText, newText);
    }

    std::optional<TemporaryDirectory> m_directory;
    QString m_mapPath;
    QString m_original;

private slots:
    void init() {
        m_mapPath = writeTownMap(m_directory.emplace());
        m_original = readMap();
    }

    void cleanupTestCase() { QDir(getPrivateDirectory("recovery")).removeRecursively(); }

    void savesTheMapAndALevelFileOnlyWhenNeeded() {
        const QString levelPath = m_directory->path("town.escarp");
        {
            LinkedEditor editor({m_mapPath});
            QVERIFY(editor.files.save());
            QCOMPARE(editor.told, "town.tmx is up to date\n");
            editor.paintGround({1, 0}, 1);
            editor.copyTile({3, 0}, {2, 1});
            QVERIFY(editor.files.save());
            QCOMPARE(editor.told, "Saved town.tmx (art layers, terrain, tile details)\n");
            QCOMPARE(readMap(), QString(m_original).replace("1,1,1,1,", "1,2,1,1,").replace("0,0,0,0,", "0,0,4,0,"));
            QVERIFY(!editor.document().isModified() && !QFileInfo::exists(levelPath));
            QCOMPARE(contentsOf(backupsOf(m_mapPath).at(0).file), m_original);

            editor.documents.setHistoryIndex(0);
            editor.raise({0, 0});
            QVERIFY(editor.files.save());
            QCOMPARE(readMap(), m_original);
            ESCARP_VERIFY_CONTAINS(editor.told, "and town.escarp (heights)\ntown.escarp is a new file beside the map");
            QVERIFY(editor.files.open(m_mapPath, true));
            QCOMPARE(editor.documents.count(), 1);
            QVERIFY(editor.prompts.shown.isEmpty());
        }
        editMap("1,1,1,1,", "2,1,1,1,");
        LinkedEditor editor;
        QVERIFY(editor.files.open(m_mapPath, true));
        QCOMPARE(editor.document().origin().path, levelPath);
        QCOMPARE(editor.height({0, 0}), 1);
        QCOMPARE(editor.terrain({0, 0}), "mud");
        QVERIFY(!editor.document().isModified());
    }

    void mergesChangesOfTheMapAndItsTilesetWhileOpen() {
        LinkedEditor editor;
        const ExternalChangeMonitor monitor(editor.documents, editor.files);
        QVERIFY(editor.files.open(m_mapPath));
        editMap("1,1,1,1,", "2,1,1,1,");
        QTRY_COMPARE(editor.terrain({0, 0}), "mud");
        QVERIFY(!editor.document().isModified());

        editor.raise({1, 0});
        replaceInFile(*m_directory, "town.tsx", R"(type="mud")", R"(type="bog")");
        QTRY_COMPARE(editor.terrain({0, 0}), "bog");
        QCOMPARE(editor.height({1, 0}), 1);
        editor.documents.undo();
        ESCARP_VERIFY_CONTAINS(editor.told, "Undid changes that came from town.tmx");
        editor.documents.redo();

        editMap("</map>", "");
        QTRY_VERIFY(editor.told.contains("town.tmx was changed by another program, and cannot be read"));
        const QString damaged = readMap();
        QVERIFY(editor.files.save());
        ESCARP_VERIFY_CONTAINS(editor.told, "Saved town.escarp, but did not write town.tmx");
        QCOMPARE(readMap(), damaged);
        QVERIFY(editor.prompts.shown.isEmpty());
    }

    void mergesATilesetChangeIntoSharedRules() {
        const QString rulesPath = m_directory->path("game.escarp-rules");
        {
            LinkedEditor editor({m_mapPath});
            editor.prompts.answer = rulesPath;
            editor.files.sharedRules().moveToFile({});
            QVERIFY(editor.files.save());
        }
        replaceInFile(*m_directory, "town.tsx", R"(type="mud")", R"(type="bog")");
        LinkedEditor editor({m_mapPath});
        QCOMPARE(editor.terrain({3, 1}), "bog");
        QVERIFY(editor.document().isModified());
        QVERIFY(editor.files.save());
        const Rules rules = openRules(rulesPath).value();
        QVERIFY(findById(rules.terrains, TerrainId{"bog"}) != nullptr);
        QVERIFY(findById(rules.terrains, TerrainId{"mud"}) != nullptr);
        QVERIFY(!LinkedEditor({m_mapPath}).document().isModified());
        QCOMPARE(readMap(), m_original);
    }

    void asksAboutAConflictAtSave_data() {
        QTest::addColumn<QString>("expectedRow");
        QTest::newRow("Use the Map's") << "3,2,2,1,";
        QTest::newRow("Keep Mine") << "2,2,2,1,";
        QTest::newRow("Review") << "3,1,2,1,";
    }

    void asksAboutAConflictAtSave() {
        QFETCH(const QString, expectedRow);
        LinkedEditor editor({m_mapPath});
        editor.paintGround({0, 0}, 1);
        editor.paintGround({1, 0}, 1);
        editMap("1,1,1,1,", "3,1,2,1,");
        editor.prompts.choice = QTest::currentDataTag();
        QVERIFY(editor.files.save());
        QCOMPARE(editor.prompts.shown.size(), 1);
        QCOMPARE(readMap(), QString(m_original).replace("1,1,1,1,", expectedRow));

        const LinkedEditor reopened({m_mapPath});
        QCOMPARE(reopened.getGroundTile({1, 0}), 1);
        QCOMPARE(countConflicts(reopened.level()) > 0, editor.prompts.choice == "Review");
    }

    void keepsEditsWhileTheMapIsMissingAndRelinks() {
        {
            LinkedEditor editor({m_mapPath});
            editor.paintGround({1, 0}, 1);
            writeTownMap(*m_directory, "maps/");
            replaceInFile(*m_directory, "maps/town.tmx", "2,1,1,1\n", "2,2,1,1\n");
            QVERIFY(QFile::remove(m_mapPath) && QFile::remove(m_directory->path("town.tsx")));
            QVERIFY(editor.files.save());
            QVERIFY(!QFileInfo::exists(m_mapPath));
        }
        LinkedEditor editor({m_directory->path("town.escarp")});
        ESCARP_VERIFY_CONTAINS(editor.told, "cannot be read");
        editor.prompts.answer = m_directory->path("maps/town.tmx");
        QVERIFY(editor.files.mapLinks().askAndLink({}));
        QVERIFY(editor.files.save());
        const QString expected = QString(m_original).replace("1,1,1,1,", "1,2,1,1,").replace("2,1,1,1\n", "2,2,1,1\n");
        QCOMPARE(readMap("maps/town.tmx"), expected);

        editor.prompts.agrees = true;
        QVERIFY(editor.files.mapLinks().askAndUnlink());
        editor.raise({0, 0});
        QVERIFY(editor.files.save());
        QVERIFY(!m_directory->read("town.escarp").contains("town.tmx"));
        QVERIFY(editor.files.mapLinks().askAndLink({}));
        QCOMPARE(countConflicts(editor.level()), 0U);
        QCOMPARE(editor.height({0, 0}), 1);
        QVERIFY(editor.files.save());
        QCOMPARE(readMap("maps/town.tmx"), expected);
    }

    void savesAsAnotherMapOrLevel() {
        LinkedEditor editor({m_mapPath});
        editor.paintGround({1, 0}, 1);
        editor.prompts.answer = m_directory->path("copy.escarp");
        QVERIFY(!editor.files.saveAs());
        editor.prompts.answer = m_directory->write("village.tmx", "another map");
        QVERIFY(!editor.files.saveAs());
        QCOMPARE(readMap("village.tmx"), "another map");
        editor.prompts.choice = "Replace";
        QVERIFY(editor.files.saveAs());
        QCOMPARE(editor.document().origin().name, "village.tmx");
        const QString village = QString(m_original).replace("1,1,1,1,", "1,2,1,1,");
        QCOMPARE(readMap("village.tmx"), village);

        QVERIFY(QDir(m_directory->path(".")).mkdir("levels"));
        editor.prompts.answer = m_directory->path("levels/hard.escarp");
        editor.prompts.choice = "Keep Linked";
        QVERIFY(editor.files.saveAs());
        QCOMPARE(LinkedEditor({m_directory->path("village.tmx")}).document().origin().name, "hard.escarp");

        editor.paintGround({2, 0}, 1);
        editor.prompts.answer = m_directory->path("copy.escarp");
        editor.prompts.choice = "Unlink";
        QVERIFY(editor.files.saveAs() && editor.files.save());
        QCOMPARE(readMap("village.tmx"), village);
        QCOMPARE(readMap(), m_original);
    }

    void asksBeforeWritingAMapOutsideTheLevelsDirectory() {
        OpenedLevel opened = openLevel(m_mapPath).value();
        const QString levelPath = m_directory->write("download/town.escarp", {});
        ESCARP_VERIFY_OK(attachMapLink(opened.level, *opened.map, levelPath));
        ESCARP_VERIFY_OK(replaceLevelFile(opened.level, levelPath));
        LinkedEditor editor({levelPath});
        editor.paintGround({1, 0}, 1);
        QVERIFY(editor.files.save());
        QCOMPARE(readMap(), m_original);
        editor.prompts.agrees = true;
        QVERIFY(editor.files.save() && editor.files.save());
        QCOMPARE(editor.prompts.shown.size(), 2);
        QCOMPARE(readMap(), QString(m_original).replace("1,1,1,1,", "1,2,1,1,"));
    }

    void losesNoEditOfTheMapIfOnlyTheMapWasReplaced() {
        LinkedEditor editor({m_mapPath});
        editor.raise({0, 0});
        QVERIFY(editor.files.save());
        const QByteArray levelBytes = m_directory->read("town.escarp");
        editor.paintGround({1, 0}, 1);
        QVERIFY(editor.files.save());
        m_directory->write("town.escarp", levelBytes);
        QVERIFY(LinkedEditor({m_mapPath}).level() == editor.level());
    }

    void recoversEditsAndMergesWhatChangedSinceTheCrash() {
        {
            LinkedEditor editor;
            const Recovery recovery(editor.documents, editor.files);
            QVERIFY(editor.files.open(m_mapPath));
            editor.paintGround({1, 0}, 1);
            QTRY_VERIFY_WITH_TIMEOUT(!recovery.isBehind(), 20'000);
        }
        editMap("2,1,1,1\n", "2,2,1,1\n");
        LinkedEditor editor;
        Recovery recovery(editor.documents, editor.files);
        editor.prompts.choice = "Recover";
        recovery.offer();
        QVERIFY(editor.files.save());
        recovery.closeDown();
        QCOMPARE(readMap(), QString(m_original).replace("1,1,1,1,", "1,2,1,1,").replace("2,1,1,1\n", "2,2,1,1\n"));
        QVERIFY(!QFileInfo::exists(m_directory->path("town.escarp")));
    }
};

ESCARP_TEST(MapLinkControllerTest)

} // namespace escarp::test

#include "map_link_controller_test.moc"
