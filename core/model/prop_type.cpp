#include "core/model/prop_type.h"

#include "core/base/diagnostic.h"

#include <algorithm>
#include <array>

namespace escarp {

const SharedList<PropType>& getDefaultPropTypes() {
    static const SharedList<PropType> types{
        {.id = {"tree"}, .name = ESCARP_TR("Tree"), .colour = 0x2f7a45, .shape = PropShape::Tree},
        {.id = {"rock"}, .name = ESCARP_TR("Rock"), .colour = 0x8d9199, .shape = PropShape::Rock},
        {.id = {"crate"}, .name = ESCARP_TR("Crate"), .colour = 0xc4944f, .shape = PropShape::Crate}};
    return types;
}

PropShape getBaseShape(PropShape shape) {
    using enum PropShape;
    constexpr std::array baseShapes{Tree, Rock, Crate, Tree, Crate, Rock};
    return baseShapes.at(static_cast<std::size_t>(shape));
}

Colour getPartColour(const PropType& type, Colour defaultColour) {
    const Colour baseColour = getDefaultPropTypes()[static_cast<std::size_t>(getBaseShape(type.shape))].colour;
    Colour result = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const auto getChannel = [shift](Colour colour) { return static_cast<int>(colour >> shift & 0xffU); };
        const int channel = getChannel(defaultColour) + getChannel(type.colour) - getChannel(baseColour);
        result |= static_cast<Colour>(std::clamp(channel, 0, 0xff)) << shift;
    }
    return result;
}

} // namespace escarp
