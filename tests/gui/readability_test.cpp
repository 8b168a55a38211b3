#include "tests/gui/gui_test_case.h"
#include "tests/support/gatehouse_level.h"

namespace escarp::test {

class ReadabilityTest : public GuiTestCase {
    Q_OBJECT

    void showFromAbove() {
        driver().key("3");
        driver().waitForRest();
        driver().picture();
    }
    const UnitLabels& getUnitLabels() { return *qobject_cast<UnitLabels*>(driver().find("unitLabels")); }

    static void collectTruncatedTexts(const QQuickItem& item, QStringList& texts) {
        if (item.property("truncated").toBool()) {
            texts << item.property("text").toString();
        }
        for (const QQuickItem* const child : item.childItems()) {
            if (child->isVisible()) {
                collectTruncatedTexts(*child, texts);
            }
        }
    }
    QString listTruncatedTexts(const QString& itemName) {
        driver().picture();
        QStringList texts;
        collectTruncatedTexts(*driver().find(itemName), texts);
        return texts.join(" | ");
    }

private slots:
    void unitTypesOfOneTeamAndStyleDifferFromAbove() {
        Level level = flatLevel(8, 5);
        const UnitType model = level.rules.unitTypes.front();
        for (const char* const name : {"Spearman", "Skirmisher", "Archer"}) {
            UnitType& type = level.rules.unitTypes.emplace_back(model);
            type.id = {type.name = name};
            const int index = static_cast<int>(level.units.size());
            level.units[{name}] = {{name}, type.id, {"player"}, {1 + 2 * index, 2}};
        }
        EditorDriver& ui = driver();
        ui.load(level);
        ui.picture();
        QVERIFY(getUnitLabels().getBadges().empty());
        showFromAbove();
        QStringList initials;
        for (const UnitBadge& badge : getUnitLabels().getBadges()) {
            initials << badge.initials;
        }
        QCOMPARE(initials.join(' '), "A Sk Sp");
        // The square base reaches into the corners of its tile, and the diamond does not.
        const PlanPoint corner{-0.25, 0.25};
        QVERIFY(ui.colourAt(ui.at(Place{1, 2}, corner)).blue() > 180);
        QVERIFY(ui.colourAt(ui.at(Place{3, 2}, corner)).blue() < 180);
    }

    void namesAndArrivalsAreTagged() {
        driver().load(createGatehouseLevel());
        showFromAbove();
        QStringList texts;
        for (const UnitLabels::Tag& tag : getUnitLabels().getTags()) {
            texts << tag.text;
        }
        QCOMPARE(texts.join(", "), "Mordred, Alys, Turn 3, Cavalry");
    }

    void theCastlesTagsCoverNoOtherLabel() {
        EditorDriver& ui = driver();
        ui.load(loadCastleLevel());
        ui.picture();
        const std::vector<RegionNames::Tag> regionTags = RegionNames::layOutTags(*ui.editor.scene().rig(), ui.level());
        QVERIFY(getUnitLabels().getTags().size() > 5);
        for (const UnitLabels::Tag& tag : getUnitLabels().getTags()) {
            QVERIFY(std::ranges::none_of(regionTags, [&](const auto& other) { return other.box.intersects(tag.box); }));
        }
        showFromAbove();
        QVERIFY(getUnitLabels().getBadges().size() > 20);
        for (const UnitLabels::Tag& tag : getUnitLabels().getTags()) {
            QVERIFY(std::ranges::none_of(getUnitLabels().getBadges(),
                                         [&](const UnitBadge& badge) { return badge.box.intersects(tag.box); }));
        }
    }

    void aLegendCoversNoTileAtTheDefaultFraming_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("projectionKey");
        QTest::newRow("default, perspective") << QSize(1280, 800) << "1";
        QTest::newRow("smallest, from above") << QSize(1100, 640) << "3";
    }
    void aLegendCoversNoTileAtTheDefaultFraming() {
        QFETCH(const QSize, size);
        QFETCH(const QString, projectionKey);
        EditorDriver& ui = driver();
        ui.window.resize(size);
        QTRY_COMPARE(ui.window.QQuickWindow::contentItem()->size(), QSizeF(size));
        ui.workspace.files.openSample(":/samples/river-crossing.escarp");
        ui.key(projectionKey);
        ui.waitForRest();
        const QPoint uncoveredPoint = ui.at(Place{3, 6});
        ui.key("Ctrl+1");
        ui.workspace.analysis.finish();
        ui.picture();
        const QQuickItem* const card = ui.find("overlayCard");
        const QRectF cardArea = card->mapRectToScene(card->boundingRect());
        const QRectF viewArea = ui.board().mapRectToScene(ui.board().boundingRect());
        QVERIFY(cardArea.height() > 150);
        int hiddenCount = 0;
        ui.level().board.forEachTile([&](Place place, Tile) {
            hiddenCount += cardArea.contains(ui.at(place)) || !viewArea.contains(ui.at(place)) ? 1 : 0;
        });
        QCOMPARE(hiddenCount, 0);
        ui.click("overlay.fold");
        ui.picture();
        QCOMPARE(ui.at(Place{3, 6}), uncoveredPoint);
    }

    void aSingleDeathLeavesTheTerrainVisible() {
        EditorDriver& ui = driver();
        ui.load(levelFromRows({"~~~~", "....", "...."}));
        showFromAbove();
        const QImage before = ui.picture();
        PlaceMap<int> deaths;
        deaths[{0, 0}] = 1;
        deaths[{2, 0}] = 150;
        Overlay overlay;
        addHeatGrades(overlay, deaths, "%1", "%1 to %2");
        const std::array points{ui.at(Place{0, 0}), ui.at(Place{2, 0}), ui.at(Place{1, 1})};
        ui.workspace.overlay.offer(TileOverlay::Source::Heat, std::make_shared<Overlay>(std::move(overlay)));
        const QImage after = ui.picture();
        const auto getChange = [&](std::size_t index, Place place) {
            return colourGap(before.pixelColor(points.at(index)), after.pixelColor(ui.at(place)));
        };
        QVERIFY(getChange(0, {0, 0}) > 5);
        QVERIFY(getChange(0, {0, 0}) < 40);
        QVERIFY(getChange(1, {2, 0}) > 80);
        QVERIFY(getChange(2, {1, 1}) < 4);
    }

    void theScenarioPanelsTruncateNothing_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        QTest::newRow("de") << QSize(1100, 640) << "de";
    }
    void theScenarioPanelsTruncateNothing() {
        QFETCH(const QSize, size);
        QFETCH(const QString, language);
        EditorDriver& ui = driver();
        EditorPanels& panels = ui.editor.panels();
        ui.window.resize(size);
        QTRY_COMPARE(ui.window.QQuickWindow::contentItem()->size(), QSizeF(size));
        panels.actions()->find("window.language." + language)->trigger();
        ui.load(createGatehouseLevel());
        QStringList truncated;
        const auto inspect = [&](const QString& scene) {
            const QImage image = ui.picture();
            collectTruncatedTexts(*ui.window.QQuickWindow::contentItem(), truncated);
            if (const QString directory = qEnvironmentVariable("ESCARP_LOOKS"); !directory.isEmpty()) {
                QVERIFY(image.save(QDir(directory).filePath(scene + '-' + language + ".png")));
            }
        };
        ScenarioPanel& scenario = *panels.scenario();
        scenario.setOpen(true);
        ui.workspace.preview.scenario().setTurn(3);
        ui.workspace.preview.scenario().toggleObject({"gate"});
        for (const char* const section : {"conditions", "events"}) {
            const std::vector<ScenarioRow> rows = scenario.rows()->items();
            const auto heading = std::ranges::find(rows, section, &ScenarioRow::key);
            for (int kind = 0; kind < heading->additions.size(); ++kind) {
                scenario.addEntry(static_cast<int>(heading - rows.begin()), kind);
                if (scenario.isEvent()) {
                    scenario.form()->choose("event.addAction", kind % 4);
                }
                inspect(section + QString::number(kind));
            }
        }
        ui.workspace.documents.active().select(Selection::of<Unit>({"boss"}));
        inspect("unit");
        for (const char* const section : {"stats", "inventory", "arrival"}) {
            panels.properties()->form()->setSectionOpen(section, true);
        }
        inspect("unit-unfolded");
        ui.key("Ctrl+R");
        inspect("rules");
        panels.actions()->find("window.language.en")->trigger();
        truncated.removeDuplicates();
        QCOMPARE(truncated.join(" | "), "");
    }

    void longNamesAreShownInFull() {
        Level level = createGatehouseLevel();
        level.rules.terrains.front().name = "Flooded flagstone courtyard";
        level.rules.movementTypes.front().name = "Heavily armoured foot";
        level.units.at({"hero"}).name = "Alys, Warden of the Marches";
        EditorDriver& ui = driver();
        ui.load(level);
        ui.key("P");
        ui.click(ui.at(Place{3, 2}));
        ui.hover(ui.at(Place{7, 2}));
        QCOMPARE(listTruncatedTexts("range0"), "");
        QCOMPARE(listTruncatedTexts("shelf0.grass"), "");
        ui.key("Ctrl+R");
        QCOMPARE(listTruncatedTexts("costSheet"), "");
        ui.click("cell.2.1");
        QCOMPARE(ui.editor.panels().rules()->sheet()->current(), QPoint(2, 1));
    }
};

ESCARP_TEST(ReadabilityTest)

} // namespace escarp::test

#include "readability_test.moc"
