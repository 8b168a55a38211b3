#pragma once

#include "app/panels/filter_list_model.h"
#include "app/panels/forms/form.h"

#include <QColor>

namespace escarp {

class Playtest;
class SkirmishPlay;
class WavePlay;

struct UnitCardItem {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QColor colour MEMBER colour)
    Q_PROPERTY(int health MEMBER health)
    Q_PROPERTY(int maxHealth MEMBER maxHealth)
    Q_PROPERTY(QString ground MEMBER ground)
    Q_PROPERTY(bool commanded MEMBER commanded)

public:
    QString title{};
    QColor colour{};
    int health = 0;
    int maxHealth = 0;
    QString ground{};
    bool commanded = false;

    bool operator==(const UnitCardItem&) const = default;
};

struct InventoryItem {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString statistics MEMBER statistics)
    Q_PROPERTY(QString symbol MEMBER symbol)
    Q_PROPERTY(QString hint MEMBER hint)
    Q_PROPERTY(bool equipped MEMBER equipped)
    Q_PROPERTY(bool usable MEMBER usable)

public:
    QString name{};
    QString statistics{};
    QString symbol{}; ///< The name of a Material icon.
    QString hint{};   ///< What a click does.
    bool equipped = false;
    bool usable = false;

    bool operator==(const InventoryItem&) const = default;
};

struct ForecastItem {
    Q_GADGET
    Q_CLASSINFO("VerbatimRoles", "statistics")
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(int edge MEMBER edge)
    Q_PROPERTY(QString edgeName MEMBER edgeName)
    Q_PROPERTY(QString statistics MEMBER statistics)

public:
    QString title{};
    int edge = 0; ///< The weapon advantage: -1, 0 or 1.
    QString edgeName{};
    QString statistics{}; ///< One on each line.

    bool operator==(const ForecastItem&) const = default;
};

/// What the pane and the cards over the board say while the level is being played.
class PlayPanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool on READ isOn NOTIFY switched)
    Q_PROPERTY(bool skirmish READ isSkirmish NOTIFY switched)
    /// `Round 2: Player`, or the wave's score. `colour` is that of the team.
    Q_PROPERTY(QString headline MEMBER m_headline NOTIFY changed)
    Q_PROPERTY(QColor colour MEMBER m_colour NOTIFY changed)
    Q_PROPERTY(QString hint MEMBER m_hint NOTIFY changed)
    /// Empty until it is over.
    Q_PROPERTY(QString outcome MEMBER m_outcome NOTIFY changed)
    /// The condition or the event that ended a battle. Empty for a rout or a draw in a level with no scenario.
    Q_PROPERTY(QString outcomeReason MEMBER m_outcomeReason NOTIFY changed)
    /// The latest events and arrivals, one on each line, for a round after they happen.
    Q_PROPERTY(QString news MEMBER m_news NOTIFY changed)
    /// The last deed in full, with the computer's reason.
    Q_PROPERTY(QString account MEMBER m_account NOTIFY changed)
    Q_PROPERTY(escarp::Form* form READ form CONSTANT)
    Q_PROPERTY(escarp::FilterListModel* log READ log CONSTANT)
    /// One row for the selected unit, or none.
    Q_PROPERTY(escarp::ItemListModel* unit READ unit CONSTANT)
    /// Its items.
    Q_PROPERTY(escarp::ItemListModel* items READ items CONSTANT)
    /// One row for the attack under the pointer, or none.
    Q_PROPERTY(escarp::ItemListModel* forecast READ forecast CONSTANT)

public:
    explicit PlayPanel(Playtest& playtest);

    bool isOn() const;
    bool isSkirmish() const;
    Form* form() { return &m_form; }
    FilterListModel* log() { return &m_log; }
    TypedListModel<UnitCardItem>* unit() { return &m_unit; }
    TypedListModel<InventoryItem>* items() { return &m_items; }
    TypedListModel<ForecastItem>* forecast() { return &m_forecast; }

    Q_INVOKABLE void useItem(int item);

    void refresh();

signals:
    void switched();
    void changed();

private:
    void refreshHud();
    void describe(const SkirmishPlay& play);
    void describe(const WavePlay& play);
    void refreshUnit();
    void refreshForecast();
    FilterListModel::Entries logEntries() const;

    Playtest& m_playtest;
    QString m_headline;
    QColor m_colour;
    QString m_hint;
    QString m_outcome;
    QString m_outcomeReason;
    QString m_news;
    QString m_account;
    Form m_form;
    FilterListModel m_log{[this] { return logEntries(); }};
    TypedListModel<UnitCardItem> m_unit;
    TypedListModel<InventoryItem> m_items;
    TypedListModel<ForecastItem> m_forecast;
};

} // namespace escarp
