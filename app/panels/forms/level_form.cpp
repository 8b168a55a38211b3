#include "app/documents/document_manager.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/forms.h"
#include "app/panels/forms/property_fields.h"
#include "app/panels/forms/reference_image_fields.h"
#include "app/panels/forms/rule_changes.h"
#include "app/tools/tool_manager.h"
#include "core/edit/rule_edits.h"
#include "core/edit/scenario_edits.h"

namespace escarp {
namespace {

void addAllianceFields(Form::Fields& fields, DocumentManager& documents, const Team& team) {
    const LevelSettings& current = documents.level().settings;
    for (const Team& other : current.teams) {
        if (other.id == team.id) {
            continue;
        }
        fields.push_back({.kind = Form::Toggle,
                          .key = "teamAlly." + toQString(other.id.text),
                          .label = Form::tr("Allied with %1").arg(toQString(other.name)),
                          .tip = Form::tr("Allies do not fight each other, share keys, and win or lose together"),
                          .choice = current.areAllies(team.id, other.id) ? 1 : 0,
                          .choose = [&documents, id = team.id, otherId = other.id](int isOn) {
                              changeSettings(documents, UndoLabel("Edit alliance"), [&](LevelSettings& settings) {
                                  setAllied(settings.teams, id, otherId, isOn != 0);
                                  return Result<void>{};
                              });
                          }});
    }
}

void addTeamFields(Form::Fields& fields, DocumentManager& documents, const Team& team) {
    const auto change = [&documents, id = team.id](const std::function<Result<void>(Team&)>& changeTeam) {
        changeSettings(documents, UndoLabel("Edit team"),
                       [&](LevelSettings& settings) { return changeTeam(*findById(settings.teams, id)); });
    };
    fields.push_back(heading(Form::tr("Team: %1").arg(toQString(team.name))));
    fields.push_back({.kind = Form::Entry,
                      .key = "teamName",
                      .label = Form::tr("Name"),
                      .text = toQString(team.name),
                      .enter = [change](const QString& text) {
                          change([&](Team& changed) {
                              return readName(text).transform([&](const std::string& name) { changed.name = name; });
                          });
                      }});
    fields.push_back({.kind = Form::Swatch,
                      .key = "teamColour",
                      .label = Form::tr("Colour"),
                      .text = colourText(team.colour),
                      .enter = [change](const QString& text) {
                          change([&](Team& changed) {
                              return readColour(text).transform([&](Colour colour) { changed.colour = colour; });
                          });
                      }});
    addAllianceFields(fields, documents, team);
    addDeletion(fields, "teamDelete", Form::tr("Delete, and move its units to"), documents.level().settings.teams,
                team.id, [&documents, id = team.id](const TeamId& replacement) {
                    documents.active().edit(UndoLabel("Delete team"), [&](Transaction& edit) {
                        removeTeam(edit, id, replacement);
                        return Result<void>{};
                    });
                });
}

} // namespace

Form::Fields levelFields(DocumentManager& documents, ToolManager& tools) {
    const Level& level = documents.level();
    const CellRect bounds = level.board.bounds();
    const auto tiles = static_cast<int>(level.board.tileCount());
    const QString size = level.grid().isHex() ? Form::tr("%1 × %2 hexes, %Ln tiles", nullptr, tiles)
                                              : Form::tr("%1 × %2 squares, %Ln tiles", nullptr, tiles);
    Form::Fields fields{
        heading(Form::tr("Board")),
        note(size.arg(bounds.width()).arg(bounds.height())),
        {.kind = Form::Choice,
         .key = "rows",
         .label = Form::tr("Rows run"),
         .tip = Form::tr("Match your game, so that the board does not look mirrored"),
         .choices = {Form::tr("North (Unity)"), Form::tr("South (Godot, Tiled)")},
         .choice = static_cast<int>(level.settings.rows),
         .choose =
             [&documents](int choice) {
                 changeSettings(documents, UndoLabel("Set row direction"), [&](LevelSettings& settings) {
                     settings.rows = static_cast<RowDirection>(choice);
                     return Result<void>{};
                 });
             }},
        {.kind = Form::Entry,
         .key = "stepHeight",
         .label = Form::tr("Step height"),
         .tip = Form::tr("World units per height step; a tile is 1 across"),
         .text = QString::number(level.settings.stepHeight),
         .enter =
             [&documents](const QString& text) {
                 changeSettings(documents, UndoLabel("Set step height"), [&](LevelSettings& settings) {
                     return readCost(text).transform([&](Cost typed) { settings.stepHeight = typed.toNumber(); });
                 });
             }},
    };
    addPropertyFields(fields, {documents, tools}, level.rules.levelProperties, {{level.settings.properties}},
                      [&documents](const PropertiesChange& change) {
                          changeSettings(documents, UndoLabel("Edit properties"),
                                         [&](LevelSettings& settings) { return change(settings.properties); });
                      });
    fields.append_range(createReferenceImageFields(documents));
    if (const Team* const team = findById(level.settings.teams, tools.brush().team)) {
        addTeamFields(fields, documents, *team);
    }
    return fields;
}

} // namespace escarp
