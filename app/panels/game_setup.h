#pragma once

#include "app/files/game_command.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace escarp {

class DocumentManager;
class FileController;
class GameLauncher;

/// The dialog that edits the `GameSettings` of the active level's directory. Nothing is stored until `save`.
class GameSetup : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY openChanged)
    /// Whether settings are stored for the active level.
    Q_PROPERTY(bool configured READ isConfigured NOTIFY configuredChanged)
    Q_PROPERTY(QString scopeText READ getScopeText NOTIFY openChanged)
    Q_PROPERTY(QString commandLine MEMBER m_commandLine NOTIFY edited)
    Q_PROPERTY(QString workingDirectory MEMBER m_workingDirectory NOTIFY edited)
    Q_PROPERTY(QString exportPath MEMBER m_exportPath NOTIFY edited)
    Q_PROPERTY(bool restartsGame MEMBER m_restartsGame NOTIFY edited)
    Q_PROPERTY(bool valid READ isValid NOTIFY edited)
    /// The program and its arguments, a line each, or why the settings do not resolve.
    Q_PROPERTY(QString previewText READ getPreviewText NOTIFY edited)

public:
    GameSetup(const DocumentManager& documents, FileController& files, GameLauncher& launcher);

    bool isOpen() const { return m_isOpen; }
    void setOpen(bool isOpen);
    bool isConfigured() const;
    QString getScopeText() const;
    bool isValid() const;
    QString getPreviewText() const;

    Q_INVOKABLE void browseForProgram();
    /// Stores the settings and closes the dialog. An empty command line clears them.
    Q_INVOKABLE void save();
    /// Does nothing unless the settings are valid.
    Q_INVOKABLE void saveAndRun();

signals:
    void openChanged();
    void configuredChanged();
    void edited();

private:
    GameSettings getSettings() const { return {m_commandLine, m_workingDirectory, m_exportPath, m_restartsGame}; }

    FileController& m_files;
    GameLauncher& m_launcher;
    bool m_isOpen = false;
    GameContext m_context;
    QString m_commandLine;
    QString m_workingDirectory;
    QString m_exportPath;
    bool m_restartsGame = true;
};

} // namespace escarp
