#include "app/panels/tool_options.h"

#include "app/documents/document_manager.h"
#include "app/localization/entity_text.h"
#include "app/localization/rule_text.h"
#include "app/panels/forms/fields.h"
#include "app/preview/range_preview.h"
#include "app/storage/stamp_files.h"
#include "app/tools/entity_tool.h"
#include "app/tools/tool_manager.h"

#include <utility>

namespace escarp {

namespace {

/// A choice or a toggle for a setting of the brush whose values count from `first`.
template <typename Value>
Form::Field brushOption(ToolManager& tools, Form::Field field, Value Brush::* setting, QStringList choices = {},
                        int first = 0) {
    field.choices = std::move(choices);
    field.choice = static_cast<int>(tools.brush().*setting) - first;
    field.choose = [&tools, setting, first](int choice) {
        tools.setBrush(setting, static_cast<Value>(choice + first));
    };
    return field;
}

} // namespace

ToolOptions::ToolOptions(DocumentManager& documents, ToolManager& tools, RangePreview& preview)
    : m_documents(documents), m_tools(tools), m_preview(preview) {
    connect(&tools, &ToolManager::toolChanged, this, &ToolOptions::refresh);
    connect(&tools, &ToolManager::brushChanged, this, &ToolOptions::refresh);
    connect(&documents, &DocumentManager::stateChanged, this, &ToolOptions::refresh);
    connect(&preview, &RangePreview::unitsChanged, this, &ToolOptions::refresh);
    refresh();
}

void ToolOptions::refresh() {
    ToolManager& tools = m_tools;
    const ToolSpec spec = toolSpec(tools.tool());
    Form::Fields fields;
    if (spec.uses.size) {
        fields.push_back(numberOption("size", tr("Size"), tools.brush().size,
                                      [&tools](int size) { tools.setBrush(&Brush::size, size); }));
    }
    if (spec.uses.operationChoice) {
        fields.push_back(brushOption(tools, {Form::Choice, "ink", tr("Does")}, &Brush::brushOperation,
                                     {tools.brush().art.isActive ? tr("Paint art") : tr("Paint terrain"),
                                      tr("Set height"), tr("Raise"), tr("Lower"), tr("Add tiles"), tr("Erase"),
                                      tr("Place props"), tr("Mark region"), tr("Mark buildable")}));
    }
    addBrushOperationFields(fields);
    if (spec.uses.hollow) {
        fields.push_back(brushOption(tools, {Form::Toggle, "hollow", tr("Hollow")}, &Brush::hollow));
    }
    if (spec.uses.link) {
        fields.push_back(brushOption(tools, {Form::Choice, "linkKind", tr("Kind")}, &Brush::link,
                                     {tr("Ladder"), tr("Drop"), tr("Portal")}));
    }
    if (spec.id == ToolId::Wall) {
        Form::Field field = numberOption("wallHeight", tr("Height"), tools.brush().wallHeight,
                                         [&tools](int height) { tools.setBrush(&Brush::wallHeight, height); });
        field.tip =
            tr("In height steps. At 0, a wall under a deck reaches the deck, and others have the default height");
        fields.push_back(std::move(field));
    }
    if (spec.id == ToolId::Entity) {
        fields.push_back(entryChoice(
            {Form::Choice, "entityType", tr("Type")}, translateBuiltinNames(m_documents.level().rules.objectTypes),
            tools.brush().objectType, [&tools](const ObjectTypeId& id) { tools.setBrush(&Brush::objectType, id); }));
    }
    if (spec.uses.stamp) {
        addStampFields(fields);
    }
    if (spec.id == ToolId::Preview) {
        addPreviewFields(fields);
    }
    m_form.setFields(std::exchange(fields, {}));

    addLayerField(fields);
    addSymmetryField(fields);
    m_boardForm.setFields(std::move(fields));
    m_toolName = spec.name;
    m_hint = spec.id == ToolId::Entity ? getEntityToolHint(m_documents.level(), tools.brush()) : spec.hint;
    if (tools.brush().editsArt(spec.getOperationKind(tools.brush()))) {
        m_toolName = spec.id == ToolId::Terrain ? tr("Paint art") : spec.name;
        m_hint =
            spec.getOperationKind(tools.brush()) == BrushOperationKind::Erase
                ? tr("Erases tiles from the art layer, and leaves the board as it is.")
                : tr("Paints the art layer. X and Y flip the tiles, Z turns them, Ctrl erases, right click picks.");
    }
    emit changed();
}

void ToolOptions::addBrushOperationFields(Form::Fields& fields) {
    ToolManager& tools = m_tools;
    const Brush& brush = tools.brush();
    const std::optional<BrushOperationKind> brushOperation = toolSpec(tools.tool()).getOperationKind(brush);
    if (brushOperation == BrushOperationKind::SetHeight || brushOperation == BrushOperationKind::AddTile) {
        fields.push_back(numberOption("brushHeight", tr("Height"), brush.height,
                                      [&tools](int height) { tools.setBrush(&Brush::height, height); }));
    } else if (brushOperation == BrushOperationKind::Prop) {
        fields.push_back(entryChoice({Form::Choice, "propKind", tr("Prop")},
                                     translateBuiltinNames(m_documents.level().rules.propTypes), brush.prop,
                                     [&tools](const PropTypeId& id) { tools.setBrush(&Brush::prop, id); }));
    } else if (brushOperation == BrushOperationKind::Region) {
        Form::Field field =
            brushOption(tools,
                        {Form::Choice, "region", tr("Region"),
                         tr("A new deployment zone belongs to the team chosen in the palette")},
                        &Brush::regionKind, {tr("New area"), tr("New deployment"), tr("New objective")});
        std::vector<RegionId> regions(field.choices.size());
        for (const auto& [id, region] : m_documents.level().regions) {
            field.choice = id == brush.region ? static_cast<int>(regions.size()) : field.choice;
            field.choices << getEntityTitle(m_documents.level(), *m_documents.level().regions.findEntity(id.text));
            regions.push_back(id);
        }
        field.choose = [&tools, regions, chooseKind = field.choose](int choice) {
            tools.setBrush(&Brush::region, regions[choice]);
            if (regions[choice].empty()) {
                chooseKind(choice);
            }
        };
        fields.push_back(std::move(field));
    }
}

void ToolOptions::addStampFields(Form::Fields& fields) {
    ToolManager& tools = m_tools;
    const std::shared_ptr<const Stamp> stamp = tools.brush().stamp;
    const QStringList names = stampNames();
    const QString current = stamp ? toQString(stamp->name) : QString();
    fields.push_back({.kind = Form::Choice,
                      .key = "stamp",
                      .label = tr("Stamp"),
                      .tip = tr("To make one, select tiles and name it at the end of the Selection page"),
                      .placeholder = stamp ? tr("Pasted piece") : tr("None"),
                      .choices = names,
                      .choice = static_cast<int>(names.indexOf(current)),
                      .choose = [this, names](int choice) {
                          if (auto clip = openStamp(names[choice])) {
                              m_tools.takeStamp(Stamp(std::move(*clip), names[choice].toStdString()));
                          } else {
                              m_documents.reportError(textOf(clip.error()));
                          }
                      }});
    fields.push_back(
        brushOption(tools, {Form::Toggle, "followsGround", tr("Follow ground")}, &Brush::stampFollowsGround));
    if (names.contains(current)) {
        fields.push_back({.kind = Form::Command,
                          .key = "removeStamp",
                          .label = tr("Delete"),
                          .choices = {tr("Delete “%1”").arg(current)},
                          .choose = [this, current](int) {
                              removeStamp(current);
                              refresh();
                          }});
    }
}

void ToolOptions::addSymmetryField(Form::Fields& fields) {
    ToolManager& tools = m_tools;
    // The one in use stays on offer, about its own middle, even when the board has outgrown it.
    std::vector<Symmetry> offered{{}};
    offered.append_range(tools.symmetries());
    const Symmetry& current = tools.brush().symmetry;
    const auto same = std::ranges::find(offered, current.kind, &Symmetry::kind);
    const auto choice = static_cast<int>(same - offered.begin());
    if (same == offered.end()) {
        offered.push_back(current);
    }
    Form::Field field{.kind = Form::Choice,
                      .key = "symmetry",
                      .label = tr("Symmetry"),
                      .tip = tr("Repeats your edits. Only symmetries that are exact for this board are offered"),
                      .choice = choice,
                      .marked = current.kind != SymmetryKind::None,
                      .choose = [&tools, offered](int chosen) { tools.setBrush(&Brush::symmetry, offered[chosen]); }};
    const std::array names{tr("Off"),       tr("Mirror east-west"), tr("Mirror north-south"),
                           tr("Half turn"), tr("Quarter turns"),    tr("Sixth turns")};
    for (const Symmetry& symmetry : offered) {
        field.choices << names[static_cast<std::size_t>(symmetry.kind)];
    }
    fields.push_back(std::move(field));
}

void ToolOptions::addPreviewFields(Form::Fields& fields) {
    RangePreview& preview = m_preview;
    fields.push_back(numberOption("turns", tr("Turns"), preview.options().turns, [this, &preview](int turns) {
        constexpr int maxTurns = 9;
        preview.setOptions({preview.options().bands, std::clamp(turns, 1, maxTurns)});
        refresh();
    }));
    if (preview.lead() != nullptr) {
        std::vector<UnitType> types{{.name = tr("None").toStdString()}};
        types.append_range(m_documents.level().rules.unitTypes);
        fields.push_back(
            entryChoice({Form::Choice, "rival", tr("Compare with")}, types,
                        preview.comparisonUnit() != nullptr ? preview.comparisonUnit()->unit.type : UnitTypeId{},
                        [&preview](const UnitTypeId& type) { preview.compareWith(type); }));
    }
}

void ToolOptions::addLayerField(Form::Fields& fields) {
    ToolManager& tools = m_tools;
    const std::optional<int> active = tools.brush().activeLayer;
    const int used = m_documents.level().board.layerCount();
    if (used <= 1 && !active && tools.tool() != ToolId::Deck) {
        return;
    }
    Form::Field field{.kind = Form::Choice,
                      .key = "layer",
                      .label = tr("Layer"),
                      .tip = tr("Decks above the active layer turn see-through, so that you can work under them"),
                      .choices = {tr("All"), tr("Ground")},
                      .choice = active.value_or(-1) + 1};
    for (int layer = 1; layer <= std::min(std::max(used, active.value_or(1)), limits::layers - 1); ++layer) {
        field.choices << tr("Deck %1").arg(layer);
    }
    field.choose = [&tools](int choice) {
        tools.setBrush(&Brush::activeLayer, choice == 0 ? std::nullopt : std::optional(choice - 1));
    };
    fields.push_back(std::move(field));
}

} // namespace escarp
