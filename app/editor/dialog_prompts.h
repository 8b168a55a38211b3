#pragma once

#include "app/files/prompts.h"

#include <QCoreApplication>
#include <QPointer>
#include <QWindow>

class QDialog;

namespace escarp {

/// Asks through Qt Widgets' dialogs, which are the platform's own where it has them. Qt Quick's stand-in for a save
/// dialog overwrites files without asking.
class DialogPrompts : public Prompts {
    Q_DECLARE_TR_FUNCTIONS(DialogPrompts)

public:
    void setParentWindow(QWindow* window) { m_window = window; }

    Unsaved askAboutUnsaved(const QString& levelName) override;
    int choose(const QString& question, const QStringList& answers) override;
    int chooseHarmless(const QString& question, const QStringList& answers) override;
    QString askForText(const QString& title, const QString& question) override;
    QString askForFileToRead(const QString& title, const QString& folder, const QStringList& filters) override;
    QString askForFileToWrite(const QString& title, const QString& suggestion, const QStringList& filters,
                              QString* filter) override;
    void showError(const QString& headline, const QString& cause) override;
    bool isAsking() const override { return m_asking; }

    /// True if the designer goes on to ask for the licences.
    bool showAbout();

private:
    int run(QDialog& dialog);
    int runChoice(const QString& question, const QStringList& answers, bool isWarning);

    QPointer<QWindow> m_window;
    bool m_asking = false;
};

} // namespace escarp
