#include "app/storage/project/level_check.h"

#include "app/storage/files.h"
#include "app/storage/scripts/active_scripts.h"
#include "core/art/asset_problems.h"
#include "core/formats/level/level_format.h"
#include "core/model/validation.h"

namespace escarp {

int CheckResult::countProblems(Severity severity) const {
    return static_cast<int>(std::ranges::count_if(
        problems, [&](const Problem& problem) { return problem.severity == severity && !problem.dismissed; }));
}

Result<OpenedLevel> openProjectLevel(const QString& path) {
    return checkRegularFile(path)
        .and_then([&](qint64 /*size*/) { return openLevel(path); })
        .and_then([](OpenedLevel&& opened) -> Result<OpenedLevel> {
            const auto failed = std::ranges::find(opened.warnings, rulesFileUnreadable, &Diagnostic::code);
            if (failed != opened.warnings.end()) {
                return std::unexpected(*failed);
            }
            return std::move(opened);
        })
        .transform_error([&](Diagnostic error) { return inFile(std::move(error), path); });
}

CheckResult checkOpenedLevel(const OpenedLevel& opened, const QString& path, const AssetSource& assets,
                             WorkProgress& progress) {
    CheckResult result{ProblemFinder().find(opened.level, progress, createScriptCheck(path, progress)).problems,
                       opened.warnings};
    for (Problem& problem : result.problems) {
        problem.places = {};
        problem.area.reset();
        problem.fix.reset();
    }
    for (const AssetProblem& asset : findAssetProblems(opened.level, assets)) {
        result.problems.push_back({.what = describeAssetProblem(asset), .cause = asset.error});
    }
    if (!result.warnings.empty()) {
        const std::vector<Diagnostic> dangling = findDanglingReferences(opened.level);
        std::erase_if(result.warnings, [&](const Diagnostic& warning) {
            return std::ranges::contains(dangling, warning.code, &Diagnostic::code);
        });
    }
    return result;
}

} // namespace escarp
