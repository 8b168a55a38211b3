#pragma once

#include "core/analysis/overlay.h"

namespace escarp {

/// `addGrades` for successive versions of an overlay. It grades only the chunks whose amounts or earlier tints differ
/// from those of the last call, unless the limits of the grades have changed.
class GradeCache {
public:
    void addGrades(Overlay& overlay, const PlaceMap<int>& amounts, const char* one, const char* span);

private:
    /// Returns the maximum of all amounts.
    int updateMaxima(std::span<const Place> changedKeys);
    void gradeChunk(Place key);

    PlaceMap<int> m_amounts;
    std::map<Place, int> m_maxima; ///< By the key of each chunk that has an amount above 0.
    PlaceMap<Overlay::Tint> m_baseTints;
    PlaceMap<Overlay::Tint> m_tints;
    int m_gradeWidth = 0; ///< 0 before the first call.
    int m_firstTint = 0;
};

} // namespace escarp
