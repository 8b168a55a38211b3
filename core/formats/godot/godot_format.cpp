#include "core/formats/godot/godot_format.h"

#include "core/formats/board_rows.h"
#include "core/formats/hashing.h"
#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"
#include "core/formats/losses.h"
#include "core/formats/presets.h"

#include <charconv>
#include <format>

namespace escarp {
namespace {

constexpr std::string_view usualGodotVersion = "\"1.0.0\"";
/// Starts the names of the extras that keep a game's own fields, where no property can.
constexpr std::string_view godotField = "godot:";
/// Holds the `WrittenLevel::sourceId` of an imported level.
constexpr const char* godotSourceField = "godot.source";

std::uint64_t hashFields(const UnknownFields& fields) {
    std::uint64_t hash = hashText({});
    for (const auto& [name, json] : fields) {
        hash = hashText(json, hashText(name, hashInteger(name.size(), hash)));
    }
    return hash;
}

/// `owner` is a level's settings or a tile's detail.
template <typename Owner>
void keepGodotFields(const UnknownFields& fields, Owner& owner) {
    for (const auto& field : fields) {
        auto properties = catchFormatError([&] {
            const JsonDocument document(toJson(JsonLine().addExtras({field})));
            Properties read;
            JsonValue(document).readInto(read);
            return read;
        });
        // A game's list or object stays as it is, even if it looks like a reference or a position.
        if (properties && properties->begin()->second.index() <= PropertyValue(ColourValue()).index()) {
            owner.properties.merge(*properties);
        } else {
            owner.unknownFields[std::string(godotField) + field.first] = field.second;
        }
    }
}

/// Each field starts with a comma, a new line and `indent`.
template <typename Owner>
std::string godotFieldsOf(const Owner& owner, std::string_view indent, std::initializer_list<std::string_view> taken) {
    UnknownFields fields;
    for (const auto& [name, json] : owner.unknownFields) {
        if (name.starts_with(godotField)) {
            fields[name.substr(godotField.size())] = json;
        }
    }
    for (const auto& [name, value] : owner.properties) {
        if (std::ranges::contains(taken, name)) {
            throwFormatError("reserved-name",
                             ESCARP_TR("a property is called \"%1\", like a field of the format; rename it"), {name});
        }
        fields[name] = propertyJson(value).text;
    }
    std::string text;
    for (const auto& [name, json] : fields) {
        if (!std::ranges::contains(taken, name)) {
            text.append(",\n").append(indent).append(toJson(name)).append(": ").append(json);
        }
    }
    return text;
}

class GodotTiles {
public:
    explicit GodotTiles(Level& level)
        : m_board(level.board), m_terrain(m_board.terrainKey(level.rules.terrains.front().id)) {}

    void add(const JsonValue& value) {
        JsonObject fields(value);
        const Place place{fields.get("pos_x").integer(-limits::coordinate, limits::coordinate),
                          fields.get("pos_z").integer(-limits::coordinate, limits::coordinate)};
        const int height = fields.get("height").integer(-limits::height, limits::height);
        if (!m_extent.contains(place.cell())) {
            m_extent = m_extent.including(place.cell());
            value.valueOrThrow(checkExtent(m_extent));
        }
        if (m_board.at(place).exists()) {
            value.throwFormatError("duplicate-cell", ESCARP_TR("cell %1 is listed twice"), {place.toString()});
        }
        const auto [detail, isNew] = m_details.try_emplace(fields.rest());
        if (isNew) {
            TileDetail kept;
            keepGodotFields(detail->first, kept);
            detail->second = m_board.detailKey(kept);
        }
        m_board.set(place, {static_cast<std::int16_t>(height), m_terrain, detail->second});
        std::uint64_t tileHash = hashFields(detail->first);
        for (const int number : {place.x, place.y, height}) {
            tileHash = hashInteger(static_cast<std::uint64_t>(number), tileHash);
        }
        m_contentHash += tileHash; // A sum, so that the order of the tiles does not matter.
    }

    std::uint64_t contentHash() const { return m_contentHash; }

private:
    Board& m_board;
    Tile::TerrainKey m_terrain;
    CellRect m_extent;
    std::uint64_t m_contentHash = 0;
    std::map<UnknownFields, Tile::DetailKey> m_details;
};

/// In rows of rising z, indented as Godot does it.
void appendGodotTiles(std::string& text, const Board& board, int rowSign) {
    std::map<int, std::string> rows;
    std::vector<std::optional<std::string>> ownFields(board.detailKeyCount());
    std::size_t size = text.size();
    forEachRow(board, [&](Place place, std::span<const Tile> tiles) {
        std::string& row = rows[place.y * rowSign];
        const std::string z = ",\n\t\t\t\"pos_z\": " + std::to_string(place.y * rowSign) + ",\n\t\t\t\"height\": ";
        for (const Tile tile : tiles) {
            if (tile.exists()) {
                std::optional<std::string>& own = ownFields[tile.detail];
                if (!own) {
                    own = godotFieldsOf(board.detail(tile), "\t\t\t", {"pos_x", "pos_z", "height"});
                }
                row.append("\n\t\t{\n\t\t\t\"pos_x\": ").append(std::to_string(place.x)).append(z);
                row.append(std::to_string(tile.height)).append(*own).append("\n\t\t},");
            }
            ++place.x;
        }
        if (size += row.size(); size > limits::fileBytes) {
            throwFormatError("file-limit", ESCARP_TR("the file is larger than the limit of %1 MiB"),
                             {std::to_string(limits::fileBytes >> 20U)});
        }
    });
    text.reserve(size + sizeof("\n\t]\n}\n"));
    for (const auto& [z, row] : rows) {
        text += row;
    }
    if (!rows.empty()) {
        text.replace(text.size() - 1, 1, "\n\t");
    }
}

std::uint64_t getGodotSourceId(const LevelSettings& settings) {
    std::uint64_t id = 0;
    if (const auto field = settings.unknownFields.find(godotSourceField);
        field != settings.unknownFields.end() && field->second.starts_with('"')) {
        std::from_chars(field->second.data() + 1, field->second.data() + field->second.size(), id, 16);
    }
    return id;
}

} // namespace

bool isGodotLevel(std::string_view bytes) {
    constexpr std::size_t longestEmptyLevel = 200;
    const auto has = [&](std::string_view part) { return bytes.contains(part); };
    const bool looksEmpty = bytes.size() <= longestEmptyLevel && has("\"version\"") && has("[]");
    return (looksEmpty || (has("\"pos_x\"") && has("\"pos_z\""))) && has("\"tiles\"");
}

Result<LoadedLevel> readGodotLevel(std::string_view bytes, const ReadContext& /*source*/) {
    return catchFormatError([&] {
        Level level{{.rows = RowDirection::South}, builtInPreset("classic")->rules};
        GodotTiles tiles(level);
        const JsonDocument document(bytes, {"tiles", [&](const JsonValue& tile) { tiles.add(tile); }});
        if (!JsonValue(document).isObject() || !JsonObject(JsonValue(document)).has("tiles")) {
            throwFormatError(
                "unknown-format",
                ESCARP_TR("this is another kind of JSON: it is no game export, and it has no Godot \"tiles\""));
        }
        JsonObject root{JsonValue(document)};
        root.get("tiles").list();
        if (const auto version = root.find("version"); version && version->toJson() != usualGodotVersion) {
            level.settings.unknownFields[std::string(godotField) + "version"] = version->toJson();
        }
        keepGodotFields(root.rest(), level.settings);
        level.settings.unknownFields[godotSourceField] =
            std::format("\"{:016x}\"", tiles.contentHash() + hashFields(root.rest()));
        return LoadedLevel{std::move(level)};
    });
}

Result<WrittenLevel> writeGodotLevel(const Level& level, const WriteContext& /*destination*/) {
    return catchFormatError([&] {
        rejectHexesAndDecks(level, "godot");
        WrittenLevel written{"{\n\t\"version\": ",
                             partsLeftOut(level, {Part::Heights, Part::TileProperties, Part::LevelProperties})};
        written.sourceId = getGodotSourceId(level.settings);
        const bool negated = level.settings.rows == RowDirection::North;
        if (negated) {
            written.warnings.push_back(
                {"rows-negated",
                 ESCARP_TR("the level's rows run north and Godot's z runs south, so z is the row number negated")});
        }
        const auto version = level.settings.unknownFields.find(std::string(godotField) + "version");
        written.bytes += version != level.settings.unknownFields.end() ? version->second : usualGodotVersion;
        written.bytes += godotFieldsOf(level.settings, "\t", {"version", "tiles"}) + ",\n\t\"tiles\": [";
        appendGodotTiles(written.bytes, level.board, negated ? -1 : 1);
        written.bytes += "]\n}\n";
        return written;
    });
}

std::uint64_t readGodotSourceId(std::string_view bytes) {
    if (!isGodotLevel(bytes)) {
        return 0;
    }
    const auto loaded = readGodotLevel(bytes);
    return loaded ? getGodotSourceId(loaded->level.settings) : 0;
}

} // namespace escarp
