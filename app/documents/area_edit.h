#pragma once

#include "app/documents/selection.h"
#include "core/edit/transaction.h"

#include <QString>

#include "app/localization/undo_label.h"
#include <functional>

namespace escarp {

/// What follows from an `AreaEdit`, besides the change to the level.
struct EditResult {
    std::optional<Selection> selection{};
    QString remark{}; ///< For the designer.
};

/// An edit that may cover the whole board. A large one runs in the background, so `change` owns all that it reads.
struct AreaEdit {
    UndoLabel label;
    std::size_t steps = 0; ///< About how many tiles it sets. See `Transaction::countStep`.
    std::function<Result<EditResult>(Transaction&)> change;
};

} // namespace escarp
