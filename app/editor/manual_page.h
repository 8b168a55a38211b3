#pragma once

#include <QTextBrowser>

namespace escarp {

/// Shows a page of the built-in manual, or a source file that a page links to.
class ManualPage : public QTextBrowser {
public:
    struct Link {
        QString text;
        QUrl target;
    };

    ManualPage();

    /// `editing.md#tools`, as the contents page would link to it.
    static QUrl urlOf(const QString& page);
    /// In the order of the text, with full addresses.
    QList<Link> links() const;
    /// What the page's headings are called in links.
    QStringList anchors() const;

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void arriveAt(const QUrl& page);
    void dress();
    void fitPictures();

    QUrl m_page; ///< `source` is still the last page while this one is being set up.
};

} // namespace escarp
