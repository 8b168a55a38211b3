#include "app/localization/scenario_text.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/forms.h"
#include "app/panels/forms/rule_changes.h"
#include "app/playtest/playtest.h"
#include "app/playtest/skirmish_play.h"
#include "app/playtest/wave_play.h"
#include "core/playtest/simulation.h"

namespace escarp {
namespace {

/// The conditions, who holds what, and the reinforcements that have a turn to arrive on.
void addBattleStatusFields(Form::Fields& fields, const SkirmishPlay& play) {
    const playtest::Roster& roster = play.roster();
    const Level& level = play.getCurrentLevel();
    QStringList conditions;
    for (const playtest::ConditionSpec& condition : roster.conditions) {
        conditions << describeCondition(level, *condition.source);
    }
    for (int team = 0; team < std::ssize(roster.teams); ++team) {
        if (roster.alliances[team] == team && roster.winsByRout(team)) {
            conditions << describeCondition(level, {.team = roster.teams[team].id});
        }
    }
    conditions.removeDuplicates();
    QStringList status;
    std::map<std::pair<int, int>, int> arrivalCounts; // By round and team.
    for (int unit = 0; unit < std::ssize(roster.specs); ++unit) {
        const playtest::CombatantSpec& spec = roster.specs[unit];
        if (play.battle().combatants[unit].status == playtest::UnitStatus::Reserve) {
            const Unit& current = level.units.at(spec.unit->id);
            if (current.group.empty()) {
                ++arrivalCounts[{current.arrivalTurn, spec.team}];
            }
            continue;
        }
        for (const ObjectId& object : play.findInventory(unit)) {
            status << Form::tr("%1 of %2 holds %3")
                          .arg(toQString(spec.getName()), toQString(roster.teams[spec.team].name),
                               describeTarget(level, EntityReference::to<GameObject>(object)));
        }
    }
    for (const auto& [arrival, count] : arrivalCounts) {
        status << Form::tr("Round %1: %n unit(s) of %2 will arrive", nullptr, count)
                      .arg(QString::number(arrival.first), toQString(roster.teams[arrival.second].name));
    }
    fields.push_back(heading(Form::tr("Scenario")));
    for (const QString& line : conditions + status) {
        fields.push_back(note(line));
    }
}

void addSkirmishFields(Form::Fields& fields, SkirmishPlay& play) {
    fields.push_back(numberOption("play.seed", Form::tr("Seed"), play.seed(), [&play](int seed) {
        if (seed >= 0 && seed != play.seed()) {
            play.setSeed(seed);
        }
    }));
    fields.back().tip = Form::tr("The same seed gives the same luck. Another starts the battle again");
    fields.push_back(heading(Form::tr("Who plays")));
    for (int index = 0; index < std::ssize(play.roster().teams); ++index) {
        const Team& team = play.roster().teams[index];
        fields.push_back({.kind = Form::Choice,
                          .key = "play.team." + toQString(team.id.text),
                          .label = toQString(team.name),
                          .choices = {Form::tr("You"), Form::tr("The computer")},
                          .choice = play.designersTeams().contains(team.id) ? 0 : 1,
                          .choose = [&play, index](int choice) { play.setPlayer(index, choice == 0); }});
    }
    if (play.battle().scenario) {
        addBattleStatusFields(fields, play);
    }
}

template <typename Value, typename Read>
Form::Field trialWaveField(Playtest& playtest, const QString& key, const QString& label, Value Wave::* member,
                           Read read) {
    const auto value =
        commonValue(playtest.play()->level().lanes, [&](const auto& entry) { return entry.second.wave.*member; });
    return {.kind = Form::Entry,
            .key = key,
            .label = label,
            .text = value ? QString::number(*value) : QString(),
            .placeholder = Form::tr("Mixed"),
            .enter = [&playtest, member, read](const QString& text) {
                if (const Result<Value> typed = read(text)) {
                    playtest.changeWaves([&](Wave& wave) { wave.*member = *typed; });
                } else {
                    playtest.reportError(capitalised(messageOf(typed.error())));
                }
            }};
}

void addWaveFields(Form::Fields& fields, Playtest& playtest) {
    const auto integer = [](int max) { return [max](const QString& text) { return readInteger(text, 1, max); }; };
    const auto positive = [](const QString& text) { return readPositive(text, limits::points); };
    WavePlay& play = *playtest.wave();
    const Level& level = play.level();
    const auto hasOwnStats = [](const UnitType& type) { return type.creepHealth || type.creepSpeed; };
    // These fields change each lane's wave, which a schedule or a creep's own stats would override.
    if (level.settings.scenario.waves.empty() && std::ranges::none_of(level.rules.unitTypes, hasOwnStats)) {
        fields.insert(
            fields.end(),
            {heading(Form::tr("Wave")),
             trialWaveField(playtest, "play.count", Form::tr("Count"), &Wave::count, integer(limits::waveCreeps)),
             trialWaveField(playtest, "play.spacing", Form::tr("Spacing"), &Wave::spacing, positive),
             trialWaveField(playtest, "play.creepSpeed", Form::tr("Speed"), &Wave::speed, positive),
             trialWaveField(playtest, "play.health", Form::tr("Health"), &Wave::health, integer(limits::health)),
             note(Form::tr("A change here is for this trial only. Select a lane while editing to keep one."))});
    }
    fields.push_back(heading(Form::tr("Towers")));
    if (level.rules.towerTypes.size() > 1) {
        fields.push_back(entryChoice({Form::Choice, "play.towerType", Form::tr("A click places")},
                                     level.rules.towerTypes, play.getTowerType(),
                                     [&play](const TowerTypeId& id) { play.setTowerType(id); }));
    }
    fields.insert(
        fields.end(),
        {{.kind = Form::Command,
          .key = "play.bestTowers",
          .label = Form::tr("Fill the best spots"),
          .choose = [&play](int) { play.addBestTowers(); }},
         {.kind = Form::Command, .key = "play.noTowers", .label = Form::tr("Remove all"), .choose = [&play](int) {
              play.removeTowers(playtest::getTowerPlaces(play.trial().score().towers));
          }}});
}

} // namespace

Form::Fields playFields(Playtest& playtest) {
    static constexpr std::array speeds{0.5, 1.0, 2.0, 4.0, 16.0};
    Play& play = *playtest.play();
    Form::Fields fields;
    if (!play.level().lanes.empty() && playtest::hasSkirmish(play.level())) {
        fields.push_back({.kind = Form::Choice,
                          .key = "play.kind",
                          .label = Form::tr("Play"),
                          .choices = {Form::tr("The skirmish"), Form::tr("The wave")},
                          .choice = playtest.skirmish() != nullptr ? 0 : 1,
                          .choose = [&playtest](int choice) { playtest.start(static_cast<Playtest::Kind>(choice)); }});
    }
    Form::Field pace{.kind = Form::Choice,
                     .key = "play.speed",
                     .label = Form::tr("Game speed"),
                     .choice = static_cast<int>(std::ranges::find(speeds, play.speed()) - speeds.begin()),
                     .choose = [&play](int choice) { play.setSpeed(speeds[choice]); }};
    for (const double speed : speeds) {
        pace.choices << Form::tr("× %1").arg(speed);
    }
    fields.push_back(std::move(pace));
    playtest.skirmish() != nullptr ? addSkirmishFields(fields, *playtest.skirmish()) : addWaveFields(fields, playtest);
    return fields;
}

} // namespace escarp
