#include "app/viewport/overlays/wave_view.h"

#include "app/playtest/playtest.h"
#include "app/playtest/wave_play.h"
#include "app/viewport/overlays/flat_marks.h"

#include <QPainter>

namespace escarp {
namespace {

constexpr double towerHeight = 1.05;

/// Types differ in the colour and the number of sides of their roofs.
void addTower(MeshBuilder& builder, BoardPoint foot, std::size_t typeIndex, bool movesNext) {
    constexpr std::array<Colour, 5> roofColours{0x3d7dea, 0x4cc38a, 0xb76be0, 0x30c5d2, 0xe86aa6};
    constexpr std::array roofSides{8, 4, 3};
    builder.pose = {foot};
    builder.lathe({{0.36, 0}, {0.27, 0.16}, {0.23, 0.62}, {0.33, 0.7}, {0.33, 0.8}, {0, 0.8}},
                  movesNext ? 0xffb347 : 0xe6e1d6, 8);
    builder.lathe({{0.28, 0.8}, {0, towerHeight + 0.15}}, roofColours.at(typeIndex % roofColours.size()),
                  roofSides.at(typeIndex % roofSides.size()));
}

Pose creepPose(const WavePlay& play, const playtest::Creep& creep, bool flies) {
    const Level& level = play.level();
    const auto feetAt = [&](Place place) {
        BoardPoint feet = standingPoint(level, creep.route->creep, place);
        const double overHole = topCentre(level, creep.route->steps.front().place).z;
        feet.z = (level.board.at(place).exists() ? feet.z : overHole) + (flies ? 0.6 : 0);
        return feet;
    };
    const BoardPoint from = feetAt(creep.from().place);
    const BoardPoint stride = feetAt(creep.to().place) - from;
    return {from + stride * play.trial().strideOf(creep), std::atan2(stride.y, stride.x),
            0.8 * level.footprintOf(creep.route->creep)};
}

} // namespace

WaveView::WaveView(const CameraRig& rig, const Playtest& playtest) : PlayView(rig), m_playtest(playtest) {
    connect(&playtest, &Playtest::changed, this, &QQuickItem::polish);
    connect(&playtest, &Playtest::frameChanged, this, &QQuickItem::polish);
}

bool WaveView::stage(MeshBuilder& builder) {
    m_range.clear();
    m_beams.clear();
    const WavePlay* const play = m_playtest.wave();
    if (play == nullptr) {
        return false;
    }
    const Level& level = play->level();
    const auto getVisual = [&](const playtest::Creep& creep) {
        UnitVisual visual = UnitVisual::of(level, {.type = creep.route->creep});
        visual.body = 0xe0483e;
        return visual;
    };
    const std::vector<TowerType>& types = level.rules.towerTypes;
    const TowerType* pointedType = findById(types, play->getTowerType());
    const playtest::Tower* const displaced = play->trial().findDisplacedTower(play->getTowerType());
    for (const playtest::Tower& tower : play->trial().score().towers) {
        const TowerType* const type = findById(types, tower.type);
        addTower(builder, topCentre(level, tower.place), type - types.data(), &tower == displaced);
        pointedType = tower.place == play->pointed() ? type : pointedType;
    }
    for (const playtest::Creep& creep : play->trial().creeps()) {
        const UnitVisual visual = getVisual(creep);
        addCombatant(builder, visual, creepPose(*play, creep, visual.style == MoveStyle::Fly),
                     {creep.health, play->trial().getDispatch(creep.stream).wave.health}, 0x7dff9b);
    }
    for (const auto& [seconds, shot] : play->shots()) {
        const Pose target = creepPose(*play, shot.target, getVisual(shot.target).style == MoveStyle::Fly);
        m_beams.push_back({{mark(topCentre(level, shot.tower) + BoardPoint{0, 0, towerHeight}),
                            mark(target.position + BoardPoint{0, 0, 0.4})},
                           1 - (play->trial().score().seconds - seconds) / WavePlay::secondsOfShot,
                           shot.target.health == 0});
    }
    if (const auto& pointed = play->pointed()) {
        m_range = markCircle(topCentre(level, *pointed), pointedType->range);
    }
    return true;
}

void WaveView::drawBelow(QPainter& painter) const {
    painter.setPen(roundPen(Qt::white, 2));
    painter.setBrush(QColor(255, 255, 255, 40));
    painter.drawPolygon(m_range);
    for (const Beam& beam : m_beams) {
        painter.setOpacity(beam.strength);
        painter.setPen(roundPen(0xfff2c0, 3));
        painter.drawLine(beam.line);
        const double burst = (beam.kills ? 20 : 8) * (1.2 - beam.strength);
        painter.drawEllipse(beam.line.p2(), burst, burst);
    }
    painter.setOpacity(1);
}

} // namespace escarp
