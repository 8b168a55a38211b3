#include "app/storage/asset_files.h"

#include "app/storage/files.h"
#include "app/storage/network_paths.h"
#include "app/storage/paths.h"
#include "core/base/limits.h"
#include "core/formats/gltf/model_reader.h"
#include "core/formats/image/image_decoding.h"

#include <QDir>
#include <QFileInfo>

#include <map>
#include <span>

namespace escarp {
namespace {

/// Qt treats `:name` as an absolute resource path.
bool isLocalAbsolutePath(const QString& path) {
    return QDir::isAbsolutePath(path) && !path.startsWith(':') && !namesUnknownHost(path) &&
           !path.contains(QChar::Null);
}

Diagnostic createNonLocalPathError() {
    return {"asset-not-local",
            ESCARP_TR("this is not the path of a local file; URIs and shares on other hosts are not opened")};
}

/// Any bytes are a valid glTF buffer, so a model could copy any readable file into an export as its vertices. For a
/// symbolic link, the extension of its target is checked.
Result<void> checkDependencyExtension(const QString& path) {
    const QStringList extensions{".bin", ".glbin", ".glbuf", ".png", ".jpg", ".jpeg"};
    const QString target = QFileInfo(path).canonicalFilePath();
    const QString extension = '.' + QFileInfo(target.isEmpty() ? path : target).suffix().toLower();
    if (!extensions.contains(extension)) {
        return failure("asset-extension", ESCARP_TR("\"%1\" is not one of: %2"),
                       {extension.toStdString(), extensions.join(", ").toStdString()});
    }
    return {};
}

auto createErrorLocator(const std::string& path) {
    return [&path](Diagnostic error) { return inFile(std::move(error), QString::fromStdString(path)); };
}

/// Takes `pixelCount` from `freePixelCount` for as long as the result is referenced.
template <typename Value>
std::shared_ptr<const Value> shareWithinBudget(Value value, std::int64_t pixelCount,
                                               const std::shared_ptr<std::atomic<std::int64_t>>& freePixelCount) {
    *freePixelCount -= pixelCount;
    return {new Value(std::move(value)), [freePixelCount, pixelCount](const Value* released) {
                *freePixelCount += pixelCount;
                delete released;
            }};
}

/// The memory of `model`, in units of one pixel. A texture that an earlier model references is not counted again.
std::int64_t measureModelPixels(const ModelData& model) {
    std::size_t byteCount = 0;
    std::map<const ModelImage*, long> referenceCounts;
    for (const ModelPart& part : model.parts) {
        byteCount += std::span(part.vertices).size_bytes() + std::span(part.indices).size_bytes();
        if (const auto& texture = part.material.texture;
            texture && ++referenceCounts[texture.get()] == texture.use_count()) {
            byteCount += std::span(texture->image.pixels).size_bytes() + texture->encodedBytes.size();
        }
    }
    return static_cast<std::int64_t>(byteCount / sizeof(Image::Pixel));
}

template <typename Value>
auto memoizeLoads(AssetResult<Value> (AssetLoader::*load)(const std::string&, std::vector<FileStamp>*) const,
                  const AssetLoader& loader) {
    return [=, results = std::make_shared<std::map<std::string, AssetResult<Value>>>()](const std::string& path) {
        const auto [entry, isNew] = results->try_emplace(path);
        if (isNew) {
            entry->second = (loader.*load)(path, nullptr);
        }
        return entry->second;
    };
}

} // namespace

FileStamp readFileStamp(const QString& path) {
    const QFileInfo file(path);
    return {path, file.canonicalFilePath(), file.size(), file.lastModified(), file.metadataChangeTime()};
}

Result<QByteArray> readAssetFile(const std::string& path, std::vector<FileStamp>* stamps) {
    const QString filePath = QString::fromStdString(path);
    const auto readBytes = [&]() -> Result<QByteArray> {
        if (!isLocalAbsolutePath(filePath)) {
            return std::unexpected(createNonLocalPathError());
        }
        if (stamps != nullptr) {
            stamps->push_back(readFileStamp(filePath));
        }
        return checkRegularFile(filePath).and_then([&](qint64 size) -> Result<QByteArray> {
            if (size == 0) {
                return failure("asset-missing", ESCARP_TR("there is no such file"));
            }
            if (std::cmp_greater(size, limits::namedFileBytes)) {
                return failure("asset-limit", ESCARP_TR("the file is larger than the limit of %1 MiB"),
                               {std::to_string(limits::namedFileBytes >> 20U)});
            }
            return readFile(filePath);
        });
    };
    return readBytes().transform_error(createErrorLocator(path));
}

AssetLoader::AssetLoader(std::int64_t maxPixelCount)
    : m_freePixelCount(std::make_shared<std::atomic<std::int64_t>>(maxPixelCount)),
      m_modelImages(std::make_shared<ModelImageCache>()) {}

AssetResult<Image> AssetLoader::loadImage(const std::string& path, std::vector<FileStamp>* stamps) const {
    const std::int64_t maxPixelCount = std::clamp<std::int64_t>(*m_freePixelCount, 0, limits::imagePixels);
    return readAssetFile(path, stamps)
        .and_then([&](const QByteArray& bytes) { return decodeImage(viewOf(bytes), maxPixelCount); })
        .transform([&](Image&& image) {
            const std::int64_t pixelCount = std::ssize(image.pixels);
            return shareWithinBudget(std::move(image), pixelCount, m_freePixelCount);
        })
        .transform_error([&](Diagnostic error) {
            if (error.code == "asset-limit" && maxPixelCount < limits::imagePixels) {
                error.messageTemplate = ESCARP_TR("the image is %1 by %2 pixels, and the other images that are loaded "
                                                  "leave room for %4 pixels");
            }
            return error;
        })
        .transform_error(createErrorLocator(path));
}

AssetResult<ModelData> AssetLoader::loadModel(const std::string& path, std::vector<FileStamp>* stamps) const {
    return readAssetFile(path, stamps)
        .and_then([&](const QByteArray& bytes) {
            const auto readResource = [&](const std::string& name) { return readAssetDependency(path, name, stamps); };
            return readModel(viewOf(bytes), readResource, *m_modelImages);
        })
        .and_then([&](ModelData&& model) -> AssetResult<ModelData> {
            const std::int64_t pixelCount = measureModelPixels(model);
            if (pixelCount > *m_freePixelCount) {
                return failure("asset-limit", ESCARP_TR("the images and models that are loaded may take %1 MiB in all"),
                               {std::to_string(limits::loadedImagePixels * sizeof(Image::Pixel) >> 20U)});
            }
            return shareWithinBudget(std::move(model), pixelCount, m_freePixelCount);
        })
        .transform_error(createErrorLocator(path));
}

Result<std::string> readAssetDependency(const std::string& assetPath, const std::string& relativePath,
                                        std::vector<FileStamp>* stamps) {
    const QString name = QString::fromStdString(relativePath);
    if (name.contains(':') || QDir::isAbsolutePath(name) || name.startsWith('\\')) {
        return std::unexpected(inFile(createNonLocalPathError(), name));
    }
    const QString path = QDir::cleanPath(joinPath(getCanonicalDirectory(QString::fromStdString(assetPath)), name));
    if (const Result<void> checked = checkDependencyExtension(path); !checked) {
        return std::unexpected(inFile(checked.error(), name));
    }
    return readAssetFile(path.toStdString(), stamps).transform(&QByteArray::toStdString);
}

AssetSource createAssetSource() {
    const AssetLoader loader;
    return {memoizeLoads(&AssetLoader::loadImage, loader), memoizeLoads(&AssetLoader::loadModel, loader)};
}

} // namespace escarp
