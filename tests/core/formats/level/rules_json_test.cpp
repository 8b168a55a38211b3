#include "app/storage/level_files.h"
#include "core/formats/level/level_format.h"
#include "core/formats/level/rules_file.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class RulesJsonTest : public QObject {
    Q_OBJECT

    static QString frozenPath(const QString& name) { return ESCARP_SOURCE_DIR "/tests/core/formats/frozen/" + name; }

    /// A rules file with a village and a flier. `heading` and `extraFields` are JSON members, each with its comma.
    static std::string makeRulesFile(const QString& heading, const QString& extraFields = {}) {
        return QString(R"({%1 %2 "movementTypes": [{"id": "air"}],
                           "terrains": [{%2 "id": "town", "look": "village"}],
                           "unitTypes": [{%2 "id": "bat", "movementType": "air", "style": "fly"}]})")
            .arg(heading, extraFields)
            .toStdString();
    }

    static QString makeHeading(int version) {
        return QString(R"("format": "escarp-rules", "version": %1,)").arg(version);
    }

private slots:
    void appearanceInReleasedFilesBecomesExplicitFields_data() {
        QTest::addColumn<QString>("fileName");
        QTest::newRow("level") << "version-2-appearance.escarp";
        QTest::newRow("game export") << "version-2-appearance-game.json";
        QTest::newRow("Tiled export") << "version-2-appearance.tmx";
    }

    void appearanceInReleasedFilesBecomesExplicitFields() {
        QFETCH(QString, fileName);
        const auto opened = openLevel(frozenPath(fileName));
        ESCARP_VERIFY_OK(opened);
        const Rules& rules = opened->level.rules;
        QVERIFY(!rules.terrains.at(0).objective);
        QVERIFY(rules.terrains.at(1).objective);
        QStringList types;
        for (const UnitType& type : rules.unitTypes) {
            types << QString::fromStdString(type.id.text) + (type.ignoresTowers ? " ignoresTowers" : "") +
                         (type.analysisBaseline ? " analysisBaseline" : "");
        }
        QCOMPARE(types, (QStringList{"walker analysisBaseline", "flier ignoresTowers", "teleporter"}));
        QVERIFY(readRulesFile(writeRulesFile(rules).value()).value() == rules);
    }

    void appearanceImpliesRulesInOlderRulesFiles() {
        for (const QString& heading : {makeHeading(1), makeHeading(2), QString()}) {
            const Rules rules = readRulesFile(makeRulesFile(heading)).value();
            QVERIFY(rules.terrains.at(0).objective);
            QVERIFY(rules.unitTypes.at(0).ignoresTowers);
            QVERIFY(!rules.unitTypes.at(0).analysisBaseline);
            QVERIFY(!rules.unitTypes.at(0).climb);
            QVERIFY(rules.unitTypes.at(0).passesEnemies);
        }
    }

    void appearanceImpliesNothingInVersionThree() {
        for (const QString& heading : {makeHeading(3), QString(R"("difficultDiagonals": "alternating",)")}) {
            const Rules rules = readRulesFile(makeRulesFile(heading)).value();
            QVERIFY(!rules.terrains.at(0).objective);
            const UnitType expected{.id = {"bat"}, .name = "bat", .movementType = {"air"}, .style = MoveStyle::Fly};
            QVERIFY(rules.unitTypes.at(0) == expected);
        }
    }

    void ownFieldsWithNamesThatVersionThreeUsesAreKept() {
        const QString ownFields = R"("difficultDiagonals": 1, "replacements": 2, "objective": 3, "blocksCorners": 4,
                                     "leapStyle": 5, "ignoresTowers": 6, "analysisBaseline": 7,)";
        for (const int version : {1, 2}) {
            const auto rules = readRulesFile(makeRulesFile(makeHeading(version), ownFields));
            ESCARP_VERIFY_OK(rules);
            const std::string suffix = 'V' + std::to_string(version);
            QCOMPARE(rules->unknownFields.at("difficultDiagonals" + suffix), "1");
            QCOMPARE(rules->unknownFields.at("replacements" + suffix), "2");
            QCOMPARE(rules->terrains.at(0).unknownFields.at("objective" + suffix), "3");
            QCOMPARE(rules->terrains.at(0).unknownFields.at("blocksCorners" + suffix), "4");
            QCOMPARE(rules->unitTypes.at(0).unknownFields.at("leapStyle" + suffix), "5");
            QCOMPARE(rules->unitTypes.at(0).unknownFields.at("ignoresTowers" + suffix), "6");
            QCOMPARE(rules->unitTypes.at(0).unknownFields.at("analysisBaseline" + suffix), "7");
            QVERIFY(readRulesFile(writeRulesFile(*rules).value()).value() == *rules);
        }
    }

    void sharedRulesFollowTheirOwnVersion() {
        const TemporaryDirectory directory;
        directory.write("shared.escarp-rules", makeRulesFile(makeHeading(2)).c_str());
        const auto opened = openLevel(
            directory.write("a.escarp", R"({"format": "escarp-level", "version": 3, "grid": "square", "rows": "north",
                            "rulesFile": "shared.escarp-rules", "board": []})"));
        ESCARP_VERIFY_OK(opened);
        QVERIFY(opened->level.rules.terrains.at(0).objective);
    }

    void versionThreeKeepsItsMeaning() {
        const std::string bytes = contentsOf(frozenPath("version-3.escarp")).toStdString();
        const auto loaded = readLevelFile(bytes, {});
        ESCARP_VERIFY_OK(loaded);
        QCOMPARE(writeLevelFile(loaded->level)->bytes, bytes);
        const Rules& rules = loaded->level.rules;
        QCOMPARE(rules.corners, Corners::Solid);
        QCOMPARE(rules.difficultDiagonals, DifficultDiagonals::OneAndAHalf);
        QVERIFY(rules.terrains.at(0).objective);
        QVERIFY(!rules.terrains.at(0).blocksCorners);
        QVERIFY(!rules.terrains.at(1).objective);
        QCOMPARE(rules.unitTypes.at(0).leapStyle, LeapStyle::Horizontal);
        QVERIFY(rules.unitTypes.at(0).ignoresTowers);
        QVERIFY(!rules.unitTypes.at(0).analysisBaseline);
        QVERIFY((rules.replacements == std::vector<RuleReplacement>{{RuleKind::Terrain, "forest", "grass"}}));
    }
};

ESCARP_TEST(RulesJsonTest)

} // namespace escarp::test

#include "rules_json_test.moc"
