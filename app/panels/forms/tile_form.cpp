#include "app/documents/document_manager.h"
#include "app/localization/rule_text.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/forms.h"
#include "app/panels/forms/property_fields.h"
#include "app/panels/forms/rule_changes.h"
#include "app/storage/stamp_files.h"
#include "app/tools/tile_drags.h"
#include "app/tools/tool_manager.h"
#include "core/edit/clip.h"
#include "core/edit/tile_edits.h"

#include <set>

namespace escarp {
namespace {

/// One tile of each terrain and detail.
std::vector<Tile> kindsAmong(const Board& board, const std::vector<Place>& places) {
    std::vector<Tile> kinds;
    std::vector<std::uint8_t> plain(board.terrainKeyCount());
    std::set<std::pair<Tile::TerrainKey, Tile::DetailKey>> detailed;
    for (const Place place : places) {
        const Tile tile = board.at(place);
        if (tile.detail == 0 ? plain[tile.terrain] == 0 : detailed.insert({tile.terrain, tile.detail}).second) {
            plain[tile.terrain] |= tile.detail == 0 ? 1 : 0;
            kinds.push_back(tile);
        }
    }
    return kinds;
}

class TileForm {
    Q_DECLARE_TR_FUNCTIONS(TileForm)

public:
    TileForm(DocumentManager& documents, ToolManager& tools)
        : m_documents(documents), m_tools(tools), m_level(documents.level()), m_places(documents.selection().tiles),
          m_kinds(kindsAmong(m_level.board, m_places)) {}

    Form::Fields build() {
        const int count = static_cast<int>(m_places.size());
        m_fields = {heading(count == 1 ? tr("Tile %1").arg(toQString(m_places.front().toString()))
                                       : tr("%Ln tiles", nullptr, count))};
        addTerrain();
        addHeight();
        addShape();
        addOverrides();
        addWalls();
        addProperties();
        addStamp();
        return std::move(m_fields);
    }

private:
    using PlaceChange = std::function<Result<void>(Transaction&, Place)>;
    using DetailChange = std::function<Result<void>(TileDetail&)>;

    /// `change` may run in the background, so it owns what it reads.
    static void forEach(const DocumentManager& documents, ToolManager& tools, const UndoLabel& label,
                        PlaceChange change) {
        const std::vector<Place>& selected = documents.selection().tiles;
        tools.editArea(
            {label, selected.size(),
             [places = std::vector(selected), change = std::move(change)](Transaction& edit) -> Result<EditResult> {
                 for (const Place place : places) {
                     if (auto done = change(edit, place); !done) {
                         return std::unexpected(done.error());
                     }
                 }
                 return {};
             }});
    }

    static Result<void> changeOne(Transaction& edit, Place place, const DetailChange& change) {
        TileDetail changed = edit.level().board.detail(edit.level().board.at(place));
        return change(changed).and_then(
            [&] { return changeDetail(edit, place, [&](TileDetail& detail) { detail = changed; }); });
    }

    static void forEachDetail(const DocumentManager& documents, ToolManager& tools, const UndoLabel& label,
                              const DetailChange& change) {
        const Board& board = documents.level().board;
        std::map<Tile::DetailKey, Result<TileDetail>> changed;
        for (const Tile tile : kindsAmong(board, documents.selection().tiles)) {
            TileDetail detail = board.detail(tile);
            changed.emplace(tile.detail, change(detail).transform([&] { return detail; }));
        }
        forEach(documents, tools, label, [changed = std::move(changed)](Transaction& edit, Place place) {
            return changed.at(edit.level().board.at(place).detail).and_then([&](const TileDetail& fresh) {
                return changeDetail(edit, place, [&](TileDetail& detail) { detail = fresh; });
            });
        });
    }

    template <typename ValueOf>
    auto commonDetail(const ValueOf& valueOf) const {
        return commonValue(m_kinds, [&](Tile tile) { return valueOf(m_level.board.detail(tile)); });
    }

    /// A stepper over a whole number that each tile has. Its buttons move mixed values together.
    void addInteger(Form::Field field, std::optional<int> value, HeightRange allowed, const UndoLabel& undoLabel,
                    const std::function<int(const Board&, Tile)>& get,
                    const std::function<Result<void>(Transaction&, Place, int)>& set) {
        field.text = value ? QString::number(*value) : QString();
        field.placeholder = tr("Mixed");
        field.enter = [=, &documents = m_documents, &tools = m_tools](const QString& text) {
            const Result<int> typed = readInteger(text, allowed.min, allowed.max);
            forEach(documents, tools, undoLabel, [=](Transaction& edit, Place place) {
                return typed.and_then([&](int number) { return set(edit, place, number); });
            });
        };
        field.choose = [=, &documents = m_documents, &tools = m_tools](int by) {
            forEach(documents, tools, undoLabel, [=](Transaction& edit, Place place) {
                const Board& board = edit.before().board;
                return set(edit, place, std::clamp(get(board, board.at(place)) + by, allowed.min, allowed.max));
            });
        };
        m_fields.push_back(std::move(field));
    }

    void addTerrain() {
        const auto terrain = commonValue(m_kinds, [&](Tile tile) { return m_level.board.terrainId(tile.terrain); });
        m_fields.push_back(entryChoice(
            {.kind = Form::Choice,
             .key = "terrain",
             .label = tr("Terrain"),
             .placeholder = terrain ? tr("Unknown: %1").arg(toQString(terrain->text)) : tr("Mixed")},
            m_level.rules.terrains, terrain.value_or(TerrainId{}),
            [&documents = m_documents, &tools = m_tools](const TerrainId& chosen) {
                forEach(documents, tools, UndoLabel("Set terrain"), [chosen](Transaction& edit, Place place) {
                    setTerrain(edit, place, chosen);
                    return Result<void>{};
                });
            }));
    }

    void addHeight() {
        addInteger(
            {Form::Stepper, "height", tr("Height")},
            commonValue(m_places, [&](Place place) { return int{m_level.board.at(place).height}; }),
            {-limits::height, limits::height}, UndoLabel("Set height"),
            [](const Board&, Tile tile) { return tile.height; },
            [](Transaction& edit, Place place, int height) {
                setHeight(edit, place, height);
                return Result<void>{};
            });
        m_fields.back().choose = [&documents = m_documents, &tools = m_tools](int by) {
            tools.editArea(tileLift(UndoLabel("Set height"), documents.selection().tiles, by));
        };
    }

    void addShape() {
        if (m_places.front().layer > 0) {
            addInteger(
                {Form::Stepper, "thickness", tr("Thickness"), tr("Height steps from the deck's top to its underside")},
                commonDetail([](const TileDetail& detail) { return detail.thickness; }), {1, limits::height},
                UndoLabel("Set thickness"), [](const Board& board, Tile tile) { return board.detail(tile).thickness; },
                [](Transaction& edit, Place place, int thickness) {
                    return changeDetail(edit, place, [&](TileDetail& detail) { detail.thickness = thickness; });
                });
        }
        if (!m_level.grid().isHex()) {
            addRamp();
        }
        addProp();
    }

    void addProp() {
        std::vector<PropType> types{{.name = tr("None").toStdString()}};
        types.append_range(translateBuiltinNames(m_level.rules.propTypes));
        const auto current = commonDetail([](const TileDetail& detail) { return detail.prop; });
        Form::Field field = entryChoice(
            {.kind = Form::Choice,
             .key = "prop",
             .label = tr("Prop"),
             .tip = tr("Its type, in the rules, says whether it blocks the tile"),
             .placeholder = current ? toQString(current->text) : tr("Mixed")},
            types, current.value_or(PropTypeId{}), [&documents = m_documents, &tools = m_tools](const PropTypeId& id) {
                forEach(documents, tools, UndoLabel("Set prop"), [id](Transaction& edit, Place place) {
                    return changeDetail(edit, place, [&](TileDetail& detail) { detail.prop = id; });
                });
            });
        field.choice = current ? field.choice : -1;
        m_fields.push_back(std::move(field));
    }

    void addRamp() {
        Form::Field ramp{.kind = Form::Choice,
                         .key = "ramp",
                         .label = tr("Ramp up to"),
                         .placeholder = tr("Mixed"),
                         .choices = {tr("No ramp")}};
        for (Side side = 0; side < m_level.grid().sideCount(); ++side) {
            ramp.choices << compassName(m_level.settings, side);
        }
        ramp.choice = commonDetail([](const TileDetail& detail) {
                          return detail.ramp ? detail.ramp->highSide + 1 : 0;
                      }).value_or(-1);
        ramp.choose = [&documents = m_documents, &tools = m_tools](int choice) {
            forEach(documents, tools, UndoLabel("Set ramp"), [choice](Transaction& edit, Place place) {
                return changeDetail(edit, place, [&](TileDetail& detail) {
                    detail.ramp =
                        choice == 0 ? std::nullopt : std::optional(Ramp{choice - 1, detail.ramp.value_or(Ramp{}).rise});
                });
            });
        };
        m_fields.push_back(std::move(ramp));
        if (commonDetail([](const TileDetail& detail) { return detail.ramp.has_value(); }).value_or(false)) {
            addInteger(
                {Form::Stepper, "rise", tr("Ramp rise")},
                commonDetail([](const TileDetail& detail) { return detail.ramp->rise; }), {1, limits::rampRise},
                UndoLabel("Set ramp"), [](const Board& board, Tile tile) { return board.detail(tile).ramp->rise; },
                [](Transaction& edit, Place place, int rise) {
                    return changeDetail(edit, place, [&](TileDetail& detail) { detail.ramp->rise = rise; });
                });
        }
    }

    void addOverrides() {
        std::vector<TraversalSample> samples;
        samples.reserve(m_kinds.size());
        for (const Tile tile : m_kinds) {
            samples.push_back({m_level.board.detail(tile).overrides, [this, tile](const MovementTypeId& type) {
                                   return m_level.traversalRuleOf(tile, type);
                               }});
        }
        m_fields.push_back(heading(tr("Cost and passability")));
        addTraversalFields(m_fields, "override", m_level.rules, samples,
                           [&documents = m_documents, &tools = m_tools](const TableChange& change) {
                               forEachDetail(documents, tools, UndoLabel("Override terrain"),
                                             [&](TileDetail& detail) { return change(detail.overrides); });
                           });
        m_fields.push_back(
            note(tr("A change here overrides the terrain on these tiles alone, and marks them with a diamond.")));
    }

    void addProperties() {
        std::vector<PropertySample> samples(m_kinds.size());
        std::ranges::transform(m_kinds, samples.begin(), [&](Tile tile) {
            const Terrain* const terrain = m_level.terrainOf(tile);
            return PropertySample{m_level.board.detail(tile).properties,
                                  terrain != nullptr ? terrain->properties : Properties()};
        });
        addPropertyFields(m_fields, {m_documents, m_tools}, m_level.rules.terrainProperties, samples,
                          [&documents = m_documents, &tools = m_tools](const PropertiesChange& change) {
                              forEachDetail(documents, tools, UndoLabel("Edit properties"),
                                            [&](TileDetail& detail) { return change(detail.properties); });
                          });
    }

    void addStamp() {
        m_fields.push_back(heading(tr("Keep as a stamp")));
        m_fields.push_back({.kind = Form::Entry,
                            .key = "stampName",
                            .label = tr("Save as"),
                            .tip = tr("Stamps are offered by the Stamp tool, in every level"),
                            .placeholder = tr("Stamp name"),
                            .enter = [&documents = m_documents, &tools = m_tools](const QString& text) {
                                Level clip = clipOf(documents.level(), documents.selection().tiles);
                                const QString name = text.simplified();
                                if (const auto saved =
                                        readName(name).and_then([&](const auto&) { return saveStamp(name, clip); })) {
                                    tools.takeStamp(Stamp(std::move(clip), name.toStdString()));
                                } else {
                                    documents.reportError(capitalised(messageOf(saved.error())));
                                }
                            }});
    }

    /// The walls around a lone tile, whichever of the two tiles holds each.
    void addWalls() {
        const Grid& grid = m_level.grid();
        for (Side side = 0; m_places.size() == 1 && side < grid.sideCount(); ++side) {
            const Place place = m_places.front();
            addWall({place, side}, side);
            addWall({Place::at(grid.neighbour(place.cell(), side), place.layer), grid.opposite(side)}, side);
        }
    }

    void addWall(Edge edge, Side seenAt) {
        const auto& walls = m_level.board.detail(m_level.board.at(edge.place)).walls;
        if (!walls.contains(edge.side)) {
            return;
        }
        const Wall wall = walls.at(edge.side);
        const bool isOwn = edge.side == seenAt;
        const QString key = QString(isOwn ? "wall%1" : "facingWall%1").arg(seenAt);
        const auto change = [&tools = m_tools, edge](const UndoLabel& label, const DetailChange& changeWalls) {
            tools.edit(label, [&](Transaction& edit) { return changeOne(edit, edge.place, changeWalls); });
        };
        // Leaving one tile is entering the other, so the neighbour's wall reads the other way round.
        const auto mirrored = [isOwn](int direction) { return isOwn || direction == 0 ? direction : 3 - direction; };

        m_fields.push_back(heading(tr("Wall: %1").arg(compassName(m_level.settings, seenAt))));
        m_fields.push_back({.kind = Form::Choice,
                            .key = key + "Direction",
                            .label = tr("Acts on"),
                            .choices = {tr("Both ways"), tr("Leaving this tile"), tr("Entering this tile")},
                            .choice = mirrored(static_cast<int>(wall.direction)),
                            .choose = [=](int choice) {
                                change(UndoLabel("Edit wall"), [&](TileDetail& detail) {
                                    detail.walls[edge.side].direction = static_cast<WallDirection>(mirrored(choice));
                                    return Result<void>{};
                                });
                            }});
        const auto setHeight = [=](const Result<int>& height) {
            change(UndoLabel("Edit wall"), [&](TileDetail& detail) {
                return height.transform([&](int steps) {
                    detail.walls[edge.side].height = steps > 0 ? std::optional(steps) : std::nullopt;
                });
            });
        };
        m_fields.push_back(
            {.kind = Form::Stepper,
             .key = key + "Height",
             .label = tr("Height"),
             .tip = tr("In height steps. A wall with a height hides what is below its top"),
             .text = wall.height ? QString::number(*wall.height) : QString(),
             .placeholder = tr("Default"),
             .enter =
                 [=](const QString& text) { setHeight(text.isEmpty() ? 0 : readInteger(text, 0, limits::height)); },
             .choose = [=](int by) { setHeight(std::min(wall.height.value_or(0) + by, limits::height)); }});
        addTraversalFields(
            m_fields, key, m_level.rules,
            {{wall.traversal, [&](const MovementTypeId& type) { return wall.traversalRule(type); }}},
            [=](const TableChange& changeTable) {
                change(UndoLabel("Edit wall"),
                       [&](TileDetail& detail) { return changeTable(detail.walls[edge.side].traversal); });
            },
            true);
        m_fields.push_back(
            {.kind = Form::Command, .key = key + "Remove", .label = tr("Remove wall"), .choose = [=](int) {
                 change(UndoLabel("Remove wall"), [&](TileDetail& detail) {
                     detail.walls.erase(edge.side);
                     return Result<void>{};
                 });
             }});
    }

    DocumentManager& m_documents;
    ToolManager& m_tools;
    const Level& m_level;
    const std::vector<Place>& m_places;
    std::vector<Tile> m_kinds;
    Form::Fields m_fields;
};

} // namespace

Form::Fields tileFields(DocumentManager& documents, ToolManager& tools) {
    return TileForm(documents, tools).build();
}

} // namespace escarp
