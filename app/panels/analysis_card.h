#pragma once

#include "app/panels/forms/form.h"

namespace escarp {

class DocumentManager;
class LiveAnalysis;
class TileOverlay;

struct TurnTableItem {
    Q_GADGET
    Q_PROPERTY(QString goal MEMBER goal)
    Q_PROPERTY(QStringList cells MEMBER cells)
    Q_PROPERTY(QStringList colours MEMBER colours)
    Q_PROPERTY(QString note MEMBER note)

public:
    QString goal{};
    QStringList cells{};
    QStringList colours{}; ///< For each cell: the colour of its start if that arrives first, or empty.
    QString note{};        ///< What the starred cells wait for, a line for each.

    bool operator==(const TurnTableItem&) const = default;
};

/// The choices and the turn table that go with the analysis on show.
class AnalysisCard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    /// False also while something else has its colours on the board.
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(escarp::Form* form READ form CONSTANT)
    Q_PROPERTY(escarp::ItemListModel* turns READ turns CONSTANT)

public:
    AnalysisCard(const DocumentManager& documents, LiveAnalysis& analysis, const TileOverlay& overlay);

    bool isShown() const;
    Form* form() { return &m_form; }
    /// The heading, then a row for each goal.
    TypedListModel<TurnTableItem>* turns() { return &m_turns; }

    void refresh();

signals:
    void changed();

private:
    const DocumentManager& m_documents;
    LiveAnalysis& m_analysis;
    const TileOverlay& m_overlay;
    Form m_form;
    TypedListModel<TurnTableItem> m_turns;
};

} // namespace escarp
