#include "core/movement/navigator.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace escarp::test {

/// Real hex maps, against figures that were computed elsewhere.
class WesnothTest : public QObject {
    Q_OBJECT

    static QByteArray contentsOf(const QString& name) {
        QFile file(corpusPath("wesnoth/" + name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// In the file's columns and rows, without its border. A cell is a terrain code, perhaps after a label.
    static Level readMap(const QString& name, const QJsonObject& costs) {
        Level level{.settings = {.grid = Grid(GridShape::HexFlatEven)}};
        for (const QString& code : costs.keys()) {
            Terrain& terrain = level.rules.terrains.emplace_back(Terrain{{code.toStdString()}});
            for (const QString& type : costs[code].toObject().keys()) {
                const int cost = costs[code][type].toInt();
                terrain.traversal.setEntry({type.toStdString()},
                                           {Cost::points(cost), cost < 99 ? Access::Open : Access::Closed});
            }
        }
        const QStringList rows = QString::fromUtf8(contentsOf(name)).split('\n').filter(",");
        for (int y = 1; y + 1 < rows.size(); ++y) {
            const QStringList cells = rows[y].split(',');
            for (int x = 1; x + 1 < cells.size(); ++x) {
                level.board.set({x, y},
                                {0, level.board.terrainKey({cells[x].trimmed().section(' ', -1).toStdString()})});
            }
        }
        return level;
    }

private slots:
    void rangesAndCostsMatch() {
        ESCARP_NEEDS_CORPUS();
        const QJsonObject costs = QJsonDocument::fromJson(contentsOf("costs.json")).object();
        const QJsonObject maps = QJsonDocument::fromJson(contentsOf("facts.json")).object();
        int checked = 0;
        for (const QString& name : maps.keys()) {
            const Level level = readMap(name, costs);
            const QJsonValue starts = maps[name]["start_positions"];
            const auto startOf = [&](const char* side) {
                return Place{starts[side][0].toInt(), starts[side][1].toInt()};
            };
            const QJsonObject byType = maps[name]["from_start_1"].toObject();
            for (const QString& type : byType.keys()) {
                const auto navigatorWith = [&](int move) {
                    return Navigator(level, {.movementType = {type.toStdString()}, .move = Cost::points(move)});
                };
                const Mover mover{{startOf("1")}};
                for (const auto& [figure, move] :
                     {std::pair{"hexes_within_5", 5}, {"hexes_within_8", 8}, {"hexes_connected", limits::points}}) {
                    QCOMPARE(std::ssize(navigatorWith(move).range(mover)), byType[type][figure].toInt());
                }
                if (starts["2"].isArray()) {
                    const auto route = navigatorWith(5).route(mover, startOf("2"));
                    QCOMPARE(route ? route->cost().toNumber() : -1, byType[type]["cost_to_start_2"].toDouble(-1));
                }
                ++checked;
            }
        }
        QVERIFY(checked > 30);
    }
};

ESCARP_TEST(WesnothTest)

} // namespace escarp::test

#include "wesnoth_test.moc"
