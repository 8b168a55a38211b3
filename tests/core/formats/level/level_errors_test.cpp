#include "core/formats/level/level_format.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class LevelErrorsTest : public QObject {
    Q_OBJECT

    static QByteArray goodFile() { return contentsOf(ESCARP_SOURCE_DIR "/tests/core/formats/frozen/version-1.escarp"); }

private slots:
    void aFaultIsNamedWithItsPlace_data() {
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("message");
        const auto quoted = [](QString text) { return text.replace("'", "\""); };
        const auto row = [&](const char* good, const QString& bad, const char* message) {
            QTest::newRow(message) << quoted(good) << quoted(bad) << quoted(message);
        };
        row("'version': 1,\n  'grid': 'square'", "'version': 4",
            "newer-version: a newer Escarp wrote this in format version 4");
        row("escarp-level", "other", "unknown-format");
        row("'y': 0, 'x': 0", "'y': 0, 'y': 0", "duplicate-key: line 30: the field 'y'");
        row("'y': 0, 'x': 0", "'y': -1, 'x': 9", "duplicate-row: line 30: board[2]: row -1 of layer 0");
        row("'id': 'deep-water'", "'id': 'grass'", "duplicate-id: terrains: the id 'grass'");
        row("'x': [1, 2]", "'x': [1, 1]", "duplicate-cell: line 32: board[4].details[0]: tile 1,0,1");
        row("'x': [1, 2]", "'x': [3]", "detail-on-hole: line 32");
        row("{'side': '-y'}", "{'side': '+y'}", "duplicate-wall: line 28: board[0].details[0].walls[1]");
        row("    {'unit'", "<<<<<<< HEAD\n    {'unit'", "merge-conflict: line 29");
        row("'facing': '+y'},", "'facing': '+y'}", "bad-json: line 30");
        row("'facing': '+y'", "'facing': 'up'", "line 29: board[1].facing: 'up' is not one of: +x, +y, -x, -y");
        row("'type': 'ogre', ", "", "line 29: board[1]: the field 'type' is missing");
        row("'move': 4.5", "'move': '4,5'", "line 23: rules.unitTypes[0].move: '4,5' is not a number");
        row("#86b562", "green", "line 19: rules.terrains[0].colour");
        row("'cost': 2.5", "'cost': -1", "bad-cost: terrains[deep-water]: cost is -1");
        row("'cost': 3", "'cost': 0", "bad-cost: tiles[-2,-1]: cost is 0");
        row("'board': [", "'rulesFile': 'a', 'board': [", "two-rules");
        row("gr0*70", "zz0", "line 30: board[2].tiles: 'zz0' does not begin with a symbol");
        row("gr0*70", "gr1.5", "'gr1.5' is not a symbol and a height");
        row("gr0*70", "gr0*0", "'gr0*0' is not a symbol and a height");
        row("gr0*70", "gr10000", "height-limit: line 30");
        row("gr0*70", "gr0*2000000000", "board-limit: line 30: board[2].tiles");
        row("'y': 0, 'x': 0", "'y': 3000, 'x': 0", "board-limit: line 30: board[2]: the board would be 72 by 3002");
        row("'y': 0, 'x': 0", "'y': 2000000000, 'x': 0", "line 30: board[2].y: 2000000000 is not a whole number");
        row("'layer': 1", "'layer': 8", "board[4].layer: 8 is not a whole number from 0 to 7");
        row("[1, 0, 1]", "[1, 0, -1]", "links[ladder-1]: layer is -1");
        row("'Ana'", QString(100'000, '['), "nesting-limit: line 30");
        row("'Ana'", '[' + QString("0,").repeated(limits::listEntries + 1) + "0]", "count-limit: line 30");
    }

    void aFaultIsNamedWithItsPlace() {
        QFETCH(QString, good);
        QFETCH(QString, bad);
        QFETCH(QString, message);
        ESCARP_VERIFY_CONTAINS(
            outcomeOf(readLevelFile(goodFile().replace(good.toUtf8(), bad.toUtf8()).toStdString(), {})), message);
    }

    void aFileCutAnywhereSaysSo() {
        const std::string bytes = goodFile().trimmed().toStdString();
        QVERIFY(!bytes.empty());
        for (std::size_t length = 1; length < bytes.size(); ++length) {
            ESCARP_VERIFY_CONTAINS(outcomeOf(readLevelFile(bytes.substr(0, length), {})), "truncated: line");
        }
    }
};

ESCARP_TEST(LevelErrorsTest)

} // namespace escarp::test

#include "level_errors_test.moc"
