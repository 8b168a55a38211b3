#pragma once

#include "app/tools/tool.h"

namespace escarp {

/// Drags a rectangle of deck over other tiles. From a bank it runs level with the bank, as a bridge; over even
/// ground it goes high enough for every unit type to pass under, as an upper floor.
class DeckTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override;
};

} // namespace escarp
