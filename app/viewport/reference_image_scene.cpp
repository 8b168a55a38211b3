#include "app/viewport/reference_image_scene.h"

#include "app/assets/asset_cache.h"
#include "app/documents/document_manager.h"
#include "app/localization/localization.h"

namespace escarp {
namespace {

void uploadReferenceImage(QQuick3DTextureData& texture, QImage image) {
    constexpr int maxSide = 4096; // Larger textures are not supported by every driver.
    if (std::max(image.width(), image.height()) > maxSide) {
        const QSize size = image.size().scaled(maxSide, maxSide, Qt::KeepAspectRatio).expandedTo({1, 1});
        image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    image.convertTo(QImage::Format_RGBA8888_Premultiplied);
    texture.setSize(image.size());
    texture.setTextureData(QByteArray(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()));
}

void addReferenceQuad(Mesh& mesh, const LevelSettings& settings, const Image& pixels) {
    constexpr double clearance = 0.01; // Above the tops at its elevation, in world units.
    const ReferenceImage& image = *settings.referenceImage;
    const double halfWidth = image.width / 2;
    const double halfHeight = halfWidth * pixels.height / pixels.width;
    const double z = image.elevation * settings.stepHeight + clearance;
    const std::array<RaisedPoint, 4> corners{{{{image.x - halfWidth, image.y - halfHeight}, z},
                                              {{image.x + halfWidth, image.y - halfHeight}, z},
                                              {{image.x + halfWidth, image.y + halfHeight}, z},
                                              {{image.x - halfWidth, image.y + halfHeight}, z}}};
    mesh.addTerrainFace(corners, [&](RaisedPoint corner) {
        const bool isSouth = (corner.plan.y > image.y) == (settings.rows == RowDirection::South);
        return Mesh::Paint{corner.plan.x > image.x ? 1.F : 0.F, isSouth ? 1.F : 0.F, static_cast<float>(image.opacity),
                           0};
    });
}

} // namespace

ReferenceImageScene::ReferenceImageScene(DocumentManager& documents, AssetCache& assets)
    : m_documents(documents), m_assets(assets) {
    uploadReferenceImage(m_texture, toQImage(std::make_shared<const Image>(1, 1)));
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &ReferenceImageScene::refresh);
    connect(&documents, &DocumentManager::levelChanged, this, [this](const ChangeSet& changes) {
        if (changes.affectsSettings()) {
            refresh();
        }
    });
    connect(&assets, &AssetCache::assetsChanged, this, &ReferenceImageScene::refresh);
    refresh();
}

void ReferenceImageScene::refresh() {
    const LevelSettings& settings = m_documents.level().settings;
    const std::optional<ReferenceImage>& image = settings.referenceImage;
    const Asset<Image> asset = image && image->isVisible ? m_assets.findImage(image->path) : Asset<Image>();
    Mesh mesh(SceneSpace::of(settings));
    if (asset.value) {
        if (m_uploadedImage.lock() != asset.value) {
            m_uploadedImage = asset.value;
            uploadReferenceImage(m_texture, toQImage(asset.value));
        }
        addReferenceQuad(mesh, settings, *asset.value);
    }
    m_quad.set(mesh);
    const QString error =
        asset.error ? tr("The reference image cannot be shown: %1").arg(textOf(*asset.error)) : QString();
    if (std::exchange(m_reportedError, error) != error && !error.isEmpty()) {
        m_documents.reportError(error);
    }
}

} // namespace escarp
