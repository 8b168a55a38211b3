#include "app/viewport/board_scene.h"

#include "app/documents/document_manager.h"
#include "app/preview/range_preview.h"
#include "app/preview/route_probe.h"
#include "app/preview/tile_overlay.h"
#include "app/preview/view_options.h"
#include "app/tools/tool_manager.h"
#include "app/viewport/object_scenery.h"
#include "app/viewport/scenery.h"
#include "core/edit/entity_search.h"

#include <utility>

namespace escarp {
namespace {

ChunkSet chunksAround(std::span<const Place> places) {
    ChunkSet chunks;
    // A large area comes in runs, and all but the rim of a chunk adds only that chunk.
    std::optional<Place> last;
    for (const Place place : places) {
        if (Chunk::keyOf({place.x - 1, place.y - 1, place.layer}) != last ||
            Chunk::keyOf({place.x + 1, place.y + 1, place.layer}) != last) {
            addChunksAround(chunks, place);
            last = Chunk::keyOf(place);
        }
    }
    return chunks;
}

/// The chunks whose models a change of `places` can alter.
ChunkSet findModelChunks(std::span<const Place> places) {
    constexpr int radius = ModelResolver::influenceRadius;
    ChunkSet chunks;
    for (const Place place : places) {
        for (const int dx : {-radius, radius}) {
            chunks.insert(Chunk::keyOf({place.x + dx, place.y - radius, place.layer}));
            chunks.insert(Chunk::keyOf({place.x + dx, place.y + radius, place.layer}));
        }
    }
    return chunks;
}

/// A shadow falls on every layer, and can cross into the next chunk.
ChunkSet shadedBy(const ChunkSet& chunks) {
    ChunkSet shaded;
    for (const Place chunk : chunks) {
        for (int index = 0; index < 9 * limits::layers; ++index) {
            shaded.insert({chunk.x - 1 + index % 3, chunk.y - 1 + index / 3 % 3, index / 9});
        }
    }
    return shaded;
}

} // namespace

BoardScene::BoardScene(const DocumentManager& documents, const ToolManager& tools, const RangePreview& preview,
                       const RouteProbe& probe, ViewOptions& view, const TileOverlay& overlay, AssetCache& assets)
    : m_documents(documents), m_tools(tools), m_preview(preview), m_probe(probe), m_view(view), m_overlay(overlay),
      m_rig(documents, tools, view), m_art(documents, assets, m_rig), m_models(assets) {
    const auto createInvalidator = [this](bool Pending::* part) { return [this, part] { invalidate(part); }; };
    connect(&documents, &DocumentManager::shownLevelChanged, this, &BoardScene::onLevelChanged);
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &BoardScene::onLevelReplaced);
    connect(&documents, &DocumentManager::selectionChanged, this, createInvalidator(&Pending::selection));
    connect(&preview, &RangePreview::rangesChanged, this, createInvalidator(&Pending::ranges));
    connect(&preview, &RangePreview::unitsChanged, this, &BoardScene::endPathAnimation);
    connect(&preview, &RangePreview::travelled, this, &BoardScene::startPathAnimation);
    connect(&probe, &RouteProbe::changed, this, createInvalidator(&Pending::explored));
    connect(&tools, &ToolManager::toolPreviewChanged, this, createInvalidator(&Pending::toolPreview));
    connect(&tools, &ToolManager::brushChanged, this, &BoardScene::invalidated);
    connect(&tools, &ToolManager::toolChanged, this, createInvalidator(&Pending::selection));
    connect(&view, &ViewOptions::changed, this, &BoardScene::invalidated);
    connect(&overlay, &TileOverlay::changed, this, &BoardScene::invalidated);
    connect(&m_art, &ArtScene::invalidated, this, &BoardScene::invalidated);
    connect(&m_models, &ModelScene::invalidated, this, &BoardScene::invalidated);
    connect(&m_rig, &CameraRig::moved, this, &BoardScene::invalidated);

    m_animationClock.setStartValue(0.0);
    m_animationClock.setEndValue(1.0);
    connect(&m_animationClock, &QVariantAnimation::valueChanged, this, &BoardScene::invalidated);
    connect(&m_animationClock, &QVariantAnimation::finished, this, &BoardScene::endPathAnimation);
}

std::optional<Pose> BoardScene::getAnimatedUnitPose() const {
    return m_animatedUnit ? std::optional(m_animatedUnit->animation.poseAt(m_animationClock.currentValue().toDouble()))
                          : std::nullopt;
}

void BoardScene::invalidate(bool Pending::* part) {
    m_pending.*part = true;
    emit invalidated();
}

void BoardScene::onLevelChanged(const ChangeSet& changes) {
    if (changes.geometry || changes.teams) {
        onLevelReplaced();
        return;
    }
    m_pending.unitStyles |= changes.art || changes.rules;
    if (changes.rules || changes.art || changes.affects<Region>()) {
        m_blocks.invalidateAll({.objects = true, .tiles = changes.rules});
        m_pending.selection = true;
    }
    m_pending.selection |= changes.affectsEntities() && m_documents.selection().tiles.empty();
    const Level& level = m_documents.shownLevel();
    m_blocks.invalidate(
        findRemoteObjectChunks(level, std::exchange(m_previousObjects, level.objects), changes, m_contents.unitVisuals),
        {.objects = true});
    const ChunkSet touched = chunksAround(changes.tiles);
    m_blocks.invalidate(touched, BlockPool::everything);
    if (m_contents.models != nullptr) {
        m_blocks.invalidate(findModelChunks(changes.tiles), {.objects = true});
    }
    if (m_contents.shadows) {
        m_blocks.invalidate(shadedBy(touched), {.tiles = true});
    }
    m_pending.links |=
        changes.affects<Link>() || std::ranges::any_of(m_documents.shownLevel().links, [&](const auto& entry) {
            return touched.contains(Chunk::keyOf(entry.second.from)) || touched.contains(Chunk::keyOf(entry.second.to));
        });
    invalidate(&Pending::toolPreview);
}

void BoardScene::onLevelReplaced() {
    m_blocks.invalidateAll(BlockPool::everything);
    m_pending = {};
    m_previousObjects = m_documents.shownLevel().objects;
    emit invalidated();
}

void BoardScene::startPathAnimation(const UnitId& unit, const Route& route) {
    const Level& level = m_documents.shownLevel();
    UnitVisual visual = UnitVisual::of(level, m_preview.shownUnits().at(unit));
    if (const UnitVisual* const drawn = m_contents.unitVisuals.findVisual(unit)) {
        visual = *drawn;
    }
    visual.place = route.steps.front().state.place;
    m_animatedUnit = AnimatedUnit{unit, visual, PathAnimation(level, visual, route)};
    m_animationClock.setDuration(
        static_cast<int>(std::min(m_animatedUnit->animation.seconds(), PathAnimation::longestSeconds) * 1000));
    m_animationClock.start();
}

void BoardScene::endPathAnimation() {
    m_animationClock.stop();
    m_animatedUnit.reset();
    m_pending.selection = true;
    invalidate(&Pending::unitVisuals);
}

void BoardScene::refreshArtMode() {
    m_art.updateMode(m_view.state());
    if (m_models.updateResolver(m_documents.shownLevel(),
                                m_view.state().showsArt && !m_art.isBackdrop() && !m_art.isArtOnly())) {
        m_contents.models = m_models.getResolver();
        m_blocks.invalidateAll({.columns = true, .objects = true});
    }
    if (m_contents.showsArt != m_view.state().showsArt || m_contents.isOverArt != m_art.drawsTiles()) {
        m_contents.showsArt = m_view.state().showsArt;
        m_contents.isOverArt = m_art.drawsTiles();
        m_blocks.invalidateAll({.objects = true, .tiles = true});
        m_pending.toolPreview = true;
    }
}

void BoardScene::prepareFrame() {
    if (const EntityKindFilter& kinds = m_tools.brush().kinds; kinds.hidden != m_contents.kinds.hidden) {
        m_contents.kinds = kinds;
        m_blocks.invalidateAll({.objects = true});
        m_pending.unitStyles = m_pending.links = true;
    }
    refreshArtMode();
    const Pending pending = std::exchange(m_pending, {false, false, false, false, false, false, false});
    refreshMarks(pending);
    refreshOverlay();
    if (pending.unitVisuals || pending.unitStyles) {
        refreshUnitVisuals(pending.unitStyles);
    }
    refreshLooseMeshes(pending);
    m_style.refresh(m_documents.shownLevel(), m_preview, m_view.state(), m_tools.tool() == ToolId::Preview);
    if (const bool fine = m_view.state().fineGraphics; std::exchange(m_contents.shadows, fine) != fine) {
        m_blocks.invalidateAll({.tiles = true});
    }
    m_contents.topLayer = m_tools.brush().topLayer();
    const Level& level = m_documents.shownLevel();
    m_blocks.show(m_rig.camera(), m_rig.extent(), level, m_contents);
    m_models.showBlocks(m_blocks.listShownModels(), m_rig.camera());
    m_art.updatePatches(m_blocks.shownKeys(), m_tools.toolPreview().artGhost, m_contents.topLayer);
    refreshLinks(pending);
}

void BoardScene::refreshLinks(const Pending& pending) {
    ChunkSet detailed;
    for (const BlockKey key : m_blocks.shownKeys()) {
        if (key.lodLevel == 0) {
            detailed.insert(key.index);
        }
    }
    if (std::exchange(m_linkChunks, detailed) == detailed && !pending.links) {
        return;
    }
    const Level& level = m_documents.shownLevel();
    MeshBuilder builder(m_rig.space());
    for (const auto& [id, link] : level.links) {
        // A short link is out of view, or too small to see, unless one of its ends is drawn in full detail.
        constexpr int longestShort = 4;
        if (m_contents.kinds.hidden.contains(EntityKind::ofStore<Link>())) {
            break;
        }
        if (level.grid().distance(link.from.cell(), link.to.cell()) > longestShort ||
            detailed.contains(Chunk::keyOf(link.from)) || detailed.contains(Chunk::keyOf(link.to))) {
            addLink(builder, level, link);
        }
    }
    m_links.set(builder.mesh());
}

void BoardScene::refreshMarks(const Pending& pending) {
    TileMarks& marks = m_contents.marks;
    const RangePreview& preview = m_preview;
    if (pending.ranges) {
        m_blocks.invalidate(marks.ranges.chunks(), {.tiles = true});
        marks.ranges = markRanges(preview);
        m_blocks.invalidate(marks.ranges.chunks(), {.tiles = true});
    }
    if (pending.explored) {
        const std::vector<Explored>& explored = m_probe.probe().explored;
        std::vector<Place> places(explored.size());
        std::ranges::transform(explored, places.begin(), &Explored::place);
        moveMarks(marks.explored, PlaceSet(places));
    }
    if (const ToolPreview& toolPreview = m_tools.toolPreview(); pending.toolPreview) {
        if (std::exchange(marks.cursorRejected, toolPreview.rejected) != toolPreview.rejected) {
            moveMarks(marks.cursor, {});
        }
        moveMarks(marks.cursor, PlaceSet(toolPreview.outlined));
    }
    if (const Selection& selection = m_documents.selection(); pending.selection) {
        moveMarks(marks.selected,
                  selection.entities.empty() ? PlaceSet(selection.tiles) : PlaceSet(listSelectedEntityPlaces()));
    }
    if (const UnitType* const type = m_tools.findUnitTypeInView();
        type != nullptr && type->movementType != marks.movementType) {
        marks.movementType = type->movementType;
        m_blocks.invalidateAll({.tiles = true});
    }
}

std::vector<Place> BoardScene::listSelectedEntityPlaces() const {
    const Level& level = m_documents.shownLevel();
    std::vector<Place> places;
    for (const EntityReference& reference : m_documents.selection().entities) {
        // The preview may have moved a unit.
        const Entity* const entity = reference.type.text == Unit::typeId
                                         ? m_preview.shownUnits().findEntity(reference.id)
                                         : level.findEntity(reference);
        const bool isPreviewedUnit = reference.type.text == Unit::typeId && m_tools.tool() == ToolId::Preview;
        if (entity != nullptr && !isPreviewedUnit && entity->getDefinition().placement != Placement::Edge) {
            places.append_range(getCoveredPlaces(level, *entity));
        }
    }
    return places;
}

void BoardScene::refreshOverlay() {
    std::shared_ptr<const Overlay> now = m_overlay.shown();
    if (now && now->legend.empty()) {
        now.reset();
    }
    const std::shared_ptr<const Overlay> before = std::exchange(m_contents.marks.overlay, now);
    if (before == now) {
        return;
    }
    const auto getPaint = [](const LegendEntry& entry) { return std::pair(entry.colour, entry.opacity); };
    if (!before || !now || before->veilsOtherTiles != now->veilsOtherTiles ||
        !std::ranges::equal(before->legend, now->legend, {}, getPaint, getPaint)) {
        m_blocks.invalidateAll({.tiles = true});
        return;
    }
    m_blocks.invalidate(ChunkSet(std::from_range, now->tints.findChangedKeys(before->tints)), {.tiles = true});
}

void BoardScene::moveMarks(PlaceSet& marked, PlaceSet now) {
    m_blocks.invalidate(marked.chunksDifferingFrom(now), {.tiles = true});
    marked = std::move(now);
}

void BoardScene::refreshUnitVisuals(bool includesUnchangedUnits) {
    const Units& units = m_preview.shownUnits();
    std::map<UnitId, Colour> trialColours;
    std::set<UnitId> ids = std::exchange(m_overriddenUnits, {});
    for (const PreviewUnit& previewUnit : m_preview.previewUnits()) {
        if (previewUnit.trial) {
            trialColours[previewUnit.unit.id] = previewUnit.colour();
            m_overriddenUnits.insert(previewUnit.unit.id);
        }
    }
    if (m_animatedUnit) {
        m_overriddenUnits.insert(m_animatedUnit->unit);
    }
    ids.insert(m_overriddenUnits.begin(), m_overriddenUnits.end());
    for (const auto& [before, after] : EntityStore::diff(m_drawnUnits, units)) {
        ids.insert((after ? after : before).as<Unit>().id);
    }
    for (auto entry = units.begin(); includesUnchangedUnits && entry != units.end(); ++entry) {
        ids.insert(entry->first);
    }
    m_drawnUnits = units;

    const bool areUnitsHidden = m_contents.kinds.hidden.contains(EntityKind::ofStore<Unit>());
    ChunkSet chunks;
    for (const UnitId& id : ids) {
        std::optional<UnitVisual> visual;
        if (!areUnitsHidden && units.contains(id) && !(m_animatedUnit && m_animatedUnit->unit == id)) {
            visual = UnitVisual::of(m_documents.shownLevel(), units.at(id));
            visual->isPending = !units.at(id).isOnBoard();
            visual->body = trialColours.contains(id) ? trialColours.at(id) : visual->body;
            ++m_unitVisualCount;
        }
        m_contents.unitVisuals.setVisual(id, std::move(visual), chunks);
    }
    m_blocks.invalidate(chunks, {.objects = true});
    emit unitVisualsChanged();
}

void BoardScene::refreshLooseMeshes(const Pending& pending) {
    const Level& level = m_documents.shownLevel();
    if (pending.toolPreview) {
        MeshBuilder builder(m_rig.space());
        builder.showsArt = m_contents.showsArt;
        addGhosts(builder, level, m_tools.toolPreview());
        m_ghosts.set(builder.mesh());
    }
    MeshBuilder builder(m_rig.space());
    builder.showsArt = m_contents.showsArt;
    builder.models = m_contents.models;
    if (const auto pose = getAnimatedUnitPose()) {
        addUnitMesh(builder, m_animatedUnit->visual, *pose);
    }
    m_models.setLoosePlacements(this, std::move(builder.modelPlacements));
    m_animatedUnitMesh.set(builder.mesh());
}

} // namespace escarp
