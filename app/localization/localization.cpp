#include "app/localization/localization.h"

#include "core/analysis/lanes.h"
#include "core/base/cause.h"

#include <QCoreApplication>

#include <cmath>
#include <numbers>
#include <utility>

namespace escarp {
namespace {

Diagnostic inUserLanguage(Diagnostic diagnostic) {
    QStringList parts = toQString(diagnostic.messageTemplate).split(templatePartEnd);
    for (QString& part : parts) {
        part = coreText(part.toStdString());
    }
    diagnostic.messageTemplate = parts.join(templatePartEnd).toStdString();
    if (Location& place = diagnostic.location; place.file.empty() && place.line > 0) {
        place.file = QCoreApplication::translate("Location", "line %1").arg(std::exchange(place.line, 0)).toStdString();
    }
    if (std::string& field = diagnostic.location.field; field.starts_with("column ")) {
        field =
            QCoreApplication::translate("Location", "column %1").arg(toQString(field).section(' ', 1)).toStdString();
    }
    return diagnostic;
}

template <typename Things>
void translateNames(Things& things) {
    for (auto& thing : things) {
        thing.name = builtInText(thing.name).toStdString();
    }
}

} // namespace

QString coreText(const std::string& text) {
    return QCoreApplication::translate("core", text.c_str());
}

QString builtInText(const std::string& text) {
    return QCoreApplication::translate("built-in", text.c_str());
}

Level withTranslatedNames(Level level) {
    translateNames(level.settings.teams);
    translateNames(level.rules.terrains);
    translateNames(level.rules.movementTypes);
    translateNames(level.rules.unitTypes);
    translateNames(level.rules.combat.weaponKinds);
    if (level.rules.towerTypes.size() > 1) { // A file has no name for its only tower type.
        translateNames(level.rules.towerTypes);
    }
    for (UnitType& type : level.rules.unitTypes) {
        translateNames(type.loadout.items);
    }
    level.regions.modifyEach([&](Region& region) { region.name = builtInText(region.name).toStdString(); });
    level.lanes.modifyEach([&](Lane& lane) { lane.name = builtInText(lane.name).toStdString(); });
    return level;
}

QString messageOf(const Diagnostic& diagnostic) {
    return toQString(inUserLanguage(diagnostic).message());
}

QString textOf(const Diagnostic& diagnostic) {
    return toQString(inUserLanguage(diagnostic).text());
}

QString capitalised(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

QString costText(Cost cost) {
    return toQString(cost.toString(2));
}

QString routeTitle(const Level& level, const LaneRoute& route) {
    const QString creep = nameOf(level.rules.unitTypes, route.creep);
    return route.blockage
               ? QCoreApplication::translate("Lane", "%1: no route").arg(creep)
               : QCoreApplication::translate("Lane", "%1: %2 tiles, %3 s")
                     .arg(creep, QString::number(route.length, 'f', 1), QString::number(route.seconds, 'f', 1));
}

QString compassName(const LevelSettings& settings, Side side) {
    static constexpr std::array names{
        QT_TRANSLATE_NOOP("Compass", "East"),  QT_TRANSLATE_NOOP("Compass", "North-east"),
        QT_TRANSLATE_NOOP("Compass", "North"), QT_TRANSLATE_NOOP("Compass", "North-west"),
        QT_TRANSLATE_NOOP("Compass", "West"),  QT_TRANSLATE_NOOP("Compass", "South-west"),
        QT_TRANSLATE_NOOP("Compass", "South"), QT_TRANSLATE_NOOP("Compass", "South-east")};
    const PlanPoint normal = settings.grid.normal(side);
    const double north = settings.rows == RowDirection::North ? normal.y : -normal.y;
    const long eighth = std::lround(std::atan2(north, normal.x) / (std::numbers::pi / 4));
    return QCoreApplication::translate("Compass", names[(eighth + 8) % 8]);
}

} // namespace escarp
