#include "app/panels/actions/action_groups.h"
#include "app/panels/art/art_panel.h"
#include "app/panels/level_import.h"

namespace escarp {

std::vector<ActionSpec> createArtActions(ArtPanel& panel) {
    return {
        {.id = "panel.art",
         .text = ActionTable::tr("Art"),
         .icon = "palette",
         .keys = {"Ctrl+Shift+A"},
         .run = [&panel] { panel.setOpen(!panel.isOpen()); },
         .isChecked = [&panel] { return panel.isOpen(); }},
        {"art.addTileset",
         ActionTable::tr("Add Tileset…"),
         "add_photo_alternate",
         {},
         [&panel] { panel.tilesetImport()->askAndAdd(); }},
    };
}

std::vector<ActionSpec> createImportActions(LevelImport& levelImport) {
    return {{.id = "file.importChoices",
             .text = ActionTable::tr("How the Map Plays…"),
             .icon = "rule",
             .run = [&levelImport] { levelImport.openLinkedMap(); },
             .isEnabled = [&levelImport] { return levelImport.hasLinkedMap(); }}};
}

} // namespace escarp
