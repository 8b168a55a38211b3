#pragma once

#include "app/panels/forms/form.h"
#include "app/panels/scenario_rows.h"
#include "app/preview/highlight.h"

namespace escarp {

struct Problem;
class DocumentManager;
class LiveAnalysis;
class ScenarioPreview;
class ToolManager;
class UndoLabel;
class ViewOptions;

/// Lists the level's conditions, events and reinforcements, and edits the current row in place. While it is open it
/// replaces the property panel.
class ScenarioPanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY openChanged)
    Q_PROPERTY(escarp::ItemListModel* rows READ rows CONSTANT)
    /// Of the current row, as are the rest.
    Q_PROPERTY(escarp::Form* form READ form CONSTANT)
    /// It is a condition or an event, which can be moved, duplicated and deleted.
    Q_PROPERTY(bool listed READ isListed NOTIFY changed)
    Q_PROPERTY(bool canMoveUp READ canMoveUp NOTIFY changed)
    Q_PROPERTY(bool canMoveDown READ canMoveDown NOTIFY changed)
    Q_PROPERTY(bool isEvent READ isEvent NOTIFY changed)
    Q_PROPERTY(bool previewed READ isPreviewed NOTIFY changed)

public:
    ScenarioPanel(DocumentManager& documents, ToolManager& tools, ScenarioPreview& preview,
                  const LiveAnalysis& analysis, ViewOptions& view);

    bool isOpen() const { return m_isOpen; }
    void setOpen(bool isOpen);
    TypedListModel<ScenarioRow>* rows() { return &m_rows; }
    Form* form() { return &m_form; }
    bool isListed() const;
    bool canMoveUp() const { return isListed() && m_current->index > 0; }
    bool canMoveDown() const { return isListed() && m_current->index + 1 < getEntryCount(m_current->section); }
    bool isEvent() const { return findCurrentEvent() != nullptr; }
    bool isPreviewed() const;
    /// The entities that the current row names.
    const std::vector<EntityHighlight>& getHighlights() const { return m_highlights; }

    /// Makes the row current, or folds it if it is.
    Q_INVOKABLE void toggleRow(int row);
    /// Adds an entry to the section of the heading `row`. `kind` indexes its `additions`.
    Q_INVOKABLE void addEntry(int row, int kind);
    Q_INVOKABLE void moveCurrent(int offset);
    Q_INVOKABLE void duplicateCurrent();
    Q_INVOKABLE void deleteCurrent();
    /// Shows the board as it is once the current event has fired, or takes that back.
    Q_INVOKABLE void togglePreview();
    /// Opens the panel at the event or condition that `problem` is about. False if there is none.
    bool showProblem(const Problem& problem);

    void refresh();

signals:
    void openChanged();
    void changed();
    /// The view is to scroll to `row`.
    void currentMoved(int row);

private:
    using Section = ScenarioRow::Section;
    struct Entry {
        Section section = Section::Events;
        int index = 0;

        bool operator==(const Entry&) const = default;
    };

    int getEntryCount(Section section) const;
    const ScenarioEvent* findCurrentEvent() const;
    std::optional<Entry> findProblemEntry(const Problem& problem) const;
    void setCurrent(std::optional<Entry> entry);
    /// Calls `change` on the vector of events or of conditions, as one undo step. It returns the new current index.
    template <typename Change>
    void editList(Section section, const UndoLabel& label, const Change& change);
    Form::Fields createCurrentFields();
    std::vector<EntityHighlight> listHighlights() const;

    DocumentManager& m_documents;
    ToolManager& m_tools;
    ScenarioPreview& m_preview;
    const LiveAnalysis& m_analysis;
    ViewOptions& m_view;
    bool m_isOpen = false;
    std::optional<Entry> m_current;
    std::vector<EntityHighlight> m_highlights;
    TypedListModel<ScenarioRow> m_rows;
    Form m_form;
};

} // namespace escarp
