#include "core/analysis/change_overlay.h"

namespace escarp {

Overlay createChangeOverlay(std::span<const LevelChange> changes, std::span<const ConflictDescription> conflicts) {
    Overlay overlay{.title = phrase(changes.empty() ? ESCARP_TR("Merge conflicts") : ESCARP_TR("Changes"))};
    const auto tintPlaces = [&overlay](const std::vector<Place>& places, Colour colour, const char* meaning) {
        if (places.empty()) {
            return;
        }
        auto entry = std::ranges::find(overlay.legend, colour, &LegendEntry::colour);
        if (entry == overlay.legend.end()) {
            entry = overlay.legend.insert(entry, {colour, phrase(meaning), 0.4F});
        }
        const auto tint = static_cast<Overlay::Tint>(entry - overlay.legend.begin() + 1);
        for (const Place place : places) {
            overlay.tints[place] = tint;
        }
    };
    constexpr std::array meanings{ESCARP_TR("Added"), ESCARP_TR("Removed"), ESCARP_TR("Changed")};
    for (const ChangeKind kind : {ChangeKind::Modified, ChangeKind::Removed, ChangeKind::Added}) {
        for (const LevelChange& change : changes) {
            if (change.kind == kind) {
                tintPlaces(change.getPlaces(), getChangeColour(kind), meanings.at(std::to_underlying(kind)));
            }
        }
    }
    for (const ConflictDescription& conflict : conflicts) {
        tintPlaces(conflict.places, conflictColour, ESCARP_TR("Conflict"));
    }
    return overlay;
}

} // namespace escarp
