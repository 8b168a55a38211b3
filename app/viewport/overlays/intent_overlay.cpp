#include "app/viewport/overlays/intent_overlay.h"

#include "app/documents/document_manager.h"
#include "app/playtest/intent_watch.h"
#include "app/tools/tool_manager.h"
#include "app/viewport/overlays/flat_marks.h"

#include <QPainter>

namespace escarp {

IntentOverlay::IntentOverlay(const CameraRig& rig, const DocumentManager& documents, const ToolManager& tools,
                             const IntentWatch& intents)
    : FlatOverlay(rig), m_documents(documents), m_tools(tools), m_intents(intents) {
    connect(&intents, &IntentWatch::changed, this, &QQuickItem::polish);
    connect(&tools, &ToolManager::toolPreviewChanged, this, [this] {
        if (!m_signs.empty()) {
            polish();
        }
    });
}

QStringList IntentOverlay::tags() const {
    QStringList texts;
    std::ranges::transform(m_signs, std::back_inserter(texts), &Sign::text);
    texts.removeAll(QString());
    return texts;
}

QRectF IntentOverlay::layOut() {
    const Level& level = m_documents.shownLevel();
    const Projector projector = cameraRig().projector();
    const QRectF view({}, cameraRig().camera().size);
    const auto pixelsOf = [&](const std::vector<BoardPoint>& points) {
        QPolygonF pixels;
        for (const BoardPoint point : points) {
            if (const auto pixel = projector.pixelOf(point)) {
                pixels << *pixel;
            }
        }
        return pixels;
    };
    m_signs.clear();
    QRectF area;
    std::optional<Sign> pointed;
    for (const Intent& intent : m_intents.intents()) {
        const BoardPoint feet = standingPoint(level, intent.unit.type, intent.unit.place);
        const BoardPoint end = standingPoint(level, intent.unit.type, intent.to);
        Sign sign{pixelsOf(lineAlong(level, intent.unit.type, intent.route)), {}, intent.colour, {}, {}};
        if (intent.target) {
            const BoardPoint chest{0, 0, 0.4};
            sign.blow = pixelsOf({end + chest, end + (topCentre(level, *intent.target) - end) * 0.8 + chest});
        }
        const std::optional<Place> under = m_tools.toolPreview().pointed;
        const bool isPointed = under == intent.unit.place || under == intent.to;
        const QPolygonF head = pixelsOf({feet + BoardPoint{0, 0, 1.1}});
        if (!head.isEmpty() && view.contains(head.front())) {
            const QString text = isPointed ? tr("%1. %2").arg(intent.what, intent.why) : intent.what;
            QRectF box = tagBox(text);
            box.moveCenter(head.front().toPoint() - QPoint(0, 10));
            box.moveLeft(std::max(2.0, std::min(box.left(), view.right() - box.width() - 2)));
            const auto isFree = [&] {
                return std::ranges::none_of(m_signs, [&](const Sign& other) { return other.box.intersects(box); });
            };
            box.translate(0, isFree() ? 0 : -box.height() - 2);
            if (isPointed || isFree()) {
                sign.box = box;
                sign.text = text;
            }
        }
        constexpr qreal margin = 14;
        area |= QPolygonF(sign.way + sign.blow + head).boundingRect().adjusted(-margin, -margin, margin, margin) |
                sign.box.adjusted(-2, -2, 2, 2);
        if (isPointed && !pointed) {
            pointed = std::move(sign);
        } else {
            m_signs.push_back(std::move(sign));
        }
    }
    if (pointed) {
        m_signs.push_back(std::move(*pointed));
    }
    return area;
}

void IntentOverlay::draw(QPainter& painter) const {
    for (const Sign& sign : m_signs) {
        drawArrow(painter, sign.way, sign.colour, 3, false);
        drawArrow(painter, sign.blow, sign.colour, 2, true);
    }
    for (const Sign& sign : m_signs) {
        if (!sign.text.isEmpty()) {
            drawTag(painter, sign.box, sign.text, sign.colour);
        }
    }
}

} // namespace escarp
