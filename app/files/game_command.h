#pragma once

#include "core/base/diagnostic.h"

#include <QStringList>

#include <optional>

namespace escarp {

/// How "Run in Game" starts the user's game. It is stored only in this computer's settings, by directory, so no level
/// or project file can supply a command.
struct GameSettings {
    QString commandLine{};
    QString workingDirectory{}; ///< Relative to `GameContext::directory`.
    QString exportPath{};       ///< Likewise. Empty: a file in the application's data directory.
    bool restartsGame = true;   ///< False: a run only refreshes the export if the same command is still running.

    /// None until settings have been stored for exactly `directory`.
    static std::optional<GameSettings> load(const QString& directory);
    /// Those stored last for any directory, as a suggestion.
    static GameSettings loadMostRecent();
    void store(const QString& directory) const;
};

/// The values of the placeholders.
struct GameContext {
    QString directory{}; ///< Of the level's project, or else of the level. Empty for a level with no file.
    QString levelPath{};
    QString levelName{};
};

/// `GameSettings` resolved for one level. All paths are absolute.
struct GameCommand {
    QString program{};
    QStringList arguments{};
    QString workingDirectory{};
    QString exportPath{};
    QString logPath{};

    bool operator==(const GameCommand&) const = default;
};

/// Splits the command line, and only then replaces the placeholders in each argument, in one pass, so a value never
/// becomes several arguments, an option or another placeholder. Fails if the program or the directory is missing.
Result<GameCommand> resolveGameCommand(const GameSettings& settings, const GameContext& context);

/// `argument` as `GameSettings::commandLine` must spell it.
QString quoteArgument(QString argument);

} // namespace escarp
