#pragma once

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace escarp {

class DocumentManager;
class FileController;
class Playtest;
class RangePreview;

/// The latest word to the designer. Warnings stay until they are dismissed; anything else soon goes by itself.
class Notice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QString details READ details NOTIFY changed)
    /// The number of rejected operations so far. A field compares it before and after it commits its text.
    Q_PROPERTY(int errorCount MEMBER m_errorCount NOTIFY changed)
    Q_PROPERTY(bool warning READ isWarning NOTIFY changed)

public:
    Notice(const DocumentManager& documents, const RangePreview& preview, const Playtest& playtest,
           const FileController& files);

    QString headline() const { return m_headline; }
    QString details() const { return m_details; }
    bool isWarning() const { return m_warning; }

    Q_INVOKABLE void dismiss() { show({}, {}, false); }

signals:
    void changed();

private:
    void show(const QString& headline, const QStringList& warnings, bool rejection);

    QString m_headline;
    QString m_details;
    bool m_warning = false;
    int m_errorCount = 0;
    QTimer m_expiry;
};

} // namespace escarp
