#include "app/files/game_command.h"

#include "app/storage/paths.h"
#include "app/storage/user_directories.h"
#include "core/formats/format_error.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace escarp {
namespace {

constexpr const char* recentGameGroup = "games/mostRecent";

using PlaceholderValues = QMap<QString, QString>;

QString hashGameDirectory(const QString& directory) {
    return QCryptographicHash::hash(directory.toUtf8(), QCryptographicHash::Sha256).toHex().left(32);
}

GameSettings readGameSettings(const QString& group) {
    QSettings settings;
    settings.beginGroup(group);
    return {settings.value("commandLine").toString(), settings.value("workingDirectory").toString(),
            settings.value("exportPath").toString(), settings.value("restartsGame", true).toBool()};
}

QString expandPlaceholders(const QString& text, const PlaceholderValues& values) {
    QString expanded;
    qsizetype position = 0;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(\{[a-z]+\})").globalMatch(text)) {
        const std::string placeholder = match.captured().toStdString();
        if (!values.contains(match.captured())) {
            throwFormatError("unknown-placeholder", ESCARP_TR("%1 is not a placeholder here; expected one of %2"),
                             {placeholder, values.keys().join(", ").toStdString()});
        }
        if (values[match.captured()].isEmpty()) {
            throwFormatError("level-not-saved", ESCARP_TR("%1 has no value until the level is saved"), {placeholder});
        }
        expanded += text.mid(position, match.capturedStart() - position) + values[match.captured()];
        position = match.capturedEnd();
    }
    return expanded + text.mid(position);
}

/// A bare name is looked up on the PATH only, so a file in a downloaded project is never taken for it.
QString findGameProgram(const QString& name, const QDir& workingDirectory) {
    const bool isPath = QDir::fromNativeSeparators(name).contains('/');
    const QString candidate = isPath ? QDir::cleanPath(joinPath(workingDirectory, name)) : name;
    QString path = QStandardPaths::findExecutable(candidate);
    if (!path.isEmpty()) {
        return path;
    }
    if (!isPath) {
        throwFormatError("missing-program", ESCARP_TR("the program \"%1\" is not on the PATH; enter its full path"),
                         {name.toStdString()});
    }
    throwFormatError("missing-program", ESCARP_TR("%1 does not exist or is not executable"),
                     {QDir::toNativeSeparators(candidate).toStdString()});
}

/// Fails if a placeholder's value would give `argument` a meaning that `pattern` does not have.
void checkExpandedArgument(const QString& program, const QString& pattern, const QString& argument) {
    // Windows runs a batch file through cmd.exe, which interprets these characters whatever the quoting.
    const bool isBatchFile =
        program.endsWith(".bat", Qt::CaseInsensitive) || program.endsWith(".cmd", Qt::CaseInsensitive);
    if ((argument.startsWith('-') && !pattern.startsWith('-')) ||
        (isBatchFile && argument != pattern && argument.contains(QRegularExpression(R"([&|<>^%!"\r\n])")))) {
        throwFormatError("unsafe-argument",
                         ESCARP_TR("the program would read \"%1\" as an option or a command; rename the level"),
                         {argument.toStdString()});
    }
}

GameCommand createGameCommand(const GameSettings& settings, const GameContext& context) {
    const QStringList patterns = QProcess::splitCommand(settings.commandLine);
    if (patterns.isEmpty()) {
        throwFormatError("missing-command", ESCARP_TR("enter the command that starts your game"));
    }
    const QDir baseDirectory(context.directory.isEmpty() ? QDir::homePath() : context.directory);
    // A level's name chooses neither the program nor the directory in which a relative program is found.
    PlaceholderValues values{{"{project}", QDir::toNativeSeparators(context.directory)}};
    const auto resolvePath = [&](const QString& pattern) {
        return QDir::cleanPath(joinPath(baseDirectory, expandPlaceholders(pattern.trimmed(), values)));
    };
    GameCommand command{.workingDirectory = resolvePath(settings.workingDirectory)};
    if (!QFileInfo(command.workingDirectory).isDir()) {
        throwFormatError("missing-directory", ESCARP_TR("the working directory %1 does not exist"),
                         {QDir::toNativeSeparators(command.workingDirectory).toStdString()});
    }
    command.program = findGameProgram(expandPlaceholders(patterns.front(), values), command.workingDirectory);

    const QString dataPath = getPrivateDirectory("games") + '/' + hashGameDirectory(context.directory).left(8);
    values["{name}"] = context.levelName;
    command.exportPath =
        settings.exportPath.trimmed().isEmpty() ? dataPath + "/level.json" : resolvePath(settings.exportPath);
    command.logPath = dataPath + ".log";
    values["{export}"] = QDir::toNativeSeparators(command.exportPath);
    values["{level}"] = QDir::toNativeSeparators(context.levelPath);
    for (const QString& pattern : patterns.mid(1)) {
        command.arguments << expandPlaceholders(pattern, values);
        checkExpandedArgument(command.program, pattern, command.arguments.back());
    }
    return command;
}

} // namespace

std::optional<GameSettings> GameSettings::load(const QString& directory) {
    GameSettings settings = readGameSettings("games/" + hashGameDirectory(directory));
    return settings.commandLine.isEmpty() ? std::nullopt : std::optional(std::move(settings));
}

GameSettings GameSettings::loadMostRecent() {
    return readGameSettings(recentGameGroup);
}

void GameSettings::store(const QString& directory) const {
    for (const QString& group : QStringList{"games/" + hashGameDirectory(directory), recentGameGroup}) {
        QSettings settings;
        settings.beginGroup(group);
        settings.setValue("commandLine", commandLine.trimmed());
        settings.setValue("workingDirectory", workingDirectory);
        settings.setValue("exportPath", exportPath);
        settings.setValue("restartsGame", restartsGame);
    }
}

Result<GameCommand> resolveGameCommand(const GameSettings& settings, const GameContext& context) {
    return catchFormatError([&] { return createGameCommand(settings, context); });
}

QString quoteArgument(QString argument) {
    argument.replace('"', R"(""")");
    return argument.contains(QRegularExpression(R"(\s)")) ? QString('"' + argument + '"') : argument;
}

} // namespace escarp
