#pragma once

#include "app/panels/balance_panel.h"
#include "app/panels/filter_list_model.h"
#include "app/tasks/streaming_task.h"
#include "core/playtest/sweep.h"

namespace escarp {

class DocumentManager;
class Playtest;

/// The dialog that varies one value of the active level, plots the win rates, and applies a value.
class SweepPanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY changed)
    Q_PROPERTY(escarp::FilterListModel* parameters READ getParameters CONSTANT)
    /// Empty until a parameter is picked.
    Q_PROPERTY(QString title READ getTitle NOTIFY changed)
    Q_PROPERTY(escarp::Form* form READ getForm CONSTANT)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY progressChanged)
    Q_PROPERTY(double fraction READ getFraction NOTIFY progressChanged)
    /// These two describe the highlighted point.
    Q_PROPERTY(QString pointText READ getPointText NOTIFY changed)
    Q_PROPERTY(escarp::ItemListModel* rates READ getRates CONSTANT)

public:
    SweepPanel(DocumentManager& documents, const Playtest& playtest);

    bool isOpen() const { return m_isOpen; }
    void setOpen(bool isOpen);
    FilterListModel* getParameters() { return &m_parameters; }
    QString getTitle() const;
    Form* getForm() { return &m_form; }
    bool isBusy() const { return m_task.isBusy(); }
    double getFraction() const;
    QString getPointText() const;
    TypedListModel<RateItem>* getRates() { return &m_rates; }

    /// Null until one is picked. Its `value` is that of the level.
    const playtest::SweepParameter* getParameter() const { return m_parameter ? &*m_parameter : nullptr; }
    const std::vector<playtest::SweepPoint>& getPoints() const { return m_points; }
    /// An index in `getPoints`, if there are any.
    int getHighlightedIndex() const { return m_highlightedIndex; }
    void setHighlightedIndex(int index);
    /// One undo step. The plot stays, since its points do not depend on the level's own value.
    void applyHighlightedValue();

signals:
    void changed();
    void progressChanged();

private:
    FilterListModel::Entries createEntries();
    QString describeParameter(const playtest::SweepParameter& parameter) const;
    void selectParameter(std::optional<playtest::SweepParameter> parameter);
    void restart();
    void refreshForm();
    void refreshRates();

    DocumentManager& m_documents;
    const Playtest& m_playtest;
    bool m_isOpen = false;
    bool m_isApplying = false;
    std::optional<playtest::SweepParameter> m_parameter;
    playtest::SweepRange m_range;
    int m_runCount = 1000;
    std::vector<playtest::SweepPoint> m_points;
    int m_highlightedIndex = 0;
    QString m_error;
    FilterListModel m_parameters{[this] { return createEntries(); }};
    Form m_form;
    TypedListModel<RateItem> m_rates;
    StreamingTask m_task;
};

} // namespace escarp
