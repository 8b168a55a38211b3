#include "app/tools/object_shape_drags.h"

#include "app/tools/entity_landing.h"
#include "core/edit/entity_edits.h"
#include "core/model/object_queries.h"

namespace escarp {
namespace {

/// What a press does to an area or a path.
struct ShapeIntent {
    enum Kind : std::uint8_t { Add, MoveStop, Remove };

    Kind kind = Add;
    GameObject object{};       ///< With no id if the press creates it.
    std::size_t stopIndex = 0; ///< For `MoveStop`, and for `Remove` from a path.
};

/// The selected object if it has the type and the placement of `prototype`, or null.
const GameObject* findSelectedShape(const ToolContext& toolContext, const GameObject& prototype) {
    const GameObject* const object = findObject(toolContext.level, toolContext.selection.entity);
    return object != nullptr && object->type == prototype.type && object->placement == prototype.placement ? object
                                                                                                           : nullptr;
}

std::optional<ShapeIntent> findShapeIntent(const ToolContext& toolContext, const GameObject& prototype,
                                           const Pointer& pointer, Place place) {
    const GameObject* const selected = findSelectedShape(toolContext, prototype);
    std::vector<const GameObject*> candidates = findObjectsAt(toolContext.level, place);
    std::erase_if(candidates, [&](const GameObject* object) {
        return object->type != prototype.type || object->placement != prototype.placement;
    });
    const GameObject* const pointed =
        candidates.empty() || std::ranges::contains(candidates, selected) ? selected : candidates.front();
    if (prototype.placement == Placement::Area) {
        if (pointer.control) {
            return pointed != nullptr ? std::optional(ShapeIntent{ShapeIntent::Remove, *pointed}) : std::nullopt;
        }
        return ShapeIntent{ShapeIntent::Add, pointer.shift && selected != nullptr ? *selected : prototype};
    }
    if (!candidates.empty() && !pointer.shift) {
        const auto stopIndex = std::ranges::find(pointed->places, place) - pointed->places.begin();
        return ShapeIntent{pointer.control ? ShapeIntent::Remove : ShapeIntent::MoveStop, *pointed,
                           static_cast<std::size_t>(stopIndex)};
    }
    if (pointer.control) {
        return std::nullopt;
    }
    return ShapeIntent{ShapeIntent::Add, !pointer.shift && selected != nullptr ? *selected : prototype};
}

/// The object of `intent` after a drag from `start` to `end`.
GameObject applyShapeIntent(const Level& level, const ShapeIntent& intent, Place start, Place end) {
    GameObject object = intent.object;
    std::vector<Place>& places = object.places;
    const CellRect cells = CellRect::between(start.cell(), end.cell());
    if (object.placement == Placement::Path) {
        if (intent.kind == ShapeIntent::Remove) {
            places.erase(places.begin() + static_cast<std::ptrdiff_t>(intent.stopIndex));
        } else {
            (intent.kind == ShapeIntent::Add ? places.emplace_back() : places.at(intent.stopIndex)) = end;
        }
    } else if (intent.kind == ShapeIntent::Remove) {
        std::erase_if(places, [&](Place place) { return place.layer == start.layer && cells.contains(place.cell()); });
    } else {
        for (int index = 0; index < cells.width() * cells.height(); ++index) {
            const Place place{cells.min.x + index % cells.width(), cells.min.y + index / cells.width(), start.layer};
            if (level.board.at(place).exists()) {
                places.push_back(place);
            }
        }
        sortUnique(places);
    }
    return object;
}

QString describeShapeIntent(const ShapeIntent& intent) {
    const bool isArea = intent.object.placement == Placement::Area;
    if (intent.kind == ShapeIntent::Add && intent.object.id.empty()) {
        return isArea ? Tool::tr("Drag out a new area") : Tool::tr("Start a path");
    }
    const std::array areaNotes{Tool::tr("Add to the area"), QString(), Tool::tr("Remove from the area")};
    const std::array pathNotes{Tool::tr("Add a stop"), Tool::tr("Drag to move this stop"),
                               Tool::tr("Remove this stop")};
    return (isArea ? areaNotes : pathNotes).at(intent.kind);
}

ToolPreview previewShapeIntent(const Level& level, const ShapeIntent& intent, Place start, Place end) {
    const CellRect cells = CellRect::between(start.cell(), end.cell());
    const bool isArea = intent.object.placement == Placement::Area;
    ToolPreview toolPreview;
    if (intent.object.places.size() + static_cast<std::size_t>(isArea ? cells.width() * cells.height() : 0) <=
        ToolPreview::mostShown) {
        toolPreview = createGhostPreview(level, std::array{Entity::from(applyShapeIntent(level, intent, start, end))});
    }
    toolPreview.pointed = end;
    toolPreview.outlined = isArea ? listRimPlaces(cells, start.layer) : std::vector{end};
    toolPreview.note = isArea && start != end ? Tool::tr("%1 × %2").arg(cells.width()).arg(cells.height())
                                              : describeShapeIntent(intent);
    return toolPreview;
}

class ObjectShapeDrag : public Drag {
public:
    ObjectShapeDrag(const ToolContext& toolContext, ShapeIntent intent, Place start)
        : m_toolContext(toolContext), m_intent(std::move(intent)), m_start(start), m_end(start) {}

    UndoLabel label() const override {
        if (m_intent.object.id.empty()) {
            return UndoLabel("Place entity");
        }
        return m_intent.object.placement == Placement::Area ? UndoLabel("Edit area") : UndoLabel("Edit path");
    }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        if (const auto hit = pickSurface(edit.level(), pointer.ray, m_toolContext.brush.topLayer())) {
            m_end = hit->place;
        }
        return previewShapeIntent(edit.level(), m_intent, m_start, m_end);
    }

    void drop(Transaction& edit) override {
        GameObject object = applyShapeIntent(edit.level(), m_intent, m_start, m_end);
        if (object.places.empty()) {
            deleteEntity(edit, EntityReference::to<GameObject>(object.id));
            return;
        }
        object.id = object.id.empty() ? generateEntityId(edit.level(), object) : object.id;
        edit.setEntity(object);
        m_toolContext.select(Selection::of<GameObject>(object.id));
    }

private:
    const ToolContext& m_toolContext;
    ShapeIntent m_intent;
    Place m_start;
    Place m_end;
};

} // namespace

ToolPreview createShapePreview(const ToolContext& toolContext, const GameObject& prototype, const Pointer& pointer) {
    const auto hit = pickSurface(toolContext.level, pointer.ray, toolContext.brush.topLayer());
    if (!hit) {
        return {};
    }
    const auto intent = findShapeIntent(toolContext, prototype, pointer, hit->place);
    return intent ? previewShapeIntent(toolContext.level, *intent, hit->place, hit->place)
                  : ToolPreview::on(hit->place);
}

std::unique_ptr<Drag> dragObjectShape(const ToolContext& toolContext, const GameObject& prototype,
                                      const Pointer& pointer) {
    const auto hit = pickSurface(toolContext.level, pointer.ray, toolContext.brush.topLayer());
    auto intent = hit ? findShapeIntent(toolContext, prototype, pointer, hit->place) : std::nullopt;
    return intent ? std::make_unique<ObjectShapeDrag>(toolContext, std::move(*intent), hit->place) : nullptr;
}

} // namespace escarp
