#include "app/viewport/overlays/skirmish_view.h"

#include "app/localization/localization.h"
#include "app/playtest/playtest.h"
#include "app/playtest/skirmish_play.h"
#include "app/preview/view_options.h"
#include "app/tools/object_pose.h"
#include "app/viewport/overlays/flat_marks.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <utility>

namespace escarp {
namespace {

constexpr double swingSeconds = 0.2; ///< Until a blow lands, and again until its striker is back.
constexpr double floatingTextSeconds = 0.6;

double headingFrom(BoardPoint from, BoardPoint to) {
    return std::atan2(to.y - from.y, to.x - from.x);
}

} // namespace

SkirmishView::SkirmishView(const CameraRig& rig, const Playtest& playtest, ViewOptions& view)
    : PlayView(rig), m_playtest(playtest), m_view(view) {
    connect(&playtest, &Playtest::changed, this, &SkirmishView::followPlay);
    connect(&playtest, &Playtest::frameChanged, this, &QQuickItem::polish);
    m_clock.setStartValue(0.0);
    connect(&m_clock, &QVariantAnimation::valueChanged, this, &QQuickItem::polish);
    connect(&m_clock, &QVariantAnimation::finished, this, [this] {
        if (play() != nullptr && play()->show() != nullptr) {
            play()->endShow();
        }
    });
}

SkirmishPlay* SkirmishView::play() const {
    return m_playtest.skirmish();
}

void SkirmishView::followPlay() {
    polish();
    const SkirmishPlay::Moment* const show = play() != nullptr ? play()->show() : nullptr;
    if (show == nullptr) {
        m_clock.stop();
        return;
    }
    if (m_clock.state() == QAbstractAnimation::Running) {
        return;
    }
    const playtest::ActionResult& actionResult = show->actionResult;
    m_pathAnimation.reset();
    if (!actionResult.route.steps.empty()) {
        m_pathAnimation.emplace(play()->getCurrentLevel(), actorOf(play()->battle(), actionResult.plan.unit).visual,
                                actionResult.route);
    }
    m_pathSeconds = m_pathAnimation ? std::min(m_pathAnimation->seconds(), PathAnimation::longestSeconds) : 0;
    const double seconds =
        m_pathSeconds + static_cast<double>(actionResult.blows.size()) * 2 * swingSeconds +
        (actionResult.plan.item != playtest::invalidIndex || !actionResult.plan.object.empty() ? floatingTextSeconds
                                                                                               : 0);
    m_clock.setEndValue(seconds);
    m_clock.setDuration(std::max(static_cast<int>(seconds * 1000 / play()->speed()), 1));
    m_clock.start();
    m_view.requestReveal({actionResult.plan.to});
}

SkirmishView::Actor SkirmishView::actorOf(const playtest::Battle& battle, int unit) const {
    const playtest::CombatantSpec& spec = play()->roster().specs[unit];
    const playtest::CombatantState& combatant = battle.combatants[unit];
    UnitVisual visual = UnitVisual::of(play()->getCurrentLevel(), *spec.unit);
    visual.place = combatant.place;
    visual.facing = combatant.facing;
    if (!battle.over && spec.team == battle.team && combatant.stage == playtest::Stage::Done) {
        visual.body = blend(visual.body, 0x6a6e76, 0.7F);
        visual.crest = blend(visual.crest, 0x6a6e76, 0.7F);
    }
    Pose pose = visual.pose(play()->getCurrentLevel());
    pose.scale *= combatant.isOnBoard() ? 1 : 0;
    return {visual, pose, {combatant.health, spec.type->loadout.health}};
}

void SkirmishView::addFloatingText(BoardPoint base, const QString& text, QColor colour, double age) {
    if (age >= 0) {
        colour.setAlphaF(static_cast<float>(std::clamp(3 * (1.3 - age / floatingTextSeconds), 0.0, 1.0)));
        const QPointF head = mark(base + BoardPoint{0, 0, 1.2});
        m_floatingTexts.push_back(
            {head - QPointF(0, 12 + 22 * std::min(age / floatingTextSeconds, 1.3)), text, colour});
    }
}

void SkirmishView::addRing(const Actor& actor, QColor colour) {
    m_rings.push_back({markCircle(actor.pose.position, 0.45 * actor.pose.scale), colour});
}

BoardPoint SkirmishView::getObjectBase(const ObjectId& object) const {
    const Level& level = play()->getCurrentLevel();
    return getStandingPose(level, level.objects.at(object)).base;
}

void SkirmishView::addNameTag(int unit, const Actor& actor) {
    constexpr double minPixelsPerTile = 18;
    const playtest::CombatantSpec& spec = play()->roster().specs[unit];
    const bool holdsObject = play()->battle().scenario && !play()->findInventory(unit).empty();
    if ((spec.unit->name.empty() && !holdsObject) ||
        cameraRig().camera().pixelsPerUnit(cameraRig().space().toScene(actor.pose.position)) < minPixelsPerTile) {
        return;
    }
    QStringList parts;
    if (!spec.unit->name.empty()) {
        parts << toQString(spec.unit->name);
    }
    for (const ObjectId& object : holdsObject ? play()->findInventory(unit) : std::vector<ObjectId>()) {
        const Level& level = play()->getCurrentLevel();
        parts << nameOf(level.rules.objectTypes, level.objects.at(object).type);
    }
    parts.removeDuplicates();
    const QString text = QFontMetricsF(tagFont()).elidedText(parts.join(" · "), Qt::ElideRight, 112);
    const QRectF box = tagBox(text);
    m_nameTags.push_back({box.translated(mark(actor.pose.position) + QPointF(-box.width() / 2, 5)), text,
                          holdsObject ? QColor(0xf2c744) : QColor(play()->roster().teams[spec.team].colour)});
}

void SkirmishView::applyAnimation(std::vector<Actor>& actors, double seconds) {
    const playtest::ActionResult& actionResult = play()->show()->actionResult;
    Actor& activeActor = actors[actionResult.plan.unit];
    if (m_pathAnimation) {
        activeActor.pose = m_pathAnimation->poseAt(m_pathSeconds > 0 ? std::min(seconds / m_pathSeconds, 1.0) : 1);
    }
    seconds -= m_pathSeconds;
    if (actionResult.healed > 0 && seconds >= 0) {
        activeActor.health.left += actionResult.healed;
        addFloatingText(activeActor.pose.position, tr("+%1").arg(actionResult.healed), 0x7dff9b, seconds);
    }
    if (!actionResult.plan.object.empty() && seconds >= 0) {
        const BoardPoint base = getObjectBase(actionResult.plan.object);
        const double swing = std::max(1 - std::abs(seconds / swingSeconds - 1), 0.0);
        const BoardPoint span = base - activeActor.pose.position;
        if (const double distance = std::hypot(span.x, span.y); distance > 0.1) {
            activeActor.pose.heading = headingFrom(activeActor.pose.position, base);
            activeActor.pose.position = activeActor.pose.position + span * (0.25 * swing / distance);
        }
        if (actionResult.objectDamage > 0) {
            addFloatingText(base, tr("−%1").arg(actionResult.objectDamage), 0xffd34d, seconds - swingSeconds);
        }
    }
    for (const playtest::Blow& blow : actionResult.blows) {
        if (seconds < 0) {
            return;
        }
        Actor& striker = actors[blow.striker];
        Actor& target = actors[blow.target];
        const BoardPoint span = target.pose.position - striker.pose.position;
        const double distance = std::max(std::hypot(span.x, span.y), 0.5);
        const double swing = std::max(1 - std::abs(seconds / swingSeconds - 1), 0.0);
        const bool shoots = distance > 0.75 * (striker.pose.scale + target.pose.scale);
        if (shoots && seconds < swingSeconds) {
            const BoardPoint start = striker.pose.position + BoardPoint{0, 0, 0.55};
            m_missile = {mark(start + span * std::max(swing - 0.5 / distance, 0.0)), mark(start + span * swing)};
        }
        striker.pose.heading = headingFrom(striker.pose.position, target.pose.position);
        striker.pose.position = striker.pose.position + span * ((shoots ? -0.1 : 0.45) * swing / distance);

        const double age = seconds - swingSeconds;
        addFloatingText(target.pose.position, blow.hit ? tr("−%1").arg(blow.damage) : tr("Miss"),
                        blow.hit ? 0xffd34d : 0xe8eaee, age);
        if (age >= 0 && blow.hit) {
            target.health.left -= blow.damage;
            target.visual.body = blend(target.visual.body, 0xffffff, static_cast<float>(swing));
            target.pose.scale *= target.health.left > 0 ? 1 : std::max(1 - age / floatingTextSeconds, 0.0);
        }
        seconds -= 2 * swingSeconds;
    }
}

bool SkirmishView::stage(MeshBuilder& builder) {
    m_path.clear();
    m_rings.clear();
    m_missile.reset();
    m_floatingTexts.clear();
    m_nameTags.clear();
    if (play() == nullptr) {
        return false;
    }
    enableBadges(play()->getCurrentLevel().rules);
    const playtest::Roster& roster = play()->roster();
    std::vector<Actor> actors;
    actors.reserve(roster.specs.size());
    for (int unit = 0; unit < std::ssize(roster.specs); ++unit) {
        actors.push_back(actorOf(play()->battle(), unit));
    }
    if (play()->show() != nullptr) {
        applyAnimation(actors, m_clock.currentValue().toDouble());
    } else if (play()->selected() != playtest::invalidIndex) {
        addRing(actors[play()->selected()], Qt::white);
        for (const int target : play()->targets()) {
            addRing(actors[target], mark_colours::rejection);
        }
        for (const ObjectId& object : play()->getUsableObjects()) {
            m_rings.push_back({markCircle(getObjectBase(object), 0.45), QColor(0xf2c744)});
        }
    }
    if (const auto& way = play()->way()) {
        m_path = mark(lineAlong(play()->getCurrentLevel(), actors[play()->selected()].visual.type, *way));
    }
    if (const auto& aim = play()->aim()) {
        const playtest::Forecast& forecast = aim->forecast;
        actors[aim->target].health.atStake = forecast.strike.damage + (forecast.pincer ? forecast.pincer->damage : 0);
        actors[play()->selected()].health.atStake =
            forecast.counter && playtest::getSurvivalChance(forecast, actors[aim->target].health.left) > 0
                ? forecast.counter->damage
                : 0;
        if (const QPointF point = mark(actors[aim->target].pose.position); std::exchange(m_aimPoint, point) != point) {
            emit aimMoved();
        }
    }
    for (std::size_t unit = 0; unit < actors.size(); ++unit) {
        if (const Actor& actor = actors[unit]; actor.pose.scale > 0) {
            addCombatant(builder, actor.visual, actor.pose, actor.health,
                         blend(roster.teams[roster.specs[unit].team].colour, 0xffffff, 0.2F));
            addNameTag(static_cast<int>(unit), actor);
        }
    }
    return true;
}

void SkirmishView::drawBelow(QPainter& painter) const {
    for (const Ring& ring : m_rings) {
        drawOutlinedLine(painter, ring.points, ring.colour, 2, false);
    }
    drawArrow(painter, m_path, Qt::white, 3.5, false);
}

void SkirmishView::drawAbove(QPainter& painter) const {
    for (const NameTag& tag : m_nameTags) {
        drawTag(painter, tag.box, tag.text, tag.colour);
    }
    if (m_missile) {
        drawOutlinedLine(painter, {m_missile->p1(), m_missile->p2()}, 0xfff2c0, 3, false);
    }
    QFont font = tagFont();
    font.setPixelSize(20);
    font.setBold(true);
    for (const FloatingText& floatingText : m_floatingTexts) {
        QPainterPath glyphs;
        glyphs.addText(floatingText.at - QPointF(QFontMetricsF(font).horizontalAdvance(floatingText.text) / 2, 0), font,
                       floatingText.text);
        painter.setOpacity(floatingText.colour.alphaF());
        painter.strokePath(glyphs, roundPen(markOutlineColour, 4));
        painter.fillPath(glyphs, floatingText.colour);
    }
}

} // namespace escarp
