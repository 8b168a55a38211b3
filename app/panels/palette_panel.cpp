#include "app/panels/palette_panel.h"

#include "app/documents/document_manager.h"
#include "app/localization/rule_text.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/rule_changes.h"
#include "app/preview/range_preview.h"
#include "app/tools/tool_manager.h"
#include "core/art/unit_symbol.h"
#include "core/edit/rule_edits.h"
#include "core/edit/type_edits.h"
#include "core/formats/csv/cost_cells.h"

#include <QJSEngine>

#include <utility>

namespace escarp {

PalettePanel::PalettePanel(DocumentManager& documents, ToolManager& tools, const RangePreview& preview,
                           PropertyPanel& properties)
    : m_documents(documents), m_tools(tools), m_properties(properties) {
    for (ItemListModel& shelf : m_shelves) {
        QJSEngine::setObjectOwnership(&shelf, QJSEngine::CppOwnership); // `entries` would hand it to QML.
    }
    connect(&documents, &DocumentManager::stateChanged, this, &PalettePanel::refresh);
    connect(&tools, &ToolManager::brushChanged, this, &PalettePanel::refresh);
    connect(&preview, &RangePreview::unitsChanged, this, &PalettePanel::refresh);
    refresh();
}

void PalettePanel::choose(Shelf shelf, const QString& key) {
    ToolManager& tools = m_tools;
    switch (shelf) {
    case Terrains:
        tools.chooseTerrain({key.toStdString()});
        m_properties.setPage(PropertyPanel::TerrainPage);
        break;
    case UnitTypes:
        tools.chooseUnitType({key.toStdString()});
        m_properties.setPage(PropertyPanel::UnitTypePage);
        break;
    case Teams:
        tools.setBrush(&Brush::team, {key.toStdString()});
        break;
    case EntityTypes:
        tools.setBrush(&Brush::objectType, {key.toStdString()});
        tools.setTool(ToolId::Entity);
        break;
    }
}

void PalettePanel::add(Shelf shelf, const QString& name) {
    std::string key;
    const auto adding = [&](const auto& addTo) {
        return [&, addTo](auto& owner) {
            return readName(name).transform([&](const std::string& text) { key = addTo(owner, text).text; });
        };
    };
    DocumentManager& documents = m_documents;
    bool added = false;
    switch (shelf) {
    case Terrains:
        added = changeRules(documents, UndoLabel("Add terrain"), adding(&addTerrain));
        break;
    case UnitTypes:
        added =
            changeRules(documents, UndoLabel("Add unit type"), adding([this](Rules& rules, const std::string& text) {
                            return addUnitType(rules, text, m_tools.brush().unitType);
                        }));
        break;
    case Teams:
        added = changeSettings(documents, UndoLabel("Add team"), adding(&addTeam));
        m_properties.setPage(PropertyPanel::LevelPage);
        break;
    case EntityTypes:
        added = changeRules(documents, UndoLabel("Add entity type"),
                            adding([](Rules& rules, const std::string& text) { return addObjectType(rules, text); }));
        break;
    }
    if (added) {
        choose(shelf, toQString(key));
        if (shelf == EntityTypes) {
            editEntityType();
        }
    }
}

void PalettePanel::editEntityType() {
    emit entityTypeEditRequested();
}

void PalettePanel::carry(Shelf shelf, const QString& key) {
    ToolManager& tools = m_tools;
    if (shelf == Terrains) {
        tools.carryTerrain({key.toStdString()});
    } else if (shelf == UnitTypes) {
        tools.carryUnitType({key.toStdString()});
    } else if (shelf == EntityTypes) {
        tools.carryObjectType({key.toStdString()});
    } else {
        choose(shelf, key);
        tools.carryUnitType(UnitTypeId(tools.brush().unitType));
    }
}

void PalettePanel::refresh() {
    const Level& level = m_documents.level();
    const Brush& brush = m_tools.brush();
    const UnitType* const payer = m_tools.findUnitTypeInView();
    std::vector<PaletteItem> rows;
    for (const Terrain& terrain : level.rules.terrains) {
        const TraversalRule traversalRule =
            terrain.traversalRule(payer != nullptr ? payer->movementType : MovementTypeId{});
        rows.push_back({toQString(terrain.id.text), toQString(terrain.name), toQString(passageLabel(traversalRule)),
                        QColor(terrain.colour), QString(), terrain.id == brush.terrain});
    }
    m_shelves[Terrains].setItems(std::exchange(rows, {}));

    const Team* const team = findById(level.settings.teams, brush.team);
    const auto symbols = createUnitSymbols(level.rules);
    for (const UnitType& type : level.rules.unitTypes) {
        rows.push_back({toQString(type.id.text), toQString(type.name), tr("move %1").arg(costText(type.move)),
                        QColor(team != nullptr ? team->colour : Team{}.colour), QString(), type.id == brush.unitType,
                        toQString(symbols.at(type.id).initials)});
    }
    m_shelves[UnitTypes].setItems(std::exchange(rows, {}));

    for (const ObjectType& type : level.rules.objectTypes) {
        rows.push_back({toQString(type.id.text), getDisplayName(type), QString(), QColor(type.colour),
                        toQString(type.icon), type.id == brush.objectType});
    }
    m_shelves[EntityTypes].setItems(std::exchange(rows, {}));

    for (const Team& each : level.settings.teams) {
        rows.push_back({toQString(each.id.text), toQString(each.name), QString(), QColor(each.colour), QString("flag"),
                        each.id == brush.team});
    }
    m_shelves[Teams].setItems(rows);
}

} // namespace escarp
