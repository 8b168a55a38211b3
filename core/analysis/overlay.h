#pragma once

#include "core/analysis/place_map.h"

namespace escarp {

/// Words for the designer that report no fault: a template marked with `ESCARP_TR`, and its arguments.
inline Diagnostic phrase(std::string words, std::vector<std::string> arguments = {}) {
    return {{}, std::move(words), std::move(arguments)};
}

struct LegendEntry {
    Colour colour = 0;
    Diagnostic meaning{};
    float opacity = 1; ///< Relative to that of a full tint.
};

/// Colours laid over a board's tiles, and what they mean. The editor and the report draw the same ones.
struct Overlay {
    /// 0 leaves a tile as it is, and n is `legend[n - 1]`.
    using Tint = std::uint8_t;

    Diagnostic title{};
    Diagnostic summary{}; ///< What it comes to; with no legend, what the level lacks for it. May be empty.
    std::vector<LegendEntry> legend{};
    PlaceMap<Tint> tints{};
    bool veilsOtherTiles = true; ///< Tiles with no tint lose their colour, so that no terrain is taken for a tint.

    Tint addTint(Colour colour, Diagnostic meaning) {
        legend.push_back({colour, std::move(meaning)});
        return static_cast<Tint>(legend.size());
    }
};

/// Tints each place that has an amount above 0, pale for the least and dark for the most, in up to five grades.
/// `one` words a grade of one amount (`%1`), and `span` a grade from `%1` to `%2`.
void addGrades(Overlay& overlay, const PlaceMap<int>& amounts, const char* one, const char* span);
/// The same for counts over many runs. The lower grades are fainter, and tiles with no count keep their colour.
void addHeatGrades(Overlay& overlay, const PlaceMap<int>& counts, const char* one, const char* span);

} // namespace escarp
