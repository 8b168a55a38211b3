#include "app/files/export_watch.h"

#include "app/files/agreements.h"
#include "app/files/file_values.h"
#include "app/storage/export_targets.h"

#include <ranges>

namespace escarp {
namespace {

ExportWatch::Verdict verdictOn(const Level& level, const ExportTarget& target, const QString& levelPath, bool agreed,
                               const WriteOptions& options) {
    using State = ExportWatch::State;
    const auto status = checkTarget(level, target, options);
    if (!status) {
        return {target, State::Failing, {status.error()}};
    }
    if (const auto allowed = agreed || !status->stale ? Result<void>() : checkTargetIsHarmless(target, levelPath);
        !allowed) {
        return {target, State::Held, {allowed.error()}};
    }
    if (status->conflict) {
        return {target, State::Held, {*status->conflict}};
    }
    return {target, status->stale ? State::Stale : State::Current, status->warnings};
}

} // namespace

ExportWatch::ExportWatch(DocumentManager& documents, ExportController& flow) : m_documents(documents) {
    using namespace std::chrono_literals;

    m_pause.setSingleShot(true);
    m_pause.setInterval(300ms);
    connect(&m_pause, &QTimer::timeout, this, &ExportWatch::startCheck);
    connect(&documents, &DocumentManager::levelChanged, this, &ExportWatch::recheck);
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &ExportWatch::forget);
    connect(&flow, &ExportController::refreshed, this, &ExportWatch::forget);
}

void ExportWatch::recheck() {
    m_tasks.cancel();
    const std::vector<ExportTarget>& targets = m_documents.level().settings.exports;
    if (!std::ranges::equal(targets, m_verdicts, {}, {}, &Verdict::target)) {
        forget();
    } else if (!targets.empty()) {
        m_pause.start();
    }
}

void ExportWatch::forget() {
    m_verdicts.clear();
    for (const ExportTarget& target : m_documents.level().settings.exports) {
        m_verdicts.push_back({target});
    }
    emit changed();
    recheck();
}

void ExportWatch::startCheck() {
    const LevelDocument& document = m_documents.active();
    const auto level = std::make_shared<const Level>(rebaseFileValuesForExport(document.level(), document));
    for (const auto [index, current] : std::views::enumerate(m_verdicts)) {
        const ExportTarget& target = current.target;
        m_tasks.enqueue(
            {},
            [level, target, path = document.origin().path, agreed = isAgreed(document, target),
             options = getWriteOptions(document, target)](WorkProgress&) -> Result<Verdict> {
                return verdictOn(*level, target, path, agreed, options);
            },
            [this, index, target](const Result<Verdict>& verdict) {
                m_verdicts[index] = verdict ? *verdict : Verdict{target, State::Failing, {verdict.error()}};
                emit changed();
            });
    }
}

} // namespace escarp
