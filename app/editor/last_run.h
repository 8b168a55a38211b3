#pragma once

#include "app/preview/view_options.h"

#include <QSize>

namespace escarp {

/// What was open when the editor was last closed.
struct LastRun {
    struct File {
        QString path{};
        std::optional<Viewpoint> viewpoint{};
    };

    std::vector<File> files{};
    QString front{};     ///< The path of one of `files`, or empty.
    bool noTabs = false; ///< The designer had closed every level.
    QSize windowSize{};  ///< When not maximised. Invalid on a first run.
    bool maximised = false;
    bool rulesOpen = false;

    static LastRun read();
    void store() const;
};

} // namespace escarp
