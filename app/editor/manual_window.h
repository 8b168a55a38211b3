#pragma once

#include "app/editor/manual_page.h"

#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace escarp {

/// The manual, in a window that can stay open beside the editor. Its list of pages is the links of `docs/README.md`.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    ManualWindow();

    /// Comes to the front, at this page of `docs`. Without one, it stays at the page that it is on.
    void turnTo(const QString& page);

protected:
    void changeEvent(QEvent* event) override;

private:
    void setWords();
    /// At the first place that holds the search text.
    void showEntry(const QListWidgetItem& entry);
    void markPage(const QUrl& page);
    /// Lists only the pages that hold the search text.
    void narrowContents();
    /// Goes on to the next page in the list when this one has no more.
    void findNext();

    QToolButton* m_back = new QToolButton;
    QToolButton* m_forward = new QToolButton;
    QLineEdit* m_search = new QLineEdit;
    QListWidget* m_contents = new QListWidget;
    ManualPage* m_page = new ManualPage;
};

} // namespace escarp
