#include "app/files/game_launcher.h"
#include "app/panels/actions/action_groups.h"
#include "app/panels/game_setup.h"
#include "app/panels/rules_editor.h"
#include "app/panels/sweep_panel.h"
#include "app/playtest/balance_run.h"
#include "app/playtest/intent_watch.h"
#include "app/playtest/playtest.h"
#include "app/playtest/skirmish_play.h"
#include "app/playtest/wave_play.h"

namespace escarp {

std::vector<ActionSpec> playActions(Playtest& playtest, IntentWatch& intents, BalanceRun& balance,
                                    RulesEditor& rulesEditor) {
    const auto inSkirmish = [&](ActionSpec spec, auto act, auto may) {
        spec.run = [&playtest, act] { std::invoke(act, *playtest.skirmish()); };
        spec.isEnabled = [&playtest, may] {
            return playtest.skirmish() != nullptr && std::invoke(may, *playtest.skirmish());
        };
        return spec;
    };
    const auto hasPast = [](const SkirmishPlay& play) { return play.now() > 0; };
    const auto hasFuture = [](const SkirmishPlay& play) { return play.now() + 1 < play.history().size(); };
    const auto canGoOn = [hasFuture](const SkirmishPlay& play) {
        return hasFuture(play) || (!play.isOver() && !play.awaitsDesigner());
    };
    const auto pauseText = [&] {
        if (playtest.wave() != nullptr && !playtest.wave()->hasBegun() && playtest.play()->isPaused()) {
            return ActionTable::tr("Start the Wave");
        }
        return playtest.isOn() && playtest.play()->isPaused() ? ActionTable::tr("Resume") : ActionTable::tr("Pause");
    };
    // clang-format off
    return {
        {"play.toggle", ActionTable::tr("Play"), "play_arrow", {"F5"},
         [&] { playtest.isOn() ? playtest.stop() : playtest.start(); }, {}, [&] { return playtest.isOn(); },
         [&] { return playtest.isOn() ? ActionTable::tr("Stop Playing") : ActionTable::tr("Play"); }},
        {"play.restart", ActionTable::tr("Play Again"), "replay", {"Shift+F5"},
         [&] { playtest.play()->restart(); }, [&] { return playtest.isOn(); }},
        {"play.pause", ActionTable::tr("Pause"), "pause", {"F6"},
         [&] { playtest.play()->setPaused(!playtest.play()->isPaused()); },
         [&] { return playtest.isOn() && !playtest.play()->isOver(); },
         [&] { return playtest.isOn() && playtest.play()->isPaused(); }, pauseText},
        inSkirmish({"play.next", ActionTable::tr("Next Unit"), "person_search", {"F2"}},
                   &SkirmishPlay::selectNext, &SkirmishPlay::awaitsDesigner),
        inSkirmish({"play.wait", ActionTable::tr("Wait"), "hourglass_empty", {"F3"}},
                   &SkirmishPlay::wait, &SkirmishPlay::commands),
        inSkirmish({"play.endTurn", ActionTable::tr("End Turn"), "done_all", {"F4"}},
                   &SkirmishPlay::endTurn, &SkirmishPlay::awaitsDesigner),
        inSkirmish({"play.back", ActionTable::tr("Step Back"), "chevron_left", {"Alt+Left"}},
                   [](SkirmishPlay& play) { play.goTo(play.now() - 1); }, hasPast),
        inSkirmish({"play.forward", ActionTable::tr("Step Forward"), "chevron_right", {"Alt+Right"}},
                   &SkirmishPlay::stepForward, canGoOn),
        inSkirmish({"play.turnBack", ActionTable::tr("A Turn Back"), "first_page", {"Alt+Up"}},
                   [](SkirmishPlay& play) { play.stepTurn(-1); }, hasPast),
        inSkirmish({"play.turnForward", ActionTable::tr("A Turn Forward"), "last_page", {"Alt+Down"}},
                   [](SkirmishPlay& play) { play.stepTurn(1); }, hasFuture),
        {"preview.intents", ActionTable::tr("Show Enemy Intents"), "psychology", {"Shift+I"},
         [&] { balance.showHeatMap(BalanceRun::HeatMap::None); intents.setOn(!intents.isOn()); },
         {}, [&] { return intents.isOn(); }},
        {"rules.editCombat", ActionTable::tr("Edit Combat Rules…"), "shield", {}, [&] { rulesEditor.showPage(RulesEditor::CombatPage); }},
    };
    // clang-format on
}

std::vector<ActionSpec> createBalanceActions(Playtest& playtest, BalanceRun& balance, SweepPanel& sweep) {
    const auto isPinned = [&] { return balance.isPinned(); };
    // clang-format off
    return {
        {"play.battles", ActionTable::tr("Run 1,000 Battles"), "bar_chart", {"Ctrl+F5"},
         [&] { playtest.stop(); balance.start(BalanceRun::defaultRunCount); }},
        {"play.pinBalance", ActionTable::tr("Pin the Balance"), "push_pin", {"Ctrl+Shift+F5"},
         [&] { playtest.stop(); balance.setPinned(!balance.isPinned()); }, {}, isPinned},
        {"play.setBaseline", ActionTable::tr("Set the Balance Baseline"), "flag", {}, [&] { balance.setBaseline(); }, isPinned},
        {"play.sweep", ActionTable::tr("Sweep a Value…"), "show_chart", {"Ctrl+F6"}, [&] { playtest.stop(); sweep.setOpen(true); }},
    };
    // clang-format on
}

std::vector<ActionSpec> createGameActions(GameLauncher& launcher, GameSetup& setup) {
    const auto isRunning = [&] { return launcher.isRunning(); };
    // clang-format off
    return {
        {"play.game", ActionTable::tr("Run in Game"), "sports_esports", {"F7"}, [&] { launcher.runGame(); }},
        {"play.stopGame", ActionTable::tr("Stop the Game"), "stop", {"Shift+F7"}, [&] { launcher.stopGame(); }, isRunning},
        {"play.setUpGame", ActionTable::tr("Set Up the Game…"), {}, {}, [&] { setup.setOpen(true); }},
    };
    // clang-format on
}

} // namespace escarp
