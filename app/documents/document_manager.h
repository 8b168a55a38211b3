#pragma once

#include "app/documents/level_document.h"
#include "app/documents/shown_level.h"

#include <QUndoGroup>

namespace escarp {

/// Owns the open levels, in tab order, and knows which is active. It forwards the active document's signals, so a view
/// connects once. A view must not keep a reference into a document past `activeDocumentChanged`.
class DocumentManager : public QObject, public ErrorReporter {
    Q_OBJECT

public:
    DocumentManager();
    ~DocumentManager() override;

    /// With no tab, an empty document that is not counted.
    LevelDocument& active() { return *m_active; }
    const LevelDocument& active() const { return *m_active; }
    const Level& level() const { return m_active->level(); }
    const Selection& selection() const { return m_active->selection(); }
    /// What the viewport, ranges, overlays and lane routes show: `level()`, unless a source overrides it. Its address
    /// can change with `shownLevelChanged`.
    const Level& shownLevel() const { return m_shownLevel.getLevel(level()); }
    /// `level` began as a copy of `level()`; none removes the override. The source replaces or removes it on
    /// `levelChanged`. All overrides end when another document becomes active.
    void setLevelOverride(LevelSource source, std::optional<Level> level);
    Project& project() { return m_project; }
    /// Runs the tasks that the designer waits for, such as large edits of the active document.
    TaskQueue& tasks() { return m_tasks; }

    int count() const { return static_cast<int>(m_tabs.size()); }
    LevelDocument& at(int index) { return *m_tabs.at(index).document; }
    const LevelDocument& at(int index) const { return *m_tabs.at(index).document; }
    /// Unlike the document's id, it survives `reloadActive`.
    QUuid tabIdAt(int index) const { return m_tabs.at(index).id; }
    /// -1 with no tab.
    int activeIndex() const { return indexOf(m_active->id()); }
    /// The tab that holds this file, under any of its names, or -1.
    int indexOf(const QString& path) const;
    int indexOf(QUuid documentId) const;
    /// Null once it has been closed.
    LevelDocument* find(QUuid documentId);

    /// Whether the start page covers the levels, as it does whenever there is none.
    bool isStartPageShown() const { return m_isStartPageShown || m_tabs.empty(); }
    void showStartPage(bool shown);

    /// Opens and activates a document. It takes the tab of an active sample or new level that has never been edited.
    LevelDocument& add(DocumentContents contents);
    /// Closes the active document, if any, without asking, and opens another in its position.
    LevelDocument& replaceActive(DocumentContents contents);
    /// The same, but keeps the tab's id and the start page.
    LevelDocument& reloadActive(DocumentContents contents);
    void activate(int index);
    /// Closes without asking: see `FileController::close`.
    void remove(int index);
    void move(int from, int to);

    /// The history of the active document. Each of these ends its current interaction first.
    const QUndoGroup& undoGroup() const { return m_undoGroup; }
    void undo();
    void redo();
    /// Undoes or redoes until `index` steps are done.
    void setHistoryIndex(int index);

    void reportError(const QString& message) override { emit errorReported(message); }

signals:
    /// The previous document is still active, and has no interaction.
    void activeDocumentAboutToChange();
    /// Views rebind now. The previous document is destroyed afterwards if it was closed.
    void activeDocumentChanged();
    /// Follows `activeDocumentChanged`, when every view has been rebound.
    void tabActivated();
    /// Of the active document.
    void levelChanged(const escarp::ChangeSet& changes);
    /// Of `shownLevel`. Without an override it precedes each `levelChanged`.
    void shownLevelChanged(const escarp::ChangeSet& changes);
    void selectionChanged();
    /// Of any document, and when another becomes active.
    void stateChanged();
    /// The tabs, their order, names or modified states, the active one, or the start page.
    void tabsChanged();
    void errorReported(const QString& message);

private:
    struct Tab {
        std::unique_ptr<LevelDocument> document{};
        QUuid id = QUuid::createUuid();
    };

    std::unique_ptr<LevelDocument> createDocument(DocumentContents contents);
    LevelDocument& replaceActiveTab(DocumentContents contents, QUuid tabId);
    void prepareToDeactivate();
    void setActive(LevelDocument& document);

    Project m_project;
    TaskQueue m_tasks{*this};
    QUndoGroup m_undoGroup;
    std::vector<Tab> m_tabs;
    std::unique_ptr<LevelDocument> m_emptyDocument;
    LevelDocument* m_active = nullptr;
    ShownLevel m_shownLevel;
    bool m_isStartPageShown = false;
};

} // namespace escarp
