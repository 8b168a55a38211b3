#include "app/panels/property_panel.h"

#include "app/documents/document_manager.h"
#include "app/panels/art/art_forms.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/forms.h"
#include "app/panels/forms/rule_changes.h"
#include "app/preview/lane_watch.h"
#include "app/preview/range_preview.h"
#include "app/tools/tool_manager.h"

#include <utility>

namespace escarp {

PropertyPanel::PropertyPanel(DocumentManager& documents, ToolManager& tools, RangePreview& preview,
                             const LaneWatch& lanes)
    : m_documents(documents), m_tools(tools), m_preview(preview), m_lanes(lanes) {
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &PropertyPanel::refresh);
    connect(&tools, &ToolManager::brushChanged, this, [this] {
        if (m_page != SelectionPage) {
            refresh();
        }
    });
    const auto hasManyTiles = [&documents] { return documents.selection().tiles.size() > 4096; };
    connect(&documents, &DocumentManager::levelChanged, this, [this, hasManyTiles](const ChangeSet& changes) {
        // Under a stroke, only a few selected tiles are worth going over for every pointer event.
        if (changes.rules || changes.art || changes.affectsSettings() ||
            (m_page == SelectionPage && !changes.isArtOnly() && !hasManyTiles())) {
            refreshSoon();
        }
    });
    connect(&documents, &DocumentManager::stateChanged, this,
            [this, hasManyTiles] { hasManyTiles() ? refreshSoon() : refresh(); });
    connect(&documents, &DocumentManager::selectionChanged, this, [this] {
        // Picking a unit in the preview selects it too, but there the designer is tuning terrain or unit types.
        const bool inPassing = m_tools.tool() == ToolId::Preview && m_page != SelectionPage;
        setPage(m_documents.selection().empty() || inPassing ? m_page : SelectionPage);
    });
    refresh();
}

void PropertyPanel::setPage(Page page) {
    if (std::exchange(m_page, page) != page) {
        m_form.setFields({});
        emit pageChanged();
    }
    refresh();
}

Form::Fields PropertyPanel::selectionFields() {
    const Selection& selection = m_documents.selection();
    if (selection.empty()) {
        return {heading(tr("Nothing selected")),
                note(tr("With the Select tool (R), click a tile, a unit or an entity, or drag over several tiles."))};
    }
    if (!selection.entity.empty()) {
        return createSelectedEntityFields(m_documents, m_tools, m_preview, m_lanes);
    }
    Form::Fields fields = tileFields(m_documents, m_tools);
    fields.append_range(createTileEntityFields(m_documents, m_tools));
    return fields;
}

void PropertyPanel::refreshSoon() {
    if (!std::exchange(m_stale, true)) {
        QMetaObject::invokeMethod(this, [this] { m_stale ? refresh() : void(); }, Qt::QueuedConnection);
    }
}

void PropertyPanel::refresh() {
    m_stale = false;
    if (m_page == SelectionPage || m_page == LevelPage) {
        m_form.setFields(m_page == LevelPage ? levelFields(m_documents, m_tools) : selectionFields());
        return;
    }
    Form::Fields fields =
        m_page == TerrainPage ? terrainFields(m_documents, m_tools) : unitTypeFields(m_documents, m_tools);
    if (const Brush& brush = m_tools.brush(); !fields.empty()) {
        // Before the button that deletes the entry, which comes last.
        fields.insert_range(
            fields.end() - (fields.back().kind == Form::Command ? 1 : 0),
            m_page == TerrainPage
                ? createTerrainArtFields(m_documents, m_tools, brush.terrain)
                : createSpriteFields(m_documents, m_tools, {ArtSubjectKind::UnitType, brush.unitType.text}));
    }
    if (const QString sharing = sharingNote(m_documents.level()); !sharing.isEmpty()) {
        fields.insert(fields.begin() + 1, note(sharing, Form::Warning));
    }
    m_form.setFields(std::move(fields));
}

} // namespace escarp
