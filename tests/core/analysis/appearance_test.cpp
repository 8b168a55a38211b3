#include "core/analysis/problems.h"
#include "core/analysis/report.h"
#include "tests/core/movement/random_battle.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

/// Analysis depends on explicit rule fields, never on looks, styles or colours.
class AppearanceTest : public QObject {
    Q_OBJECT

    /// The level's problems and the rows of its report.
    static QStringList describeAnalysis(const Level& level) {
        QStringList lines;
        for (const Problem& problem : findProblems(level)) {
            lines << QString::fromStdString(problem.what.code + ' ' + problem.at.toString());
        }
        for (const Table& table : tablesOf(level, reportOn(level))) {
            for (const std::vector<std::string>& row : table.rows) {
                lines << QString::fromStdString(table.title);
                for (const std::string& cell : row) {
                    lines.back() += ' ' + QString::fromStdString(cell);
                }
            }
        }
        return lines;
    }

private slots:
    void appearanceChangesNoResult() {
        for (unsigned seed = 0; seed < scaled(40); ++seed) {
            RandomBattle battle(seed, 7);
            battle.level.rules.unitTypes.front() = battle.type;
            const QStringList expected = describeAnalysis(battle.level);
            for (Terrain& terrain : battle.level.rules.terrains) {
                terrain.look = static_cast<TerrainLook>(battle.below(4));
                terrain.colour = battle.below(0x1000000);
            }
            for (UnitType& type : battle.level.rules.unitTypes) {
                type.style = static_cast<MoveStyle>(battle.below(3));
            }
            QCOMPARE(describeAnalysis(battle.level), expected);
        }
    }

    void theDefaultUnitTypeIsTheFirstBaselineTypeInPlay() {
        Level level = flatLevel(2, 1);
        level.rules.unitTypes.push_back({.id = {"bat"}, .movementType = {"walk"}, .style = MoveStyle::Fly});
        level.units[{"a"}] = {{"a"}, {"walk"}, {"player"}, {0, 0}};
        level.units[{"b"}] = {{"b"}, {"bat"}, {"player"}, {1, 0}};
        QCOMPARE(getDefaultUnitType(level).id.text, "walk");
        level.rules.unitTypes.front().analysisBaseline = false;
        QCOMPARE(getDefaultUnitType(level).id.text, "bat");
    }
};

ESCARP_TEST(AppearanceTest)

} // namespace escarp::test

#include "appearance_test.moc"
