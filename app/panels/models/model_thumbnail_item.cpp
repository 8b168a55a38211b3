#include "app/panels/models/model_thumbnail_item.h"

#include "app/assets/asset_cache.h"
#include "app/panels/models/model_panel.h"
#include "core/art/kit_connections.h"
#include "core/art/model_thumbnail.h"

#include <QPainter>
#include <QPointer>
#include <QQuickWindow>

#include <utility>

namespace escarp {

ModelThumbnail::ModelThumbnail(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &ModelThumbnail::sourceChanged, this, &QQuickItem::polish);
    connect(this, &QQuickItem::widthChanged, this, &QQuickItem::polish);
}

void ModelThumbnail::setPanel(ModelPanel* panel) {
    m_panel = panel;
    if (panel != nullptr) {
        connect(panel, &ModelPanel::modelsChanged, this, &QQuickItem::polish);
        polish();
    }
}

void ModelThumbnail::updatePolish() {
    Source source{.pixelSize = qRound(width() * window()->effectiveDevicePixelRatio()), .ink = m_ink};
    if (const ModelAsset* const asset = m_panel != nullptr ? m_panel->findAsset(m_modelId) : nullptr) {
        const Asset<ModelData> file = m_panel->getAssetCache().findModel(asset->path);
        source.asset = *asset;
        source.data = file.value;
        source.hasFailed = file.error.has_value();
        source.sideCount = m_panel->getSideCount(*asset);
    }
    if (std::exchange(m_source, source) == source) {
        return;
    }
    m_image = {};
    update();
    if ((!source.data && !source.hasFailed) || source.pixelSize <= 0) {
        return;
    }
    const auto render = [source, view = m_showsPlan ? ThumbnailView::Plan : ThumbnailView::Oblique] {
        const ModelData model =
            applyFit(source.data ? *source.data : createPlaceholderModel(source.asset), source.asset);
        return toQImage(std::make_shared<const escarp::Image>(renderModelThumbnail(model, source.pixelSize, view)));
    };
    constexpr std::size_t maxInlineTriangleCount = 5000;
    if (!source.data || source.data->countTriangles() <= maxInlineTriangleCount) {
        m_image = render();
        return;
    }
    m_panel->getThumbnailTasks().enqueue(
        {}, [render](WorkProgress&) { return render(); },
        [item = QPointer(this), source](const QImage& image) {
            if (!item.isNull() && item->m_source == source) {
                item->m_image = image;
                item->update();
            }
        });
}

void ModelThumbnail::paint(QPainter* painter) {
    painter->drawImage(QRectF(0, 0, width(), width()), m_image);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(m_ink);
    const int sideCount = m_showsPlan ? m_source.sideCount : 0;
    for (int side = 0; side < sideCount; ++side) {
        const auto getPixel = [&](double fraction, double radius) {
            const Float3 point = getPointOnSide(side, sideCount, fraction, radius);
            return (QPointF(point[0], point[2]) / planThumbnailSpan + QPointF(0.5, 0.5)) * width();
        };
        painter->drawLine(getPixel(0, 1), getPixel(1, 1));
        painter->drawText(QRectF(getPixel(0.5, 1.3) - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter,
                          QString::number(side + 1));
    }
}

} // namespace escarp
