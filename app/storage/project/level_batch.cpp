#include "app/storage/project/level_batch.h"

#include "app/storage/asset_files.h"
#include "app/storage/export_targets.h"
#include "app/storage/file_value_paths.h"
#include "app/storage/files.h"
#include "app/storage/linked_map.h"
#include "app/storage/project/parallel.h"
#include "app/storage/project/result_cache.h"
#include "core/formats/image/level_thumbnail.h"
#include "core/formats/image/png.h"
#include "core/model/merge_conflicts.h"

#include <QFileInfo>

namespace escarp {
namespace {

/// Why an export of `opened` might not hold what its authors last saved.
std::optional<Diagnostic> findExportError(const OpenedLevel& opened, const QString& path) {
    if (const auto warning = std::ranges::find(opened.warnings, mapUnreadable, &Diagnostic::code);
        warning != opened.warnings.end()) {
        return *warning;
    }
    const std::size_t conflictCount = countConflicts(opened.level);
    return conflictCount > 0 ? std::optional(inFile(describeUnresolvedConflicts(conflictCount), path)) : std::nullopt;
}

/// Decodes each asset once for all levels that share a rules file, and records its files for each of them.
class SharedAssets {
public:
    AssetSource createSource() {
        return {[this](const std::string& path) { return loadAsset(m_source.loadImage, path); },
                [this](const std::string& path) { return loadAsset(m_source.loadModel, path); }};
    }

private:
    template <typename Load>
    std::invoke_result_t<Load, std::string> loadAsset(const Load& load, const std::string& path) {
        const std::scoped_lock lock(m_mutex);
        const DependencyRecorder recorder;
        auto asset = load(path);
        DependencyRecorder::recordDependencies(m_dependencies[path]);
        m_dependencies[path] = recorder.getDependencies();
        return asset;
    }

    std::mutex m_mutex;
    AssetSource m_source = createAssetSource();
    std::map<std::string, FileDependencies> m_dependencies;
};

/// A script that timed out or crashed may succeed in the next run.
bool isCacheable(const CheckResult& result) {
    return std::ranges::none_of(result.problems,
                                [](const Problem& problem) { return problem.what.code.starts_with("script-"); });
}
bool isCacheable(const std::vector<TargetResult>& targets) {
    return !std::ranges::contains(targets, ExportState::Failed, &TargetResult::state);
}
bool isCacheable(const QByteArray& /*thumbnail*/) {
    return true;
}

class LevelBatch {
public:
    LevelBatch(const BatchRequest& request, WorkProgress& progress) : m_request(request), m_progress(progress) {
        if (request.project && request.usesCache) {
            m_cache.emplace(*request.project);
        }
        if (request.project && request.exportMode != ExportMode::None) {
            // In order, so that the first of two levels with the same output gets it in every run.
            for (const QString& path : request.project->levelPaths) {
                for (const ExportTarget& target : request.project->listDefaultTargets(path, {})) {
                    std::ignore = claimOutput(target, path);
                }
            }
        }
    }

    std::vector<LevelSummary> run() {
        std::vector<LevelSummary> summaries(m_request.levelPaths.size());
        const auto finish = [&](int index, LevelSummary summary) {
            summaries[index] = std::move(summary);
            if (m_request.onLevelFinished && !m_progress.cancelled()) {
                m_request.onLevelFinished(index, summaries[index]);
            }
        };
        runInParallel(
            static_cast<int>(summaries.size()), m_request.threadCount, m_progress,
            [&](int index) { finish(index, processLevel(m_request.levelPaths[index])); },
            [&](int index, Diagnostic error) {
                finish(index, {m_request.levelPaths[index], inFile(std::move(error), m_request.levelPaths[index])});
            });
        if (m_cache) {
            m_cache->save();
        }
        return summaries;
    }

private:
    using Kind = ResultCache::Kind;
    using Targets = std::vector<TargetResult>;

    /// A level that is read on first use.
    struct Input {
        QString path{};
        std::optional<OpenedLevel> opened{};
        FileDependencies dependencies{};
    };

    LevelSummary processLevel(const QString& path) {
        LevelSummary summary{path};
        Input input{path};
        if (m_request.checks) {
            summary.check = findOrCompute<CheckResult>(input, Kind::Check, [&](const OpenedLevel& opened) {
                return checkOpenedLevel(opened, path, getAssets(opened.level, path), m_progress);
            });
        }
        if (m_request.rendersThumbnails) {
            summary.thumbnail = findOrCompute<QByteArray>(input, Kind::Thumbnail, [&](const OpenedLevel& opened) {
                const Image image = renderLevelThumbnail(opened.level, getAssets(opened.level, path));
                return QByteArray::fromStdString(encodePng(image).value_or(""));
            });
        }
        if (m_request.exportMode != ExportMode::None) {
            summary.targets = processTargets(input);
        }
        summary.isCached = !input.opened;
        return summary;
    }

    template <typename Value>
    std::optional<Value> findCached(const Input& input, Kind kind) {
        return m_cache ? m_cache->find<Value>(input.path, kind) : std::nullopt;
    }

    /// `compute` receives the level. `toCached` adjusts the copy of its result that the cache keeps.
    template <typename Value>
    Value computeAndCache(Input& input, Kind kind, const std::function<Value(const OpenedLevel&)>& compute,
                          const std::function<Value(Value)>& toCached = std::identity()) {
        if (!input.opened) {
            const DependencyRecorder recorder;
            input.opened = valueOrThrow(m_request.readLevel(input.path));
            input.dependencies = recorder.getDependencies();
        }
        const DependencyRecorder recorder;
        DependencyRecorder::recordDependencies(input.dependencies);
        Value value = compute(*input.opened);
        if (m_cache && !m_progress.cancelled() && isCacheable(value)) {
            m_cache->insert(input.path, kind, toCached(value), recorder.getDependencies());
        }
        return value;
    }

    template <typename Value>
    Value findOrCompute(Input& input, Kind kind, const std::function<Value(const OpenedLevel&)>& compute) {
        std::optional<Value> cached = findCached<Value>(input, kind);
        return cached ? std::move(*cached) : computeAndCache(input, kind, compute);
    }

    AssetSource getAssets(const Level& level, const QString& path) {
        if (level.settings.rulesFile.empty()) {
            return createAssetSource();
        }
        const QString rulesPath = rulesPathOf(level.settings.rulesFile, path);
        const std::scoped_lock lock(m_mutex);
        return m_assets[rulesPath].createSource();
    }

    Targets processTargets(Input& input) {
        const bool writes = m_request.exportMode == ExportMode::Write;
        std::optional<Targets> cached = findCached<Targets>(input, Kind::RefreshedTargets);
        if (!cached && !writes) {
            cached = findCached<Targets>(input, Kind::InspectedTargets);
        }
        if (cached && std::ranges::all_of(*cached, [&](const TargetResult& result) {
                return authorizeTarget(result.target, input.path).has_value();
            })) {
            return std::move(*cached);
        }
        return computeAndCache<Targets>(
            input, writes ? Kind::RefreshedTargets : Kind::InspectedTargets,
            [&](const OpenedLevel& opened) { return exportLevel(opened, input.path); },
            [](Targets targets) {
                for (TargetResult& result : targets) {
                    result.state = result.state == ExportState::Written ? ExportState::Current : result.state;
                }
                return targets;
            });
    }

    Targets exportLevel(const OpenedLevel& opened, const QString& path) {
        Level level = opened.level;
        localizeSharedFileValues(level, path);
        if (std::string& rules = level.settings.rulesFile; !rules.empty()) {
            rules = rulesPathOf(rules, path).toStdString();
        }
        anchorTargets(level, path);
        std::vector<ExportTarget> targets;
        if (m_request.includesOwnTargets) {
            targets = level.settings.exports;
        }
        if (m_request.project) {
            targets.append_range(m_request.project->listDefaultTargets(path, level.settings.exports));
        }
        Targets results;
        results.reserve(targets.size());
        const std::optional<Diagnostic> error = findExportError(opened, path);
        for (const ExportTarget& target : targets) {
            results.push_back(error ? TargetResult{target, ExportState::Failed, {}, error}
                                    : exportTarget(level, path, target));
        }
        return results;
    }

    TargetResult exportTarget(const Level& level, const QString& path, const ExportTarget& target) {
        const bool writes = m_request.exportMode == ExportMode::Write;
        Result<TargetStatus> status = authorizeTarget(target, path).and_then([&](const QString& basePath) {
            return writes
                       ? refreshTarget(level, target, basePath, {.overwrite = {.force = m_request.force}}, &m_progress)
                       : checkTarget(level, target);
        });
        if (!status) {
            return {target, ExportState::Failed, {}, std::move(status.error())};
        }
        const ExportState changed = writes ? ExportState::Written : ExportState::Stale;
        return {target, status->stale ? changed : ExportState::Current, std::move(status->warnings),
                std::move(status->conflict)};
    }

    /// Fails if `target` may not be written. Returns a path in the directory below which directories may be created.
    Result<QString> authorizeTarget(const ExportTarget& target, const QString& levelPath) {
        return claimOutput(target, levelPath).and_then([&]() -> Result<QString> {
            if (m_request.exportMode != ExportMode::Write) {
                return levelPath;
            }
            QStringList basePaths{m_request.project ? m_request.project->path : levelPath};
            if (m_request.project && isInLevelDirectory(levelPath, m_request.project->path)) {
                basePaths << levelPath;
            }
            for (const QString& directory : m_request.trustedDirectories) {
                basePaths << directory + '/' + QFileInfo(levelPath).fileName();
            }
            for (const QString& basePath : basePaths) {
                if (checkTargetIsHarmless(target, basePath)) {
                    return basePath;
                }
            }
            Diagnostic error = checkTargetIsHarmless(target, basePaths.front()).error();
            if (m_request.trustsAllTargets && error.code == targetHeld) {
                return basePaths.front();
            }
            return std::unexpected(std::move(error));
        });
    }

    /// Fails if another level of the project writes the same file. Letter case is ignored, as on Windows and macOS.
    Result<void> claimOutput(const ExportTarget& target, const QString& levelPath) {
        if (!m_request.project) {
            return {};
        }
        const QString path = QString::fromStdString(target.path);
        const std::scoped_lock lock(m_mutex);
        const QString& owner = m_outputOwners.try_emplace(path.toCaseFolded(), levelPath).first->second;
        if (owner == levelPath) {
            return {};
        }
        return std::unexpected(inFile({"same-output",
                                       ESCARP_TR("both %1 and %2 export to this file"),
                                       {m_request.project->getRelativePath(owner).toStdString(),
                                        m_request.project->getRelativePath(levelPath).toStdString()}},
                                      path));
    }

    const BatchRequest& m_request;
    WorkProgress& m_progress;
    std::optional<ResultCache> m_cache;
    std::mutex m_mutex;
    std::map<QString, SharedAssets> m_assets;
    std::map<QString, QString> m_outputOwners;
};

} // namespace

std::vector<LevelSummary> runLevelBatch(const BatchRequest& request, WorkProgress& progress) {
    return LevelBatch(request, progress).run();
}

} // namespace escarp
