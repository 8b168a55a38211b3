#include "app/files/file_values.h"

#include "tests/app/support/file_fixture.h"

namespace escarp::test {

class FileValuesTest : public QObject {
    Q_OBJECT

    static Level createLevel(const std::string& path) {
        Level level = flatLevel(2, 1);
        level.rules.levelProperties = {{"music", ValueKind::File}, {"title", ValueKind::Text}};
        level.rules.objectTypes.front().properties.push_back({"sounds", ValueKind::File, true, PropertyList{{path}}});
        level.settings.properties = {{"music", path}, {"title", "theme.ogg"}};
        level.objects.emplace({"gate"}, {.type = {"door"},
                                         .places = {{1, 0}},
                                         .properties = {{"sounds", PropertyList{{path, "", "res://creak.ogg"}}}}});
        return level;
    }

private slots:
    void saveAsKeepsPathsValidThroughUndo() {
        const TemporaryDirectory directory;
        FileFixture fixture({stored(directory, "a.escarp", createLevel("audio/theme.ogg"))});
        fixture.raise();
        QVERIFY(QDir(directory.path("")).mkdir("deep"));
        fixture.prompts.answer = directory.path("deep/b.escarp");
        QVERIFY(fixture.files.saveAs());
        QVERIFY(!fixture.document().isModified());
        QCOMPARE(toDisplayedPath(fixture.document(), "audio/theme.ogg"), "../audio/theme.ogg");
        QCOMPARE(toStoredPath(fixture.document(), "boss.ogg"), "deep/boss.ogg");
        QCOMPARE(toStoredPath(fixture.document(), directory.path("boss.ogg")), "boss.ogg");

        fixture.documents.undo();
        QVERIFY(fixture.files.save());
        QVERIFY(openLevel(fixture.prompts.answer)->level == createLevel("../audio/theme.ogg"));
    }

    void pathsInSharedRulesAreRelativeToTheRulesFile() {
        const TemporaryDirectory directory;
        FileFixture fixture({stored(directory, "a.escarp", createLevel("audio/theme.ogg"))});
        const auto getDefault = [](const Level& level) {
            return level.rules.objectTypes.front().properties.back().getDefault();
        };
        QVERIFY(QDir(directory.path("")).mkdir("rules"));
        fixture.prompts.answer = directory.path("rules/game.escarp-rules");
        fixture.files.sharedRules().moveToFile({});
        QVERIFY(getDefault(fixture.document().level()) == PropertyValue(PropertyList{{"../audio/theme.ogg"}}));
        const PropertyValue expected = PropertyList{{"audio/theme.ogg"}};
        QVERIFY(getDefault(rebaseFileValuesForExport(fixture.document().level(), fixture.document())) == expected);
        fixture.files.sharedRules().keepOwnCopy();
        QVERIFY(getDefault(fixture.document().level()) == expected);
    }

    void theFirstSaveMakesAbsolutePathsRelative() {
        const TemporaryDirectory directory;
        FileFixture fixture;
        fixture.files.create(createLevel(directory.path("audio/theme.ogg").toStdString()));
        fixture.prompts.answer = directory.path("a.escarp");
        QVERIFY(fixture.files.saveAs());
        fixture.raise();
        QVERIFY(fixture.files.save());
        QVERIFY(openLevel(fixture.prompts.answer)->level.objects == createLevel("audio/theme.ogg").objects);
    }
};

ESCARP_TEST(FileValuesTest)

} // namespace escarp::test

#include "file_values_test.moc"
