#pragma once

#include "app/documents/area_edit.h"
#include "core/edit/tile_edits.h"

#include <QSemaphore>

namespace escarp::test {

/// A background edit that sets tile 0,0 to height 7 once `gate` has been released.
inline AreaEdit createGatedEdit(QSemaphore& gate) {
    return {UndoLabel("Gated"), SIZE_MAX, [&gate](Transaction& edit) {
                gate.acquire();
                setHeight(edit, {0, 0}, 7);
                return EditResult{Selection::ofTile({0, 0})};
            }};
}

} // namespace escarp::test
