#include "core/model/object_type.h"

#include "core/base/diagnostic.h"
#include "core/base/limits.h"

namespace escarp {
namespace {

/// Closed while `stateKey` is false. Once it is true the tile is open, even where its terrain is a wall.
std::vector<ObjectEffect> createBarrierEffects(const std::string& stateKey) {
    return {{stateKey, false, {.everyone = {.access = Access::Closed}}, true},
            {stateKey, true, {.everyone = {.access = Access::Open}}}};
}

PropertyDeclaration declareFlag(std::string key, std::string description = {}) {
    return {.key = std::move(key), .kind = ValueKind::Boolean, .description = std::move(description)};
}

PropertyDeclaration declareLock() {
    return {.key = "key",
            .kind = ValueKind::Reference,
            .target = "key",
            .description = ESCARP_TR("The key that a team must hold to open it")};
}

std::vector<ObjectType> createDefaultObjectTypes() {
    const PropertyDeclaration reward{.key = "reward", .kind = ValueKind::Text};
    return {
        {.id = {"door"},
         .name = ESCARP_TR("Door"),
         .icon = "sensor_door",
         .colour = 0xa9713a,
         .shape = ObjectShape::Door,
         .fitsWalls = true,
         .properties = {declareFlag("open"), declareLock(),
                        declareFlag("sealed", ESCARP_TR("Only a switch or an event opens it"))},
         .effects = createBarrierEffects("open"),
         .interaction = {.kind = InteractionKind::Use, .stateKey = "open", .lockKey = "key", .sealedKey = "sealed"}},
        {.id = {"key"},
         .name = ESCARP_TR("Key"),
         .icon = "vpn_key",
         .colour = 0xf2c744,
         .shape = ObjectShape::Key,
         .properties = {{.key = "holder",
                         .kind = ValueKind::Reference,
                         .description = ESCARP_TR("The unit, chest or village that holds it")}},
         .interaction = {.kind = InteractionKind::Collect, .holderKey = "holder"}},
        {.id = {"chest"},
         .name = ESCARP_TR("Chest"),
         .icon = "inventory_2",
         .colour = 0xc98a2b,
         .shape = ObjectShape::Chest,
         .properties = {declareFlag("open"), declareLock(), reward},
         .interaction = {.kind = InteractionKind::Use, .stateKey = "open", .lockKey = "key"}},
        {.id = {"switch"},
         .name = ESCARP_TR("Switch"),
         .icon = "toggle_on",
         .colour = 0x4fb6c6,
         .shape = ObjectShape::Lever,
         .properties = {declareFlag("on"),
                        {.key = "targets",
                         .kind = ValueKind::Reference,
                         .isList = true,
                         .description = ESCARP_TR("What it opens")}},
         .interaction = {.kind = InteractionKind::Use, .stateKey = "on", .targetsKey = "targets"}},
        {.id = {"breakable-wall"},
         .name = ESCARP_TR("Breakable wall"),
         .icon = "broken_image",
         .colour = 0x9c8f80,
         .shape = ObjectShape::Wall,
         .fitsWalls = true,
         .properties = {declareFlag("broken"),
                        {.key = "health",
                         .kind = ValueKind::Integer,
                         .defaultValue = std::int64_t{10},
                         .min = 1,
                         .max = limits::health}},
         .effects = createBarrierEffects("broken"),
         .interaction = {.kind = InteractionKind::Attack, .stateKey = "broken", .healthKey = "health"}},
        {.id = {"village"},
         .name = ESCARP_TR("Village"),
         .icon = "home",
         .colour = 0xd0674f,
         .shape = ObjectShape::House,
         .properties = {declareFlag("visited"), reward},
         .interaction = {.kind = InteractionKind::Visit, .stateKey = "visited"}},
        {.id = {"note"},
         .name = ESCARP_TR("Note"),
         .icon = "sticky_note_2",
         .colour = 0xf4e58a,
         .shape = ObjectShape::Sign,
         .properties = {{.key = "text", .kind = ValueKind::MultilineText}},
         .isExported = false}};
}

} // namespace

const SharedList<ObjectType>& getDefaultObjectTypes() {
    static const SharedList<ObjectType> types(createDefaultObjectTypes());
    return types;
}

} // namespace escarp
