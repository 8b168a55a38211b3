#pragma once

#include "app/storage/linked_save.h"

#include <QStringList>

namespace escarp {

struct LinkedSaveReport {
    QString outcome{}; ///< One line that says which file got which parts of the level.
    QStringList notes{};
};

/// `skipReason` says why the map was not written, if it was not. `reportedCodes` holds the writer's warnings that the
/// designer has seen already, and is updated.
LinkedSaveReport describeLinkedSave(const LinkedSave& saved, const QString& levelName, bool isLevelFileNew,
                                    const QString& skipReason, QStringList& reportedCodes);

} // namespace escarp
