#include "app/panels/tab_row.h"

#include "app/documents/document_manager.h"
#include "app/files/file_controller.h"
#include "app/localization/display_text.h"

#include <QDir>

#include <utility>

namespace escarp {

TabRow::TabRow(DocumentManager& documents, FileController& files) : m_documents(documents), m_files(files) {
    connect(&documents, &DocumentManager::tabsChanged, this, &TabRow::refresh);
}

void TabRow::bringForward(int tab) {
    m_documents.tasks().runWhenIdle([&documents = m_documents, id = m_documents.at(tab).id()] {
        if (const int index = documents.indexOf(id); index >= 0) {
            documents.activate(index);
        }
    });
}

void TabRow::moveFrontTo(int tab) {
    m_documents.move(m_documents.activeIndex(), tab);
}

void TabRow::close(int tab) {
    // From the event loop, because it may wait on a question about unsaved changes.
    QMetaObject::invokeMethod(
        this,
        [this, tab] {
            if (tab < m_documents.count()) {
                m_files.close(tab);
            }
        },
        Qt::QueuedConnection);
}

void TabRow::refresh() {

    std::vector<TabItem> rows;
    QStringList names;
    for (int tab = 0; tab < m_documents.count(); ++tab) {
        const LevelDocument& document = m_documents.at(tab);
        names << toSingleLine(document.origin().name);
        QString path = QDir::toNativeSeparators(document.origin().path);
        if (const auto& map = document.fileState().linkedMap; map && !document.origin().imported) {
            path = tr("%1, linked to %2")
                       .arg(path.isEmpty() ? document.origin().name : path, QDir::toNativeSeparators(map->getPath()));
        }
        rows.push_back({document.origin().name, path, document.isModified()});
    }
    m_rows.setItems(rows);
    if (std::exchange(m_names, names) != names) {
        emit namesChanged();
    }
    if (const int front = m_documents.isStartPageShown() ? -1 : m_documents.activeIndex();
        std::exchange(m_front, front) != front) {
        emit frontChanged();
    }
}

} // namespace escarp
