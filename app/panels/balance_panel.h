#pragma once

#include "app/panels/forms/form.h"

#include <QColor>

namespace escarp {

class BalanceRun;

/// One bar of the results. `share`, `low` and `high` are from 0 to 1.
struct RateItem {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString valueText MEMBER valueText)
    Q_PROPERTY(QColor colour MEMBER colour)
    Q_PROPERTY(double share MEMBER share)
    Q_PROPERTY(double low MEMBER low)
    Q_PROPERTY(double high MEMBER high)
    Q_PROPERTY(double baselineShare MEMBER baselineShare)
    Q_PROPERTY(QString changeText MEMBER changeText)
    Q_PROPERTY(bool isSignificant MEMBER isSignificant)

public:
    static constexpr QRgb neutralColour = 0x9a9ea6;

    /// For `count` of `runCount` battles.
    static RateItem create(const QString& name, int count, int runCount, QRgb colour);

    QString name{};
    QString valueText{};
    QColor colour{};
    double share = 0;
    double low = 0; ///< The bounds of the confidence interval.
    double high = 0;
    double baselineShare = -1; ///< Negative if there is none.
    QString changeText{};      ///< Against the baseline.
    bool isSignificant = false;

    bool operator==(const RateItem&) const = default;
};

/// The pane with the progress and the results of a balance run.
class BalancePanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(double fraction READ fraction NOTIFY progressChanged)
    Q_PROPERTY(bool pinned READ isPinned NOTIFY changed)
    /// The figures are of an earlier state of the level.
    Q_PROPERTY(bool stale READ isStale NOTIFY changed)
    /// While pinned: whether the figures are not those of the baseline itself.
    Q_PROPERTY(bool differsFromBaseline READ differsFromBaseline NOTIFY changed)
    Q_PROPERTY(escarp::ItemListModel* rates READ rates CONSTANT)
    Q_PROPERTY(escarp::Form* form READ form CONSTANT)

public:
    explicit BalancePanel(BalanceRun& run);

    bool isOpen() const;
    bool isBusy() const;
    double fraction() const;
    bool isPinned() const;
    bool isStale() const;
    bool differsFromBaseline() const;
    TypedListModel<RateItem>* rates() { return &m_rates; }
    Form* form() { return &m_form; }

    Q_INVOKABLE void cancel();
    Q_INVOKABLE void close();

    void refresh();

signals:
    void changed();
    void progressChanged();

private:
    void refreshRates();

    BalanceRun& m_run;
    TypedListModel<RateItem> m_rates;
    Form m_form;
};

} // namespace escarp
