#include "app/storage/level_files.h"
#include "core/formats/godot/godot_format.h"
#include "core/formats/losses.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/temporary_directory.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace escarp::test {

class GodotTest : public QObject {
    Q_OBJECT

    static QString outcomeOfTiles(const QString& tiles) {
        return outcomeOf(readGodotLevel(QString("{'tiles': [\n%1]}").arg(tiles).replace('\'', '"').toStdString()));
    }

private slots:
    void realLevelsMatchTheirFactsAndGoBackTheSame() {
        ESCARP_NEEDS_CORPUS();
        const QJsonObject all = QJsonDocument::fromJson(contentsOf(corpusPath("godot-tactics/facts.json"))).object();
        QVERIFY(!all.isEmpty());
        for (const QString& name : all.keys()) {
            const QString path = corpusPath("godot-tactics/" + name);
            const auto opened = openLevel(path);
            ESCARP_VERIFY_OK(opened);
            QCOMPARE(opened->format, "godot");
            const Board& board = opened->level.board;
            const QJsonValue facts = all[name];
            QJsonObject counts;
            board.forEachTile([&](Place, Tile tile) {
                counts[QString::number(tile.height)] = counts[QString::number(tile.height)].toInt() + 1;
            });
            QCOMPARE(counts, facts["count_by_height"].toObject());
            const CellRect bounds = board.bounds();
            QCOMPARE((QJsonArray{bounds.min.x, bounds.max.x, bounds.min.y, bounds.max.y}),
                     (QJsonArray{facts["min_col"], facts["max_col"], facts["min_row"], facts["max_row"]}));
            const QJsonValue first = facts["first_tile_col_row_height"];
            QCOMPARE(board.at({first[0].toInt(), first[1].toInt()}).height, first[2].toInt());

            const WrittenLevel written = *writeGodotLevel(opened->level);
            QCOMPARE(codesOf(written.warnings), "");
            const auto sortedLines = [](const QByteArray& bytes) {
                QStringList lines = QString(bytes).trimmed().split('\n');
                lines.sort();
                return lines;
            };
            QCOMPARE(sortedLines(written.bytes.c_str()), sortedLines(contentsOf(path)));
            QVERIFY(readGodotLevel(written.bytes)->level == opened->level);
        }
    }

    void aGamesOwnFieldsComeBack() {
        const QByteArray text = R"({"version": 2, "name": "Ford", "spawns": [[1, 2]], "tiles": [
            {"pos_x": -1, "pos_z": 2, "height": 1.0, "loot": "key", "tags": {"a": [1]}}, {"pos_x": 0, "pos_z": 2, "height": 3}]})";
        const Level level = readGodotLevel(text.toStdString())->level;
        QVERIFY((level.board.detail(level.board.at({-1, 2})).properties == Properties{{"loot", "key"}}));
        QCOMPARE(QJsonDocument::fromJson(writeGodotLevel(level)->bytes.c_str()), QJsonDocument::fromJson(text));
        QVERIFY(isGodotLevel(writeGodotLevel({})->bytes));
        ESCARP_VERIFY_OK(readGodotLevel(writeGodotLevel({})->bytes));
    }

    void aFaultIsNamedWithItsLine() {
        const QString tile = "{'pos_x': 1, 'pos_z': 2, 'height': 1}";
        ESCARP_VERIFY_CONTAINS(outcomeOfTiles(tile + ",\n" + tile), "duplicate-cell: line 3: tiles[1]: cell 1,2");
        ESCARP_VERIFY_CONTAINS(outcomeOfTiles("{'pos_x': 1, 'pos_z': 2}"), "line 2: tiles[0]: the field \"height\"");
        ESCARP_VERIFY_CONTAINS(outcomeOfTiles("{'pos_x': 1, 'pos_z': 2, 'height': 1.5}"),
                               "tiles[0].height: 1.5 is not");
        ESCARP_VERIFY_CONTAINS(outcomeOfTiles(tile + ", {'pos_x': 9000, 'pos_z': 2, 'height': 1}"), "board-limit");
        ESCARP_VERIFY_CONTAINS(outcomeOfTiles("7"), "7 is not an object");
        ESCARP_VERIFY_CONTAINS(outcomeOf(readGodotLevel("[]")), "unknown-format");
        ESCARP_VERIFY_CONTAINS(outcomeOf(writeGodotLevel(flatLevel(1, 1, GridShape::HexFlatOdd))), "godot-hexes");
    }

    void aLevelWhoseRowsRunNorthIsNotMirrored() {
        const WrittenLevel written = *writeGodotLevel(levelFromRows({"1", "2"}));
        QCOMPARE(codesOf(written.warnings), "rules-not-written rows-negated");
        QCOMPARE(readGodotLevel(written.bytes)->level.board.at({0, -1}).height, 2);
    }

    void whatIsLeftOutIsCountedAndPlaced() {
        Level level = levelFromRows({"1~", "~0"});
        Tile tile = level.board.at({1, 1});
        tile.detail = level.board.detailKey({.walls = {{0, {}}, {1, {}}}, .properties = {{"a", true}}});
        level.board.set({1, 1, 1}, tile);
        level.units[{"a"}] = {.place = {0, 1}, .properties = {{"a", true}}};
        level.regions[{"b"}] = {};
        const std::vector<Diagnostic> losses = partsLeftOut(level, {Part::Heights, Part::Rules});
        QCOMPARE(codesOf(losses).remove("-not-written"), "terrain decks walls tile-properties units regions");
        QCOMPARE(losses[0].message(), "terrain is left out (tiles other than grass: 2, the first at 1,0)");
        QCOMPARE(losses[2].message(), "walls are left out (2, the first at 1,1,1)");
        ESCARP_VERIFY_CONTAINS(codesOf(partsLeftOut(level, {Part::PlacedUnits})), "unit-properties-not-written");
        ESCARP_VERIFY_CONTAINS(outcomeOf(writeGodotLevel(level)), "there is a deck at 1,1,1");
    }
};

ESCARP_TEST(GodotTest)

} // namespace escarp::test

#include "godot_test.moc"
