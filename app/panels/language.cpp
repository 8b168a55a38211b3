#include "app/panels/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QSettings>

namespace escarp {
namespace {

constexpr const char* languageSetting = "language";

/// The first of the designer's languages that the editor speaks.
QString systemLanguage() {
    for (const QString& requested : QLocale().uiLanguages()) {
        if (const QString code = requested.section('-', 0, 0); Language::codes().contains(code)) {
            return code;
        }
    }
    return "en";
}

} // namespace

Language::Language() : m_choice(QSettings().value(languageSetting).toString()) {
    if (!codes().contains(m_choice)) {
        m_choice.clear();
    }
    takeUp();
}

QStringList Language::codes() {
    return QDir(":/languages").entryList(QDir::Files, QDir::Name).replaceInStrings(".qm", "");
}

QString Language::nameOf(const QString& code) {
    return code == "en" ? "English" : QLocale(code).nativeLanguageName(); // Qt says "American English".
}

void Language::choose(const QString& code) {
    m_choice = code;
    QSettings().setValue(languageSetting, code);
    takeUp();
    emit changed();
}

void Language::takeUp() {
    QCoreApplication::removeTranslator(this);
    const QString code = m_choice.isEmpty() ? systemLanguage() : m_choice;
    if (const QMutexLocker locked(&m_lock); !m_catalogue.load(":/languages/" + code + ".qm")) {
        qFatal("The catalogue of the language %s is damaged", qPrintable(code));
    }
    QCoreApplication::installTranslator(this);
}

QString Language::translate(const char* context, const char* source, const char* disambiguation, int count) const {
    const QMutexLocker locked(&m_lock);
    return m_catalogue.translate(context, source, disambiguation, count);
}

} // namespace escarp
