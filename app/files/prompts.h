#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace escarp {

/// The questions that opening and saving put to the designer. Each call waits for its answer.
class Prompts {
public:
    enum class Unsaved : std::uint8_t { Save, Discard, Cancel };

    virtual ~Prompts() = default;

    virtual Unsaved askAboutUnsaved(const QString& levelName) = 0;
    /// Gives the index of one of two or three answers. The last must be harmless: it is that of Return and Escape.
    virtual int choose(const QString& question, const QStringList& answers) = 0;
    bool confirm(const QString& question, const QString& yes) {
        return choose(question, {yes, QCoreApplication::translate("Prompts", "Cancel")}) == 0;
    }
    /// These three give an empty string if the designer cancels. Filters read `Name (*.a *.b)`.
    virtual QString askForText(const QString& title, const QString& question) = 0;
    virtual QString askForFileToRead(const QString& title, const QString& folder, const QStringList& filters) = 0;
    /// Adds the chosen filter's ending to a bare name, and leaves an existing file to the overwrite policy. `filter`,
    /// if given, holds the filter to start with, or nothing for the first that fits the suggestion, and receives the
    /// one that was chosen.
    virtual QString askForFileToWrite(const QString& title, const QString& suggestion, const QStringList& filters,
                                      QString* filter = nullptr) = 0;
    virtual void showError(const QString& headline, const QString& cause) = 0;

    /// Whether a call is waiting now.
    virtual bool isAsking() const = 0;

    /// Like `choose`, for a question whose answers are all harmless: Return picks the first.
    virtual int chooseHarmless(const QString& question, const QStringList& answers) {
        return choose(question, answers);
    }
};

} // namespace escarp
