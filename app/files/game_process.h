#pragma once

#include "app/files/game_command.h"

#include <QProcess>
#include <QTimer>

namespace escarp {

/// At most one running game. Its output goes to `GameCommand::logPath` and not to a pipe, so it outlives this object
/// and the editor.
class GameProcess : public QProcess {
    Q_OBJECT

public:
    GameProcess();
    ~GameProcess() override;

    /// Stops the running game, if any, and starts `command` once that has exited. Never blocks.
    void launch(GameCommand command);
    /// Asks the game and its child processes to exit, and kills them if it has not after a timeout.
    void stop();

    /// The command that is running or about to start. Null if there is none, or if it is being stopped.
    const GameCommand* getActiveCommand() const;

signals:
    /// The game could not start, crashed or exited with an error, without `stop`. `details` has its last output.
    void failed(const QString& headline, const QStringList& details);

private:
    void startPendingCommand();
    void signalProcessGroup(bool isForced);
    void handleExit(int exitCode, ExitStatus status);

    GameCommand m_command;
    std::optional<GameCommand> m_pendingCommand;
    bool m_isStopping = false;
    QTimer m_killTimer;
#ifdef Q_OS_WIN
    std::shared_ptr<void> m_job; ///< The job object that holds the game and its child processes.
#endif
};

} // namespace escarp
