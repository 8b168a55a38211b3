#include "tests/core/movement/scene.h"
#include "tests/gui/gui_test_case.h"

#include <QPainter>

namespace escarp::test {

class RuleScreenshotsTest : public GuiTestCase {
    Q_OBJECT

    using Panel = std::pair<QString, QImage>;

    /// The board alone, with the range of the rules' first type from `start`.
    QImage rangeOn(Level level, Place start, std::ptrdiff_t tiles, const char* viewKey) {
        EditorDriver& ui = driver();
        level.units[{"mover"}] = {{"mover"}, level.rules.unitTypes.front().id, {"player"}, start};
        ui.load(std::move(level));
        ui.key(viewKey);
        ui.waitForRest();
        ui.key("-");
        ui.waitForRest();
        ui.key("P");
        ui.click(ui.at(start));
        ui.hover(ui.at("page.Level"));
        [&] { QCOMPARE(ui.rangeSize(), tiles); }();
        QPolygon tops;
        ui.level().board.forEachTile([&](Place place, Tile) {
            tops << ui.at(place, {-0.6, -0.6}) << ui.at(place, {0.6, 0.6}) << ui.at(place, {-0.6, 0.6})
                 << ui.at(place, {0.6, -0.6});
        });
        return ui.picture().copy(tops.boundingRect().adjusted(0, -10, 0, 30));
    }

    void keepRow(const QString& name, const std::vector<Panel>& panels) {
        constexpr int width = 840;
        constexpr int caption = 28;
        const int each = width / static_cast<int>(panels.size());
        const QImage& first = panels.front().second;
        QImage row(width, each * first.height() / first.width() + caption, QImage::Format_RGB32);
        row.fill(0x1e222a);
        QPainter painter(&row);
        painter.setPen(Qt::white);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        for (int x = 0; const auto& [title, picture] : panels) {
            painter.drawImage(
                x + 2, 0,
                picture.scaled(each - 4, row.height() - caption, Qt::KeepAspectRatio, Qt::SmoothTransformation));
            painter.drawText(QRect(x, row.height() - caption, each, caption), Qt::AlignCenter, title);
            x += each;
        }
        painter.end();
        keep(name, row);
    }

private slots:
    void diagonals() {
        std::vector<Panel> panels;
        for (const auto& [title, rule, tiles] : {std::tuple{"None", Diagonals::None, 41},
                                                 {"1.5", Diagonals::OneAndAHalf, 49},
                                                 {"Alternating", Diagonals::Alternating, 61},
                                                 {"Equal", Diagonals::Equal, 81}}) {
            Level level = flatLevel(11, 11);
            level.rules.diagonals = rule;
            level.rules.unitTypes.front().move = Cost::points(4);
            panels.emplace_back(title, rangeOn(level, {5, 5}, tiles, "3"));
        }
        keepRow("rule-diagonals", panels);
    }

    void heights() {
        Scene scene({"1113333", "1113333", "1113333", "1113333", "1113333"});
        std::vector<Panel> panels{{"A cliff of 2, with climb 1", rangeOn(scene.level, {1, 2}, 15, "1")}};
        scene.change({2, 1}, [](TileDetail& detail) { detail.ramp = Ramp{0, 2}; });
        panels.emplace_back("A ramp up it", rangeOn(scene.level, {1, 2}, 23, "1"));
        scene.addWall({3, 1}, 0);
        scene.addWall({3, 2}, 0);
        panels.emplace_back("A wall at the top", rangeOn(scene.level, {1, 2}, 20, "1"));
        keepRow("rule-heights", panels);
    }

    void zones() {
        std::vector<Panel> panels;
        for (const auto& [title, kind, team, tiles] : {std::tuple{"An ally lets it pass", "knight", "player", 28},
                                                       {"An enemy blocks", "knight", "enemy", 26},
                                                       {"An enemy with a zone of control", "archer", "enemy", 21}}) {
            Scene scene(std::vector<std::string>(5, "......."));
            scene.level.rules.unitTypes.front().passesAllies = true;
            scene.addUnit({3, 2}, kind, team);
            panels.emplace_back(title, rangeOn(scene.level, {1, 2}, tiles, "3"));
        }
        keepRow("rule-units", panels);
    }
};

ESCARP_TEST(RuleScreenshotsTest)

} // namespace escarp::test

#include "rule_screenshots_test.moc"
