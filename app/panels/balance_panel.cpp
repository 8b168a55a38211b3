#include "app/panels/balance_panel.h"

#include "app/localization/localization.h"
#include "app/panels/forms/fields.h"
#include "app/playtest/balance_run.h"
#include "app/playtest/play_localization.h"

#include <QColor>
#include <QLocale>

namespace escarp {
namespace {

void addOutcomeFields(Form::Fields& fields, const Level& level, const playtest::Balance& balance) {
    if (balance.hasOnlyDefaultOutcomes()) {
        return;
    }
    fields.push_back(heading(BalancePanel::tr("How the battles ended")));
    for (const auto& [outcome, count] : balance.getSortedOutcomes()) {
        const QString reason = messageOf(describeOutcome(level, outcome));
        const QString winner = outcome.winner == playtest::invalidIndex
                                   ? BalancePanel::tr("Drawn")
                                   : BalancePanel::tr("%1 wins").arg(toQString(balance.getWinnerName(level, outcome)));
        fields.push_back(note(BalancePanel::tr("%1 × %2: %3").arg(QLocale().toString(count), winner, reason)));
    }
}

void addDetailFields(Form::Fields& fields, const Level& level, const playtest::Simulation& simulation) {
    if (const auto& balance = simulation.battles) {
        addOutcomeFields(fields, level, *balance);
        fields.push_back(
            note(BalancePanel::tr("%L1 battles of %2 to %3 rounds, %4 on average. The teams took it in turn to move "
                                  "first. In brackets: 95% confidence.")
                     .arg(balance->runs)
                     .arg(balance->lengths.begin()->first)
                     .arg(balance->lengths.rbegin()->first)
                     .arg(balance->meanLength(), 0, 'f', 1)));
    }
    if (const auto& wave = simulation.wave) {
        fields.push_back(
            note(BalancePanel::tr("One wave, which has no luck in it, of %1 s against %n tower(s): those of your last "
                                  "playtest, or else the best spots.",
                                  nullptr, static_cast<int>(wave->towers.size()))
                     .arg(wave->seconds, 0, 'f', 0)));
    }
}

/// `+1.5`, `−0.2`, `0.0`
QString formatSigned(double value, int decimalCount) {
    QString digits = QString::number(std::abs(value), 'f', decimalCount);
    if (digits.toDouble() == 0) {
        return digits;
    }
    return (value < 0 ? QChar(0x2212) : QChar('+')) + digits;
}

void describeRateChange(RateItem& item, const playtest::BalanceEstimate& estimate, const TeamId& team) {
    const auto found = estimate.changes.find(team);
    if (found == estimate.changes.end()) {
        item.changeText = BalancePanel::tr("Not in the baseline");
        return;
    }
    const playtest::RateChange& change = found->second;
    const std::vector<bool>& baselineWins = estimate.baseline->winsByRun.at(team);
    item.baselineShare =
        static_cast<double>(std::ranges::count(baselineWins, true)) / static_cast<double>(baselineWins.size());
    item.isSignificant = !change.isWithinNoise();
    if (estimate.isFinal && change.gainCount + change.lossCount == 0) {
        item.changeText = BalancePanel::tr("No change in any battle");
        return;
    }
    const QString noiseText = estimate.isFinal ? BalancePanel::tr("Within noise: %1 (%2 to %3)")
                                               : BalancePanel::tr("Within noise so far: %1 (%2 to %3)");
    item.changeText = (item.isSignificant ? BalancePanel::tr("%1 points (%2 to %3)") : noiseText)
                          .arg(formatSigned(change.change * 100, 1), formatSigned(change.low * 100, 1),
                               formatSigned(change.high * 100, 1));
}

double getKillShare(const playtest::Stream& stream) {
    return static_cast<double>(stream.kills) / std::max(stream.count, 1);
}

void describeStreamChange(RateItem& item, const playtest::Simulation& baseline, const playtest::Stream& stream) {
    item.changeText = BalancePanel::tr("Not in the baseline");
    for (const playtest::Stream& before :
         baseline.wave ? std::span(baseline.wave->streams) : std::span<const playtest::Stream>()) {
        if (std::tie(before.lane, before.creep, before.waveIndex) ==
            std::tie(stream.lane, stream.creep, stream.waveIndex)) {
            item.baselineShare = getKillShare(before);
            item.isSignificant = before.kills != stream.kills || before.leaks != stream.leaks;
            item.changeText = item.isSignificant ? BalancePanel::tr("Killed: %1, leaked: %2")
                                                       .arg(formatSigned(stream.kills - before.kills, 0),
                                                            formatSigned(stream.leaks - before.leaks, 0))
                                                 : BalancePanel::tr("No change");
        }
    }
}

} // namespace

RateItem RateItem::create(const QString& name, int count, int runCount, QRgb colour) {
    const playtest::Rate rate = playtest::Rate::of(count, runCount);
    const auto formatPercent = [](double part) { return QString::number(part * 100, 'f', 1); };
    return {name,
            BalancePanel::tr("%1% (%2 to %3)")
                .arg(formatPercent(rate.share), formatPercent(rate.low), formatPercent(rate.high)),
            QColor(colour),
            rate.share,
            rate.low,
            rate.high};
}

BalancePanel::BalancePanel(BalanceRun& run) : m_run(run) {
    connect(&run, &BalanceRun::changed, this, &BalancePanel::refresh);
    connect(&run, &BalanceRun::progressChanged, this, &BalancePanel::progressChanged);
}

bool BalancePanel::isOpen() const {
    return m_run.isOpen();
}

bool BalancePanel::isBusy() const {
    return m_run.isBusy();
}

double BalancePanel::fraction() const {
    return m_run.getProgress();
}

bool BalancePanel::isPinned() const {
    return m_run.isPinned();
}

bool BalancePanel::isStale() const {
    return m_run.isStale();
}

bool BalancePanel::differsFromBaseline() const {
    const playtest::BalanceEstimate& estimate = m_run.getEstimate();
    return isPinned() && estimate.baseline && estimate.baseline != estimate.simulation;
}

void BalancePanel::cancel() {
    m_run.cancel();
}

void BalancePanel::close() {
    m_run.close();
}

void BalancePanel::refreshRates() {
    const playtest::Simulation* const result = m_run.result();
    const playtest::BalanceEstimate* const comparison = differsFromBaseline() ? &m_run.getEstimate() : nullptr;
    std::vector<RateItem> rows;
    if (result != nullptr && result->battles) {
        const playtest::Balance& balance = *result->battles;
        const auto add = [&](const QString& name, int count, Colour colour) {
            rows.push_back(RateItem::create(name, count, balance.runs, colour));
        };
        // A team may have been renamed since the run.
        const auto getTeam = [&](const playtest::TeamRecord& record) -> const Team& {
            const Team* const team = findById(m_run.level().settings.teams, record.team.id);
            return team != nullptr ? *team : record.team;
        };
        for (const playtest::TeamRecord& record : balance.teams) {
            add(tr("%1 wins").arg(toQString(getTeam(record).name)), record.wins, getTeam(record).colour);
            if (comparison != nullptr) {
                describeRateChange(rows.back(), *comparison, record.team.id);
            } else if (isPinned()) {
                rows.back().changeText = tr("No change");
            }
        }
        add(balance.hasOnlyTurnLimitDraws() ? tr("Drawn at round %1").arg(m_run.level().rules.combat.turnLimit)
                                            : tr("Drawn"),
            balance.draws, RateItem::neutralColour);
        add(tr("First to move wins"), balance.firstMoverWins, RateItem::neutralColour);
        for (const playtest::TeamRecord& record : balance.teams) {
            if (record.arrivals) {
                add(tr("%1 reaches its goal").arg(toQString(getTeam(record).name)), *record.arrivals,
                    getTeam(record).colour);
            }
        }
    }
    for (const playtest::Stream& stream :
         result != nullptr && result->wave ? result->wave->streams : std::vector<playtest::Stream>{}) {
        const double share = getKillShare(stream);
        rows.push_back({PlayLocalization::streamName(m_run.level(), stream), PlayLocalization::streamScore(stream),
                        QColor(laneColour(m_run.level(), stream.lane)), share, share, share});
        if (comparison != nullptr) {
            describeStreamChange(rows.back(), *comparison->baseline, stream);
        } else if (isPinned()) {
            rows.back().changeText = tr("No change");
        }
    }
    m_rates.setItems(rows);
}

void BalancePanel::refresh() {
    refreshRates();
    const playtest::Simulation* const result = m_run.result();
    Form::Fields fields;
    if (m_run.getError() && !isStale()) {
        fields.push_back(note(Playtest::lackText(*m_run.getError()), Form::Warning));
    }
    if (result != nullptr) {
        if (isStale() && !isPinned()) {
            fields.push_back(note(tr("The level has changed since this run."), Form::Warning));
        }
        for (const Diagnostic& remark : result->remarks) {
            fields.push_back(
                note(capitalised(messageOf(remark)), remark.code == "event-cycle" ? Form::Warning : Form::Note));
        }
        // A pinned pane keeps its height from one estimate to the next.
        if (!isPinned()) {
            addDetailFields(fields, m_run.level(), *result);
        }
        fields.push_back(
            {.kind = Form::Choice,
             .key = "balance.heat",
             .label = tr("Heat map"),
             .choices = {tr("None"), tr("Where units walk"), tr("Where units die")},
             .choice = static_cast<int>(m_run.heatMap()),
             .choose = [this](int choice) { m_run.showHeatMap(static_cast<BalanceRun::HeatMap>(choice)); }});
    }
    m_form.setFields(std::move(fields));
    emit changed();
}

} // namespace escarp
