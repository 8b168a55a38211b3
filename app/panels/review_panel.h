#pragma once

#include "app/panels/baseline_picker.h"
#include "app/panels/level_comparison.h"
#include "app/preview/highlight.h"

namespace escarp {

class Playtest;
class TileOverlay;
class ViewOptions;

struct ReviewItem {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(QString glyph MEMBER glyph)
    Q_PROPERTY(QColor colour MEMBER colour)
    Q_PROPERTY(bool isHeading MEMBER isHeading)
    Q_PROPERTY(bool canResolve MEMBER canResolve)
    Q_PROPERTY(bool canRevert MEMBER canRevert)

public:
    QString title{};
    QString detail{};
    QString glyph{};
    QColor colour{Qt::transparent};
    bool isHeading = false;
    bool canResolve = false; ///< On a heading, for every conflict.
    bool canRevert = false;

    bool operator==(const ReviewItem&) const = default;
};

/// The Review panel: the active level's merge conflicts, and its changes from a baseline. It also marks them on the
/// board. It appears by itself when there is either.
class ReviewPanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(escarp::ItemListModel* rows READ getRows CONSTANT)
    Q_PROPERTY(escarp::BaselinePicker* picker READ getPicker CONSTANT)
    /// Empty if there is no baseline.
    Q_PROPERTY(QString baselineName READ getBaselineName NOTIFY changed)

public:
    ReviewPanel(DocumentManager& documents, FileController& files, ViewOptions& view, TileOverlay& overlay,
                const Playtest& playtest);

    bool isOpen() const;
    /// Opening it with nothing to review asks for a baseline. Closing it ends the comparison.
    void setOpen(bool isOpen);
    TypedListModel<ReviewItem>* getRows() { return &m_rows; }
    BaselinePicker* getPicker() { return &m_picker; }
    LevelComparison& getComparison() { return m_comparison; }
    QString getBaselineName() const { return m_comparison.getBaselineName(); }
    /// Outlines of the first changes. Unlike a tint, one also shows where the shown version has no tile.
    const std::vector<EntityHighlight>& getHighlights() const { return m_highlights; }

    /// Selects the row's entity or tiles, and moves the camera there.
    Q_INVOKABLE void visitRow(int row);
    Q_INVOKABLE void revertRow(int row);
    Q_INVOKABLE void resolveRow(int row, bool takesTheirs);

    void refresh();

signals:
    void changed();

private:
    /// What a row refers to. The pointers are into `m_differences`.
    struct RowTarget {
        const LevelChange* change = nullptr;
        const ConflictDescription* conflict = nullptr;
        std::vector<Place> places{}; ///< For a change in play.
    };

    void addRow(ReviewItem item, RowTarget target);
    void addOverflowRow(std::size_t totalCount);
    void addConflictRows();
    void addPlayRows(const PlayDiff& play);
    void addChangeRows();
    void addHighlight(const LevelChange& change, const QString& label, Colour colour);

    DocumentManager& m_documents;
    ViewOptions& m_view;
    TileOverlay& m_overlay;
    const Playtest& m_playtest;
    LevelComparison m_comparison;
    BaselinePicker m_picker;
    bool m_hidesConflicts = false; ///< The designer has closed the panel.
    std::shared_ptr<const LevelComparison::Differences> m_differences;
    std::vector<ReviewItem> m_items;
    std::vector<RowTarget> m_targets;
    std::vector<EntityHighlight> m_highlights;
    TypedListModel<ReviewItem> m_rows;
};

} // namespace escarp
