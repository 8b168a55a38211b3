#include "app/panels/analysis_card.h"

#include "app/documents/document_manager.h"
#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/panels/forms/fields.h"
#include "app/preview/live_analysis.h"
#include "app/preview/tile_overlay.h"
#include "core/analysis/deferred_arrivals.h"
#include "core/analysis/report.h"

#include <QColor>

namespace escarp {
namespace {

Form::Fields choiceFields(const Level& level, LiveAnalysis& analysis) {
    const LiveAnalysis::Findings& found = analysis.findings();
    const AnalysisChoice& shown = found.shown;
    const auto setter = [&analysis]<typename Value>(Value AnalysisChoice::* part) {
        return [&analysis, part](const Value& value) {
            AnalysisChoice choice = analysis.choice();
            choice.cutIndex = 0; // Any other choice has other cuts.
            choice.*part = value;
            analysis.choose(std::move(choice));
        };
    };
    Form::Fields fields;
    if (shown.view == AnalysisView::Threat) {
        fields.push_back(entryChoice({Form::Choice, "analysis.team", AnalysisCard::tr("Team")}, level.settings.teams,
                                     shown.team, setter(&AnalysisChoice::team)));
    }
    if (shown.view == AnalysisView::ArrivalAnalysis || shown.view == AnalysisView::Chokepoints) {
        fields.push_back(entryChoice({Form::Choice, "analysis.type", AnalysisCard::tr("Unit")}, level.rules.unitTypes,
                                     shown.type, setter(&AnalysisChoice::type)));
    }
    if (found.ends.size() > 1) {
        struct End {
            std::string id;
            std::string name;
        };
        std::vector<End> ends;
        std::ranges::transform(found.ends, std::back_inserter(ends),
                               [](const AnalysisEndpoint& endpoint) { return End{endpoint.key, endpoint.name}; });
        fields.push_back(entryChoice({Form::Choice, "analysis.from", AnalysisCard::tr("From")}, ends, shown.from,
                                     setter(&AnalysisChoice::from)));
        fields.push_back(entryChoice({Form::Choice, "analysis.to", AnalysisCard::tr("To")}, ends, shown.to,
                                     setter(&AnalysisChoice::to)));
    }
    if (found.cuts.size() > 1) {
        struct Cut {
            std::size_t id;
            std::string name;
        };
        constexpr std::size_t maxListedTiles = 4;
        std::vector<Cut> cuts;
        cuts.reserve(found.cuts.size());
        for (std::size_t index = 0; index < found.cuts.size(); ++index) {
            cuts.push_back({index, formatPlaces(found.cuts[index], maxListedTiles)});
        }
        //: One of several sets of tiles that would block a unit, not the clipboard command.
        fields.push_back(entryChoice({Form::Choice, "analysis.cut", AnalysisCard::tr("Cut")}, cuts, shown.cutIndex,
                                     setter(&AnalysisChoice::cutIndex)));
    }
    return fields;
}

std::vector<TurnTableItem> turnRows(const TurnTable& table) {
    if (table.starts.empty() || table.goals.empty()) {
        return {};
    }
    QStringList names;
    QStringList colours;
    for (const AnalysisEndpoint& start : table.starts) {
        names << toQString(start.name);
        colours << QColor(start.colour).name();
    }
    std::vector<TurnTableItem> rows{{AnalysisCard::tr("Turns to"), names, colours}};
    for (std::size_t goal = 0; goal < table.goals.size(); ++goal) {
        const auto turnsOf = [](const std::optional<Arrival>& arrival) { return arrival ? arrival->turns : INT_MAX; };
        const auto& arrivals = table.arrivals[goal];
        const int fewest = turnsOf(std::ranges::min(arrivals, {}, turnsOf));
        const bool oneLeads = fewest > 0 && std::ranges::count(arrivals, fewest, turnsOf) == 1;
        QStringList cells;
        QStringList leads;
        QStringList notes;
        for (const auto& arrival : arrivals) {
            const auto deferred = table.deferred.find({goal, static_cast<std::size_t>(cells.size())});
            leads << (arrival && oneLeads && arrival->turns == fewest ? colours[cells.size()] : QString());
            if (deferred == table.deferred.end()) {
                cells << (arrival ? QString::number(arrival->turns) : AnalysisCard::tr("never"));
                continue;
            }
            notes << "* " + toSingleLine(messageOf(describeRequirements(deferred->second)));
            cells << QString::number(deferred->second.arrival.turns) + '*';
        }
        notes.removeDuplicates();
        rows.push_back({toQString(table.goals[goal].name), cells, leads, notes.join('\n')});
    }
    return rows;
}

} // namespace

AnalysisCard::AnalysisCard(const DocumentManager& documents, LiveAnalysis& analysis, const TileOverlay& overlay)
    : m_documents(documents), m_analysis(analysis), m_overlay(overlay) {
    connect(&analysis, &LiveAnalysis::findingsChanged, this, &AnalysisCard::refresh);
    connect(&overlay, &TileOverlay::changed, this, &AnalysisCard::changed);
}

bool AnalysisCard::isShown() const {
    return m_overlay.shown() != nullptr && m_overlay.shown() == m_analysis.findings().overlay;
}

void AnalysisCard::refresh() {
    m_form.setFields(choiceFields(m_documents.level(), m_analysis));
    m_turns.setItems(turnRows(m_analysis.findings().turns));
    emit changed();
}

} // namespace escarp
