#include "app/documents/document_manager.h"
#include "app/localization/entity_text.h"
#include "app/panels/forms/entity_editor.h"
#include "app/panels/forms/entity_fields.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/forms.h"
#include "app/preview/lane_watch.h"
#include "app/preview/range_preview.h"
#include "app/tools/entity_landing.h"
#include "app/tools/tool_manager.h"
#include "core/analysis/endpoints.h"
#include "core/edit/entity_edits.h"
#include "core/edit/entity_search.h"
#include "core/model/object_queries.h"
#include "core/movement/navigator.h"

namespace escarp {
namespace {

Form::Field createCommand(const QString& key, const QString& label, const std::function<void()>& run) {
    return {.kind = Form::Command, .key = key, .label = label, .choose = [run](int) { run(); }};
}

EntityFormExtras createUnitExtras(const Level& level, ToolManager& tools, RangePreview& preview, const Unit& unit) {
    Form::Fields fields;
    if (unit.orders == Orders::Objective && objectivePlaces(level, unit).empty()) {
        fields.push_back(
            note(Form::tr("It has nowhere to go, so it will attack. Mark an objective with the Region tool."),
                 Form::Warning));
    }
    if (const UnitType* const type = findById(level.rules.unitTypes, unit.type)) {
        const Occupancy others = createLocalOccupancy(level, {unit.place.cell(), unit.place.cell()});
        if (const auto stands = Navigator(level, *type).canStand({{unit.place}, unit.team, unit.id, &others});
            !stands) {
            fields.push_back(
                note(Form::tr("It could not stop here: %1.").arg(messageOf(stands.error())), Form::Warning));
        }
        fields.push_back(createCommand("pin", Form::tr("Pin its range"), [&preview, &tools, id = unit.id] {
            preview.follow(id);
            tools.setPinned(id, true);
        }));
    }
    return {.commands = std::move(fields)};
}

EntityFormExtras createRegionExtras(ToolManager& tools, const Region& region) {
    return {{note(Form::tr("Tiles: %L1").arg(region.places.size()))},
            {createCommand("paintRegion", Form::tr("Paint it"), [&tools, id = region.id] {
                tools.setBrush(&Brush::region, id);
                tools.setTool(ToolId::Region);
            })}};
}

EntityFormExtras createLaneExtras(const Level& level, ToolManager& tools, const LaneWatch& lanes,
                                  const Entity& entity) {
    const Lane& lane = entity.as<Lane>();
    EntityFormExtras extras;
    if (lane.stops.size() < 2) {
        extras.notes.push_back(note(Form::tr("With the Lane tool, click each waypoint in turn, and last the exit.")));
    }
    if (!level.settings.scenario.waves.empty()) {
        extras.notes.push_back(note(Form::tr("The schedule replaces the count and spacing of each lane.")));
    }
    for (const LaneRoute& route : lanes.routes()) {
        if (route.lane == lane.id && lane.stops.size() > 1) {
            extras.notes.push_back(note(routeTitle(level, route), route.blockage ? Form::Warning : Form::Note));
        }
    }
    extras.commands.push_back(createCommand("reverse", Form::tr("Swap spawn and exit"), [&tools, entity] {
        EntityEditor(tools, std::array{entity}).apply([](const Level&, Entity& changed) {
            std::ranges::reverse(changed.asMutable<Lane>().stops);
            return Result<void>{};
        });
    }));
    return extras;
}

EntityFormExtras createObjectExtras(const Level& level, ToolManager& tools, const GameObject& object) {
    EntityFormExtras extras;
    if (findObjectType(level, object) == nullptr) {
        extras.notes.push_back(note(Form::tr("The rules have no type “%1”. Its values are kept, and it has no effect.")
                                        .arg(toQString(object.type.text)),
                                    Form::Warning));
    } else if (object.placement > Placement::Edge) {
        const bool isArea = object.placement == Placement::Area;
        extras.notes.push_back(
            note((isArea ? Form::tr("Tiles: %L1") : Form::tr("Stops: %L1")).arg(object.places.size())));
        extras.commands.push_back(createCommand("editShape",
                                                isArea ? Form::tr("Edit its tiles") : Form::tr("Edit its stops"),
                                                [&tools, type = object.type] {
                                                    tools.setBrush(&Brush::objectType, type);
                                                    tools.setTool(ToolId::Entity);
                                                }));
    }
    return extras;
}

/// A button that selects `entity`, keyed `STORE.ID`.
Form::Field createSelectCommand(DocumentManager& documents, const Entity& entity, const QString& label) {
    return createCommand(toQString(entity.getDefinition().id.text + '.' + entity.getId()), label,
                         [&documents, entity] { documents.active().select(Selection::ofEntity(entity)); });
}

void addReferrerFields(Form::Fields& fields, DocumentManager& documents, const Entity& entity) {
    constexpr std::size_t maxReferrerCount = 8;
    const std::vector<const Entity*> referrers = findReferrers(documents.level(), entity.getReference());
    if (!referrers.empty()) {
        fields.push_back(heading(Form::tr("Referred to by")));
    }
    for (std::size_t index = 0; index < std::min(referrers.size(), maxReferrerCount); ++index) {
        fields.push_back(
            createSelectCommand(documents, *referrers[index], getEntityTitle(documents.level(), *referrers[index])));
    }
    if (referrers.size() > maxReferrerCount) {
        fields.push_back(note(Form::tr("And %L1 more. Search the outline for its id to list them.")
                                  .arg(referrers.size() - maxReferrerCount)));
    }
}

/// The form of a connection, which is edited with the tiles that it ends on.
Form::Fields createConnectionFields(const Level& level, ToolManager& tools, const Entity& entity) {
    const QString keyPrefix = toQString(entity.getId()) + '.';
    const UndoLabel label = UndoLabel("Remove %1").arg([names = Level{level.settings, level.rules}, entity] {
        return getEntityName(names, entity);
    });
    const auto remove = [&tools, label, reference = entity.getReference()] {
        tools.edit(label, [&](Transaction& edit) {
            deleteEntity(edit, reference);
            return Result<void>{};
        });
    };
    return createEntityFields(tools, {entity},
                              {.commands = {createCommand(keyPrefix + "remove", label.toString(), remove)}}, keyPrefix);
}

} // namespace

Form::Fields createSelectedEntityFields(const DocumentManager& documents, ToolManager& tools, RangePreview& preview,
                                        const LaneWatch& lanes) {
    const Level& level = documents.level();
    const std::vector<Entity> entities = resolveEntities(level, documents.selection().entities);
    if (entities.size() > 1) {
        return createEntityFields(tools, entities);
    }
    const Entity& entity = entities.front();
    const std::string& type = entity.getDefinition().id.text;
    EntityFormExtras extras;
    if (type == Unit::typeId) {
        extras = createUnitExtras(level, tools, preview, entity.as<Unit>());
    } else if (type == Region::typeId) {
        extras = createRegionExtras(tools, entity.as<Region>());
    } else if (type == Lane::typeId) {
        extras = createLaneExtras(level, tools, lanes, entity);
    } else if (type == GameObject::typeId) {
        extras = createObjectExtras(level, tools, entity.as<GameObject>());
    }
    Form::Fields fields = createEntityFields(tools, entities, extras);
    addReferrerFields(fields, tools.getDocuments(), entity);
    return fields;
}

Form::Fields createTileEntityFields(DocumentManager& documents, ToolManager& tools) {
    constexpr int maxConnectionCount = 8;
    const Level& level = documents.level();
    const Selection& selection = documents.selection();
    Form::Fields fields;
    Form::Fields connections;
    int connectionCount = 0;
    for (const Entity& entity : findEntitiesNearPlaces(level, std::array{selection.anchor})) {
        const EntityDefinition& definition = entity.getDefinition();
        const std::span<const Place> places = definition.getGeometryProperty().getPlaces(entity);
        if (definition.placement == Placement::Connection) {
            if (std::ranges::any_of(getEntityPlaces(entity), std::bind_front(&Selection::contains, &selection)) &&
                ++connectionCount <= maxConnectionCount) {
                connections.append_range(createConnectionFields(level, tools, entity));
            }
        } else if (definition.placement == Placement::Area
                       ? std::ranges::binary_search(places, selection.anchor)
                       : castEntity<GameObject>(entity) != nullptr && std::ranges::contains(places, selection.anchor)) {
            fields.push_back(createSelectCommand(documents, entity,
                                                 Form::tr("Edit %1").arg(getEntityTitle(level, entity).trimmed())));
        }
    }
    fields.append_range(connections);
    if (connectionCount > maxConnectionCount) {
        fields.push_back(note(Form::tr("There are more links. Select fewer tiles to see them.")));
    }
    return fields;
}

} // namespace escarp
