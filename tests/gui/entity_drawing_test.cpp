#include "tests/gui/gui_test_case.h"
#include "tests/support/boards.h"

namespace escarp::test {

class EntityDrawingTest : public GuiTestCase {
    Q_OBJECT

    static EntityReference referTo(const char* id) { return EntityReference::to<GameObject>({id}); }

    template <typename Overlay>
    const Overlay& getOverlay() {
        driver().picture();
        const QList<QQuickItem*> overlays = driver().editor.panels().viewport()->overlayLayer()->childItems();
        return *qobject_cast<Overlay*>(
            *std::ranges::find_if(overlays, [](QQuickItem* item) { return qobject_cast<Overlay*>(item) != nullptr; }));
    }

    /// Every shape and placement, and each state on the row behind.
    static Level createGallery(GridShape shape) {
        Level level = flatLevel(11, 8, shape);
        auto& types = level.rules.objectTypes;
        types.push_back(
            {.id = {"fog"}, .name = "Fog", .icon = "cloud", .colour = 0x9fb7e8, .placement = Placement::Area});
        types.push_back(
            {.id = {"patrol"}, .name = "Patrol", .icon = "route", .colour = 0xe88fb0, .placement = Placement::Path});
        types.push_back(
            {.id = {"altar"}, .name = "Altar", .icon = "star", .shape = ObjectShape::Block, .footprint = 2});
        const std::array<std::pair<std::string, std::string>, 5> states{{{"door", "open"},
                                                                         {"breakable-wall", "broken"},
                                                                         {"chest", "open"},
                                                                         {"switch", "on"},
                                                                         {"village", "visited"}}};
        int column = 1;
        for (const auto& [type, key] : states) {
            const Side side = level.grid().sideFacing({0.01, -1});
            level.objects.emplace({type}, {.type = {type}, .places = {{column, 1}}, .side = side});
            level.objects.emplace({type + "-used"},
                                  {.type = {type}, .places = {{column, 3}}, .side = side, .properties = {{key, true}}});
            column += 2;
        }
        for (const int x : {0, 1, 2, 3}) {
            level.board.set({x, 5},
                            {0, level.board.terrainKey({"grass"}), level.board.detailKey({.walls = {{1, Wall{}}}})});
        }
        level.units[{"guard"}] = {{"guard"}, {"walk"}, {"enemy"}, {4, 0}};
        level.objects.emplace({"gate"}, {.type = {"door"},
                                         .placement = Placement::Edge,
                                         .places = {{1, 5}},
                                         .side = 1,
                                         .properties = {{"key", referTo("held")}}});
        level.objects.emplace(
            {"crack"}, {.type = {"breakable-wall"}, .placement = Placement::Edge, .places = {{2, 5}}, .side = 1});
        level.objects.emplace({"lever"},
                              {.type = {"switch"},
                               .places = {{0, 7}},
                               .properties = {{"targets", PropertyList{{referTo("gate"), referTo("door")}}}}});
        level.objects.emplace(
            {"held"},
            {.type = {"key"}, .places = {{4, 0}}, .properties = {{"holder", EntityReference::to<Unit>({"guard"})}}});
        level.objects.emplace({"loose"}, {.type = {"key"}, .places = {{2, 0}}});
        level.objects.emplace(
            {"memo"}, {.type = {"note"},
                       .places = {{5, 5}},
                       .properties = {{"text", "The <b>boss</b> waits here.\nDo not let him reach the gate."}}});
        level.objects.emplace({"fog"},
                              {.type = {"fog"}, .placement = Placement::Area, .places = {{7, 5}, {8, 5}, {7, 6}}});
        level.objects.emplace({"patrol"},
                              {.type = {"patrol"}, .placement = Placement::Path, .places = {{6, 0}, {10, 0}, {10, 3}}});
        level.objects.emplace({"altar"}, {.type = {"altar"}, .places = {{9, 6}}});
        level.objects.emplace({"relic"}, {.type = {"missing"}, .places = {{0, 0}}});
        return level;
    }

    /// The pixels around the model at `place`.
    QImage grabModel(Place place) {
        const QPoint centre = driver().at(topCentre(driver().level(), place) + BoardPoint{0, 0, 0.3});
        return driver().picture().copy(QRect(centre - QPoint(20, 20), QSize(40, 40)));
    }

private slots:
    void aModelShowsItsState() {
        EditorDriver& ui = driver();
        ui.load(createGallery(GridShape::Square));
        ui.key("7");
        for (const char* const type : {"door", "breakable-wall", "chest", "switch", "village"}) {
            GameObject object = ui.level().objects.at({type});
            const QImage unused = grabModel(object.places.front());
            QCOMPARE(grabModel(object.places.front()), unused);
            object.properties = ui.level().objects.at({object.id.text + "-used"}).properties;
            ui.workspace.documents.active().edit(UndoLabel("Edit entities"), [&](Transaction& edit) {
                edit.setEntity(object);
                return Result<void>{};
            });
            QVERIFY2(grabModel(object.places.front()) != unused, type);
        }
    }

    void iconsNotesAndPathsShowFromAbove() {
        EditorDriver& ui = driver();
        for (const GridShape shape : {GridShape::HexFlatOdd, GridShape::Square}) {
            ui.load(createGallery(shape));
            ui.key("3");
            ui.waitForRest();
            const auto& labels = getOverlay<ObjectLabels>();
            QCOMPARE(labels.getBadges().size(), ui.level().objects.size() - 2); // Not the note or the held key.
            QVERIFY(std::ranges::contains(labels.getBadges(), QString("help"), &ObjectLabels::Badge::icon));
            QVERIFY(labels.getNotes().at(0).text.startsWith("The <b>boss</b>"));
            QCOMPARE(labels.getPathLines().at(0).points.size(), 3);
        }
    }

    void notesShowInFullWithoutOverlapping() {
        EditorDriver& ui = driver();
        Level level = presetLevel("classic", 12, 12);
        const std::map<Place, QString> texts{{{5, 5}, QString("Check the archers' range.\n").repeated(9) + "end"},
                                             {{6, 5}, QString(300, 'W')},
                                             {{0, 11}, QString("In the corner. ").repeated(20) + "end"}};
        for (const auto& [place, text] : texts) {
            level.objects.emplace({place.toString()},
                                  {.type = {"note"}, .places = {place}, .properties = {{"text", text.toStdString()}}});
        }
        ui.load(level);
        ui.key("3");
        ui.waitForRest();
        const std::vector<ObjectLabels::Note>& notes = getOverlay<ObjectLabels>().getNotes();
        keep("notes");
        QCOMPARE(notes.size(), texts.size());
        for (const auto& [place, text] : texts) {
            const auto note = std::ranges::find(notes, text, &ObjectLabels::Note::text);
            QVERIFY(note != notes.end());
            QVERIFY(ui.board().boundingRect().contains(note->box));
            QCOMPARE(std::ranges::count_if(notes, [&](const auto& other) { return other.box.intersects(note->box); }),
                     1);
        }
    }

    void arrowsShowTheReferencesOfTheSelection() {
        EditorDriver& ui = driver();
        ui.load(createGallery(GridShape::Square));
        const auto listArrows = [this] {
            QStringList arrows;
            for (const ReferenceArrows::Arrow& arrow : getOverlay<ReferenceArrows>().getArrows()) {
                arrows << std::array{"faint ", "in ", "out "}.at(std::to_underlying(arrow.emphasis)) + arrow.label;
            }
            return arrows.join(", ");
        };
        QCOMPARE(listArrows(), "faint key, faint targets, faint targets");
        ui.key("R");
        ui.click(ui.at(BoardPoint{1, 5.5, 0.6}));
        ui.click("panel.outline");
        QCOMPARE(listArrows(), "faint targets, in targets, out key");
        ui.key("7");
        QCOMPARE(listArrows(), "in targets, out key");
    }
};

ESCARP_TEST(EntityDrawingTest)

} // namespace escarp::test

#include "entity_drawing_test.moc"
