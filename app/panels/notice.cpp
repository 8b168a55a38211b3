#include "app/panels/notice.h"

#include "app/documents/document_manager.h"
#include "app/files/file_controller.h"
#include "app/localization/display_text.h"
#include "app/playtest/playtest.h"
#include "app/preview/range_preview.h"

namespace escarp {

Notice::Notice(const DocumentManager& documents, const RangePreview& preview, const Playtest& playtest,
               const FileController& files) {
    const auto reject = [this](const QString& reason) { show(reason, {}, true); };
    connect(&documents, &DocumentManager::errorReported, this, reject);
    connect(&preview, &RangePreview::rejected, this, reject);
    connect(&playtest, &Playtest::rejected, this, reject);
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &Notice::dismiss);
    connect(&files, &FileController::reported, this,
            [this](const QString& outcome, const QStringList& warnings) { show(outcome, warnings, false); });
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &Notice::dismiss);
}

void Notice::show(const QString& headline, const QStringList& warnings, bool rejection) {
    using namespace std::chrono_literals;
    constexpr qsizetype maxWarnings = 6;
    m_errorCount += rejection ? 1 : 0;
    m_headline = toSingleLine(headline);
    m_details = toSingleLines(warnings.mid(0, maxWarnings)).join('\n');
    if (warnings.size() > maxWarnings) {
        m_details += '\n' + tr("and %n more", nullptr, static_cast<int>(warnings.size() - maxWarnings));
    }
    m_warning = rejection || !warnings.isEmpty();
    m_expiry.stop();
    if (warnings.isEmpty() && !headline.isEmpty()) {
        m_expiry.start(rejection ? 7s : 3s);
    }
    emit changed();
}

} // namespace escarp
