#pragma once

#include "core/model/properties.h"

#include <QString>

namespace escarp {

/// An entity that is marked on the board because a panel refers to it.
struct EntityHighlight {
    EntityReference entity{};
    QString label{};                ///< Empty: it gets no tag.
    bool isCause = false;           ///< It sets something off, as opposed to being affected.
    std::optional<Colour> colour{}; ///< Overrides the colour that `isCause` selects.
    std::vector<Place> places{};    ///< Outlined if there is no such entity. They need not have tiles.

    bool operator==(const EntityHighlight&) const = default;
};

} // namespace escarp
