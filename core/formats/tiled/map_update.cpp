#include "core/formats/tiled/map_update.h"

#include "core/edit/implied_tiles.h"
#include "core/formats/inference/terrain_baking.h"
#include "core/formats/text_lines.h"
#include "core/formats/tiled/generated_tileset.h"
#include "core/formats/tiled/map_conversion.h"
#include "core/formats/tiled/own_map.h"
#include "core/formats/tiled/tiled_format.h"
#include "core/formats/tiled/tileset_writer.h"
#include "core/formats/tiled/update_layers.h"
#include "core/formats/tiled/update_objects.h"
#include "core/formats/tiled/update_own_board.h"
#include "core/model/art_enum_names.h"

namespace escarp::tiled {
namespace {

/// The reader skips unknown elements, but the writers recurse into them.
void checkNestingDepth(Element element, int depth) {
    if (depth > 4 * limits::nesting) {
        element.throwFormatError("nesting-limit", ESCARP_TR("elements are nested more than %1 deep"),
                                 {std::to_string(4 * limits::nesting)});
    }
    for (const pugi::xml_node child : element.node.children()) {
        checkNestingDepth({child, element.file}, depth + 1);
    }
}

class MapUpdater {
public:
    MapUpdater(const OriginalMap& original, Level level, const WriteContext& destination)
        : m_original(original), m_level(std::move(level)), m_destination(destination), m_file(original.bytes, ""),
          m_map(m_file.root()), m_editor(m_file), m_files(original.context), m_geometry(Geometry::read(m_map)),
          m_isOwn(findProperty(m_map, own::rest).exists()) {}

    WrittenLevel run(bool isJsonTarget) {
        checkNestingDepth(m_map, 0);
        if (m_isOwn) {
            updateOwnBoard();
        } else {
            reconcileArt(m_original.level, m_level);
            inference::bakeTerrainArt(m_original.level, m_level);
            updateArt(*m_original.level.art, *m_level.art, m_level.rules);
            updateProjection(m_original.level.art->projection, m_level.art->projection);
        }
        updateEntities();
        const std::string directory = m_original.context.resolveDirectory({});
        if (!directory.empty() && !m_destination.directory.empty() && directory != m_destination.directory) {
            rebasePaths(m_editor, m_map, directory, m_destination.directory);
        }
        if (!m_ownBoard.image.empty()) {
            const std::string name = chooseImageName(m_ownBoard.image, isJsonTarget, m_destination);
            m_editor.setAttribute(m_ownBoard.tileset.child("image"), "source", name);
            setOwnProperty(m_editor, m_ownBoard.tileset, own::rest, computeImageFingerprint(m_ownBoard.image));
            m_written.sidecarFiles.push_back({name, m_ownBoard.image, true});
        }
        m_written.bytes =
            isJsonTarget == m_file.isJson() ? m_editor.serialize() : convertSyntax(m_editor, m_map, m_written.warnings);
        return std::move(m_written);
    }

private:
    /// Calls `use` with an `Import` of the map as it now is, whose level is the original.
    void withImport(const std::function<void(Import&)>& use) {
        Level level = m_original.level;
        const std::size_t warningCount = m_written.warnings.size();
        Tilesets tilesets(m_map, m_files);
        Import import{m_map, m_original.context, m_files, tilesets, level, m_written.warnings, m_geometry, m_isOwn};
        m_written.warnings.resize(warningCount); // Reading the map has reported those of its project file.
        use(import);
    }

    void updateOwnBoard() {
        const LevelSettings& settings = m_original.level.settings;
        if (m_level.grid() != settings.grid) {
            throwFormatError("grid-changed",
                             ESCARP_TR("the level's grid is no longer that of the map; export the level "
                                       "as a new map"));
        }
        m_level.settings.rows = settings.rows;
        m_geometry.rowSign = settings.rows == RowDirection::South ? 1 : -1;
        if (m_level.board == m_original.level.board && m_level.rules == m_original.level.rules) {
            return;
        }
        withImport([this](const Import& import) { m_ownBoard = prepareOwnBoardUpdate(m_editor, import, m_level); });
        updateArt(*m_ownBoard.original.art, m_ownBoard.edited, m_ownBoard.original.rules);
    }

    void updateArt(const LevelArt& original, const LevelArt& edited, const Rules& rules) {
        GidTable gids(m_editor, m_map, m_files, m_original.context, rules, m_geometry.grid().isHex());
        const ArtUpdate update{
            m_editor, m_map,      original,           edited,
            gids,     m_geometry, m_written.warnings, m_level.board.bounds() != m_original.level.board.bounds()};
        updateLayerTiles(update, updateLayerTree(update));
        if (gids.hasDroppedRotation()) {
            m_written.warnings.push_back(
                {"rotation-dropped",
                 ESCARP_TR("Tiled rotates tiles in steps of %1 degrees, so tiles with other angles "
                           "are written without their rotation"),
                 {m_geometry.grid().isHex() ? "60" : "90"}});
        }
    }

    void updateProjection(const ArtProjection& original, const ArtProjection& edited) {
        if (edited.renderOrder != original.renderOrder) {
            m_editor.setAttribute(m_map, "renderorder", std::string(nameOf(edited.renderOrder)));
        }
        if (edited.backgroundColour && edited.backgroundColour != original.backgroundColour) {
            m_editor.setAttribute(m_map, "backgroundcolor", formatColour(*edited.backgroundColour));
        } else if (!edited.backgroundColour && original.backgroundColour) {
            m_editor.removeAttribute(m_map, "backgroundcolor");
        }
    }

    void updateEntities() {
        GidTable gids(m_editor, m_map, m_files, m_original.context, m_level.rules, m_geometry.grid().isHex());
        withImport([&](Import& import) {
            MapUpdate update{.import = import,
                             .level = m_level,
                             .editor = m_editor,
                             .geometry = m_geometry,
                             .encodeTile = [&](const ArtTile& tile) { return gids.encodeTile(tile); },
                             .directory = m_destination.directory};
            updateObjects(update);
            std::ranges::move(update.warnings, std::back_inserter(m_written.warnings));
        });
    }

    const OriginalMap& m_original;
    Level m_level;
    const WriteContext& m_destination;
    File m_file;
    Element m_map;
    DocumentEditor m_editor;
    NamedFiles m_files;
    Geometry m_geometry;
    bool m_isOwn;
    OwnBoardUpdate m_ownBoard;
    WrittenLevel m_written;
};

Result<WrittenLevel> updateMap(const OriginalMap& original, const Level& level, const WriteContext& destination,
                               bool isJsonTarget) {
    if (trimmed(original.bytes).starts_with('{') == isJsonTarget && level == original.level &&
        destination.directory == original.context.resolveDirectory({})) {
        return WrittenLevel{std::string(original.bytes)};
    }
    return catchFormatError([&] { return MapUpdater(original, level, destination).run(isJsonTarget); });
}

} // namespace
} // namespace escarp::tiled

namespace escarp {

Result<WrittenLevel> updateTmx(const OriginalMap& original, const Level& level, const WriteContext& destination) {
    return tiled::updateMap(original, level, destination, false);
}

Result<WrittenLevel> updateTmj(const OriginalMap& original, const Level& level, const WriteContext& destination) {
    return tiled::updateMap(original, level, destination, true);
}

} // namespace escarp
