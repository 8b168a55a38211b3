#pragma once

#include "app/panels/item_list_model.h"

#include <QColor>

namespace escarp {

class DocumentManager;
class RangePreview;
class RouteProbe;
class ToolManager;

struct RangeCardItem {
    Q_GADGET
    Q_CLASSINFO("VerbatimRoles", "unit")
    Q_PROPERTY(QString unit MEMBER unit)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QColor colour MEMBER colour)
    Q_PROPERTY(QString summary MEMBER summary)
    Q_PROPERTY(QString verdict MEMBER verdict)
    Q_PROPERTY(bool pinned MEMBER pinned)
    Q_PROPERTY(bool lead MEMBER lead)

public:
    QString unit{};
    QString title{};
    QColor colour{};
    QString summary{};
    QString verdict{};
    bool pinned = false;
    bool lead = false;

    bool operator==(const RangeCardItem&) const = default;
};

struct ComparisonItem {
    Q_GADGET
    Q_PROPERTY(QColor colour MEMBER colour)
    Q_PROPERTY(QString label MEMBER label)

public:
    QColor colour{};
    QString label{};

    bool operator==(const ComparisonItem&) const = default;
};

/// The legend of the ranges on show: a card each, which also says what its unit makes of the tile under the pointer.
class RangeCards : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(escarp::ItemListModel* cards READ cards CONSTANT)
    Q_PROPERTY(escarp::ItemListModel* comparison READ comparison CONSTANT)

public:
    RangeCards(const DocumentManager& documents, ToolManager& tools, RangePreview& preview, const RouteProbe& probe);

    TypedListModel<RangeCardItem>* cards() { return &m_cards; }
    /// Empty unless two unit types are being compared.
    TypedListModel<ComparisonItem>* comparison() { return &m_comparison; }

    Q_INVOKABLE void follow(const QString& unit);
    Q_INVOKABLE void setPinned(const QString& unit, bool pinned);
    Q_INVOKABLE void remove(const QString& unit);

    void refresh();

private:
    void refreshCards();
    void refreshComparison();

    const DocumentManager& m_documents;
    ToolManager& m_tools;
    RangePreview& m_preview;
    const RouteProbe& m_probe;
    TypedListModel<RangeCardItem> m_cards;
    TypedListModel<ComparisonItem> m_comparison;
};

} // namespace escarp
