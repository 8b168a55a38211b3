#include "app/panels/actions/action_groups.h"
#include "app/panels/models/model_panel.h"

namespace escarp {

std::vector<ActionSpec> createModelActions(ModelPanel& models) {
    return {
        {"art.addModels", ActionTable::tr("Add Models…"), "add", {}, [&] { models.askAndAdd(); }},
        {.id = "panel.models",
         .text = ActionTable::tr("Models"),
         .icon = "view_in_ar",
         .run = [&] { models.setOpen(!models.isOpen()); },
         .isChecked = [&] { return models.isOpen(); }},
    };
}

} // namespace escarp
