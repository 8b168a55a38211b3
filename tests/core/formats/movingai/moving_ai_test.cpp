#include "core/formats/imported_rules.h"
#include "core/formats/movingai/map_format.h"
#include "core/formats/presets.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class MovingAiTest : public QObject {
    Q_OBJECT

    static QString openTilesOf(const Level& level) {
        QString marks;
        level.board.forEachTile([&](Place, Tile tile) {
            marks +=
                level.traversalRuleOf(tile, level.rules.movementTypes.back().id).access == Access::Open ? '.' : '#';
        });
        return marks;
    }

private slots:
    void everyCellIsATile() {
        const auto loaded = readMovingAiMap("type octile\r\nHeight 2\r\nwidth\t4\r\nmap\r\n.GST\r\nW@O. \r\n\r\n");
        ESCARP_VERIFY_OK(loaded);
        QCOMPARE(openTilesOf(loaded->level), "...####.");
        QCOMPARE(loaded->level.board.bounds().width(), 4);
        QCOMPARE(loaded->level.settings.rows, RowDirection::South);
        QCOMPARE(loaded->level.rules.diagonals, Diagonals::Euclidean);
    }

    void otherRulesKeepTheObstacles() {
        for (const Preset& preset : builtInPresets()) {
            Level level = readMovingAiMap("type octile\nheight 1\nwidth 5\nmap\n.STW@")->level;
            ESCARP_VERIFY_OK(giveRulesToImport(level, preset.rules));
            QCOMPARE(openTilesOf(level), "..###");
            QVERIFY(level.rules.unitTypes == preset.rules.unitTypes);
        }
    }

    void faultsNameTheLine() {
        const auto outcome = [](const std::string& rest) {
            return outcomeOf(readMovingAiMap("type octile\nheight 2\n" + rest));
        };
        ESCARP_VERIFY_CONTAINS(outcome("width 2\nmap\n..\n"), "ends after 1 of its 2 rows");
        ESCARP_VERIFY_CONTAINS(outcome("width 2\nmap\n..\n...\n"), "line 6: this row has 3 cells");
        ESCARP_VERIFY_CONTAINS(outcome("width 2\nmap\n..\n..\n..\n"), "line 7: the map has more rows");
        ESCARP_VERIFY_CONTAINS(outcome("width 2\nmap\n..\n.x\n"), "line 6: cell 1,1");
        ESCARP_VERIFY_CONTAINS(outcome("width 99999999999\nmap\n"), "board-limit: line 3");
        ESCARP_VERIFY_CONTAINS(outcome("map\n"), "lacks the height or the width");
        ESCARP_VERIFY_CONTAINS(outcome("Gg, Gg, Ww\n"), "line 3: a Moving AI map begins");
    }
};

ESCARP_TEST(MovingAiTest)

} // namespace escarp::test

#include "moving_ai_test.moc"
