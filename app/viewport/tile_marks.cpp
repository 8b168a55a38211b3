#include "app/viewport/tile_marks.h"

#include "app/viewport/mesh.h"

#include <cmath>

namespace escarp {
namespace {

std::uint8_t tierOf(const Reached& reached) {
    return static_cast<std::uint8_t>(reached.turn > 1 ? reached.turn + limits::bands : 1 + reached.band);
}

void markTiers(RangeMarks& marks, const PreviewUnit& previewUnit) {
    for (const Reached& reached : previewUnit.range) {
        if (reached.canStop) {
            marks[reached.place].tiers[previewUnit.slot] = tierOf(reached);
        }
    }
}

} // namespace

const RangeMark* RangeMarks::find(Place place) const {
    const auto found = m_chunks.find(Chunk::keyOf(place));
    const RangeMark* const mark = found != m_chunks.end() ? &found->second[Chunk::indexOf(place.cell())] : nullptr;
    return mark != nullptr && mark->tiers != RangeMark{}.tiers ? mark : nullptr;
}

ChunkSet RangeMarks::chunks() const {
    ChunkSet keys;
    for (const auto& [key, marks] : m_chunks) {
        keys.insert(key);
    }
    return keys;
}

RangeMarks markRanges(const RangePreview& preview) {
    RangeMarks marks;
    const PreviewUnit* const lead = preview.lead();
    if (const PreviewUnit* const comparisonUnit = preview.comparisonUnit()) {
        markTiers(marks, *lead);
        markTiers(marks, *comparisonUnit);
        for (const PreviewUnit* const previewUnit : {lead, comparisonUnit}) {
            for (const Reached& reached : previewUnit->range) {
                RangeMark& mark = marks[reached.place];
                const bool first = mark.tiers[lead->slot] != 0;
                const bool second = mark.tiers[comparisonUnit->slot] != 0;
                mark.fill = first && second ? RangePreview::bothColour : (first ? lead : comparisonUnit)->colour();
                mark.strength = first && second ? 0.45F : 0.7F;
            }
        }
        return marks;
    }
    if (lead == nullptr) {
        return marks;
    }

    for (const PreviewUnit& previewUnit : preview.previewUnits()) {
        markTiers(marks, previewUnit);
    }
    const Colour fill = blend(0xffffff, lead->colour(), 0.5F);
    const double move = std::max(lead->navigator->type().move.toNumber(), 1e-6);
    for (const Reached& reached : lead->range) {
        if (reached.canStop) {
            RangeMark& mark = marks[reached.place];
            const auto spent = static_cast<float>(std::min(reached.cost.toNumber() / move, 1.0));
            mark.striped = reached.band > 0 && reached.turn == 1;
            mark.fill = fill;
            if (preview.previewUnits().size() > 1) {
                mark.strength = std::lerp(0.5F, 0.15F, spent);
            } else if (tierOf(reached) == 1) {
                mark.strength = 0.15F;
                mark.plate =
                    RangeMark::largestPlate - static_cast<unsigned>(std::lround(spent * (RangeMark::largestPlate - 1)));
            }
        }
    }
    return marks;
}

} // namespace escarp
