#include "core/formats/cell_layout.h"

#include "core/formats/format_error.h"
#include "core/formats/names.h"
#include "core/formats/presets.h"

namespace escarp {
namespace {

template <typename Enum>
Enum chooseNamed(const ReadContext& source, const char* key, const char* label,
                 std::span<const std::string_view> labels, Enum usual) {
    ImportOption choice{key, label, {}, std::string(nameOf(usual))};
    for (std::size_t index = 0; index < labels.size(); ++index) {
        choice.alternatives.push_back({std::string(enumNames<Enum>[index]), std::string(labels[index])});
    }
    return static_cast<Enum>(std::ranges::find(enumNames<Enum>, source.choose(choice)) - enumNames<Enum>.begin());
}

} // namespace

CellLayout::CellLayout(const ReadContext& source, int columns, int lines) : m_lines(lines) {
    valueOrThrow(checkExtent({{0, 0}, {columns - 1, lines - 1}}));
    constexpr auto grids =
        wordList(ESCARP_TR("Squares"), ESCARP_TR("Flat hexes, odd columns shifted"),
                 ESCARP_TR("Flat hexes, even columns shifted"), ESCARP_TR("Pointy hexes, odd rows shifted"),
                 ESCARP_TR("Pointy hexes, even rows shifted"));
    constexpr auto rows = wordList(ESCARP_TR("At the bottom, as in Unity"), ESCARP_TR("At the top, as in Godot"));
    m_settings.grid = Grid(chooseNamed(source, "grid", ESCARP_TR("Grid"), grids, GridShape::Square));
    m_settings.rows = chooseNamed(source, "rows", ESCARP_TR("Row 0"), rows, RowDirection::South);
}

Level CellLayout::emptyLevel() const {
    return {m_settings, builtInPreset("classic")->rules};
}

} // namespace escarp
