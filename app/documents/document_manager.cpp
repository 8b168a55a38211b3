#include "app/documents/document_manager.h"

#include <utility>

namespace escarp {

DocumentManager::DocumentManager() : m_emptyDocument(createDocument({})), m_active(m_emptyDocument.get()) {
    m_undoGroup.setActiveStack(&m_active->m_history);
    connect(this, &DocumentManager::stateChanged, this, &DocumentManager::tabsChanged);
}

DocumentManager::~DocumentManager() {
    for (const Tab& tab : m_tabs) {
        tab.document->disconnect(this); // Destroying one level signals those that share its rules.
    }
}

std::unique_ptr<LevelDocument> DocumentManager::createDocument(DocumentContents contents) {
    auto document = std::make_unique<LevelDocument>(std::move(contents), m_project, m_tasks, *this);
    const LevelDocument* const source = document.get();
    m_undoGroup.addStack(&document->m_history);
    connect(source, &LevelDocument::stateChanged, this, &DocumentManager::stateChanged);
    connect(source, &LevelDocument::levelChanged, this, [this, source](const ChangeSet& changes) {
        if (source == m_active) {
            if (!m_shownLevel.isOverridden()) {
                emit shownLevelChanged(changes);
            }
            emit levelChanged(changes);
        }
    });
    connect(source, &LevelDocument::selectionChanged, this, [this, source] {
        if (source == m_active) {
            emit selectionChanged();
        }
    });
    return document;
}

void DocumentManager::setLevelOverride(LevelSource source, std::optional<Level> level) {
    const Level* const previous = &shownLevel();
    const ChangeSet changes = m_shownLevel.setOverride(source, std::move(level), m_active->level());
    if (!changes.empty() || previous != &shownLevel()) {
        emit shownLevelChanged(changes);
    }
}

int DocumentManager::indexOf(const QString& path) const {
    const auto found = std::ranges::find_if(m_tabs, [&](const Tab& tab) {
        const QString& openPath = tab.document->origin().path;
        return !openPath.isEmpty() && isSameFile(openPath, path);
    });
    return found == m_tabs.end() ? -1 : static_cast<int>(found - m_tabs.begin());
}

int DocumentManager::indexOf(QUuid documentId) const {
    const auto found = std::ranges::find(m_tabs, documentId, [](const Tab& tab) { return tab.document->id(); });
    return found == m_tabs.end() ? -1 : static_cast<int>(found - m_tabs.begin());
}

LevelDocument* DocumentManager::find(QUuid documentId) {
    const int index = indexOf(documentId);
    return index < 0 ? nullptr : &at(index);
}

void DocumentManager::showStartPage(bool shown) {
    m_active->endInteraction();
    m_isStartPageShown = shown;
    emit tabsChanged();
}

LevelDocument& DocumentManager::add(DocumentContents contents) {
    m_active->endInteraction(); // The first edit may still be running.
    if (m_active->origin().path.isEmpty() && m_active->history().count() == 0 && !m_active->isModified()) {
        return replaceActive(std::move(contents));
    }
    m_tabs.push_back({createDocument(std::move(contents))});
    activate(count() - 1);
    return *m_active;
}

LevelDocument& DocumentManager::replaceActive(DocumentContents contents) {
    m_isStartPageShown = false;
    return replaceActiveTab(std::move(contents), QUuid::createUuid());
}

LevelDocument& DocumentManager::reloadActive(DocumentContents contents) {
    return replaceActiveTab(std::move(contents), tabIdAt(activeIndex()));
}

LevelDocument& DocumentManager::replaceActiveTab(DocumentContents contents, QUuid tabId) {
    prepareToDeactivate();
    m_active->withdrawRulesChanges();
    Tab tab{createDocument(std::move(contents)), tabId};
    LevelDocument& document = *tab.document;
    if (m_tabs.empty()) {
        m_tabs.push_back(std::move(tab));
    } else {
        std::swap(tab, m_tabs[activeIndex()]);
    }
    setActive(document);
    return document;
}

void DocumentManager::activate(int index) {
    if (index == activeIndex()) {
        showStartPage(false);
        return;
    }
    prepareToDeactivate();
    m_isStartPageShown = false;
    setActive(at(index));
}

void DocumentManager::remove(int index) {
    const bool isActive = index == activeIndex();
    isActive ? prepareToDeactivate() : m_active->endInteraction();
    at(index).withdrawRulesChanges();
    std::unique_ptr<LevelDocument> closed = std::move(m_tabs[index].document);
    m_tabs.erase(m_tabs.begin() + index);
    if (isActive) {
        setActive(m_tabs.empty() ? *m_emptyDocument : at(std::min(index, count() - 1)));
    }
    closed.reset();
    emit tabsChanged();
}

void DocumentManager::move(int from, int to) {
    const auto source = m_tabs.begin() + from;
    const auto target = m_tabs.begin() + std::clamp(to, 0, count() - 1);
    source < target ? std::rotate(source, source + 1, target + 1) : std::rotate(target, source, source + 1);
    emit tabsChanged();
}

void DocumentManager::prepareToDeactivate() {
    m_active->endInteraction();
    // Commands that were typed ahead were meant for this level, unless one of them is what leaves it.
    if (!m_tasks.isInIdleCallback()) {
        m_tasks.clearIdleCallbacks();
    }
    emit activeDocumentAboutToChange();
}

void DocumentManager::setActive(LevelDocument& document) {
    m_active = &document;
    m_shownLevel = {};
    m_undoGroup.setActiveStack(&document.m_history);
    emit activeDocumentChanged();
    emit selectionChanged();
    emit stateChanged();
    if (!m_tabs.empty()) {
        emit tabActivated();
    }
}

void DocumentManager::undo() {
    m_active->endInteraction();
    m_undoGroup.undo();
}

void DocumentManager::redo() {
    m_active->endInteraction();
    m_undoGroup.redo();
}

void DocumentManager::setHistoryIndex(int index) {
    m_active->endInteraction();
    m_undoGroup.activeStack()->setIndex(index);
}

} // namespace escarp
