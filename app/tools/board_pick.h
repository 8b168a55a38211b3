#pragma once

#include "app/tools/entity_picking.h"
#include "app/tools/tool.h"

namespace escarp {

/// A form's request for one click on the board. Exactly one of the two handlers is set.
struct BoardPick {
    QString label{};           ///< Of the field that receives the value.
    EntityPredicate accepts{}; ///< Null: any entity.
    std::function<void(const EntityReference&)> onEntityPicked{};
    std::function<void(Place)> onPositionPicked{};

    bool acceptsEntity(const Entity& entity) const { return onEntityPicked && (!accepts || accepts(entity)); }
    /// Tells the designer what to click.
    QString getPrompt() const;
    /// The entity that a click would pick, or null. A locked entity can be picked, because that does not change it.
    const Entity* findEntity(const ToolContext& toolContext, const Pointer& pointer) const;
    /// `ToolPreview::pointed` is the position that a click would pick, unless the click is invalid.
    ToolPreview createPreview(const ToolContext& toolContext, const Pointer& pointer) const;
};

} // namespace escarp
