#pragma once

#include "app/files/campaign_impact.h"
#include "app/panels/finding_list.h"

namespace escarp {

/// The dialog of a `CampaignImpact`.
class ImpactPanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    /// True for an edit that waits for a decision, and false for the unsaved changes to the rules.
    Q_PROPERTY(bool isReview READ isReview NOTIFY changed)
    Q_PROPERTY(QString title READ getTitle NOTIFY changed)
    Q_PROPERTY(QString summary READ getSummary NOTIFY changed)
    /// From 0 to 1, or -1 once every level has been compared.
    Q_PROPERTY(double progress READ getProgress NOTIFY changed)
    Q_PROPERTY(escarp::FindingList* findings READ getFindings CONSTANT)

public:
    ImpactPanel(DocumentManager& documents, FileController& files, ViewOptions& view, CampaignImpact& impact);

    bool isOpen() const { return m_impact.isOpen(); }
    bool isReview() const { return !m_impact.getChanges().empty(); }
    QString getTitle() const;
    QString getSummary() const;
    double getProgress() const { return m_impact.getQuery().isBusy() ? m_impact.getQuery().getProgress() : -1; }
    FindingList* getFindings() { return &m_findings; }

    /// Commits the edit, or saves the rules.
    Q_INVOKABLE void accept();
    Q_INVOKABLE void revert() { m_impact.revertRules(); }
    Q_INVOKABLE void close() { m_impact.close(); }

signals:
    void changed();

private:
    DocumentManager& m_documents;
    FileController& m_files;
    CampaignImpact& m_impact;
    FindingList m_findings;
};

} // namespace escarp
