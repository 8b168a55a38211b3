#include "app/cli/command_line.h"

#include "app/cli/analysis_commands.h"
#include "app/cli/entity_commands.h"
#include "app/cli/export_commands.h"
#include "app/cli/file_commands.h"
#include "app/cli/move_commands.h"
#include "app/cli/review_commands.h"
#include "app/cli/sweep_command.h"
#include "app/storage/application_formats.h"
#include "app/storage/paths.h"
#include "core/formats/names.h"
#include "core/playtest/balance.h"

#include <CLI/CLI.hpp>

#include <charconv>

namespace escarp::cli {
namespace {

/// In base ten: by itself, CLI11 takes `010` for eight.
CLI::Validator wholeNumber(std::int64_t least, std::int64_t most) {
    const auto read = [=](std::string& text) {
        std::int64_t number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc() || end != text.data() + text.size() || number < least || number > most) {
            return '"' + text + "\" is not a whole number from " + std::to_string(least) + " to " +
                   std::to_string(most);
        }
        text = std::to_string(number);
        return std::string();
    };
    return {read, ""};
}

/// Applies to every argument that names a file.
CLI::Validator makePathTransform() {
    const auto transform = [](std::string& text) {
        text = toFileSystemPath(decodeArgument(text)).toStdString();
        return std::string();
    };
    return {transform, ""};
}

/// Declares the commands and their options, and runs the one that was asked for.
class CommandLine {
public:
    CommandLine() {
        m_app.require_subcommand(0, 1);
        m_app.set_version_flag("--version", ESCARP_VERSION);
        m_app.footer("A position is X,Y or X,Y,LAYER, in the file's own coordinates.\n"
                     "Exit status: 0 done, 1 the answer is no, 2 bad input or a failed write.");
        addInfo();
        addEntities();
        addChoices();
        addConvert();
        addExport();
        addCosts();
        addReach();
        addPath();
        addCheck();
        addReport();
        addSimulate();
        addSweep();
        addDiff();
        addMerge();
        addGitSetup();
        addPresets();
        addTrust();
    }

    ExitStatus run(int argumentCount, const char* const* arguments) {
        m_program = arguments[0];
        try {
            m_app.parse(argumentCount, arguments);
        } catch (const CLI::Success& helpOrVersion) {
            m_app.exit(helpOrVersion);
            return ExitStatus::Done;
        } catch (const CLI::ParseError& error) {
            throwFormatError("bad-usage", "%1; see --help", {error.what()});
        }
        if (m_app.get_subcommands().empty()) {
            throwFormatError("bad-usage", "a command is needed; see --help");
        }
        return m_status;
    }

private:
    CLI::App& addCommand(const char* name, const char* description, std::function<ExitStatus()> command) {
        return *m_app.add_subcommand(name, description)->callback([this, run = std::move(command)] {
            m_status = run();
        });
    }

    /// `value` is what help calls the option's argument.
    template <typename Target>
    static CLI::Option* addOption(CLI::App& command, const char* name, const char* value, Target& target,
                                  const std::string& description) {
        return command.add_option(name, target, description)->option_text(value)->allow_extra_args(false);
    }

    template <typename Target>
    static CLI::Option* addPathOption(CLI::App& command, const char* name, const char* value, Target& target,
                                      const std::string& description) {
        return command.add_option(name, target, description)->option_text(value)->transform(makePathTransform());
    }

    static void addForceFlag(CLI::App& command, bool& force) {
        command.add_flag("--force", force, "Replace a foreign or edited file, and keep a backup of it");
    }

    static void addThreadsOption(CLI::App& command, int& threadCount) {
        constexpr int maxThreadCount = 256;
        addOption(command, "--threads", "N", threadCount, "How many threads (default: one for each core)")
            ->transform(wholeNumber(1, maxThreadCount));
    }

    static void addBatchOptions(CLI::App& command, BatchInput& input) {
        addPathOption(command, "FILES", " ", input.files, "Levels, or projects (.escarp-project)")->required();
        command.add_flag("--no-cache", input.noCache, "Also redo the levels of a project that have not changed");
        addThreadsOption(command, input.threadCount);
    }

    static void addScriptOptions(CLI::App& command, ScriptFlags& flags,
                                 const char* trustDescription = "Run the project's scripts, trusted or not") {
        constexpr int maxTimeoutSeconds = 3600;
        command.add_flag("--trust", flags.trust, trustDescription);
        command.add_flag("--no-scripts", flags.noScripts, "Do without the project's scripts");
        addOption(command, "--script-timeout", "SECONDS", flags.timeoutSeconds,
                  "Stop a script after this (default: 10)")
            ->transform(wholeNumber(1, maxTimeoutSeconds));
    }

    void addLevelFile(CLI::App& command) {
        std::vector<std::string_view> extensions;
        for (const Format* const format : getApplicationFormats().listReaders()) {
            std::ranges::copy_if(format->extensions, std::back_inserter(extensions), [&](std::string_view extension) {
                return !std::ranges::contains(extensions, extension);
            });
        }
        addPathOption(command, "FILE", " ", m_input.file, "The level: " + commaList(extensions))->required();
        addChoiceOptions(command);
    }

    void addChoiceOptions(CLI::App& command) {
        addPathOption(command, "--mapping", "FILE", m_input.mappingFile, "Saved answers to the file's choices");
        addOption(command, "--option", "KEY=VALUE", m_input.options, "Answer one choice; may be repeated");
    }

    void addRulesOption(CLI::App& command) {
        addPathOption(command, "--rules", "FILE-OR-PRESET", m_input.rules, "Rules to use in place of the level's");
    }

    void addSetOption(CLI::App& command) {
        addOption(command, "--set", "ID.PROPERTY=VALUE", m_input.assignments,
                  "Override a property of an entity; may be repeated");
    }

    void addJsonFlag(CLI::App& command) { command.add_flag("--json", m_json, "Print JSON"); }

    void addMoverOptions(CLI::App& command) {
        const std::vector<std::string> diagonals(enumNames<Diagonals>.begin(), enumNames<Diagonals>.end());
        addOption(command, "--type", "ID", m_mover.type, "The unit type (default: the level's first)");
        addOption(command, "--team", "ID", m_mover.team, "The team (default: that of a unit at the start)");
        addRulesOption(command);
        addSetOption(command);
        addOption(command, "--move", "POINTS", m_mover.move, "Override the points per turn");
        addOption(command, "--climb", "STEPS", m_mover.climb, "Override the climb limit; may be \"unlimited\"");
        addOption(command, "--drop", "STEPS", m_mover.drop, "Override the drop limit; may be \"unlimited\"");
        addOption(command, "--diagonal", "RULE", m_mover.diagonal, "Override diagonals: " + commaList(diagonals))
            ->transform(CLI::IsMember(diagonals, CLI::ignore_case));
        addJsonFlag(command);
    }

    void addChoices() {
        CLI::App& command = addCommand("choices", "List the choices of how to read a file",
                                       [this] { return runChoices(m_input, m_json); });
        addLevelFile(command);
        command.add_flag("--json", m_json, "Print the answers as a mapping file");
    }

    void addInfo() {
        CLI::App& command = addCommand("info", "Describe a level", [this] { return runInfo(m_input, m_json); });
        addLevelFile(command);
        addJsonFlag(command);
    }

    void addEntities() {
        CLI::App& command = addCommand("entities", "List a level's entities and their properties",
                                       [this] { return runEntities(m_input, m_json); });
        addLevelFile(command);
        addRulesOption(command);
        addSetOption(command);
        addJsonFlag(command);
    }

    void addConvert() {
        CLI::App& command = addCommand("convert", "Write levels in another format",
                                       [this] { return runConvert(m_input, m_convert, m_json); });
        std::vector<std::string_view> writable;
        std::ranges::transform(getApplicationFormats().listWriters(), std::back_inserter(writable), &Format::id);
        addPathOption(command, "FILES", " ", m_convert.files,
                      "IN OUT, where OUT's extension chooses the format; or IN... FOLDER, with --format")
            ->required();
        addChoiceOptions(command);
        addOption(command, "--format", "ID", m_convert.options.format,
                  "Whatever the extension: " + commaList(writable));
        addOption(command, "--script-guid", "GUID", m_convert.options.unityScriptGuid,
                  "For a new Unity asset: the guid in the game's LevelData.cs.meta");
        addForceFlag(command, m_convert.options.overwrite.force);
        addScriptOptions(command, m_convert.scripts);
        addRulesOption(command);
        addJsonFlag(command);
    }

    void addExport() {
        CLI::App& command = addCommand("export", "Bring levels' export targets up to date",
                                       [this] { return runExport(m_export, m_json); });
        addBatchOptions(command, m_export.batch);
        command.add_flag("--check", m_export.check, "Write nothing, and exit with 1 if a target is stale");
        addScriptOptions(command, m_export.batch.scripts,
                         "Run the project's scripts, and also write outside a level's folder, or under a hidden or "
                         "misleading name");
        addForceFlag(command, m_export.force);
        addJsonFlag(command);
    }

    void addCosts() {
        CLI::App& command = addCommand("costs", "Print the cost table of a level or a rules file as CSV, or import one",
                                       [this] { return runCosts(m_input, m_costTable); });
        addLevelFile(command);
        addPathOption(command, "--import", "TABLE", m_costTable,
                      "Take this table's costs into FILE, or into its shared rules");
    }

    void addReach() {
        constexpr int mostTurns = 10000;
        CLI::App& command = addCommand("reach", "List where a unit can stop",
                                       [this] { return runReach(m_input, m_mover, m_reach, m_json); });
        addLevelFile(command);
        addOption(command, "--from", "POS", m_reach.from, "The start")->required();
        command.add_flag("--bands", m_reach.bands, "Include further bands, such as a dash");
        addOption(command, "--turns", "N", m_reach.turns, "Include up to N turns")
            ->transform(wholeNumber(1, mostTurns));
        addOption(command, "--why", "POS", m_reach.why, "Say what keeps the unit from this tile; may be repeated");
        addMoverOptions(command);
    }

    void addPath() {
        CLI::App& command = addCommand("path", "Find the best path, over any number of turns",
                                       [this] { return runPath(m_input, m_mover, m_path, m_json); });
        addLevelFile(command);
        CLI::Option* const from = addOption(command, "--from", "POS", m_path.from, "The start");
        CLI::Option* const to = addOption(command, "--to", "POS", m_path.to, "The target");
        CLI::Option* const via = addOption(command, "--via", "POS", m_path.via, "A waypoint; may be repeated");
        addPathOption(command, "--queries", "LIST", m_path.queries, "A file of two positions a line; prints JSON lines")
            ->excludes(from, to, via);
        command.add_flag("--approach", m_path.approach, "End next to a target that the unit cannot stop on");
        command.add_flag("--no-steps", m_path.noSteps, "Leave the steps out");
        addMoverOptions(command);
    }

    void addCheck() {
        CLI::App& command = addCommand("check", "List what is wrong with levels, and exit with 1 on errors",
                                       [this] { return runCheck(m_input, m_check, m_json); });
        addBatchOptions(command, m_check.batch);
        addScriptOptions(command, m_check.batch.scripts);
        command.add_flag("--strict", m_check.strict, "Exit with 1 on warnings too");
        command.add_flag("--dismissed", m_check.dismissed, "Also list what is dismissed as intended");
        addChoiceOptions(command);
        addRulesOption(command);
        addSetOption(command);
        addJsonFlag(command);
    }

    void addReport() {
        CLI::App& command = addCommand("report", "Print turn tables, chokepoints and lane figures", [this] {
            return runReport(m_input, m_reportPage, m_forceReportPage, m_reportScripts, m_json);
        });
        addLevelFile(command);
        addPathOption(command, "--html", "PAGE", m_reportPage, "Write them as one page, with the map and its overlays");
        addForceFlag(command, m_forceReportPage);
        addScriptOptions(command, m_reportScripts);
        addRulesOption(command);
        addSetOption(command);
        addJsonFlag(command);
    }

    void addBattleOptions(CLI::App& command) {
        addLevelFile(command);
        addOption(command, "--seed", "N", m_simulate.seed, "The same seed gives the same result (default: 1)")
            ->transform(wholeNumber(0, INT64_MAX));
        addOption(command, "--runs", "N", m_simulate.runs, "How many battles (default: 1000)")
            ->transform(wholeNumber(1, playtest::maxRuns));
        addThreadsOption(command, m_simulate.threads);
        addOption(command, "--first", "TEAM", m_simulate.first, "Who moves first (default: each team in turn)");
        addOption(command, "--turn-limit", "N", m_simulate.turnLimit, "Override the rounds after which it is a draw")
            ->transform(wholeNumber(1, limits::rounds));
    }

    void addSimulate() {
        CLI::App& command = addCommand("simulate", "Let the computer play a level's battles, or its waves",
                                       [this] { return runSimulate(m_input, m_simulate, m_json); });
        addBattleOptions(command);
        addPathOption(command, "--baseline", "FILE", m_simulate.baseline,
                      "Also give the change from this level, on the same seeds");
        CLI::Option* const towers = addOption(command, "--tower", "POS[:TYPE]", m_simulate.towers,
                                              "A tower; may be repeated (default: the best spots, up to the cap)");
        command.add_flag("--no-towers", m_simulate.noTowers, "Run the wave with no towers")->excludes(towers);
        addSetOption(command);
        addRulesOption(command);
        addJsonFlag(command);
    }

    void addSweep() {
        CLI::App& command = addCommand("sweep", "Vary one value, and plot the win rates against it",
                                       [this] { return runSweep(m_input, m_simulate, m_sweep, m_json); });
        addBattleOptions(command);
        addOption(command, "PARAMETER", " ", m_sweep.parameter,
                  "The value to vary, as in type:knight.health (default: list them)");
        addOption(command, "--from", "NUMBER", m_sweep.from, "The first value (default: a little below the level's)");
        addOption(command, "--to", "NUMBER", m_sweep.to, "The last value (default: a little above the level's)");
        addOption(command, "--step", "NUMBER", m_sweep.step, "The difference between two values");
        addPathOption(command, "--csv", "FILE", m_sweep.csvPath, "Also write the rates as a table");
        addPathOption(command, "--svg", "FILE", m_sweep.svgPath, "Also write the plot as an image");
        addForceFlag(command, m_sweep.force);
        addSetOption(command);
        addRulesOption(command);
        addJsonFlag(command);
    }

    void addDiff() {
        CLI::App& command =
            addCommand("diff", "List what differs between two levels or rules files; exit with 1 if any",
                       [this] { return runDiff(m_diff, m_json); });
        addPathOption(command, "FILES", " ", m_diff.files, "OLD NEW, or one file with --revision")->required();
        addOption(command, "--revision", "REV", m_diff.revision, "Take OLD from this git revision");
        addPathOption(command, "--path", "FILE", m_diff.path, "The level that the files are temporary copies of");
        addPathOption(command, "--image", "PNG", m_diff.image, "Also draw both versions, with the changes marked");
        addForceFlag(command, m_diff.force);
        command.add_flag_function(
            "--play,!--no-play", [this](std::int64_t count) { m_diff.comparesPlay = count > 0; },
            "Compare problems and arrival times (default: on boards of up to 65,536 tiles)");
        addJsonFlag(command);
    }

    void addMerge() {
        CLI::App& command = addCommand("merge", "Merge levels or rules into OURS, as a git merge driver",
                                       [this] { return runMerge(m_merge, m_json); });
        addPathOption(command, "BASE", " ", m_merge.base, "The common ancestor")->required();
        addPathOption(command, "OURS", " ", m_merge.ours, "Our version, which receives the result")->required();
        addPathOption(command, "THEIRS", " ", m_merge.theirs, "Their version")->required();
        addPathOption(command, "--path", "FILE", m_merge.path, "The level that the files are temporary copies of");
        addJsonFlag(command);
    }

    void addGitSetup() {
        CLI::App& command = addCommand("git-setup", "Make this program a git repository's merge driver for levels",
                                       [this] { return runGitSetup(m_repository, m_program); });
        addPathOption(command, "DIRECTORY", " ", m_repository, "In the repository (default: the current directory)");
    }

    void addPresets() {
        CLI::App& command = addCommand("presets", "List the built-in rules, or print one set as a rules file",
                                       [this] { return runPresets(m_preset, m_json); });
        addOption(command, "ID", " ", m_preset, "The preset to print");
        addJsonFlag(command);
    }

    void addTrust() {
        CLI::App& command = addCommand("trust", "Let a project's scripts run on this computer",
                                       [this] { return runTrust(m_input.file, m_revokesTrust); });
        addPathOption(command, "PROJECT", " ", m_input.file, "The project file")->required();
        command.add_flag("--revoke", m_revokesTrust, "Stop trusting it");
    }

    CLI::App m_app{"Reads, converts and queries levels for grid tactics games.", "escarp-cli"};
    LevelInput m_input;
    ConvertRequest m_convert;
    ExportRequest m_export;
    std::string m_costTable;
    MoverOptions m_mover;
    ReachRequest m_reach;
    PathRequest m_path;
    CheckRequest m_check;
    std::string m_reportPage;
    bool m_forceReportPage = false;
    ScriptFlags m_reportScripts;
    bool m_revokesTrust = false;
    SimulateRequest m_simulate;
    SweepOptions m_sweep;
    DiffRequest m_diff;
    MergeRequest m_merge;
    std::string m_repository = ".";
    std::string m_program;
    std::string m_preset;
    bool m_json = false;
    ExitStatus m_status = ExitStatus::Done;
};

} // namespace

int runCommandLine(int argumentCount, const char* const* arguments) {
    try {
        const ExitStatus status = CommandLine().run(argumentCount, arguments);
        valueOrThrow(finishOutput());
        return static_cast<int>(status);
    } catch (const FormatError& error) {
        printError(error.diagnostic.text());
    } catch (const std::bad_alloc&) {
        printError("there is not enough memory");
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return static_cast<int>(ExitStatus::BadInput);
}

} // namespace escarp::cli
