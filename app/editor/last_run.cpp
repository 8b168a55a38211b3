#include "app/editor/last_run.h"

#include <QSettings>

#include <cmath>

namespace escarp {
namespace {

QStringList wordsOf(const Viewpoint& view) {
    QStringList words{QString::number(static_cast<int>(view.projection)), QString::number(view.framed ? 1 : 0)};
    for (const float number : {view.target.x(), view.target.y(), view.target.z(), view.yaw, view.pitch, view.span}) {
        words << QString::number(number, 'g', std::numeric_limits<float>::max_digits10);
    }
    return words;
}

std::optional<Viewpoint> viewpointOf(const QStringList& words) {
    const auto number = [&](int index) { return words.value(index).toFloat(); };
    const Viewpoint view{.projection = static_cast<Projection>(
                             std::clamp(words.value(0).toInt(), 0, static_cast<int>(Projection::Native))),
                         .target = {number(2), number(3), number(4)},
                         .yaw = number(5),
                         .pitch = number(6),
                         .span = number(7),
                         .framed = words.value(1) == "1"};
    const bool sound = view.span > 0 && std::isfinite(view.target.length() + view.yaw + view.pitch + view.span);
    return sound ? std::optional(view) : std::nullopt;
}

} // namespace

LastRun LastRun::read() {
    QSettings settings;
    settings.beginGroup("lastRun");
    LastRun run{.front = settings.value("front").toString(),
                .noTabs = settings.value("noTabs").toBool(),
                .windowSize = settings.value("windowSize").toSize(),
                .maximised = settings.value("maximised").toBool(),
                .rulesOpen = settings.value("rulesOpen").toBool()};
    const int count = settings.beginReadArray("files");
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        run.files.push_back({settings.value("path").toString(), viewpointOf(settings.value("camera").toStringList())});
    }
    return run;
}

void LastRun::store() const {
    QSettings settings;
    settings.remove("lastRun");
    settings.beginGroup("lastRun");
    settings.setValue("front", front);
    settings.setValue("noTabs", noTabs);
    settings.setValue("windowSize", windowSize);
    settings.setValue("maximised", maximised);
    settings.setValue("rulesOpen", rulesOpen);
    settings.beginWriteArray("files");
    for (int index = 0; const File& file : files) {
        settings.setArrayIndex(index++);
        settings.setValue("path", file.path);
        settings.setValue("camera", file.viewpoint ? wordsOf(*file.viewpoint) : QStringList());
    }
    settings.endArray();
}

} // namespace escarp
