#include "app/panels/game_setup.h"

#include "app/files/game_launcher.h"
#include "app/localization/display_text.h"
#include "app/localization/localization.h"

#include <QDir>

namespace escarp {

GameSetup::GameSetup(const DocumentManager& documents, FileController& files, GameLauncher& launcher)
    : m_files(files), m_launcher(launcher) {
    connect(&launcher, &GameLauncher::setupRequested, this, [this] { setOpen(true); });
    connect(&documents, &DocumentManager::activeDocumentChanged, this, [this] { setOpen(false); });
    connect(&documents, &DocumentManager::tabActivated, this, &GameSetup::configuredChanged);
    connect(&files, &FileController::opened, this, &GameSetup::configuredChanged, Qt::QueuedConnection);
    connect(&files, &FileController::saved, this, &GameSetup::configuredChanged);
}

void GameSetup::setOpen(bool isOpen) {
    if (isOpen && !m_isOpen) {
        m_context = m_launcher.getContext();
        const GameSettings settings = GameSettings::load(m_context.directory).value_or(GameSettings::loadMostRecent());
        m_commandLine = settings.commandLine;
        m_workingDirectory = settings.workingDirectory;
        m_exportPath = settings.exportPath;
        m_restartsGame = settings.restartsGame;
        emit edited();
    }
    m_isOpen = isOpen;
    emit openChanged();
}

bool GameSetup::isConfigured() const {
    return GameSettings::load(m_launcher.getContext().directory).has_value();
}

QString GameSetup::getScopeText() const {
    return m_context.directory.isEmpty() ? tr("Kept on this computer only, for levels that have not been saved.")
                                         : tr("Kept on this computer only, for %1")
                                               .arg(toSingleLine(QDir::toNativeSeparators(m_context.directory)));
}

bool GameSetup::isValid() const {
    return resolveGameCommand(getSettings(), m_context).has_value();
}

QString GameSetup::getPreviewText() const {
    const Result<GameCommand> command = resolveGameCommand(getSettings(), m_context);
    if (!command) {
        return toSingleLine(capitalised(messageOf(command.error())));
    }
    return toSingleLines(QStringList(QDir::toNativeSeparators(command->program)) + command->arguments).join("\n    ");
}

void GameSetup::browseForProgram() {
    const QString path = m_files.prompts().askForFileToRead(tr("Choose the Game"), m_files.getDialogDirectory(), {});
    if (!path.isEmpty()) {
        QStringList words = QProcess::splitCommand(m_commandLine);
        words =
            QStringList(QDir::toNativeSeparators(path)) + (words.size() > 1 ? words.mid(1) : QStringList("{export}"));
        std::ranges::transform(words, words.begin(), quoteArgument);
        m_commandLine = words.join(' ');
        emit edited();
    }
}

void GameSetup::save() {
    getSettings().store(m_context.directory);
    setOpen(false);
    emit configuredChanged();
}

void GameSetup::saveAndRun() {
    if (isValid()) {
        save();
        m_launcher.runGame();
    }
}

} // namespace escarp
