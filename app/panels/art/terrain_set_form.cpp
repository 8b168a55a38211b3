#include "app/panels/art/art_changes.h"
#include "app/panels/art/art_forms.h"
#include "app/panels/art/art_panel.h"
#include "app/panels/forms/fields.h"
#include "core/art/autotiler.h"

namespace escarp {
namespace {

using CursorSetter = std::function<void(const TerrainSetCursor&)>;

void addTerrainSet(DocumentManager& documents, const TilesetId& tilesetId, const CursorSetter& setCursor) {
    TerrainSet set{.shape = getTileShape(documents.level().grid())};
    changeArt(documents, UndoLabel("Add terrain set"), [&](ArtLibrary& library) {
        if (Tileset* const tileset = findById(library.tilesets, tilesetId)) {
            set.name = ArtPanel::tr("Set %1").arg(tileset->terrainSets.size() + 1).toStdString();
            set.id = generateUniqueId<TerrainSetId>(
                set.name, [&](const TerrainSetId& id) { return findById(tileset->terrainSets, id) != nullptr; });
            tileset->terrainSets.push_back(set);
        }
    });
    setCursor({set.id});
}

class TerrainSetForm {
public:
    TerrainSetForm(DocumentManager& documents, const Tileset& tileset, const TerrainSet& set, CursorSetter setCursor)
        : m_documents(documents), m_tileset(tileset), m_set(set), m_setCursor(std::move(setCursor)),
          m_tilesetFields(getTilesetFields(documents, UndoLabel("Change terrain set"), tileset)),
          m_setFields(set, [change = m_tilesetFields.getChange(), id = set.id](const auto& changeSet) {
              change([&](Tileset& owner) {
                  TerrainSet* const found = findById(owner.terrainSets, id);
                  return found != nullptr ? changeSet(*found) : Result<void>{};
              });
          }) {}

    void addTypeField(Form::Fields& fields) const {
        fields.push_back(
            {.kind = Form::Choice,
             .key = "art.setType",
             .label = ArtPanel::tr("Joins at"),
             .tip = ArtPanel::tr("Corners suit shores, edges suit roads, and both suit a 47-tile blob"),
             .choices = {ArtPanel::tr("Corners"), ArtPanel::tr("Edges"), ArtPanel::tr("Corners and edges")},
             .choice = static_cast<int>(m_set.type),
             .choose = m_setFields.setter<int>(
                 [](TerrainSet& set, int type) { setTerrainSetType(set, static_cast<TerrainSetType>(type)); })});
    }

    /// A row for each colour, which chooses its terrain.
    void addColourFields(Form::Fields& fields, int markedColour) const {
        const Rules& rules = m_documents.level().rules;
        std::vector<Terrain> terrains{{.name = ArtPanel::tr("No terrain").toStdString()}};
        terrains.append_range(rules.terrains);
        for (int colour = 1; colour <= std::ssize(m_set.colours); ++colour) {
            const Autotile autotile{m_tileset.id, m_set.id, colour};
            const auto isUser = [autotile](const auto& entry) {
                const std::optional<Autotile>& own = entry.second.autotile;
                return own && own->tileset == autotile.tileset && own->terrainSet == autotile.terrainSet &&
                       own->colour == autotile.colour;
            };
            const auto user = std::ranges::find_if(rules.art->terrains, isUser);
            const TerrainId current = user != rules.art->terrains.end() ? user->first : TerrainId{};
            DocumentManager& documents = m_documents;
            Form::Field field = entryChoice(
                {Form::Choice, "art.colour." + QString::number(colour), toQString(m_set.colours[colour - 1].name)},
                terrains, current, [&documents, autotile, current](const TerrainId& id) {
                    changeArt(documents, UndoLabel("Change terrain art"), [&](ArtLibrary& library) {
                        library.terrains[current].autotile.reset();
                        library.terrains[id].autotile = id.empty() ? std::nullopt : std::optional(autotile);
                    });
                });
            field.buttons = {{"mark", colour == markedColour ? "radio_button_checked" : "radio_button_unchecked",
                              ArtPanel::tr("Mark tiles with this"),
                              [setCursor = m_setCursor, id = m_set.id, colour] { setCursor({id, colour}); }},
                             {"remove", "close", ArtPanel::tr("Remove from the set"), [&documents, autotile] {
                                  changeArt(documents, UndoLabel("Change terrain set"), [&](ArtLibrary& library) {
                                      removeTerrainColour(library, autotile.tileset, autotile.terrainSet,
                                                          autotile.colour);
                                  });
                              }}};
            fields.push_back(std::move(field));
        }
    }

    void addNewColourField(Form::Fields& fields) const {
        const auto addColour = [&documents = m_documents, setCursor = m_setCursor,
                                autotile = Autotile{m_tileset.id, m_set.id,
                                                    static_cast<int>(m_set.colours.size()) + 1}](const TerrainId& id) {
            const Terrain terrain = *findById(documents.level().rules.terrains, id);
            changeArt(documents, UndoLabel("Change terrain set"), [&](ArtLibrary& library) {
                findById(findById(library.tilesets, autotile.tileset)->terrainSets, autotile.terrainSet)
                    ->colours.push_back({terrain.name, terrain.colour});
                library.terrains[id].autotile = autotile;
            });
            setCursor({autotile.terrainSet, autotile.colour});
        };
        fields.push_back(entryChoice({Form::Command, "art.addColour", ArtPanel::tr("Add terrain")},
                                     m_documents.level().rules.terrains, {}, addColour));
    }

    void addOtherFields(Form::Fields& fields) const {
        fields.push_back(
            m_setFields.typed({Form::Entry, "art.setName", ArtPanel::tr("Name"), {}, toQString(m_set.name)},
                              &TerrainSet::name, readName));
        fields.push_back(heading(ArtPanel::tr("Missing pieces")));
        const auto transforms = m_tilesetFields.select<AllowedTransforms>(&Tileset::transforms);
        fields.push_back(transforms.toggle({Form::Toggle, "art.allowRotation", ArtPanel::tr("Rotate other tiles")},
                                           &AllowedTransforms::rotation));
        fields.push_back(transforms.toggle({Form::Toggle, "art.allowFlipX", ArtPanel::tr("Flip left to right")},
                                           &AllowedTransforms::flipX));
        fields.push_back(transforms.toggle({Form::Toggle, "art.allowFlipY", ArtPanel::tr("Flip top to bottom")},
                                           &AllowedTransforms::flipY));
        fields.push_back({.kind = Form::Command,
                          .key = "art.removeSet",
                          .label = ArtPanel::tr("Delete terrain set"),
                          .choose = [&documents = m_documents, tileset = m_tileset.id, set = m_set.id](int) {
                              changeArt(documents, UndoLabel("Delete terrain set"),
                                        [&](ArtLibrary& library) { removeTerrainSet(library, tileset, set); });
                          }});
    }

private:
    DocumentManager& m_documents;
    const Tileset& m_tileset;
    const TerrainSet& m_set;
    CursorSetter m_setCursor;
    MemberFields<Tileset> m_tilesetFields;
    MemberFields<TerrainSet> m_setFields;
};

} // namespace

Form::Fields createTerrainSetFields(DocumentManager& documents, const Tileset& tileset, const TerrainSetCursor& cursor,
                                    const std::function<void(const TerrainSetCursor&)>& setCursor) {
    const auto addSet = [&documents, id = tileset.id, setCursor] { addTerrainSet(documents, id, setCursor); };
    const TerrainSet* const set = findById(tileset.terrainSets, cursor.set);
    if (set == nullptr) {
        return {note(ArtPanel::tr(
                    "A terrain set says which tiles join up, so that painting a terrain draws its shore or its "
                    "road.")),
                {.kind = Form::Command,
                 .key = "art.addSet",
                 .label = ArtPanel::tr("Add terrain set"),
                 .choose = [addSet](int) { addSet(); }}};
    }
    Form::Fields fields{entryChoice({Form::Choice, "art.set", ArtPanel::tr("Set")}, tileset.terrainSets, set->id,
                                    [setCursor](const TerrainSetId& id) { setCursor({id}); })};
    fields.back().buttons = {{"add", "add", ArtPanel::tr("Add terrain set"), addSet}};
    const TerrainSetForm form(documents, tileset, *set, setCursor);
    form.addTypeField(fields);
    form.addColourFields(fields, cursor.colour);
    form.addNewColourField(fields);
    form.addOtherFields(fields);
    return fields;
}

} // namespace escarp
