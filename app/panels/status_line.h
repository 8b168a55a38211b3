#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace escarp {

class DocumentManager;
class FileTasks;
class RangePreview;
class ToolManager;

/// The window's title, the facts about the tile under the pointer, and the progress of long work.
class StatusLine : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QString title READ title NOTIFY titleChanged)
    Q_PROPERTY(QString tile READ tile NOTIFY tileChanged)
    Q_PROPERTY(QString work READ work NOTIFY workChanged)
    Q_PROPERTY(double workDone READ workDone NOTIFY workChanged)
    Q_PROPERTY(QString fileWork READ fileWork NOTIFY fileWorkChanged)
    Q_PROPERTY(bool fileWorkCancellable READ isFileWorkCancellable NOTIFY fileWorkChanged)

public:
    StatusLine(DocumentManager& documents, const ToolManager& tools, const RangePreview& preview, FileTasks& fileTasks);

    QString title() const;
    /// Position, height, terrain and cost. Empty when the pointer is off the board.
    QString tile() const;
    /// The name of the long work. Empty if there is none.
    QString work() const;
    /// From 0 to 1.
    double workDone() const;
    /// What is being opened, saved or exported. Empty if nothing is.
    QString fileWork() const;
    bool isFileWorkCancellable() const;

    Q_INVOKABLE void cancelFileWork();
    void retranslate();

signals:
    void titleChanged();
    void tileChanged();
    /// Ten times a second while there is any.
    void fileWorkChanged();
    void workChanged();

private:
    DocumentManager& m_documents;
    const ToolManager& m_tools;
    const RangePreview& m_preview;

    FileTasks& m_fileTasks;
};

} // namespace escarp
