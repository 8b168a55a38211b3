#include "app/panels/impact_panel.h"

#include "app/localization/display_text.h"
#include "app/localization/localization.h"

namespace escarp {
namespace {

constexpr int maxListedUsageCount = 4;

QString getDefinitionName(const Rules& rules, RuleKind kind, const std::string& id) {
    switch (kind) {
    case RuleKind::Terrain:
        return nameOf(rules.terrains, TerrainId{id});
    case RuleKind::MovementType:
        return nameOf(rules.movementTypes, MovementTypeId{id});
    case RuleKind::UnitType:
        return nameOf(rules.unitTypes, UnitTypeId{id});
    case RuleKind::ObjectType:
        return nameOf(rules.objectTypes, ObjectTypeId{id});
    case RuleKind::PropType:
        return nameOf(rules.propTypes, PropTypeId{id});
    default:
        return toQString(id);
    }
}

QString describeDefinitionChange(const Rules& rules, const DefinitionChange& change) {
    const RuleReplacement& entry = change.entry;
    const QString name = getDefinitionName(rules, entry.kind, entry.removed);
    const QString replacement = toQString(entry.replacement);
    switch (change.action) {
    case DefinitionChange::Action::SetName:
        return ImpactPanel::tr("Rename “%1” to “%2”?").arg(name, replacement);
    case DefinitionChange::Action::Rename:
        return entry.kind == RuleKind::ValueType
                   ? ImpactPanel::tr("Change the type of “%1”?").arg(toQString(entry.property))
                   : ImpactPanel::tr("Rename “%1” to “%2”?").arg(toQString(entry.removed), replacement);
    case DefinitionChange::Action::Replace:
        return ImpactPanel::tr("Replace “%1” with “%2”?")
            .arg(name, getDefinitionName(rules, entry.kind, entry.replacement));
    case DefinitionChange::Action::Delete:
        break;
    }
    return ImpactPanel::tr("Delete “%1” wherever it is used?").arg(name);
}

} // namespace

ImpactPanel::ImpactPanel(DocumentManager& documents, FileController& files, ViewOptions& view, CampaignImpact& impact)
    : m_documents(documents), m_files(files), m_impact(impact),
      m_findings(documents, files, view, maxListedUsageCount) {
    connect(&impact, &CampaignImpact::changed, this, [this] {
        m_findings.setFindings(m_impact.getQuery().getLevelPaths(), m_impact.getQuery().getFindings());
        emit changed();
    });
    connect(&m_findings, &FindingList::aboutToVisit, this, &ImpactPanel::close);
}

QString ImpactPanel::getTitle() const {
    if (!isReview()) {
        return tr("Effect of the unsaved rule changes");
    }
    QStringList questions;
    for (const DefinitionChange& change : m_impact.getChanges()) {
        questions << describeDefinitionChange(m_documents.level().rules, change);
    }
    return toSingleLine(questions.join(' '));
}

QString ImpactPanel::getSummary() const {
    const ProjectQuery& query = m_impact.getQuery();
    const auto countFindings = [&](Finding::Kind kind) {
        std::ptrdiff_t count = 0;
        for (const Findings& findings : query.getFindings()) {
            count += std::ranges::count(findings, kind, &Finding::kind);
        }
        return count;
    };
    QStringList parts{
        tr("Levels affected: %1 of %2").arg(m_findings.getLevelCount()).arg(query.getLevelPaths().size())};
    for (const auto& [kind, label] : {std::pair(Finding::Kind::GainedProblem, tr("problems gained: %1")),
                                      std::pair(Finding::Kind::LostProblem, tr("problems lost: %1")),
                                      std::pair(Finding::Kind::PlayChange, tr("travel times changed: %1"))}) {
        if (const std::ptrdiff_t count = countFindings(kind); count > 0) {
            parts << label.arg(count);
        }
    }
    return parts.join(" · ");
}

void ImpactPanel::accept() {
    if (isReview()) {
        m_impact.commitEdit();
    } else {
        close();
        m_files.save();
    }
}

} // namespace escarp
