#include "app/tools/tool_manager.h"

#include "app/localization/localization.h"
#include "app/tools/art_painter.h"
#include "app/tools/entity_tool.h"
#include "app/tools/pick_tool.h"
#include "app/tools/pointer_handler.h"
#include "app/tools/preview_tool.h"
#include "app/tools/tile_drags.h"
#include "app/tools/unit_tool.h"
#include "core/edit/entity_edits.h"

#include <utility>

namespace escarp {
namespace {

template <typename List, typename IdType>
IdType knownOrFirst(const List& list, const IdType& id) {
    if (findById(list, id) != nullptr) {
        return id;
    }
    return list.empty() ? IdType{} : list.front().id;
}

} // namespace

ToolManager::ToolManager(DocumentManager& documents, RangePreview& preview, RouteProbe& probe,
                         const std::vector<LaneRoute>& routes)
    : m_documents(documents), m_preview(preview), m_probe(probe), m_routes(routes) {
    bindActiveDocument();
    connect(&documents, &DocumentManager::activeDocumentAboutToChange, this, [this] { m_pointer.reset(); });
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &ToolManager::resetForActiveDocument);
    connect(&documents, &DocumentManager::activeDocumentAboutToChange, this, &ToolManager::takeBoardPick);
    connect(&documents, &DocumentManager::selectionChanged, this, &ToolManager::takeBoardPick);
    connect(&documents, &DocumentManager::levelChanged, this, &ToolManager::takeBoardPick);
    const auto followPreview = [this] {
        if (m_toolId == ToolId::Preview && !m_drag) {
            point(m_pointer);
        }
    };
    connect(&preview, &RangePreview::rangesChanged, this, followPreview);
    connect(&probe, &RouteProbe::farRouteFound, this, followPreview);
    connect(&documents, &DocumentManager::levelChanged, this, [this](const ChangeSet& changes) {
        if (changes.rules || changes.art || changes.teams || changes.affects<Region>()) {
            setBrush(m_brush);
        }
        if (!m_drag) {
            point(m_pointer);
        }
    });
}

void ToolManager::setTool(ToolId id) {
    if (id == m_toolId) {
        return;
    }
    release();
    takeBoardPick();
    const ToolId former = std::exchange(m_toolId, id);
    m_tool = makeTool(id, *m_toolContext, m_preview, m_probe, m_routes);
    if (former != ToolId::Preview && former != ToolId::Stamp) {
        m_formerTool = former;
    }
    if (former == ToolId::Preview) {
        m_probe.aimAt(std::nullopt);
        m_probe.clearWaypoints();
        m_preview.leave();
    } else if (id == ToolId::Preview) {

        m_preview.follow(m_documents.selection().entity.getId<Unit>());
    }
    emit toolChanged();
    point(m_pointer);
}

void ToolManager::togglePreview() {
    setTool(m_toolId == ToolId::Preview ? m_formerTool : ToolId::Preview);
}

void ToolManager::setPinned(const UnitId& unit, bool pinned) {
    m_preview.setPinned(unit, pinned);
    if (m_toolId != ToolId::Preview) {
        m_preview.leave();
    }
}

void ToolManager::setBrush(Brush brush) {
    const Level& level = m_documents.level();
    brush.terrain = knownOrFirst(level.rules.terrains, brush.terrain);
    brush.prop = knownOrFirst(level.rules.propTypes, brush.prop);
    brush.unitType = knownOrFirst(level.rules.unitTypes, brush.unitType);
    brush.objectType = knownOrFirst(level.rules.objectTypes, brush.objectType);
    brush.team = knownOrFirst(level.settings.teams, brush.team);
    brush.region = level.regions.contains(brush.region) ? brush.region : RegionId{};
    brush.art = validateArtBrush(std::move(brush.art), level);
    brush.size = std::clamp(brush.size, 1, Brush::largest);
    brush.height = std::clamp(brush.height, -limits::height, limits::height);
    brush.wallHeight = std::clamp(brush.wallHeight, 0, limits::height);
    if (brush != m_brush) {
        m_brush = std::move(brush);
        emit brushChanged();
        if (!m_drag) {
            point(m_pointer);
        }
    }
}

void ToolManager::chooseTerrain(const TerrainId& terrain) {
    Brush brush = m_brush;
    brush.terrain = terrain;
    brush.art.isActive = false;
    setBrush(std::move(brush));
    // The preview stays, so that a terrain's cost can be changed while watching a range.
    const ToolSpec spec = toolSpec(m_toolId);
    const auto brushOperation = spec.getOperationKind(m_brush);
    if (m_toolId == ToolId::Preview || spec.uses.terrain || brushOperation == BrushOperationKind::AddTile) {
        return;
    }
    choosePaintingTool();
}

void ToolManager::choosePaintingTool() {
    if (toolSpec(m_toolId).uses.operationChoice) {
        setBrush(&Brush::brushOperation, BrushOperationKind::Terrain);
    } else if (m_toolId != ToolId::Replace) {
        setTool(ToolId::Terrain);
    }
}

bool ToolManager::isPaintingArt() const {
    return m_brush.art.isActive && !m_brush.art.pattern.tiles.empty() &&
           (m_toolId == ToolId::Replace || toolSpec(m_toolId).getOperationKind(m_brush) == BrushOperationKind::Terrain);
}

void ToolManager::chooseUnitType(const UnitTypeId& type) {
    setBrush(&Brush::unitType, type);
    const PreviewUnit* const lead = m_preview.lead();
    if (m_toolId != ToolId::Preview) {
        setTool(ToolId::Unit);
    } else if (lead != nullptr && lead->trial && lead->unit.type != type) {
        m_preview.tryUnit(newUnit(*m_toolContext, lead->unit.place));
    }
}

const UnitType* ToolManager::findUnitTypeInView() const {
    const PreviewUnit* const lead = m_preview.lead();
    return findById(m_documents.level().rules.unitTypes, lead != nullptr ? lead->unit.type : m_brush.unitType);
}

void ToolManager::takeStamp(Stamp stamp) {
    setBrush(&Brush::stampTurn, {});
    setBrush(&Brush::stamp, std::make_shared<const Stamp>(std::move(stamp)));
    setTool(ToolId::Stamp);
}

const std::vector<Symmetry>& ToolManager::symmetries() {
    return m_symmetryCache.getSymmetries(m_documents.level());
}

bool ToolManager::edit(const UndoLabel& label, const LevelDocument::Edit& change) {
    return m_documents.active().edit(label, [&](Transaction& edit) {
        return change(edit).and_then([&] {
            mirrorEdit(edit, m_brush.symmetry);
            return checkLockedEntities(edit, m_brush.kinds);
        });
    });
}

void ToolManager::editArea(AreaEdit area) {
    area.steps *= 1 + m_brush.symmetry.images.size();
    area.change = [change = std::move(area.change), symmetry = m_brush.symmetry,
                   kinds = m_brush.kinds](Transaction& edit) {
        return change(edit).and_then([&](EditResult&& result) {
            mirrorEdit(edit, symmetry);
            return checkLockedEntities(edit, kinds).transform([&] { return std::move(result); });
        });
    };
    const bool marksRegion = toolSpec(m_toolId).getOperationKind(m_brush) == BrushOperationKind::Region;
    m_documents.active().editArea(std::move(area), [this, marksRegion] {
        if (marksRegion && !m_documents.selection().entity.getId<Region>().empty()) {
            setBrush(&Brush::region, m_documents.selection().entity.getId<Region>());
        }
    });
}

void ToolManager::select(Selection selection) {
    if (!m_selectionBefore) {
        m_selectionBefore = m_documents.selection();
    }
    m_documents.active().select(std::move(selection));
}

void ToolManager::point(const std::optional<Pointer>& pointer) {
    m_pointer = pointer;
    if (m_pointerHandler != nullptr) {
        m_probe.aimAt(std::nullopt);
        show(m_pointerHandler->hover(pointer));
    } else if (!pointer) {
        m_probe.aimAt(std::nullopt);
        show({});
    } else if (m_boardPick) {
        show(m_boardPick->createPreview(*m_toolContext, *pointer));
    } else if (m_drag) {
        if (m_drag->startsAfresh()) {
            m_session->transaction().rollBack();
        }
        ToolPreview toolPreview = m_drag->move(m_session->transaction(), *pointer);
        if (m_drag->startsAfresh()) {
            mirrorEdit(m_session->transaction(), m_brush.symmetry);
        }
        m_session->publish();
        show(std::move(toolPreview));
    } else {
        show(m_tool->hover(*pointer));
    }
}

void ToolManager::setPointerHandler(PointerHandler* handler) {
    takeBoardPick();
    m_pointerHandler = handler;
    point(m_pointer);
}

void ToolManager::beginBoardPick(BoardPick request) {
    m_documents.active().endInteraction();
    m_boardPick = std::move(request);
    emit boardPickChanged();
    point(m_pointer);
}

bool ToolManager::completeBoardPick(const Entity& entity) {
    const bool isAccepted = m_boardPick && m_boardPick->acceptsEntity(entity);
    if (isAccepted) {
        const EntityReference reference = entity.getReference();
        takeBoardPick()->onEntityPicked(reference);
    }
    return isAccepted;
}

std::optional<BoardPick> ToolManager::takeBoardPick() {
    std::optional<BoardPick> request = std::exchange(m_boardPick, std::nullopt);
    if (request) {
        emit boardPickChanged();
        point(m_pointer);
    }
    return request;
}

void ToolManager::press(const Pointer& pointer) {
    if (m_pointerHandler != nullptr) {
        m_pointerHandler->press(pointer);
        return;
    }
    release();
    if (m_boardPick) {
        if (const Entity* const entity = m_boardPick->findEntity(*m_toolContext, pointer)) {
            completeBoardPick(*entity);
        } else if (const ToolPreview target = m_boardPick->createPreview(*m_toolContext, pointer); !target.rejected) {
            takeBoardPick()->onPositionPicked(*target.pointed);
        }
    } else if (!m_documents.tasks().isBusy()) {
        m_selectionBefore.reset();
        begin(m_tool->press(pointer));
    }
    point(pointer);
}

void ToolManager::release() {
    if (!m_drag) {
        return;
    }
    std::optional<AreaEdit> remainder;
    if (m_pointer && !m_toolPreview.rejected) {
        m_drag->drop(m_session->transaction());
        remainder = m_drag->remainder();
    }
    mirrorEdit(m_session->transaction(), m_brush.symmetry);
    if (const Result<void> lockCheck = checkLockedEntities(m_session->transaction(), m_brush.kinds); !lockCheck) {
        cancel();
        m_documents.reportError(capitalised(messageOf(lockCheck.error())));
        return;
    }
    showAddedKinds(m_session->transaction());
    m_selectionBefore.reset();
    const UndoLabel label = std::exchange(m_drag, nullptr)->label();
    if (std::exchange(m_session, nullptr)->commit(label) && remainder) {
        editArea(std::move(*remainder));
    }
    point(m_pointer);
}

void ToolManager::pick(const Pointer& pointer) {
    if (m_pointerHandler != nullptr) {
        m_pointerHandler->pick(pointer);
    } else if (!takeBoardPick()) {
        PickTool(*m_toolContext).press(pointer);
    }
}

void ToolManager::escape() {
    if (m_documents.tasks().isBusy()) {
        m_documents.active().cancelTask();
    } else if (m_drag) {
        cancel();
    } else if (m_boardPick) {
        takeBoardPick();
    } else if (!m_probe.waypoints().empty()) {
        m_probe.clearWaypoints();
    } else if (m_toolId == ToolId::Preview || m_toolId == ToolId::Stamp) {
        setTool(m_formerTool);
    } else {
        m_documents.active().select({});
    }
    point(m_pointer);
}

void ToolManager::carryTerrain(const TerrainId& terrain) {
    setBrush(&Brush::terrain, terrain);
    m_selectionBefore.reset();
    begin(dragNewTile(*m_toolContext));
}

void ToolManager::carryUnitType(const UnitTypeId& type) {
    setBrush(&Brush::unitType, type);
    m_selectionBefore.reset();
    begin(m_toolId == ToolId::Preview ? PreviewTool::dragTrialUnit(*m_toolContext, m_preview)
                                      : dragNewUnit(*m_toolContext));
}

void ToolManager::carryObjectType(const ObjectTypeId& type) {
    setBrush(&Brush::objectType, type);
    // An area or a path goes on from its first tile with the entity tool.
    if (const ObjectType* const carried = findById(m_documents.level().rules.objectTypes, type);
        carried != nullptr && carried->placement > Placement::Edge) {
        setTool(ToolId::Entity);
    }
    m_selectionBefore.reset();
    begin(dragNewObject(*m_toolContext));
}

void ToolManager::pullHeightHandle(std::function<int()> steps) {
    m_selectionBefore.reset();
    begin(dragHeightHandle(*m_toolContext, std::move(steps)));
}

void ToolManager::begin(std::unique_ptr<Drag> drag) {
    if (drag && !m_documents.tasks().isBusy()) {
        takeBoardPick();
        m_session = std::make_unique<EditSession>(m_documents.active(), [this] { cancel(); });
        m_drag = std::move(drag);
        m_pointer.reset(); // Nothing can be dropped before the drag has seen the pointer.
    }
}

void ToolManager::cancel() {
    if (m_drag) {
        m_drag.reset();
        m_session.reset();
        if (auto before = std::exchange(m_selectionBefore, std::nullopt)) {
            m_documents.active().select(std::move(*before));
        }
        point(m_pointer);
    }
}

void ToolManager::showAddedKinds(const Transaction& edit) {
    if (m_brush.kinds.hidden.empty()) {
        return;
    }
    EntityKindFilter kinds = m_brush.kinds;
    for (const EntityChange& change : diffEntities(edit.before(), edit.level())) {
        if (!change.before) {
            kinds.hidden.erase(getEntityKind(change.after));
        }
    }
    setBrush(&Brush::kinds, std::move(kinds));
}

void ToolManager::show(ToolPreview toolPreview) {
    if (m_toolId != ToolId::Preview && m_pointerHandler == nullptr && !m_boardPick) {
        toolPreview.addImages(m_documents.level(), m_brush.symmetry);
    }
    if (toolPreview != m_toolPreview) {
        m_toolPreview = std::move(toolPreview);
        emit toolPreviewChanged();
    }
}

void ToolManager::bindActiveDocument() {
    m_tool.reset();
    m_toolContext.emplace(
        m_documents.level(), m_brush, m_documents.selection(),
        [this](Selection selection) { select(std::move(selection)); },
        [this](Brush brush) { setBrush(std::move(brush)); }, [this](AreaEdit area) { editArea(std::move(area)); });
    m_tool = makeTool(m_toolId, *m_toolContext, m_preview, m_probe, m_routes);
}

void ToolManager::resetForActiveDocument() {
    // New tiles start out level with most of the board.
    std::map<int, int> tilesByHeight;
    const Board& board = m_documents.level().board;
    const std::vector<Place> chunks = board.chunkKeys();
    for (const Tile tile : chunks.empty() ? Chunk{}.tiles : board.chunk(chunks.front())->tiles) {
        tilesByHeight[tile.exists() ? tile.height : Brush{}.height] += tile.exists() ? 1 : 0;
    }
    bindActiveDocument();
    setBrush({.height = std::ranges::max_element(tilesByHeight, {}, &std::pair<const int, int>::second)->first,
              .size = m_brush.size,
              .brushOperation = m_brush.brushOperation,
              .stamp = m_brush.stamp});
    point(std::nullopt);
}

} // namespace escarp
