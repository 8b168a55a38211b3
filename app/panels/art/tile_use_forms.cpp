#include "app/localization/rule_text.h"
#include "app/panels/art/art_changes.h"
#include "app/panels/art/art_forms.h"
#include "app/panels/art/art_panel.h"
#include "app/panels/forms/fields.h"
#include "app/tools/tool_manager.h"

namespace escarp {
namespace {

using TileList = std::vector<ArtTile> TerrainArt::*;

void setTerrainTiles(DocumentManager& documents, const TerrainId& terrain, TileList list,
                     const std::vector<ArtTile>& tiles) {
    changeArt(documents, UndoLabel("Change terrain art"),
              [&](ArtLibrary& library) { library.terrains[terrain].*list = tiles; });
}

void setSprite(DocumentManager& documents, const ArtSubject& subject, const std::vector<ArtTile>& tiles) {
    changeArt(documents, UndoLabel("Change sprite"),
              [&](ArtLibrary& library) { library.sprites[subject] = tiles.empty() ? ArtTile{} : tiles.front(); });
}

/// Shows `tiles`, with buttons that replace them by the selected tiles and by none.
Form::Field createTileListField(DocumentManager& documents, ToolManager& tools, const QString& key,
                                const QString& label, std::span<const ArtTile> tiles,
                                const std::function<void(const std::vector<ArtTile>&)>& setTiles) {
    Form::Field field{.kind = Form::Summary, .key = key, .label = label};
    field.text = tiles.empty() ? ArtPanel::tr("None") : describeTiles(*documents.level().rules.art, tiles);
    field.buttons.push_back({"assign", "add_photo_alternate",
                             ArtPanel::tr("Use the tiles that are selected in the Art panel"),
                             [&documents, &tools, setTiles] {
                                 if (const std::vector<ArtTile> selected = getSelectedTiles(tools); !selected.empty()) {
                                     setTiles(selected);
                                 } else {
                                     documents.reportError(ArtPanel::tr("Select a tile in the Art panel first."));
                                 }
                             }});
    if (!tiles.empty()) {
        field.buttons.push_back({"clear", "close", ArtPanel::tr("Remove"), [setTiles] { setTiles({}); }});
    }
    return field;
}

void addAutotileFields(Form::Fields& fields, DocumentManager& documents, const TerrainId& terrain,
                       const std::optional<Autotile>& current) {
    const auto setAutotile = [&documents, terrain](const std::optional<Autotile>& autotile) {
        changeArt(documents, UndoLabel("Change terrain art"),
                  [&](ArtLibrary& library) { library.terrains[terrain].autotile = autotile; });
    };
    Form::Field field{.kind = Form::Choice,
                      .key = "art.autotile",
                      .label = ArtPanel::tr("Terrain set"),
                      .tip = ArtPanel::tr("Its tiles join up with those of the other terrains of the set"),
                      .placeholder = ArtPanel::tr("Missing"),
                      .choices = {ArtPanel::tr("None")},
                      .choice = current ? -1 : 0};
    std::vector<std::optional<Autotile>> options(1);
    for (const Tileset& tileset : documents.level().rules.art->tilesets) {
        for (const TerrainSet& set : tileset.terrainSets) {
            for (int colour = 1; colour <= std::ssize(set.colours); ++colour) {
                options.emplace_back(Autotile{tileset.id, set.id, colour, current ? current->priority : 0});
                field.choice = options.back() == current ? static_cast<int>(field.choices.size()) : field.choice;
                field.choices << toQString(set.name + ": " + set.colours[colour - 1].name);
            }
        }
    }
    field.choose = [options, setAutotile](int index) { setAutotile(options[index]); };
    if (options.size() > 1 || current) {
        fields.push_back(std::move(field));
    }
    if (current) {
        fields.push_back(numberOption("art.priority", ArtPanel::tr("Priority"), current->priority,
                                      [setAutotile, autotile = *current](int priority) mutable {
                                          autotile.priority = std::clamp(priority, -99, 99);
                                          setAutotile(autotile);
                                      }));
        fields.back().tip =
            ArtPanel::tr("Where two terrains of a set meet, the higher priority spreads onto the other");
    }
}

std::vector<std::pair<ArtSubject, QString>> listArtSubjects(const Rules& rules) {
    std::vector<std::pair<ArtSubject, QString>> subjects;
    subjects.reserve(rules.unitTypes.size() + rules.objectTypes.size() + rules.propTypes.size());
    for (const UnitType& type : rules.unitTypes) {
        subjects.emplace_back(ArtSubject{ArtSubjectKind::UnitType, type.id.text}, toQString(type.name));
    }
    for (const ObjectType& type : rules.objectTypes) {
        subjects.emplace_back(ArtSubject{ArtSubjectKind::ObjectType, type.id.text}, getDisplayName(type));
    }
    for (const PropType& type : rules.propTypes) {
        subjects.emplace_back(ArtSubject{ArtSubjectKind::Prop, type.id.text}, getDisplayName(type));
    }
    return subjects;
}

void addDefinitionFields(Form::Fields& fields, DocumentManager& documents, const std::vector<ArtTile>& tiles) {
    const Rules& rules = documents.level().rules;
    const auto getDefinition = [&](const ArtTile& tile) {
        const Tileset* const tileset = rules.art->findTileset(tile.tileset);
        return tileset != nullptr ? tileset->getDefinition(tile.tile) : TileDefinition{};
    };
    const auto changeDefinitions = [&documents, tiles](const std::function<void(TileDefinition&)>& change) {
        changeArt(documents, UndoLabel("Change tiles"), [&](ArtLibrary& library) {
            for (const ArtTile& tile : tiles) {
                if (Tileset* const tileset = findById(library.tilesets, tile.tileset);
                    tileset != nullptr && tileset->hasTile(tile.tile)) {
                    change(tileset->tiles[tile.tile]);
                }
            }
        });
    };
    std::vector<Terrain> terrains{{.name = ArtPanel::tr("Nothing").toStdString()}};
    terrains.append_range(rules.terrains);
    const auto terrain = commonValue(tiles, [&](const ArtTile& tile) { return getDefinition(tile).terrain; });
    fields.push_back(entryChoice({Form::Choice,
                                  "art.implies",
                                  ArtPanel::tr("Implies"),
                                  ArtPanel::tr("Painting the tile also paints this terrain"),
                                  {},
                                  ArtPanel::tr("Mixed")},
                                 terrains, terrain.value_or(TerrainId{}), [changeDefinitions](const TerrainId& id) {
                                     changeDefinitions([&](TileDefinition& definition) { definition.terrain = id; });
                                 }));
    fields.back().choice = terrain ? fields.back().choice : -1;
    const auto probability = commonValue(tiles, [&](const ArtTile& tile) { return getDefinition(tile).probability; });
    fields.push_back({.kind = Form::Entry,
                      .key = "art.probability",
                      .label = ArtPanel::tr("Weight"),
                      .tip = ArtPanel::tr(
                          "How often it is chosen among variants: a tile of weight 2 comes twice as often as one of 1"),
                      .text = probability ? QString::number(*probability) : QString(),
                      .placeholder = ArtPanel::tr("Mixed"),
                      .enter = [&documents, changeDefinitions](const QString& text) {
                          constexpr int maxWeight = 1000;
                          const Result<double> weight = text.trimmed() == "0" ? 0.0 : readPositive(text, maxWeight);
                          if (weight) {
                              changeDefinitions([&](TileDefinition& definition) { definition.probability = *weight; });
                          } else {
                              documents.reportError(capitalised(messageOf(weight.error())));
                          }
                      }});
}

/// A row for each use of one of `tiles`, with a button that ends it.
void addCurrentUseFields(Form::Fields& fields, DocumentManager& documents, const std::vector<ArtTile>& tiles) {
    const Rules& rules = documents.level().rules;
    const auto isSelected = [&](const ArtTile& tile) {
        return std::ranges::any_of(
            tiles, [&](const ArtTile& other) { return other.tileset == tile.tileset && other.tile == tile.tile; });
    };
    const auto addUse = [&](const QString& label, const QString& name, const std::function<void()>& remove) {
        fields.push_back({.kind = Form::Summary,
                          .key = "art.use." + QString::number(fields.size()),
                          .label = label,
                          .text = name,
                          .buttons = {{"clear", "close", ArtPanel::tr("Remove"), remove}}});
    };
    for (const Terrain& terrain : rules.terrains) {
        const TerrainArt* const art = rules.art->findTerrainArt(terrain.id);
        for (const TileList list : {&TerrainArt::top, &TerrainArt::side}) {
            if (std::vector<ArtTile> rest = art != nullptr ? art->*list : std::vector<ArtTile>();
                std::erase_if(rest, isSelected) > 0) {
                addUse(list == &TerrainArt::top ? ArtPanel::tr("Top of") : ArtPanel::tr("Side of"),
                       toQString(terrain.name),
                       [&documents, id = terrain.id, list, rest] { setTerrainTiles(documents, id, list, rest); });
            }
        }
    }
    for (const auto& [subject, name] : listArtSubjects(rules)) {
        if (const ArtTile* const sprite = rules.art->findSprite(subject); sprite != nullptr && isSelected(*sprite)) {
            addUse(ArtPanel::tr("Sprite of"), name, [&documents, subject] { setSprite(documents, subject, {}); });
        }
    }
}

} // namespace

Form::Fields createTerrainArtFields(DocumentManager& documents, ToolManager& tools, const TerrainId& terrain) {
    const ArtLibrary& library = *documents.level().rules.art;
    if (library.tilesets.empty() || terrain.empty()) {
        return {};
    }
    const TerrainArt art = library.terrains.contains(terrain) ? library.terrains.at(terrain) : TerrainArt{};
    Form::Fields fields{heading(ArtPanel::tr("Tiles"))};
    fields.push_back(
        createTileListField(documents, tools, "art.top", ArtPanel::tr("Top"), art.top,
                            std::bind_front(setTerrainTiles, std::ref(documents), terrain, &TerrainArt::top)));
    fields.push_back(
        createTileListField(documents, tools, "art.side", ArtPanel::tr("Side"), art.side,
                            std::bind_front(setTerrainTiles, std::ref(documents), terrain, &TerrainArt::side)));
    addAutotileFields(fields, documents, terrain, art.autotile);
    return fields;
}

Form::Fields createSpriteFields(DocumentManager& documents, ToolManager& tools, const ArtSubject& subject) {
    const ArtLibrary& library = *documents.level().rules.art;
    if (library.tilesets.empty() || subject.id.empty()) {
        return {};
    }
    const ArtTile* const sprite = library.findSprite(subject);
    return {heading(ArtPanel::tr("Tiles")),
            createTileListField(documents, tools, "art.sprite", ArtPanel::tr("Sprite"),
                                std::span(sprite, sprite != nullptr ? 1 : 0),
                                std::bind_front(setSprite, std::ref(documents), subject))};
}

Form::Fields createTileUseFields(DocumentManager& documents, ToolManager& tools) {
    const Rules& rules = documents.level().rules;
    const std::vector<ArtTile> tiles = getSelectedTiles(tools);
    if (tiles.empty()) {
        return {note(ArtPanel::tr("Select tiles to use them for a terrain or as a sprite. Ctrl adds a variant."))};
    }
    Form::Fields fields{heading(describeTiles(*rules.art, tiles))};
    const auto addTerrainCommand = [&](const QString& key, const QString& label, TileList list) {
        fields.push_back(entryChoice(
            {Form::Command, key, label}, rules.terrains, {},
            [&documents, list, tiles](const TerrainId& id) { setTerrainTiles(documents, id, list, tiles); }));
    };
    addTerrainCommand("art.useAsTop", ArtPanel::tr("Use as top of"), &TerrainArt::top);
    addTerrainCommand("art.useAsSide", ArtPanel::tr("Use as side of"), &TerrainArt::side);
    const auto subjects = listArtSubjects(rules);
    Form::Field sprite{
        .kind = Form::Command,
        .key = "art.useAsSprite",
        .label = ArtPanel::tr("Use as sprite of"),
        .choose = [&documents, subjects, tiles](int index) { setSprite(documents, subjects[index].first, tiles); }};
    for (const auto& [subject, name] : subjects) {
        sprite.choices << name;
    }
    if (!subjects.empty()) {
        fields.push_back(std::move(sprite));
    }
    addDefinitionFields(fields, documents, tiles);
    addCurrentUseFields(fields, documents, tiles);
    return fields;
}

} // namespace escarp
