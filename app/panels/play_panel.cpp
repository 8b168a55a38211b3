#include "app/panels/play_panel.h"

#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/localization/scenario_text.h"
#include "app/panels/forms/forms.h"
#include "app/playtest/play_localization.h"
#include "app/playtest/playtest.h"
#include "app/playtest/skirmish_play.h"
#include "app/playtest/wave_play.h"
#include "core/model/object_queries.h"

namespace escarp {
namespace {

/// The consequences of the latest actions up to `moment`, back to the same team's turn of the previous round.
QString collectNews(const std::vector<SkirmishPlay::Moment>& history, std::size_t moment) {
    constexpr qsizetype maxLineCount = 3;
    const auto getTurn = [&](std::size_t index, int roundOffset) {
        return std::pair(history[index].battle.round + roundOffset, history[index].battle.team);
    };
    QStringList lines;
    for (std::size_t index = moment + 1;
         index-- > 0 && lines.size() < maxLineCount && getTurn(index, 1) > getTurn(moment, 0);) {
        lines = history[index].consequences + lines;
    }
    std::ranges::transform(lines, lines.begin(), [](const QString& line) { return toSingleLine(line); });
    return lines.last(std::min(lines.size(), maxLineCount)).join('\n');
}

InventoryItem createInventoryItem(const SkirmishPlay& play, int index) {
    const playtest::CombatantSpec& spec = play.roster().specs[play.selected()];
    const playtest::CombatantState& combatant = play.battle().combatants[play.selected()];
    const Item& item = spec.items()[index];
    const QString statistics = combatant.used[index] ? PlayPanel::tr("used")
                                                     : PlayLocalization::formatItemStatistics(play.level().rules, item);
    if (item.use == ItemUse::Vial) {
        return {toQString(item.name),
                statistics,
                "favorite",
                PlayPanel::tr("Use it, and end this unit's turn"),
                false,
                play.commands() && !combatant.used[index] && combatant.health < spec.type->loadout.health};
    }
    const bool isEquipped = index == combatant.weapon;
    return {toQString(item.name),
            statistics,
            isEquipped ? "radio_button_checked" : "radio_button_unchecked",
            PlayPanel::tr("Swap to this weapon"),
            isEquipped,
            play.commands()};
}

} // namespace

PlayPanel::PlayPanel(Playtest& playtest) : m_playtest(playtest) {
    connect(&playtest, &Playtest::switched, this, &PlayPanel::switched);
    connect(&playtest, &Playtest::changed, this, &PlayPanel::refresh);
    connect(&playtest, &Playtest::frameChanged, this, &PlayPanel::refreshHud);
}

bool PlayPanel::isOn() const {
    return m_playtest.isOn();
}

bool PlayPanel::isSkirmish() const {
    return m_playtest.skirmish() != nullptr;
}

void PlayPanel::useItem(int item) {
    if (isSkirmish()) {
        m_playtest.skirmish()->useItem(item);
    }
}

void PlayPanel::refresh() {
    m_form.setFields(isOn() ? playFields(m_playtest) : Form::Fields{});
    refreshUnit();
    refreshHud();
    m_log.invalidate();
}

void PlayPanel::refreshHud() {
    const auto before = std::tuple(m_headline, m_colour, m_hint, m_outcome, m_account, m_outcomeReason, m_news);
    m_outcome.clear();
    m_outcomeReason.clear();
    m_news.clear();
    if (isOn()) {
        isSkirmish() ? describe(*m_playtest.skirmish()) : describe(*m_playtest.wave());
    }
    for (QString* const text : {&m_headline, &m_outcome, &m_account, &m_outcomeReason}) {
        *text = toSingleLine(*text);
    }
    refreshForecast();
    if (before != std::tie(m_headline, m_colour, m_hint, m_outcome, m_account, m_outcomeReason, m_news)) {
        m_log.invalidate();
        emit changed();
    }
}

void PlayPanel::describe(const SkirmishPlay& play) {
    const playtest::Battle& battle = play.battle();
    const Team& team = play.roster().teams[battle.team];
    m_headline = tr("Round %1: %2").arg(battle.round).arg(toQString(team.name));
    m_colour = team.colour;
    const std::size_t moment = play.now() - (play.show() != nullptr ? 1 : 0);
    const SkirmishPlay::Moment& last = play.history()[moment];
    m_news = battle.scenario && !battle.over ? collectNews(play.history(), moment) : QString();
    m_account = (last.text + ' ' + last.why).trimmed();
    if (battle.over) {
        m_outcome = PlayLocalization::describeResult(play.level(), play.roster(), battle);
        m_outcomeReason = battle.scenario ? messageOf(describeOutcome(play.level(), battle.outcome)) : QString();
        m_colour = battle.outcome.winner != playtest::invalidIndex ? play.roster().teams[battle.outcome.winner].colour
                                                                   : team.colour;
        m_hint = tr("Step back to try another way, or press Esc to go on editing.");
    } else if (!play.awaitsDesigner()) {
        m_hint = play.isPaused() ? tr("Paused. Step through the turn, or resume.") : tr("A click skips an animation.");
    } else if (!play.commands()) {
        m_hint = tr("Click one of your units. Click an enemy to see its range.");
    } else if (!play.getUsableObjects().empty()) {
        m_hint = tr("Click an entity with a gold ring to use or attack it.");
    } else if (battle.combatants[play.selected()].stage == playtest::Stage::Moved) {
        m_hint = tr("Click an enemy to attack it, use an item, or wait.");
    } else {
        m_hint = tr("Click a blue tile to move, or an enemy to go and attack it.");
    }
}

void PlayPanel::describe(const WavePlay& play) {
    const playtest::WaveScore& score = play.trial().score();
    const int kills = score.total(&playtest::Stream::kills);
    const int leaks = score.total(&playtest::Stream::leaks);
    const int count = score.total(&playtest::Stream::count);
    int towerCap = 0;
    for (const TowerType& type : play.level().rules.towerTypes) {
        towerCap += type.cap;
    }
    m_headline = tr("Kills %1  ·  Leaks %2  ·  Left %3  ·  Towers %4 of %5  ·  %6 s")
                     .arg(kills)
                     .arg(leaks)
                     .arg(count - kills - leaks)
                     .arg(score.towers.size())
                     .arg(towerCap)
                     .arg(static_cast<int>(score.seconds));
    m_colour = leaks > 0 ? 0xe0483e : 0x4cc38a;
    m_hint = tr("Click a buildable tile to place a tower, and a tower to remove it.");
    if (play.isOver()) {
        m_outcome = kills + leaks < count ? tr("The wave was stopped after an hour")
                    : leaks == 0          ? tr("The towers held: no creep leaked")
                                          : tr("%1 of %2 creeps leaked").arg(leaks).arg(count);
    }
}

void PlayPanel::refreshUnit() {
    std::vector<UnitCardItem> unit;
    std::vector<InventoryItem> items;
    if (const SkirmishPlay* const play = m_playtest.skirmish();
        play != nullptr && play->selected() != playtest::invalidIndex) {
        const playtest::CombatantSpec& spec = play->roster().specs[play->selected()];
        const playtest::CombatantState& combatant = play->battle().combatants[play->selected()];
        const Level& level = play->getCurrentLevel();
        const QString terrain =
            nameOf(level.rules.terrains, level.board.terrainId(level.board.at(combatant.place).terrain));
        unit.push_back({toQString(spec.getName()), QColor(play->roster().teams[spec.team].colour), combatant.health,
                        spec.type->loadout.health,
                        tr("Move %1  ·  %2, defence %3")
                            .arg(costText(spec.type->move), terrain,
                                 QString::number(playtest::defenceAt(level, combatant.place, spec.footprint))),
                        play->commands()});
        for (int index = 0; index < std::ssize(spec.items()); ++index) {
            items.push_back(createInventoryItem(*play, index));
        }
        for (const ObjectId& object : play->findInventory(play->selected())) {
            items.push_back({describeTarget(level, EntityReference::to<GameObject>(object)), tr("held"),
                             toQString(findObjectType(level, level.objects.at(object))->icon)});
        }
        if (spec.unit->attack != 0 || spec.unit->defence != 0) {
            unit.back().ground +=
                "  ·  " + tr("own attack %1, own defence %2").arg(spec.unit->attack).arg(spec.unit->defence);
        }
    }
    m_unit.setItems(unit);
    m_items.setItems(items);
}

void PlayPanel::refreshForecast() {
    const SkirmishPlay* const play = m_playtest.skirmish();
    if (play == nullptr || !play->aim()) {
        m_forecast.setItems({});
        return;
    }
    const auto& [target, from, expected] = *play->aim();
    const auto weaponOf = [&](int unit) { return PlayLocalization::weaponName(play->roster(), play->battle(), unit); };
    const int health = play->battle().combatants[target].health;
    const int left = health - expected.strike.damage - (expected.pincer ? expected.pincer->damage : 0);
    QStringList statistics{tr("%1 damage, %2% to hit").arg(expected.strike.damage).arg(expected.strike.hitChance)};
    if (expected.pincer) {
        statistics << tr("Pincer: %1 more, %2% to hit").arg(expected.pincer->damage).arg(expected.pincer->hitChance);
    }
    if (expected.defence > 0) {
        statistics << tr("Its terrain takes off %1").arg(expected.defence);
    }
    statistics << (left > 0 ? tr("Health %1 → %2").arg(health).arg(left) : tr("Health %1 → 0: it falls").arg(health));
    if (const int ownHealth = play->battle().combatants[play->selected()].health; expected.counter) {
        const playtest::Strike& counter = *expected.counter;
        statistics << (left > 0 ? tr("Counterattack: %1 damage, %2% to hit")
                                : tr("Counterattack, if it survives: %1 damage, %2% to hit"))
                          .arg(counter.damage)
                          .arg(counter.hitChance)
                   << tr("Your health %1 → %2").arg(ownHealth).arg(std::max(ownHealth - counter.damage, 0));
    } else if (play->level().rules.combat.counterattacks) {
        statistics << tr("No counterattack");
    }
    m_forecast.setItems(
        {{tr("%1 against %2").arg(weaponOf(play->selected()), weaponOf(target)), static_cast<int>(expected.strike.edge),
          PlayLocalization::edgeName(expected.strike.edge), statistics.join('\n')}});
}

FilterListModel::Entries PlayPanel::logEntries() const {
    FilterListModel::Entries entries;
    if (const WavePlay* const wave = m_playtest.wave()) {
        for (const playtest::Stream& stream : wave->trial().score().streams) {
            entries.push_back({PlayLocalization::streamName(wave->level(), stream),
                               PlayLocalization::streamScore(stream), "route", laneColour(wave->level(), stream.lane)});
            entries.back().pick = [] {};
        }
    }
    const SkirmishPlay* const play = m_playtest.skirmish();
    const std::size_t count = play == nullptr ? 0 : play->history().size() - (play->show() != nullptr ? 1 : 0);
    for (std::size_t index = 0; index < count; ++index) {
        const SkirmishPlay::Moment& moment = play->history()[index];
        const playtest::Battle& before = play->history()[std::max<std::size_t>(index, 1) - 1].battle;
        const char* const glyph = !moment.actionResult.blows.empty()         ? "flash_on"
                                  : moment.actionResult.healed > 0           ? "favorite"
                                  : !moment.actionResult.route.steps.empty() ? "directions_walk"
                                                                             : "more_horiz";
        entries.push_back({.name = moment.text,
                           .detail = QString::number(before.round),
                           .glyph = index == 0 ? "flag" : glyph,
                           .colour = play->roster().teams[before.team].colour,
                           .current = index == std::min(play->now(), count - 1),
                           .dimmed = index > play->now(),
                           .pick = [this, index] {
                               if (isSkirmish()) {
                                   m_playtest.skirmish()->goTo(index);
                               }
                           }});
        for (const QString& consequence : moment.consequences) {
            entries.push_back({.name = consequence,
                               .detail = QString::number(moment.battle.round),
                               .glyph = "bolt",
                               .dimmed = index > play->now(),
                               .pick = entries.back().pick});
        }
    }
    return entries;
}

} // namespace escarp
