#pragma once

#include "app/storage/asset_files.h"
#include "app/tasks/task_queue.h"

#include <QFileSystemWatcher>
#include <QImage>

#include <map>
#include <set>

namespace escarp {

struct Tileset;

enum class AssetKind : std::uint8_t { Bitmap, Model, TiledTileset };

/// An asset is ready if it has a `value`, has failed if it has an `error`, and is loading if it has neither. While it
/// reloads, it keeps its previous state.
template <typename Value>
struct Asset {
    std::shared_ptr<const Value> value{};
    std::optional<Diagnostic> error{};

    bool isLoading() const { return !value && !error; }
};

/// The decoded images, models and Tiled tilesets of all open levels, by asset path. A file loads in the background from
/// its first lookup, and reloads when it, or a file that it names, is written, replaced, created or deleted.
class AssetCache : public QObject {
    Q_OBJECT

public:
    explicit AssetCache(ErrorReporter& errors);

    /// These never block. A reloaded asset has a new `value` pointer.
    Asset<Image> findImage(const std::string& path);
    Asset<ModelData> findModel(const std::string& path);
    Asset<Tileset> findTileset(const std::string& path);
    /// Calls the functions above, so it is for this object's thread only. A loading asset has a null value.
    AssetSource createSource();

    /// Drops and stops watching all assets but those at `paths`.
    void retainAssets(const std::set<std::string>& paths);
    bool isLoading() const { return !m_pendingKeys.empty() || m_tasks.isBusy(); }
    /// Blocks until every asset that has been looked up is ready or has failed.
    void waitUntilLoaded();

signals:
    /// The assets at `paths` have loaded, reloaded or failed.
    void assetsChanged(const std::set<std::string>& paths);

private:
    using Key = std::pair<std::string, AssetKind>;
    struct Entry {
        std::shared_ptr<const void> value{};
        std::optional<Diagnostic> error{};
        std::vector<FileStamp> stamps{};
    };

    template <typename Value>
    Asset<Value> findAsset(const Key& key);
    static Entry loadEntry(const AssetLoader& loader, const Key& key);
    void startLoading();
    void finishLoading(std::map<Key, Entry> loaded);
    /// Watches the files of all entries afresh, and reloads those whose stamps have changed.
    void checkFiles();

    AssetLoader m_loader;
    std::map<Key, Entry> m_entries;
    std::set<Key> m_pendingKeys; ///< Waiting to be loaded, or in the running task.
    QTimer m_loadTimer;
    QTimer m_checkTimer;
    QFileSystemWatcher m_watcher;
    TaskQueue m_tasks;
};

/// A read-only `QImage` that shares the pixels of `image` and keeps them alive. Null for a null `image`.
QImage toQImage(std::shared_ptr<const Image> image);

} // namespace escarp
