#include "app/storage/model_import.h"

#include "app/storage/asset_files.h"
#include "core/art/kit_fitting.h"
#include "core/art/model_matching.h"
#include "core/model/art_library.h"

#include <QDirIterator>

#include <utility>

namespace escarp {
namespace {

/// Sorted. Stops early once there are too many, or after a fixed number of directory entries.
QStringList listModelFiles(const QStringList& paths, std::vector<Diagnostic>& errors) {
    constexpr int maxEntryCount = 50000;
    QStringList files;
    int entryCount = 0;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << QDir::cleanPath(path);
            continue;
        }
        QDirIterator entries(QDir::cleanPath(path), QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                             QDirIterator::Subdirectories);
        while (entries.hasNext() && files.size() <= KitImport::maxFileCount && ++entryCount <= maxEntryCount) {
            if (const QString entry = entries.next(); isModelPath(entry)) {
                files << entry;
            }
        }
    }
    files.sort();
    files.removeDuplicates();
    if (files.size() > KitImport::maxFileCount || entryCount > maxEntryCount) {
        errors.push_back({"asset-limit",
                          ESCARP_TR("at most %1 models, among %2 files, can be added at once"),
                          {std::to_string(KitImport::maxFileCount), std::to_string(maxEntryCount)}});
        return {};
    }
    if (files.empty()) {
        errors.push_back(
            {"no-models", ESCARP_TR("there is no .glb or .gltf file here"), {}, {paths.value(0).toStdString()}});
    }
    return files;
}

QString getAssetDirectory(const ModelAsset& asset) {
    return QFileInfo(QString::fromStdString(asset.path)).path();
}

/// The loader gives equal images one address.
bool sharesTexture(const ModelData& first, const ModelData& second) {
    return std::ranges::any_of(first.parts, [&](const ModelPart& part) {
        return part.material.texture && std::ranges::contains(second.parts, part.material.texture,
                                                              [](const auto& other) { return other.material.texture; });
    });
}

/// An asset of the kit that `model` belongs to. Null if it starts a new kit.
const ModelAsset* findKitMember(const ModelArt& existing, const KitModel& model, const AssetLoader& loader) {
    if (const auto same = std::ranges::find(existing.assets, model.asset.path, &ModelAsset::path);
        same != existing.assets.end()) {
        return &*same;
    }
    std::set<std::string> probedKits;
    for (const ModelAsset& asset : existing.assets) {
        if (asset.role == ModelRole::Top && getAssetDirectory(asset) == getAssetDirectory(model.asset)) {
            return &asset;
        }
        if (probedKits.insert(asset.kit).second) {
            if (const auto data = loader.loadModel(asset.path); data && sharesTexture(**data, *model.data)) {
                return &asset;
            }
        }
    }
    return nullptr;
}

std::string createKitName(const QStringList& paths, const ModelArt& existing) {
    const QFileInfo first(QDir::cleanPath(paths.front()));
    QString name = first.dir().dirName();
    if (paths.size() == 1) {
        name = first.isDir() ? first.fileName() : first.completeBaseName();
    }
    return generateUniqueId<ModelId>(
               name.toStdString(),
               [&](const ModelId& id) { return std::ranges::contains(existing.assets, id.text, &ModelAsset::kit); })
        .text;
}

std::vector<KitModel> loadKitModels(const QStringList& files, const AssetLoader& loader,
                                    std::vector<Diagnostic>& errors, WorkProgress& progress) {
    std::vector<KitModel> models;
    std::size_t triangleCount = 0;
    for (qsizetype index = 0; index < files.size() && !progress.cancelled(); ++index) {
        progress.setFraction(static_cast<double>(index) / static_cast<double>(files.size()));
        const std::string path = files[index].toStdString();
        const AssetResult<ModelData> data = loader.loadModel(path);
        if (!data) {
            errors.push_back(data.error());
            continue;
        }
        triangleCount += (*data)->countTriangles();
        if (triangleCount > KitImport::maxTriangleCount) {
            errors = {{"asset-limit",
                       ESCARP_TR("models with at most %1 triangles in all can be added at once"),
                       {std::to_string(KitImport::maxTriangleCount)}}};
            return {};
        }
        models.push_back(
            {{.name = QFileInfo(files[index]).completeBaseName().remove(".gltf").toStdString(), .path = path}, *data});
    }
    return models;
}

} // namespace

bool isModelPath(const QString& path) {
    return path.endsWith(".glb", Qt::CaseInsensitive) || path.endsWith(".gltf", Qt::CaseInsensitive);
}

KitImport readKit(const QStringList& paths, const ModelArt& existing, bool refits, WorkProgress& progress) {
    KitImport imported;
    const AssetLoader loader;
    std::vector<KitModel> models =
        loadKitModels(listModelFiles(paths, imported.errors), loader, imported.errors, progress);
    if (models.empty() || progress.cancelled()) {
        return imported;
    }
    const std::size_t modelCount = models.size();
    const ModelAsset* const member = findKitMember(existing, models.front(), loader);
    imported.kit = member != nullptr ? member->kit : createKitName(paths, existing);
    // The kit's other tops show which material is plain ground, and at what height.
    for (const ModelAsset& asset : existing.assets) {
        const auto hasPath = [&](const KitModel& model) { return model.asset.path == asset.path; };
        if (asset.kit == imported.kit && asset.role == ModelRole::Top && std::ranges::none_of(models, hasPath)) {
            if (const auto data = loader.loadModel(asset.path)) {
                models.push_back({asset, *data});
            }
        }
    }
    fitKit(models, member != nullptr && !refits ? std::optional(member->scale) : std::nullopt);
    imported.assets.reserve(modelCount);
    for (const auto& [fitted, data] : std::span(models).first(modelCount)) {
        ModelAsset& asset = imported.assets.emplace_back(fitted);
        asset.kit = imported.kit;
        if (const auto known = std::ranges::find(existing.assets, asset.path, &ModelAsset::path);
            known != existing.assets.end()) {
            asset = refits ? asset : *known;
            std::tie(asset.id, asset.name, asset.unknownFields) =
                std::tie(known->id, known->name, known->unknownFields);
            storeBounds(asset, *data);
        }
    }
    return imported;
}

std::vector<ModelId> addKit(Rules& rules, const Grid& grid, std::span<const Team> teams, const KitImport& imported) {
    ModelArt& art = rules.art.detach().models;
    std::vector<ModelId> ids;
    ids.reserve(imported.assets.size());
    const std::size_t previousCount = art.assets.size();
    for (ModelAsset asset : imported.assets) {
        if (ModelAsset* const known = findById(art.assets, asset.id)) {
            *known = asset;
        } else {
            asset.id = generateUniqueId<ModelId>(
                asset.name, [&](const ModelId& id) { return findById(std::as_const(art.assets), id) != nullptr; });
            art.assets.push_back(asset);
        }
        ids.push_back(asset.id);
    }
    if (art.assets.size() > previousCount) {
        bindKitByNames(art, rules, teams, imported.kit, grid.sideCount());
    }
    return ids;
}

} // namespace escarp
