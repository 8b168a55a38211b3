#pragma once

#include <QMutex>
#include <QTranslator>

namespace escarp {

/// The editor's language. For as long as it exists, it is the application's translator.
class Language : public QTranslator {
    Q_OBJECT

public:
    /// The one that was chosen last, or else the system's.
    Language();

    /// Those that there is a catalogue for: `de`, `en`, `ja`.
    static QStringList codes();
    /// What a language calls itself.
    static QString nameOf(const QString& code);

    /// One of `codes`, or empty to follow the system.
    const QString& choice() const { return m_choice; }
    void choose(const QString& code);

    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override;
    bool isEmpty() const override { return false; }

signals:
    void changed();

private:
    void takeUp();

    QString m_choice;
    mutable QMutex m_lock; ///< Work in the background translates too.
    QTranslator m_catalogue;
};

} // namespace escarp
