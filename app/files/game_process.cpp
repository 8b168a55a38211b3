#include "app/files/game_process.h"

#include "app/storage/files.h"

#include <QDir>
#include <QRegularExpression>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#else
#include <qt_windows.h>
#endif

namespace escarp {
namespace {

/// The last non-blank lines, without terminal colour codes.
QStringList readLastOutputLines(const QString& logPath) {
    constexpr qint64 maxByteCount = 8192;
    constexpr qsizetype maxLineCount = 5;
    constexpr qsizetype maxLineLength = 200;
    QString output = QString::fromLocal8Bit(readFileTail(logPath, maxByteCount));
    output.remove(QRegularExpression("\x1b\\[[0-9;]*[A-Za-z]"));
    QStringList lines;
    for (const QString& line : output.split(QRegularExpression("[\r\n]"))) {
        if (!line.trimmed().isEmpty()) {
            lines << line.left(maxLineLength);
        }
    }
    return lines.last(std::min(lines.size(), maxLineCount));
}

} // namespace

GameProcess::GameProcess() {
    using namespace std::chrono_literals;
    setProcessChannelMode(MergedChannels);
    setStandardInputFile(nullDevice());
#ifdef Q_OS_UNIX
    // A process group of its own lets `stop` reach the children of a launcher script.
    setChildProcessModifier([] { ::setsid(); });
#else
    connect(this, &QProcess::started, this, [this] {
        m_job.reset(CreateJobObjectW(nullptr, nullptr), CloseHandle);
        const std::shared_ptr<void> process(
            OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(processId())), CloseHandle);
        AssignProcessToJobObject(m_job.get(), process.get());
    });
#endif
    m_killTimer.setSingleShot(true);
    m_killTimer.setInterval(3s);
    connect(&m_killTimer, &QTimer::timeout, this, [this] { signalProcessGroup(true); });
    connect(this, &QProcess::started, this, [this] {
        if (m_isStopping) {
            signalProcessGroup(false);
        }
    });
    connect(this, &QProcess::finished, this, &GameProcess::handleExit);
    connect(this, &QProcess::errorOccurred, this, [this](ProcessError processError) {
        if (processError == FailedToStart) {
            m_killTimer.stop();
            emit failed(tr("The game could not be started"),
                        {QDir::toNativeSeparators(m_command.program) + ": " + errorString()});
            QTimer::singleShot(0, this, &GameProcess::startPendingCommand);
        }
    });
}

GameProcess::~GameProcess() {
    blockSignals(true);
    if (m_isStopping && state() != NotRunning) {
        signalProcessGroup(true);
    }
    setProcessState(NotRunning); // Keeps the destructor of `QProcess` from killing the game.
}

void GameProcess::launch(GameCommand command) {
    stop();
    m_pendingCommand = std::move(command);
    startPendingCommand();
}

void GameProcess::stop() {
    m_pendingCommand.reset();
    if (state() != NotRunning && !std::exchange(m_isStopping, true)) {
        signalProcessGroup(false);
        m_killTimer.start();
    }
}

const GameCommand* GameProcess::getActiveCommand() const {
    if (m_pendingCommand) {
        return &*m_pendingCommand;
    }
    return state() != NotRunning && !m_isStopping ? &m_command : nullptr;
}

void GameProcess::startPendingCommand() {
    if (m_pendingCommand && state() == NotRunning) {
        m_command = *std::exchange(m_pendingCommand, std::nullopt);
        m_isStopping = false;
        setWorkingDirectory(m_command.workingDirectory);
        setStandardOutputFile(m_command.logPath);
        start(m_command.program, m_command.arguments);
    }
}

void GameProcess::signalProcessGroup(bool isForced) {
#ifdef Q_OS_UNIX
    if (const auto groupId = static_cast<pid_t>(processId()); groupId > 0) {
        ::kill(-groupId, isForced ? SIGKILL : SIGTERM);
    }
#else
    if (!isForced) {
        terminate();
    } else {
        TerminateJobObject(m_job.get(), 1);
        kill(); // In case it could not be assigned to the job.
    }
#endif
}

void GameProcess::handleExit(int exitCode, ExitStatus status) {
    m_killTimer.stop();
    if (!m_isStopping && (status == CrashExit || exitCode != 0)) {
        QStringList details = readLastOutputLines(m_command.logPath);
        details << (details.isEmpty() ? tr("It printed nothing.")
                                      : tr("Full output: %1").arg(QDir::toNativeSeparators(m_command.logPath)));
        emit failed(status == CrashExit ? tr("The game crashed") : tr("The game exited with code %1").arg(exitCode),
                    details);
    }
    // From the event loop, because `QProcess` is still cleaning up.
    QTimer::singleShot(0, this, &GameProcess::startPendingCommand);
}

} // namespace escarp
