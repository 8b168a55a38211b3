#include "app/documents/document_manager.h"
#include "app/panels/forms/definition_fields.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/forms.h"
#include "app/panels/forms/member_fields.h"
#include "app/panels/forms/property_fields.h"
#include "app/panels/forms/rule_changes.h"
#include "app/tools/tool_manager.h"
#include "core/edit/rule_edits.h"

namespace escarp {

Form::Fields terrainFields(DocumentManager& documents, ToolManager& tools) {
    const Rules& rules = documents.level().rules;
    const Terrain* const terrain = findById(rules.terrains, tools.brush().terrain);
    if (terrain == nullptr) {
        return {note(Form::tr("There is no terrain yet. Add one in the palette."))};
    }
    const auto change = [&documents, id = terrain->id](const UndoLabel& label,
                                                       const std::function<Result<void>(Terrain&)>& changeTerrain) {
        changeRules(documents, label, [&](Rules& changed) { return changeTerrain(*findById(changed.terrains, id)); });
    };

    const auto members = [&](const UndoLabel& label) {
        return MemberFields<Terrain>(documents, label,
                                     [id = terrain->id](auto& all) -> auto& { return *findById(all.terrains, id); });
    };
    Form::Fields fields{
        heading(toQString(terrain->name)),
        {.kind = Form::Entry,
         .key = "name",
         .label = Form::tr("Name"),
         .tip = Form::tr("Its id in files stays “%1”").arg(toQString(terrain->id.text)),
         .text = toQString(terrain->name),
         .enter =
             [change](const QString& text) {
                 change(UndoLabel("Rename terrain"), [&](Terrain& changed) {
                     return readName(text).transform([&](const std::string& name) { changed.name = name; });
                 });
             }},
        {.kind = Form::Swatch,
         .key = "colour",
         .label = Form::tr("Colour"),
         .text = colourText(terrain->colour),
         .enter =
             [change](const QString& text) {
                 change(UndoLabel("Recolour terrain"), [&](Terrain& changed) {
                     return readColour(text).transform([&](Colour colour) { changed.colour = colour; });
                 });
             }},
        {.kind = Form::Choice,
         .key = "look",
         .label = Form::tr("Look"),
         .tip = Form::tr("Only how the editor draws it"),
         .choices = {Form::tr("Plain"), Form::tr("Water"), Form::tr("Woods"), Form::tr("Village")},
         .choice = static_cast<int>(terrain->look),
         .choose =
             [change](int choice) {
                 change(UndoLabel("Set terrain look"), [&](Terrain& changed) {
                     changed.look = static_cast<TerrainLook>(choice);
                     return Result<void>{};
                 });
             }},
        members(UndoLabel("Set terrain buildable"))
            .toggle({Form::Toggle, "buildable", Form::tr("Buildable"),
                     Form::tr("Towers may stand on it. The Buildable tool marks single tiles")},
                    &Terrain::buildable),
        members(UndoLabel("Set terrain objective"))
            .toggle({Form::Toggle, "objective", Form::tr("Objective"),
                     Form::tr("Analysis treats each tile as an objective that all teams contest")},
                    &Terrain::objective),
        heading(Form::tr("Cost and passability")),
    };
    fields.insert_range(
        std::ranges::find(fields, "colour", &Form::Field::key),
        createDefinitionIdFields(documents, RuleKind::Terrain, terrain->id.text,
                                 [&tools](const std::string& id) { tools.setBrush(&Brush::terrain, TerrainId{id}); }));
    addTraversalFields(
        fields, "cost", rules,
        {{terrain->traversal, [terrain](const MovementTypeId& type) { return terrain->traversalRule(type); }}},
        [change](const TableChange& changeTable) {
            change(UndoLabel("Set terrain cost"), [&](Terrain& changed) { return changeTable(changed.traversal); });
        });
    fields.push_back(
        note(Form::tr("Paid on entering a tile. A movement type follows Everyone until it has a value of its own.")));
    if ((rules.corners == Corners::Solid && !documents.level().grid().isHex()) ||
        std::ranges::contains(rules.unitTypes, LeapStyle::Horizontal, &UnitType::leapStyle)) {
        fields.push_back(
            members(UndoLabel("Edit terrain"))
                .toggle({Form::Toggle, "blocksCorners", Form::tr("Blocks corners"),
                         Form::tr("Where it is closed, no diagonal step or horizontal leap passes it. Turn it off for "
                                  "lava or water")},
                        &Terrain::blocksCorners));
    }
    fields.push_back(heading(Form::tr("Combat")));
    fields.push_back(members(UndoLabel("Set terrain defence"))
                         .integer({Form::Stepper, "defence", Form::tr("Defence"),
                                   Form::tr("Taken off the damage of each hit on a unit that stands here")},
                                  &Terrain::defence, 0, limits::health));
    addPropertyFields(fields, {.documents = documents, .tools = tools, .isInRules = true}, rules.terrainProperties,
                      {{terrain->properties}}, [change](const PropertiesChange& changeAll) {
                          change(UndoLabel("Edit properties"),
                                 [&](Terrain& changed) { return changeAll(changed.properties); });
                      });
    addDeletion(fields, "delete", Form::tr("Delete, and replace with"), rules.terrains, terrain->id,
                [&documents, &tools, id = terrain->id](const TerrainId& replacement) {
                    editRulesAndTiles(documents, UndoLabel("Delete terrain"),
                                      [=](Transaction& edit) { removeTerrain(edit, id, replacement); });
                    tools.setBrush(&Brush::terrain, replacement);
                });
    return fields;
}

} // namespace escarp
