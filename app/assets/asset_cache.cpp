#include "app/assets/asset_cache.h"

#include "app/storage/files.h"
#include "app/storage/level_files.h"
#include "core/model/tileset.h"

#include <QDeadlineTimer>
#include <QFileInfo>

namespace escarp {
namespace {

template <typename Value>
AssetResult<Value> toAssetResult(Asset<Value> asset) {
    return asset.error ? std::unexpected(std::move(*asset.error)) : AssetResult<Value>(std::move(asset.value));
}

QString findExistingAncestor(const QString& path) {
    QString directory = QFileInfo(path).path();
    while (!QFileInfo::exists(directory) && QFileInfo(directory).path() != directory) {
        directory = QFileInfo(directory).path();
    }
    return directory;
}

} // namespace

AssetCache::AssetCache(ErrorReporter& errors) : m_tasks(errors) {
    constexpr int debounceMs = 120;
    m_loadTimer.setSingleShot(true);
    m_checkTimer.setSingleShot(true);
    m_checkTimer.setInterval(debounceMs);
    connect(&m_loadTimer, &QTimer::timeout, this, &AssetCache::startLoading);
    connect(&m_checkTimer, &QTimer::timeout, this, &AssetCache::checkFiles);
    // Not restarted, so that a directory that changes continuously cannot postpone the check.
    const auto scheduleCheck = [this] {
        if (!m_checkTimer.isActive()) {
            m_checkTimer.start();
        }
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, scheduleCheck);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, scheduleCheck);
}

template <typename Value>
Asset<Value> AssetCache::findAsset(const Key& key) {
    const auto [entry, isNew] = m_entries.try_emplace(key);
    if (isNew) {
        m_pendingKeys.insert(key);
        m_loadTimer.start(0);
    }
    return {std::static_pointer_cast<const Value>(entry->second.value), entry->second.error};
}

Asset<Image> AssetCache::findImage(const std::string& path) {
    return findAsset<Image>({path, AssetKind::Bitmap});
}

Asset<ModelData> AssetCache::findModel(const std::string& path) {
    return findAsset<ModelData>({path, AssetKind::Model});
}

Asset<Tileset> AssetCache::findTileset(const std::string& path) {
    return findAsset<Tileset>({path, AssetKind::TiledTileset});
}

AssetSource AssetCache::createSource() {
    return {[this](const std::string& path) { return toAssetResult(findImage(path)); },
            [this](const std::string& path) { return toAssetResult(findModel(path)); }};
}

void AssetCache::retainAssets(const std::set<std::string>& paths) {
    std::erase_if(m_pendingKeys, [&](const Key& key) { return !paths.contains(key.first); });
    if (std::erase_if(m_entries, [&](const auto& entry) { return !paths.contains(entry.first.first); }) > 0) {
        // What was past the total limit may fit now.
        for (const auto& [key, entry] : m_entries) {
            if (entry.error && entry.error->code == "asset-limit") {
                m_pendingKeys.insert(key);
                m_loadTimer.start(0);
            }
        }
        checkFiles();
    }
}

void AssetCache::waitUntilLoaded() {
    while (isLoading()) {
        startLoading();
        m_tasks.waitUntilIdle();
    }
}

AssetCache::Entry AssetCache::loadEntry(const AssetLoader& loader, const Key& key) {
    Entry entry;
    const auto storeResult = [&](auto result) {
        if (result) {
            entry.value = std::move(*result);
        } else {
            entry.error = std::move(result.error());
        }
    };
    if (key.second == AssetKind::Bitmap) {
        storeResult(loader.loadImage(key.first, &entry.stamps));
    } else if (key.second == AssetKind::Model) {
        storeResult(loader.loadModel(key.first, &entry.stamps));
    } else {
        // `readAssetFile` stamps the file, and rejects a path that is not local.
        storeResult(readAssetFile(key.first, &entry.stamps)
                        .and_then([&](const QByteArray& bytes) {
                            return parseTileset(viewOf(decodeText(bytes)), QString::fromStdString(key.first));
                        })
                        .transform([](const Tileset& tileset) { return std::make_shared<const Tileset>(tileset); }));
    }
    return entry;
}

void AssetCache::startLoading() {
    if (m_pendingKeys.empty() || m_tasks.isBusy()) {
        return;
    }
    // Results are delivered in batches, because each delivery makes the views redraw.
    m_tasks.enqueue(
        {},
        [loader = m_loader, keys = m_pendingKeys](WorkProgress&) {
            constexpr int batchDurationMs = 250;
            const QDeadlineTimer deadline(batchDurationMs);
            std::map<Key, Entry> loaded;
            for (auto key = keys.begin(); key != keys.end() && (loaded.empty() || !deadline.hasExpired()); ++key) {
                loaded.emplace(*key, loadEntry(loader, *key));
            }
            return loaded;
        },
        [this](std::map<Key, Entry> loaded) { finishLoading(std::move(loaded)); });
}

void AssetCache::finishLoading(std::map<Key, Entry> loaded) {
    std::set<std::string> paths;
    for (auto& [key, entry] : loaded) {
        if (m_pendingKeys.erase(key) > 0) {
            m_entries[key] = std::move(entry);
            paths.insert(key.first);
        }
    }
    m_loadTimer.start(0);
    checkFiles(); // A file may have changed between its stamp and now, while nothing watched it.
    emit assetsChanged(paths);
}

void AssetCache::checkFiles() {
    QSet<QString> watchedPaths;
    for (const auto& [key, entry] : m_entries) {
        for (const FileStamp& stamp : entry.stamps) {
            // The directory reports that the file was created or replaced, and the file that it was written.
            watchedPaths << findExistingAncestor(stamp.path);
            if (QFileInfo(stamp.path).isFile()) {
                watchedPaths << stamp.path;
            }
        }
    }
    // A watch stays with a file that has been replaced, so all are added again.
    if (const QStringList previousPaths = m_watcher.files() + m_watcher.directories(); !previousPaths.empty()) {
        m_watcher.removePaths(previousPaths);
    }
    if (!watchedPaths.empty()) {
        m_watcher.addPaths(watchedPaths.values());
    }
    for (const auto& [key, entry] : m_entries) {
        if (std::ranges::any_of(entry.stamps,
                                [](const FileStamp& stamp) { return readFileStamp(stamp.path) != stamp; })) {
            m_pendingKeys.insert(key);
            m_loadTimer.start(0);
        }
    }
}

QImage toQImage(std::shared_ptr<const Image> image) {
    using Owner = std::shared_ptr<const Image>;
    if (!image || image->pixels.empty()) {
        return {};
    }
    const Image& pixels = *image;
    return {reinterpret_cast<const uchar*>(pixels.pixels.data()),
            pixels.width,
            pixels.height,
            QImage::Format_RGBA8888,
            [](void* owner) { delete static_cast<Owner*>(owner); },
            new Owner(std::move(image))};
}

} // namespace escarp
