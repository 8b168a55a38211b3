#pragma once

#include "app/panels/item_list_model.h"

namespace escarp {

struct Problem;
class AssetMonitor;
class DocumentManager;
class LiveAnalysis;
class ScenarioPanel;
class Prompts;
class ViewOptions;

struct ProblemItem {
    Q_GADGET
    Q_PROPERTY(QString message MEMBER message)
    Q_PROPERTY(QString place MEMBER place)
    Q_PROPERTY(bool isError MEMBER isError)
    Q_PROPERTY(bool dismissed MEMBER dismissed)
    Q_PROPERTY(QString fix MEMBER fix)
    Q_PROPERTY(bool canDismiss MEMBER canDismiss)

public:
    QString message{};
    QString place{};
    bool isError = false;
    bool dismissed = false;
    QString fix{}; ///< The label of the fix, or empty if there is none.
    bool canDismiss = true;

    bool operator==(const ProblemItem&) const = default;
};

/// The Problems panel, and its badge in the status bar.
class ProblemList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(escarp::ItemListModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(int errors MEMBER m_errors NOTIFY changed)
    Q_PROPERTY(int warnings MEMBER m_warnings NOTIFY changed)
    /// From 0 to 1 while a large board is being checked, and otherwise -1.
    Q_PROPERTY(double progress READ progress NOTIFY changed)
    Q_PROPERTY(bool cancelled READ isCancelled NOTIFY changed)

public:
    ProblemList(DocumentManager& documents, LiveAnalysis& analysis, ViewOptions& view, ScenarioPanel& scenario,
                AssetMonitor& assets, Prompts& prompts);

    TypedListModel<ProblemItem>* rows() { return &m_rows; }
    QString summary() const;
    double progress() const;
    bool isCancelled() const;

    /// Selects the problem's tiles or unit, or opens its event or condition, and flies there.
    Q_INVOKABLE void visit(int row);
    Q_INVOKABLE void fix(int row);
    Q_INVOKABLE void setDismissed(int row, bool dismissed);
    Q_INVOKABLE void dismissWarnings();
    Q_INVOKABLE void cancelOrResume();

    void refresh();

signals:
    void changed();

private:
    /// The problem in this row as the level now has it, if it still does. A large board is not waited for.
    std::optional<Problem> freshProblem(int row);
    /// The rows of assets follow those of the analysis. Asks for the new file.
    void relinkAsset(std::size_t index);

    DocumentManager& m_documents;
    LiveAnalysis& m_analysis;
    ViewOptions& m_view;
    ScenarioPanel& m_scenario;
    AssetMonitor& m_assets;
    Prompts& m_prompts;
    int m_errors = 0;
    int m_warnings = 0;
    TypedListModel<ProblemItem> m_rows;
};

} // namespace escarp
