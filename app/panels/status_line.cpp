#include "app/panels/status_line.h"

#include "app/documents/document_manager.h"
#include "app/files/file_tasks.h"
#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/preview/range_preview.h"
#include "app/tools/entity_lookup.h"
#include "app/tools/tool_manager.h"
#include "core/model/object_effects.h"

namespace escarp {

StatusLine::StatusLine(DocumentManager& documents, const ToolManager& tools, const RangePreview& preview,
                       FileTasks& fileTasks)
    : m_documents(documents), m_tools(tools), m_preview(preview), m_fileTasks(fileTasks) {
    connect(&documents, &DocumentManager::tabsChanged, this, &StatusLine::titleChanged);
    connect(&documents, &DocumentManager::shownLevelChanged, this, &StatusLine::tileChanged);
    connect(&tools, &ToolManager::toolPreviewChanged, this, &StatusLine::tileChanged);
    connect(&tools, &ToolManager::brushChanged, this, &StatusLine::tileChanged);
    connect(&preview, &RangePreview::unitsChanged, this, &StatusLine::tileChanged);
    connect(&fileTasks, &FileTasks::changed, this, &StatusLine::fileWorkChanged);
    connect(&documents.tasks(), &TaskQueue::changed, this, &StatusLine::workChanged);
}

void StatusLine::retranslate() {
    emit titleChanged();
    emit tileChanged();
}

QString StatusLine::work() const {
    return toSingleLine(m_documents.tasks().label());
}

double StatusLine::workDone() const {
    return m_documents.tasks().progress();
}

QString StatusLine::fileWork() const {
    return toSingleLine(m_fileTasks.label());
}

bool StatusLine::isFileWorkCancellable() const {
    return m_fileTasks.visibleKind().value_or(FileTasks::Kind::Save) != FileTasks::Kind::Save;
}

void StatusLine::cancelFileWork() {
    if (isFileWorkCancellable()) {
        m_fileTasks.cancel(*m_fileTasks.visibleKind());
    }
}

QString StatusLine::title() const {
    if (m_documents.isStartPageShown()) {
        return "Escarp";
    }
    const LevelDocument& document = m_documents.active();
    return tr("%1%2 — Escarp").arg(toSingleLine(document.origin().name), document.isModified() ? "*" : "");
}

QString StatusLine::tile() const {
    const std::optional<Place> place = m_tools.toolPreview().pointed;
    if (!place) {
        return {};
    }
    const Level& level = m_documents.shownLevel();
    const Tile tile = level.board.at(*place);
    QStringList facts{toQString(Place::at(place->cell(), 0).toString())};
    if (place->layer > 0) {
        facts << tr("deck %1").arg(place->layer);
    }
    if (!tile.exists()) {
        return (facts << tr("no tile")).join("  ·  ");
    }

    const TileDetail& detail = level.board.detail(tile);
    facts << (detail.ramp ? tr("height %1 to %2").arg(tile.height).arg(tile.height + detail.ramp->rise)
                          : tr("height %1").arg(tile.height));
    facts << nameOf(level.rules.terrains, level.board.terrainId(tile.terrain));
    if (const UnitType* const type = m_tools.findUnitTypeInView()) {
        const TraversalRule traversalRule = ObjectEffectCache(level).getTraversalRule(*place, type->movementType);
        const QString name = toQString(type->name);
        if (traversalRule.access == Access::Closed) {
            facts << tr("closed to %1").arg(name);
        } else {
            facts << (traversalRule.access == Access::PassOnly ? tr("cost %1 for %2, pass only") : tr("cost %1 for %2"))
                         .arg(costText(traversalRule.cost), name);
        }
    }
    if (!detail.overrides.empty()) {
        facts << tr("overridden");
    }
    if (!detail.properties.empty()) {
        facts << tr("properties: %1").arg(detail.properties.size());
    }
    for (const Entity* const entity : lookUpEntitiesNear(m_preview.shownUnits(), {place->cell(), place->cell()})) {
        const auto& [id, unit] = entity->asEntry<Unit>();
        if (unit.place == *place && level.units.contains(id)) {
            facts << tr("%1 of %2")
                         .arg(unit.name.empty() ? nameOf(level.rules.unitTypes, unit.type) : toQString(unit.name),
                              nameOf(level.settings.teams, unit.team));
        }
    }
    return toSingleLine(facts.join("  ·  "));
}

} // namespace escarp
