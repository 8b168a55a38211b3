#include "app/viewport/overlays/reference_arrows.h"

#include "app/documents/document_manager.h"
#include "app/localization/localization.h"
#include "app/tools/object_pose.h"
#include "app/tools/tool_manager.h"
#include "app/viewport/overlays/flat_marks.h"
#include "app/viewport/overlays/objects_in_view.h"
#include "core/model/entity_references.h"

#include <QPainter>

namespace escarp {
namespace {

constexpr std::size_t maxArrowCount = 400;
constexpr std::size_t maxNamedArrowCount = 12;
constexpr std::size_t maxSelectedCountWithArrows = 64;

/// Each reference and position of `entity`, with the key of its property.
std::vector<std::pair<std::string, PropertyValue>> listArrowTargets(const Entity& entity) {
    std::vector<std::pair<std::string, PropertyValue>> targets;
    for (const PropertyDefinition& property : entity.getDefinition().properties) {
        if (property.type == PropertyType::CustomProperties) {
            for (auto [key, value] : property.get<Properties>(entity)) {
                for (const EntityReference& reference : getReferences(value)) {
                    targets.emplace_back(key, reference);
                }
                remapPositionValues(value, [&](Place position) {
                    targets.emplace_back(key, position);
                    return position;
                });
            }
        } else if (property.target.kind == ReferenceTarget::Kind::Entity) {
            for (const std::string& id : property.getReferencedIds(entity)) {
                targets.emplace_back(property.key, EntityReference{property.target.entityType, id});
            }
        }
    }
    return targets;
}

/// None for an empty area.
std::optional<BoardPoint> getArrowEnd(const Level& level, const Entity& entity) {
    const auto* const object = castEntity<GameObject>(entity);
    const auto base =
        object != nullptr && !object->places.empty() ? getShownPose(level, *object).base : getEntityBase(level, entity);
    return base.transform([](BoardPoint point) { return point + BoardPoint{0, 0, 0.25}; });
}

} // namespace

ReferenceArrows::ReferenceArrows(const CameraRig& rig, const DocumentManager& documents, const ToolManager& tools,
                                 const ViewOptions& view)
    : FlatOverlay(rig), m_documents(documents), m_tools(tools), m_view(view) {
    connect(&documents, &DocumentManager::shownLevelChanged, this, &QQuickItem::polish);
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &QQuickItem::polish);
    connect(&documents, &DocumentManager::selectionChanged, this, &QQuickItem::polish);
    connect(&tools, &ToolManager::brushChanged, this, &QQuickItem::polish);
    connect(&tools, &ToolManager::toolChanged, this, &QQuickItem::polish);
    connect(&view, &ViewOptions::changed, this, &QQuickItem::polish);
}

QRectF ReferenceArrows::layOut() {
    m_arrows.clear();
    const Level& level = m_documents.level();
    // A preview and a battle have arrows of their own, and move the units.
    if (m_tools.tool() == ToolId::Preview || &level != &m_documents.shownLevel()) {
        return {};
    }
    const std::vector<EntityReference>& selected = m_documents.selection().entities;
    std::map<EntityReference, const Entity*> boldSources;
    for (std::size_t index = 0; index < std::min(selected.size(), maxSelectedCountWithArrows); ++index) {
        boldSources.emplace(selected[index], level.findEntity(selected[index]));
        for (const Entity* const referrer : findReferrers(level, selected[index])) {
            boldSources.emplace(referrer->getReference(), referrer);
        }
    }
    const bool showsFaint = m_view.state().referenceArrows;
    for (const auto& [reference, source] : boldSources) {
        addArrowsFrom(*source, showsFaint);
    }
    if (const Brush& brush = m_tools.brush(); showsFaint) {
        for (const Entity* const source : listObjectsInView(cameraRig(), level, brush.kinds, brush.topLayer())) {
            if (!boldSources.contains(source->getReference())) {
                addArrowsFrom(*source, true);
            }
        }
    }
    std::ranges::stable_sort(m_arrows, {}, &Arrow::emphasis);
    QRectF area;
    for (const Arrow& arrow : m_arrows) {
        const qreal margin = arrow.emphasis == Emphasis::Faint ? 8 : 12 + tagBox(arrow.label).width() / 2;
        area |= arrow.points.boundingRect().adjusted(-margin, -12, margin, 12);
    }
    return area;
}

void ReferenceArrows::addArrowsFrom(const Entity& source, bool includesFaint) {
    const Level& level = m_documents.level();
    const Selection& selection = m_documents.selection();
    const EntityKindFilter& kinds = m_tools.brush().kinds;
    if (m_arrows.size() >= maxArrowCount || kinds.isHidden(source) || !getEntityAnchor(source)) {
        return;
    }
    const auto* const object = castEntity<GameObject>(source);
    const Entity* const holder = object != nullptr ? findHolder(level, *object) : nullptr;
    for (const auto& [key, value] : listArrowTargets(source)) {
        Emphasis emphasis = selection.containsEntity(source.getReference()) ? Emphasis::Outgoing : Emphasis::Faint;
        std::optional<BoardPoint> end;
        if (const auto* const position = std::get_if<Place>(&value)) {
            end = topCentre(level, *position);
        } else if (const Entity* const target = level.findEntity(std::get<EntityReference>(value));
                   target != nullptr && target != holder && !kinds.isHidden(*target)) {
            end = getArrowEnd(level, *target);
            emphasis = std::max(emphasis, selection.containsEntity(target->getReference()) ? Emphasis::Incoming
                                                                                           : Emphasis::Faint);
        }
        if (end && (includesFaint || emphasis != Emphasis::Faint)) {
            addArrow(*getArrowEnd(level, source), *end, key, emphasis);
        }
    }
}

void ReferenceArrows::addArrow(BoardPoint from, BoardPoint to, const std::string& key, Emphasis emphasis) {
    constexpr qreal endGap = 10; // Pixels that each end stops short by, so that the head does not cover its target.
    constexpr int segmentCount = 12;
    const Projector projector = cameraRig().projector();
    const auto start = projector.pixelOf(from);
    const auto end = projector.pixelOf(to);
    const qreal length = start && end ? QLineF(*start, *end).length() : 0;
    if (length < 2.5 * endGap || m_arrows.size() >= maxArrowCount) {
        return;
    }
    // A faint arrow to something out of view tells nothing, and would have the whole view repainted.
    const QRectF viewBounds({}, cameraRig().camera().size);
    if (emphasis == Emphasis::Faint && !(viewBounds.contains(*start) && viewBounds.contains(*end))) {
        return;
    }
    // It bows to its left, so that two entities which refer to each other have two arrows.
    const QPointF along = *end - *start;
    const QPointF bow = QPointF(along.y(), -along.x()) * std::min(0.4, 120 / length);
    Arrow arrow{.label = toQString(key), .emphasis = emphasis};
    for (int index = 0; index <= segmentCount; ++index) {
        const qreal share =
            std::lerp(endGap / length / 2, 1 - endGap / length, static_cast<qreal>(index) / segmentCount);
        arrow.points << *start + along * share + bow * (share * (1 - share));
    }
    m_arrows.push_back(std::move(arrow));
}

void ReferenceArrows::draw(QPainter& painter) const {
    const auto boldCount = static_cast<std::size_t>(
        std::ranges::count_if(m_arrows, [](const Arrow& arrow) { return arrow.emphasis != Emphasis::Faint; }));
    for (const Arrow& arrow : m_arrows) {
        if (arrow.emphasis == Emphasis::Faint) {
            const QLineF last(arrow.points[arrow.points.size() - 2], arrow.points.back());
            painter.setPen(roundPen(QColor(255, 255, 255, 135), 1.2));
            painter.drawPolyline(arrow.points);
            painter.drawPolyline(QTransform::fromTranslate(last.x2(), last.y2())
                                     .rotate(-last.angle())
                                     .map(QPolygonF{{-6, 4}, {0, 0}, {-6, -4}}));
            continue;
        }
        const QColor colour(arrow.emphasis == Emphasis::Outgoing ? mark_colours::selection : 0x6fd3ff);
        drawArrow(painter, arrow.points, colour, 2, false);
        QRectF box = tagBox(arrow.label);
        box.moveCenter(arrow.points[arrow.points.size() / 2].toPoint());
        if (boldCount <= maxNamedArrowCount &&
            QLineF(arrow.points.front(), arrow.points.back()).length() > box.width() + 24) {
            drawTag(painter, box, arrow.label, colour);
        }
    }
}

} // namespace escarp
