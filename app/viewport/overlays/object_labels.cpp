#include "app/viewport/overlays/object_labels.h"

#include "app/documents/document_manager.h"
#include "app/localization/entity_text.h"
#include "app/tools/object_pose.h"
#include "app/tools/tool_manager.h"
#include "app/viewport/object_scenery.h"
#include "app/viewport/overlays/flat_marks.h"
#include "app/viewport/overlays/objects_in_view.h"
#include "core/model/object_queries.h"

#include <QPainter>
#include <QTextLayout>

namespace escarp {
namespace {

constexpr float minIconPitch = 58;     // Degrees.
constexpr double minIconTileSize = 15; // Pixels.
constexpr double notePadding = 5;

QFont getNoteFont() {
    QFont font = tagFont();
    font.setWeight(QFont::Normal);
    return font;
}

QTextOption getNoteTextOption() {
    QTextOption option(Qt::AlignTop | Qt::AlignLeft);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

/// With padding. A long text gets a wider box, so that it does not become a column.
QSizeF measureNote(QString text) {
    const double maxWidth = std::clamp(std::sqrt(static_cast<double>(text.size())) * 14, 170.0, 480.0);
    QTextLayout layout(text.replace('\n', QChar::LineSeparator), getNoteFont());
    layout.setTextOption(getNoteTextOption());
    layout.beginLayout();
    QSizeF size(0, 0);
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(maxWidth);
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + std::ceil(line.height())};
    }
    layout.endLayout();
    return {std::ceil(size.width()) + 2 * notePadding + 1, size.height() + 2 * notePadding};
}

QColor getContrastingColour(const QColor& background) {
    return qGray(background.rgb()) > 140 ? markOutlineColour : QColor(Qt::white);
}

bool isPathObject(const Entity& entity) {
    return castEntity<GameObject>(entity) != nullptr && entity.getDefinition().placement == Placement::Path;
}

void drawObjectBadge(QPainter& painter, const ObjectLabels::Badge& badge) {
    const QColor fill = badge.isUsed ? markOutlineColour : badge.colour;
    painter.setPen(badge.isSelected ? QPen(QColor(mark_colours::selection), 2.5) : QPen(markOutlineColour, 1));
    painter.setBrush(fill);
    painter.drawRoundedRect(badge.box, badge.box.height() / 4, badge.box.height() / 4);
    QFont font("Material Icons");
    font.setPixelSize(static_cast<int>(badge.box.height() * 0.82));
    painter.setFont(font);
    painter.setPen(badge.isUsed ? badge.colour.lighter(130) : getContrastingColour(fill));
    painter.drawText(badge.box, Qt::AlignCenter, badge.icon);
}

} // namespace

ObjectLabels::ObjectLabels(const CameraRig& rig, const DocumentManager& documents, const ToolManager& tools)
    : FlatOverlay(rig), m_documents(documents), m_tools(tools) {
    connect(&documents, &DocumentManager::shownLevelChanged, this, &QQuickItem::polish);
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &QQuickItem::polish);
    connect(&documents, &DocumentManager::selectionChanged, this, &QQuickItem::polish);
    connect(&tools, &ToolManager::brushChanged, this, &QQuickItem::polish);
    connect(&tools, &ToolManager::toolPreviewChanged, this, [this] {
        if (std::ranges::any_of(m_pathLines, &PathLine::isGhost) ||
            std::ranges::any_of(m_tools.toolPreview().ghostEntities, isPathObject)) {
            polish();
        }
    });
}

QRectF ObjectLabels::layOut() {
    const Projector projector = cameraRig().projector();
    const Brush& brush = m_tools.brush();
    m_badges.clear();
    m_notes.clear();
    m_pathLines.clear();
    constexpr std::size_t maxCachedSizeCount = 8192;
    if (m_noteSizes.size() > maxCachedSizeCount) {
        m_noteSizes.clear();
    }
    std::vector<const Entity*> entities =
        listObjectsInView(cameraRig(), m_documents.shownLevel(), brush.kinds, brush.topLayer());
    // A selected note is laid out first, so that the others avoid it.
    std::ranges::stable_partition(entities, [this](const Entity* entity) {
        return m_documents.selection().containsEntity(entity->getReference());
    });
    for (const Entity* const entity : entities) {
        addObject(projector, *entity);
    }
    for (const Entity& ghost : m_tools.toolPreview().ghostEntities) {
        if (isPathObject(ghost)) {
            addPathLine(projector, ghost.as<GameObject>(), true);
        }
    }
    QRectF area;
    for (const Badge& badge : m_badges) {
        area |= badge.box.adjusted(-3, -3, 3, 3);
    }
    for (const Note& note : m_notes) {
        area |= note.box.adjusted(-2, -2, 2, 2) | QRectF(note.anchor, note.anchor).adjusted(-4, -4, 4, 4);
    }
    for (const PathLine& line : m_pathLines) {
        area |= line.points.boundingRect().adjusted(-12, -12, 12, 12);
    }
    return area;
}

void ObjectLabels::addObject(const Projector& projector, const Entity& entity) {
    const Level& level = m_documents.shownLevel();
    const OrbitCamera& camera = cameraRig().camera();
    const auto& object = entity.as<GameObject>();
    if (object.placement == Placement::Path) {
        addPathLine(projector, object, false);
    }
    const bool isSelected = m_documents.selection().containsEntity(entity.getReference());
    const ObjectPose pose = getShownPose(level, object);
    const double tileSize = camera.pixelsPerUnit(cameraRig().space().toScene(pose.base));
    const auto top = projector.pixelOf(pose.base + BoardPoint{0, 0, pose.height * pose.scale});
    // A unit that holds it may be drawn elsewhere, in a preview or a battle.
    if (!top || !QRectF({}, camera.size).contains(*top) ||
        (!isSelected && (tileSize < minIconTileSize || findHolder(level, object) != nullptr))) {
        return;
    }
    const ObjectType* const type = findObjectType(level, object);
    const QColor colour(getObjectColour(level, object));
    const bool isFromAbove = camera.pitch >= minIconPitch;
    const double side = std::round(std::clamp(tileSize * 0.4, 13.0, 26.0));
    // On small tiles a note's text would hide several of them, so it shows its icon until it is selected.
    constexpr double minNoteTileSize = 20; // Pixels.
    const QString text = getSignText(level, object);
    if (!text.isEmpty() && (isSelected || tileSize >= minNoteTileSize) && addNote(*top, text, colour, isSelected)) {
        return;
    }
    const bool hasSprite =
        cameraRig().getViewState().showsArt && level.rules.art->findSprite(getSpriteSubject(level, object)) != nullptr;
    const bool needsIcon = !hasSprite && (isFromAbove || getObjectShape(level, object) <= ObjectShape::Block);
    if (needsIcon || isSelected || !text.isEmpty()) {
        // From above it takes a corner of the tile, which leaves the model's state and a unit's badge in view.
        const double corner =
            object.placement == Placement::Tile ? std::max(tileSize * pose.scale / 2 - side * 0.45, 0.0) : 0;
        QRectF box(0, 0, side, side);
        box.moveCenter((*top - (isFromAbove ? QPointF(corner, corner) : QPointF(0, side * 0.7))).toPoint());
        m_badges.push_back({box, type != nullptr ? QString::fromStdString(type->icon) : QString("help"), colour,
                            getInteractionState(level, object).isUsed, isSelected});
    }
}

bool ObjectLabels::addNote(QPointF anchor, const QString& text, const QColor& colour, bool isSelected) {
    constexpr qsizetype maxLength = 4000; // More would not fit into a window.
    constexpr double gap = 6;
    const QString shownText = text.size() > maxLength ? text.left(maxLength) + "…" : text;
    const QRectF view = QRectF({}, cameraRig().camera().size).adjusted(2, 2, -2, -2);
    const auto [cachedSize, isNew] = m_noteSizes.try_emplace(shownText);
    if (isNew) {
        cachedSize->second = measureNote(shownText);
    }
    QRectF box({}, cachedSize->second);
    const auto overlaps = [&box](const Note& other) { return other.box.intersects(box); };
    // It prefers the side towards the view's nearer edge, where it covers less of the board.
    const double outward = anchor.y() > view.center().y() ? 1 : -1;
    const auto moveTo = [&](QPointF direction) {
        direction.ry() *= -outward;
        const QPointF centre =
            anchor + QPointF(direction.x() * (box.width() / 2 + gap), direction.y() * (box.height() / 2 + gap));
        box.moveLeft(
            std::round(std::max(std::min(centre.x(), view.right() - box.width() / 2) - box.width() / 2, view.left())));
        box.moveTop(std::round(
            std::max(std::min(centre.y(), view.bottom() - box.height() / 2) - box.height() / 2, view.top())));
        return !box.contains(anchor) && std::ranges::none_of(m_notes, overlaps);
    };
    constexpr std::array<QPointF, 8> directions{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
    if (std::ranges::none_of(directions, moveTo)) {
        if (!isSelected) {
            return false;
        }
        moveTo(directions.front());
    }
    m_notes.push_back({box, shownText, colour, anchor});
    return true;
}

void ObjectLabels::addPathLine(const Projector& projector, const GameObject& object, bool isGhost) {
    const Level& level = m_documents.shownLevel();
    PathLine line{.colour = QColor(getObjectColour(level, object)), .isGhost = isGhost};
    for (const Place stop : object.places) {
        if (const auto pixel = projector.pixelOf(topCentre(level, stop))) {
            line.points << *pixel;
        }
    }
    m_pathLines.push_back(std::move(line));
}

void ObjectLabels::draw(QPainter& painter) const {
    for (const PathLine& line : m_pathLines) {
        drawArrow(painter, line.points, line.colour, 2.5, line.isGhost);
    }
    for (const Badge& badge : m_badges) {
        drawObjectBadge(painter, badge);
    }
    painter.setFont(getNoteFont());
    for (const Note& note : m_notes) {
        const QPointF nearest(std::clamp(note.anchor.x(), note.box.left(), note.box.right()),
                              std::clamp(note.anchor.y(), note.box.top(), note.box.bottom()));
        drawOutlinedLine(painter, QPolygonF{{note.anchor, nearest}}, note.colour, 2, false);
        painter.setPen(QPen(markOutlineColour, 1));
        painter.setBrush(note.colour);
        painter.drawRoundedRect(note.box, 3, 3);
        painter.setPen(getContrastingColour(note.colour));
        painter.drawText(note.box.adjusted(notePadding, notePadding, -notePadding, 0), note.text, getNoteTextOption());
    }
}

} // namespace escarp
