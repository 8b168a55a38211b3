#include "app/editor/manual_page.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include <utility>

namespace escarp {
namespace {

constexpr int pageMargin = 24;

QList<QTextBlock> blocksOf(const QTextDocument& document) {
    QList<QTextBlock> blocks;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        blocks << block;
    }
    return blocks;
}

/// A selection for each run of text in one format.
QList<QTextCursor> runsOf(const QTextDocument& document) {
    QList<QTextCursor> runs;
    for (const QTextBlock& block : blocksOf(document)) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            QTextCursor& run = runs.emplace_back(block);
            run.setPosition(block.position() + range.start);
            run.setPosition(run.position() + range.length, QTextCursor::KeepAnchor);
        }
    }
    return runs;
}

/// As web sites that show Markdown name it. Empty for a block that is no heading.
QString anchorOf(const QTextBlock& block) {
    static const QRegularExpression signs(R"([^\w\- ])");
    return block.blockFormat().headingLevel() > 0 ? block.text().toLower().remove(signs).replace(' ', '-') : QString();
}

void dressTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(palette.button());
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

} // namespace

ManualPage::ManualPage() {
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or pictures, which fit the width, could make it come and go.
    QFont larger = font();
    larger.setPointSizeF(10.5); // Headings are scaled from a size in points.
    setFont(larger);
    document()->setDocumentMargin(pageMargin);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::arriveAt);
}

QUrl ManualPage::urlOf(const QString& page) {
    return QUrl("qrc:/manual/docs/").resolved(QUrl(page));
}

QList<ManualPage::Link> ManualPage::links() const {
    QList<Link> found;
    int end = -1;
    for (const QTextCursor& run : runsOf(*document())) {
        if (const QString href = run.charFormat().anchorHref(); !href.isEmpty()) {
            const QUrl target = source().resolved(QUrl(href));
            if (std::exchange(end, run.position()) != run.anchor() || found.back().target != target) {
                found.append({{}, target});
            }
            found.back().text += run.selectedText();
        }
    }
    return found;
}

QStringList ManualPage::anchors() const {
    QStringList names;
    std::ranges::transform(blocksOf(*document()), std::back_inserter(names), anchorOf);
    names.removeAll(QString());
    return names;
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    QVariant content = QTextBrowser::loadResource(type, name);
    if (type == QTextDocument::MarkdownResource && !name.path().endsWith(".md")) {
        return "~~~~\n" + content.toString() + "\n~~~~";
    }
    return content;
}

void ManualPage::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) {
    QTextBrowser::doSetSource(source().resolved(name), QTextDocument::MarkdownResource);
}

void ManualPage::arriveAt(const QUrl& page) {
    m_page = page;
    dress();
    // Qt's Markdown has no anchors.
    for (const QTextBlock& block : page.hasFragment() ? blocksOf(*document()) : QList<QTextBlock>()) {
        if (anchorOf(block) == page.fragment()) {
            document()->documentLayout()->blockBoundingRect(document()->lastBlock()); // Lays out the whole page.
            verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()) - 8);
        }
    }
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualPage::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        dress();
    }
}

void ManualPage::dress() {
    QTextCursor whole(document());
    whole.beginEditBlock();
    for (const QTextBlock& block : blocksOf(*document())) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() > 1 ? 22 : 0);
            format.setBottomMargin(8);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(palette().window());
            format.setNonBreakableLines(false);
        } else {
            format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextCursor& run : runsOf(*document())) {
        QTextCharFormat format;
        if (run.charFormat().isAnchor()) {
            format.setForeground(palette().highlight());
        }
        if (run.charFormat().hasProperty(QTextFormat::FontFamilies)) { // Code.
            format.setFontPointSize(9.5);
        }
        run.mergeCharFormat(format);
    }
    for (QTextFrame* const frame : document()->rootFrame()->childFrames()) {
        if (auto* const table = qobject_cast<QTextTable*>(frame)) {
            dressTable(*table, palette());
        }
    }
    whole.endEditBlock();
    fitPictures();
}

void ManualPage::fitPictures() {
    for (QTextCursor& run : runsOf(*document())) {
        if (QTextImageFormat picture = run.charFormat().toImageFormat(); picture.isValid()) {
            const QImage full(':' + m_page.resolved(QUrl(picture.name())).path());
            const int width = std::min(full.width(), viewport()->width() - 2 * pageMargin - 2);
            if (!full.isNull()) { // The document would scale it without smoothing.
                document()->addResource(
                    QTextDocument::ImageResource, picture.name(),
                    full.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation));
            }
            picture.setWidth(width);
            run.setCharFormat(picture);
        }
    }
}

} // namespace escarp
