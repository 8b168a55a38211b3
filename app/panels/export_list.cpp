#include "app/panels/export_list.h"

#include "app/documents/document_manager.h"
#include "app/files/export_controller.h"
#include "app/files/file_filters.h"
#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/storage/application_formats.h"
#include "app/storage/export_targets.h"

#include <QDir>
#include <QGuiApplication>

namespace escarp {
namespace {

/// Words and an icon, in the order of `ExportWatch::State`.
std::pair<QString, QString> lookOfExport(ExportWatch::State state) {
    const std::array<std::pair<QString, QString>, 5> looks{{{ExportList::tr("Up to date"), "check_circle"},
                                                            {ExportList::tr("Checking…"), "pending"},
                                                            {ExportList::tr("Out of date"), "sync_problem"},
                                                            {ExportList::tr("Needs your consent"), "lock"},
                                                            {ExportList::tr("Cannot be written"), "error"}}};
    return looks[static_cast<std::size_t>(state)];
}

} // namespace

ExportList::ExportList(DocumentManager& documents, ExportController& exports)
    : m_documents(documents), m_exports(exports), m_watch(documents, exports) {
    connect(&m_watch, &ExportWatch::changed, this, &ExportList::reload);
    // Another program may have changed the files while it was in front.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_watch, &ExportWatch::recheck);
}

QString ExportList::summary() const {
    return lookOfExport(m_worst).first;
}

QString ExportList::icon() const {
    return lookOfExport(m_worst).second;
}

void ExportList::remove(int row) {
    m_exports.removeTarget(row);
}

void ExportList::reload() {
    const QString& levelPath = m_documents.active().origin().path;
    std::vector<ExportItem> rows;
    m_worst = ExportWatch::State::Current;
    for (const auto& [target, state, notes] : m_watch.verdicts()) {
        const QString path =
            levelPath.isEmpty() ? toQString(target.path) : toQString(rulesFileFor(toQString(target.path), levelPath));
        const auto format = getApplicationFormats().findWriter(target.format);
        const auto [words, glyph] = lookOfExport(state);
        rows.push_back({QDir::toNativeSeparators(path), format ? displayNameOf(**format) : toQString(target.format),
                        words, glyph, state > ExportWatch::State::Checking,
                        notes.empty() ? QString() : "• " + toSingleLines(textsOf(notes)).join("\n• ")});
        m_worst = std::max(m_worst, state);
    }
    m_rows.setItems(rows);
    emit changed();
}

} // namespace escarp
