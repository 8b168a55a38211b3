#include "app/editor/manual_window.h"

#include <QEvent>
#include <QGridLayout>
#include <QScreen>
#include <QShortcut>

namespace escarp {
namespace {

QUrl pageOf(const QListWidgetItem& entry) {
    return entry.data(Qt::UserRole).toUrl();
}

} // namespace

ManualWindow::ManualWindow() {
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(QSize(1060, 760).boundedTo(screen()->availableSize() - QSize(20, 40))); // Less the window's frame.
    auto* const grid = new QGridLayout(this);
    grid->addWidget(m_back, 0, 0);
    grid->addWidget(m_forward, 0, 1);
    grid->addWidget(m_search, 0, 2);
    grid->addWidget(m_contents, 1, 0, 1, 3);
    grid->addWidget(m_page, 0, 3, 2, 1);
    grid->setColumnMinimumWidth(2, 170);
    grid->setColumnStretch(3, 1);
    m_contents->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_contents->setFrameShape(QFrame::NoFrame);
    m_contents->setSpacing(3);
    m_search->setClearButtonEnabled(true);
    m_back->setArrowType(Qt::LeftArrow);
    m_back->setShortcut(QKeySequence::Back);
    m_back->setEnabled(false);
    m_forward->setArrowType(Qt::RightArrow);
    m_forward->setShortcut(QKeySequence::Forward);
    m_forward->setEnabled(false);
    setWords();

    m_page->setSource(ManualPage::urlOf("README.md"));
    for (const auto& [text, target] : QList<ManualPage::Link>{{"Contents", m_page->source()}} + m_page->links()) {
        (new QListWidgetItem(text, m_contents))->setData(Qt::UserRole, target);
    }
    markPage(m_page->source());

    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* entry) {
        if (entry != nullptr) {
            showEntry(*entry);
        }
    });
    connect(m_page, &QTextBrowser::sourceChanged, this, &ManualWindow::markPage);
    connect(m_page, &QTextBrowser::backwardAvailable, m_back, &QWidget::setEnabled);
    connect(m_page, &QTextBrowser::forwardAvailable, m_forward, &QWidget::setEnabled);
    connect(m_back, &QToolButton::clicked, m_page, &QTextBrowser::backward);
    connect(m_forward, &QToolButton::clicked, m_page, &QTextBrowser::forward);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::narrowContents);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    new QShortcut(QKeySequence::Find, this, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(QKeySequence::Cancel, this, [this] { close(); });
    new QShortcut(QKeySequence::Close, this, [this] { close(); });
    m_page->setFocus();
}

void ManualWindow::turnTo(const QString& page) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    if (!page.isEmpty()) {
        m_page->setSource(ManualPage::urlOf(page));
    }
}

void ManualWindow::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) {
        setWords();
    }
}

void ManualWindow::setWords() {
    setWindowTitle(tr("Escarp Manual"));
    m_back->setToolTip(tr("Back"));
    m_forward->setToolTip(tr("Forward"));
    m_search->setPlaceholderText(tr("Search the manual"));
}

void ManualWindow::showEntry(const QListWidgetItem& entry) {
    m_page->setSource(pageOf(entry));
    m_page->moveCursor(QTextCursor::Start);
    m_page->find(m_search->text());
}

void ManualWindow::markPage(const QUrl& page) {
    const QSignalBlocker quiet(m_contents);
    m_contents->setCurrentRow(-1);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (pageOf(*m_contents->item(row)).matches(page, QUrl::RemoveFragment)) {
            m_contents->setCurrentRow(row);
        }
    }
}

void ManualWindow::narrowContents() {
    const QSignalBlocker quiet(m_contents);
    for (int row = 0; row < m_contents->count(); ++row) {
        const QUrl page = pageOf(*m_contents->item(row));
        const QString text = m_page->loadResource(QTextDocument::MarkdownResource, page).toString();
        m_contents->item(row)->setHidden(!text.simplified().contains(m_search->text(), Qt::CaseInsensitive));
    }
}

void ManualWindow::findNext() {
    if (m_search->text().isEmpty() || m_page->find(m_search->text())) {
        return;
    }
    for (int step = 1; step <= m_contents->count(); ++step) {
        const QListWidgetItem& entry = *m_contents->item((m_contents->currentRow() + step) % m_contents->count());
        if (!entry.isHidden()) {
            showEntry(entry);
            return;
        }
    }
}

} // namespace escarp
