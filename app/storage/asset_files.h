#pragma once

#include "core/art/asset_source.h"

#include <QDateTime>

#include <atomic>

namespace escarp {

class ModelImageCache;

/// The metadata of a file at one time. It changes when the file is written, replaced, created or deleted.
struct FileStamp {
    QString path{};
    QString canonicalPath{};
    qint64 size = 0;
    QDateTime modificationTime{};
    QDateTime metadataChangeTime{};

    bool operator==(const FileStamp&) const = default;
};

FileStamp readFileStamp(const QString& path);

/// Reads and decodes asset files. It opens only regular files at absolute, local paths: never a URI, a network share,
/// a device or a pipe. The images that it has returned and that are still referenced stay within `maxPixelCount`.
/// Copies share that budget, and may be used on any thread. Errors name the file.
class AssetLoader {
public:
    explicit AssetLoader(std::int64_t maxPixelCount = limits::loadedImagePixels);

    /// `stamps` receives a stamp for each file that was read or found missing, taken before reading it.
    AssetResult<Image> loadImage(const std::string& path, std::vector<FileStamp>* stamps = nullptr) const;
    AssetResult<ModelData> loadModel(const std::string& path, std::vector<FileStamp>* stamps = nullptr) const;

private:
    std::shared_ptr<std::atomic<std::int64_t>> m_freePixelCount;
    std::shared_ptr<ModelImageCache> m_modelImages;
};

/// The bytes of an asset file, under the restrictions of `AssetLoader`.
Result<QByteArray> readAssetFile(const std::string& path, std::vector<FileStamp>* stamps = nullptr);

/// The same for a file that the asset at `assetPath` names, such as the buffer of a `.gltf`. `relativePath` has no
/// percent-encoding, and must be relative.
Result<std::string> readAssetDependency(const std::string& assetPath, const std::string& relativePath,
                                        std::vector<FileStamp>* stamps = nullptr);

/// Loads each asset synchronously on its first use, and keeps it until the last copy of the source is destroyed.
/// Not thread-safe.
AssetSource createAssetSource();

} // namespace escarp
