#include "app/editor/dialog_prompts.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopedValueRollback>

#include <map>

namespace escarp {
namespace {

/// Names and messages from files are shown as they are, never as markup.
class PlainMessageBox : public QMessageBox {
public:
    PlainMessageBox(Icon icon, const QString& text, StandardButtons buttons)
        : QMessageBox(icon, "Escarp", text, buttons) {
        setTextFormat(Qt::PlainText);
        if (icon != NoIcon) {
            setIconPixmap(drawIcon(icon));
        }
    }

private:
    /// The style's own icons are bitmaps for a scale factor of 1.
    QPixmap drawIcon(Icon icon) const {
        constexpr int side = 36;
        QPixmap pixmap(QSize(side, side) * devicePixelRatio());
        pixmap.setDevicePixelRatio(devicePixelRatio());
        pixmap.fill(Qt::transparent);
        QFont font("Material Icons");
        font.setPixelSize(side);
        const std::map<Icon, std::pair<QString, QColor>> glyphs{{Question, {"help", palette().highlight().color()}},
                                                                {Warning, {"warning", QColor(0xe8a23d)}},
                                                                {Critical, {"error", QColor(0xe0483e)}}};
        QPainter painter(&pixmap);
        painter.setFont(font);
        painter.setPen(glyphs.at(icon).second);
        painter.drawText(QRect(0, 0, side, side), Qt::AlignCenter, glyphs.at(icon).first);
        painter.end();
        return pixmap;
    }
};

QString endingOf(const QString& filter) {
    return QRegularExpression(R"(\*\.([\w-]+))").match(filter).captured(1);
}

} // namespace

int DialogPrompts::run(QDialog& dialog) {
    dialog.winId(); // Makes the window, so that it can be tied to one that is no widget.
    dialog.windowHandle()->setTransientParent(m_window);
    for (QPushButton* const button : dialog.findChildren<QPushButton*>()) {
        button->setIcon({});
    }
    const QScopedValueRollback asking(m_asking, true);
    const int result = dialog.exec();
    if (m_window) {
        m_window->requestActivate();
    }
    return result;
}

Prompts::Unsaved DialogPrompts::askAboutUnsaved(const QString& levelName) {
    PlainMessageBox box(QMessageBox::Question, tr("Save the changes to %1?").arg(levelName),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    box.button(QMessageBox::Discard)->setText(tr("Discard"));
    const int answer = run(box);
    if (answer == QMessageBox::Save) {
        return Unsaved::Save;
    }
    return answer == QMessageBox::Discard ? Unsaved::Discard : Unsaved::Cancel;
}

int DialogPrompts::choose(const QString& question, const QStringList& answers) {
    return runChoice(question, answers, true);
}

int DialogPrompts::chooseHarmless(const QString& question, const QStringList& answers) {
    return runChoice(question, answers, false);
}

int DialogPrompts::runChoice(const QString& question, const QStringList& answers, bool isWarning) {
    QList buttons{QMessageBox::Yes, QMessageBox::No};
    buttons.resize(answers.size() - 1);
    buttons << QMessageBox::Cancel;
    PlainMessageBox box(isWarning ? QMessageBox::Warning : QMessageBox::Question, question, {});
    for (qsizetype index = 0; index < answers.size(); ++index) {
        box.addButton(buttons[index])->setText(QString(answers[index]).replace('&', "&&"));
    }
    box.setDefaultButton(isWarning ? buttons.back() : buttons.front());
    const qsizetype chosen = buttons.indexOf(static_cast<QMessageBox::StandardButton>(run(box)));
    return static_cast<int>(chosen < 0 ? answers.size() - 1 : chosen);
}

QString DialogPrompts::askForText(const QString& title, const QString& question) {
    QInputDialog dialog;
    dialog.setWindowTitle(title);
    // `question` can quote a path, which must be neither markup nor a mnemonic.
    dialog.setLabelText(QString(question).replace('&', "&&"));
    dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    return run(dialog) == QDialog::Accepted ? dialog.textValue() : QString();
}

QString DialogPrompts::askForFileToRead(const QString& title, const QString& folder, const QStringList& filters) {
    QFileDialog dialog(nullptr, title, folder);
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters(filters + QStringList{tr("All files (*)")});
    return run(dialog) == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString DialogPrompts::askForFileToWrite(const QString& title, const QString& suggestion, const QStringList& filters,
                                         QString* filter) {
    const QFileInfo file(suggestion);
    QFileDialog dialog(nullptr, title, file.absolutePath());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setNameFilters(filters);
    if (filter != nullptr && !filter->isEmpty()) {
        dialog.selectNameFilter(*filter);
    } else if (const auto fitting = std::ranges::find(filters, file.suffix(), endingOf); fitting != filters.end()) {
        dialog.selectNameFilter(*fitting);
    }
    dialog.setDefaultSuffix(endingOf(dialog.selectedNameFilter()));
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& chosen) { dialog.setDefaultSuffix(endingOf(chosen)); });
    dialog.selectFile(file.fileName());
    if (run(dialog) != QDialog::Accepted) {
        return {};
    }
    if (filter != nullptr) {
        *filter = dialog.selectedNameFilter();
    }
    return dialog.selectedFiles().value(0);
}

void DialogPrompts::showError(const QString& headline, const QString& cause) {
    PlainMessageBox box(QMessageBox::Critical, headline + "\n\n" + cause, QMessageBox::Ok);
    run(box);
}

bool DialogPrompts::showAbout() {
    PlainMessageBox box(QMessageBox::NoIcon, "Escarp " + QCoreApplication::applicationVersion(), QMessageBox::Close);
    box.setInformativeText(
        QStringList{tr("A level editor for grid tactics games."),
                    tr("Escarp's source is under the MIT licence. This program includes Qt Quick 3D, so it is under "
                       "the GNU GPL, version 3, and comes with no warranty. Your levels are your own."),
                    tr("It runs on Qt %1.").arg(qVersion())}
            .join("\n\n"));
    box.addButton(QMessageBox::Help)->setText(tr("Licences"));
    return run(box) == QMessageBox::Help;
}

} // namespace escarp
