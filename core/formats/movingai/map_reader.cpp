#include "core/formats/merge_conflict.h"
#include "core/formats/movingai/map_format.h"
#include "core/formats/presets.h"
#include "core/formats/text_lines.h"

#include <charconv>

namespace escarp {
namespace {

struct MapTerrain {
    std::string_view letters;
    const char* name;
    Colour colour;
    bool open;
};

constexpr std::array mapTerrains{
    MapTerrain{".Gg", "Ground", 0x86b562, true},         MapTerrain{"Ss", "Swamp", 0x8a9460, true},
    MapTerrain{"Tt", "Trees", 0x447f52, false},          MapTerrain{"Ww", "Water", 0x4f94cf, false},
    MapTerrain{"@Oo", "Out of bounds", 0x62616e, false},
};

class MapReader {
public:
    explicit MapReader(std::string_view bytes) : m_rest(bytes) {
        m_level.settings.rows = RowDirection::South;
        m_level.rules = builtInPreset("classic")->rules;
        m_level.rules.diagonals = Diagonals::Euclidean;
        m_level.rules.terrains.clear();
        for (const MapTerrain& kind : mapTerrains) {
            Terrain& terrain = m_level.rules.terrains.emplace_back(Terrain{{slug(kind.name)}, kind.name, kind.colour});
            if (!kind.open) {
                terrain.traversal.everyone.access = Access::Closed;
            }
            for (const char letter : kind.letters) {
                m_keys[static_cast<unsigned char>(letter)] = m_level.board.terrainKey(terrain.id);
            }
        }
    }

    Level read() {
        readHeader();
        m_row.resize(m_width);
        for (int y = 0; y < m_height; ++y) {
            readRow(y);
        }
        if (!nextLine().empty()) {
            fail("bad-map", ESCARP_TR("the map has more rows than its height of %1"), {std::to_string(m_height)});
        }
        return std::move(m_level);
    }

private:
    [[noreturn]] void fail(const char* code, const char* message, std::vector<std::string> arguments = {}) const {
        throwFormatError(code, message, std::move(arguments), {.line = m_line});
    }

    /// Skips blank lines, so it is empty only at the end.
    std::string_view nextLine() {
        std::string_view line;
        for (; line.empty() && !m_rest.empty(); ++m_line) {
            line = trimmed(takeLine(m_rest));
        }
        return line;
    }

    int sizeFrom(const std::string& digits) const {
        int size = 0;
        const char* const end = digits.data() + digits.size();
        if (std::from_chars(digits.data(), end, size).ptr != end || size < 1 || size > limits::boardSide) {
            fail("board-limit", ESCARP_TR("\"%1\" is not a size from 1 to %2"),
                 {digits, std::to_string(limits::boardSide)});
        }
        return size;
    }

    void readHeader() {
        constexpr std::size_t longestLine = 80;
        for (std::string line; line = lowered(nextLine().substr(0, longestLine)), line != "map";) {
            const std::string name = line.substr(0, line.find_first_of(" \t"));
            const std::string value(trimmed(std::string_view(line).substr(name.size())));
            if (name == "height" || name == "width") {
                (name == "height" ? m_height : m_width) = sizeFrom(value);
            } else if (name != "type" || value != "octile") {
                fail("bad-map", ESCARP_TR("a Moving AI map begins with the lines \"type octile\", \"height H\", "
                                          "\"width W\" and \"map\""));
            }
        }
        if (m_height == 0 || m_width == 0) {
            fail("bad-map", ESCARP_TR("the header lacks the height or the width"));
        }
    }

    void readRow(int y) {
        const std::string_view row = nextLine();
        if (row.empty()) {
            fail("truncated", ESCARP_TR("the map ends after %1 of its %2 rows"),
                 {std::to_string(y), std::to_string(m_height)});
        }
        if (std::ssize(row) != m_width) {
            fail("bad-map", ESCARP_TR("this row has %1 cells, and the width is %2"),
                 {std::to_string(row.size()), std::to_string(m_width)});
        }
        for (int x = 0; x < m_width; ++x) {
            const Tile::TerrainKey key = m_keys[static_cast<unsigned char>(row[x])];
            if (key == 0) {
                fail("unknown-terrain", ESCARP_TR("cell %1 is not one of the characters . G S T W @ O"),
                     {Place{x, y}.toString()});
            }
            m_row[x].terrain = key;
        }
        m_level.board.setRow({0, y}, m_row);
    }

    std::string_view m_rest;
    int m_line = 0;
    int m_width = 0;
    int m_height = 0;
    std::array<Tile::TerrainKey, 256> m_keys{};
    std::vector<Tile> m_row;
    Level m_level;
};

} // namespace

bool isMovingAiMap(std::string_view bytes) {
    return bytes.starts_with("type octile");
}

Result<LoadedLevel> readMovingAiMap(std::string_view bytes, const ReadContext& /*source*/) {
    return catchFormatError([&] {
        rejectConflictMarkers(bytes);
        return LoadedLevel{MapReader(bytes).read()};
    });
}

} // namespace escarp
