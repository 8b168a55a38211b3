#include "app/viewport/overlays/unit_labels.h"

#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/tools/tool_manager.h"
#include "app/viewport/overlays/flat_marks.h"

#include <QPainter>

namespace escarp {
namespace {

constexpr float minBadgePitch = 58;        // Degrees.
constexpr double minLabelledTileSize = 15; // Pixels.

/// The units of the blocks that are in view at full detail, up to `topLayer`, sorted by id.
std::vector<const UnitVisualIndex::Entry*> listUnitsInView(const CameraRig& rig, const Level& level,
                                                           const UnitVisualIndex& visuals, int topLayer) {
    std::vector<const UnitVisualIndex::Entry*> entries;
    for (const BlockKey key : visibleBlocks(level, rig.extent(), rig.camera())) {
        if (key.lodLevel == 0 && key.index.layer <= topLayer) {
            entries.append_range(visuals.listEntriesIn(key.cells(), key.index.layer));
        }
    }
    std::ranges::sort(entries, {}, &UnitVisualIndex::Entry::first);
    return entries;
}

} // namespace

std::optional<UnitBadge> UnitBadge::create(const CameraRig& rig, const Projector& projector, const UnitVisual& visual,
                                           const Pose& pose, const std::map<UnitTypeId, UnitSymbol>& symbols) {
    const OrbitCamera& camera = rig.camera();
    if (camera.pitch < minBadgePitch || (visual.spriteIndex && rig.getViewState().showsArt)) {
        return std::nullopt;
    }
    const double tileSize = camera.pixelsPerUnit(rig.space().toScene(pose.position)) * pose.scale;
    const auto centre = projector.pixelOf(pose.position + BoardPoint{0, 0, 0.7 * pose.scale});
    const auto symbol = symbols.find(visual.type);
    if (tileSize < minLabelledTileSize || !centre || !QRectF({}, camera.size).contains(*centre) ||
        symbol == symbols.end()) {
        return std::nullopt;
    }
    const QString initials = toQString(symbol->second.initials);
    const double height = std::round(std::clamp(tileSize * 0.42, 11.0, 30.0));
    QRectF box(0, 0, initials.size() > 1 ? std::round(height * 1.25) : height, height);
    box.moveCenter(*centre);
    return UnitBadge{box, initials, QColor(blend(visual.body, markOutlineColour.rgb(), 0.62F))};
}

void UnitBadge::draw(QPainter& painter) const {
    QFont font = tagFont();
    font.setPixelSize(static_cast<int>(box.height() * 0.7) + 1);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(Qt::white);
    painter.drawText(box, static_cast<int>(Qt::AlignCenter) | Qt::TextDontClip, initials);
}

UnitLabels::UnitLabels(BoardScene& scene, const DocumentManager& documents, const ToolManager& tools)
    : FlatOverlay(*scene.rig()), m_scene(scene), m_documents(documents), m_tools(tools) {
    connect(&scene, &BoardScene::unitVisualsChanged, this, &QQuickItem::polish);
    connect(&tools, &ToolManager::brushChanged, this, &QQuickItem::polish);
    connect(&documents, &DocumentManager::shownLevelChanged, this, [this](const ChangeSet& changes) {
        if (std::ranges::any_of(changes.tiles, [this](Place place) { return m_labelledPlaces.contains(place); })) {
            polish();
        }
    });
}

QRectF UnitLabels::layOut() {
    const Level& level = m_documents.shownLevel();
    const Projector projector = cameraRig().projector();
    const bool isFromAbove = cameraRig().camera().pitch >= minBadgePitch;
    const auto symbols = isFromAbove ? createUnitSymbols(level.rules) : std::map<UnitTypeId, UnitSymbol>();
    m_badges.clear();
    m_tags.clear();
    m_regionTags.reset();
    m_labelledPlaces.clear();
    const auto entries = listUnitsInView(cameraRig(), level, m_scene.getUnitVisuals(), m_tools.brush().topLayer());
    for (const auto* const entry : entries) {
        const UnitVisual& visual = entry->second;
        if (auto badge = isFromAbove ? UnitBadge::create(cameraRig(), projector, visual, visual.pose(level), symbols)
                                     : std::nullopt) {
            m_badges.push_back(std::move(*badge));
            m_labelledPlaces.insert(visual.place);
        }
    }
    for (const auto* const entry : entries) {
        if (const auto& [id, visual] = *entry; visual.isNamed || visual.isPending) {
            addTag(projector, id, visual);
        }
    }
    QRectF area;
    for (const UnitBadge& badge : m_badges) {
        area |= badge.box.adjusted(-4, -2, 4, 2);
    }
    for (const Tag& tag : m_tags) {
        area |= tag.box.adjusted(-2, -2, 2, 2);
    }
    return area;
}

void UnitLabels::addTag(const Projector& projector, const UnitId& id, const UnitVisual& visual) {
    constexpr double maxWidth = 140;
    const Level& level = m_documents.shownLevel();
    const OrbitCamera& camera = cameraRig().camera();
    const Pose pose = visual.pose(level);
    const double tileSize = camera.pixelsPerUnit(cameraRig().space().toScene(pose.position)) * pose.scale;
    const auto foot = projector.pixelOf(pose.position);
    const auto head = projector.pixelOf(pose.position + BoardPoint{0, 0, pose.scale});
    if (tileSize < minLabelledTileSize || !foot || !head || !QRectF({}, camera.size).contains(*foot) ||
        !level.units.contains(id)) {
        return;
    }
    const Unit& unit = level.units.at(id);
    QStringList parts;
    if (!unit.name.empty()) {
        parts << toQString(unit.name);
    }
    if (!unit.isOnBoard()) {
        parts << (unit.group.empty() ? tr("Turn %1").arg(unit.arrivalTurn) : toQString(unit.group));
    }
    const QString text = QFontMetricsF(tagFont()).elidedText(toSingleLine(parts.join(" · ")), Qt::ElideRight, maxWidth);
    QRectF box = tagBox(text);
    box.moveCenter(QPointF(head->x(), std::min(head->y(), foot->y() - 0.4 * tileSize) - box.height() / 2).toPoint());
    m_labelledPlaces.insert(visual.place);
    if (!m_regionTags) {
        m_regionTags = RegionNames::layOutTags(cameraRig(), m_documents.level());
    }
    const auto overlaps = [&box](const auto& other) { return other.box.intersects(box); };
    // One tag serves for neighbours of the same group or turn.
    const bool isRedundant = std::ranges::any_of(m_tags, [&, margin = 2 * tileSize](const Tag& other) {
        return other.text == text && other.box.adjusted(-margin, -margin, margin, margin).intersects(box);
    });
    // Over the unit, or else under it. It is left out where both would hide another label.
    for (const double top : {box.top(), std::round(foot->y() + 0.4 * tileSize)}) {
        box.moveTop(top);
        if (!isRedundant && std::ranges::none_of(m_tags, overlaps) && std::ranges::none_of(m_badges, overlaps) &&
            std::ranges::none_of(*m_regionTags, overlaps)) {
            m_tags.push_back({box, text, QColor(visual.body)});
            return;
        }
    }
}

void UnitLabels::draw(QPainter& painter) const {
    for (const UnitBadge& badge : m_badges) {
        badge.draw(painter);
    }
    for (const Tag& tag : m_tags) {
        drawTag(painter, tag.box, tag.text, tag.colour);
    }
}

} // namespace escarp
