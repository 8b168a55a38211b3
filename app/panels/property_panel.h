#pragma once

#include "app/panels/forms/form.h"

namespace escarp {

class DocumentManager;
class LaneWatch;
class RangePreview;
class ToolManager;

/// The panel that edits whatever was last selected or chosen.
class PropertyPanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(Page page READ page WRITE setPage NOTIFY pageChanged)
    Q_PROPERTY(escarp::Form* form READ form CONSTANT)

public:
    enum Page { SelectionPage, TerrainPage, UnitTypePage, LevelPage };
    Q_ENUM(Page)

    PropertyPanel(DocumentManager& documents, ToolManager& tools, RangePreview& preview, const LaneWatch& lanes);

    Page page() const { return m_page; }
    void setPage(Page page);
    Form* form() { return &m_form; }

    void refresh();

signals:
    void pageChanged();

private:
    Form::Fields selectionFields();
    /// An edit comes with an undo step and often a new selection, and one refresh serves for all.
    void refreshSoon();

    DocumentManager& m_documents;
    ToolManager& m_tools;
    RangePreview& m_preview;
    const LaneWatch& m_lanes;
    Page m_page = TerrainPage;
    bool m_stale = false;
    Form m_form;
};

} // namespace escarp
