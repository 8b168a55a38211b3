#include "core/formats/format_families.h"
#include "core/formats/godot/godot_format.h"
#include "core/formats/godot/scene_format.h"

namespace escarp {

std::vector<Format> makeGodotFormats() {
    const Format scene{.id = "godot-scene",
                       .name = ESCARP_TR("Godot 4 scene"),
                       .extensions = {".tscn"},
                       .matchesContent = isGodotScene,
                       .read = readGodotScene,
                       .write = writeGodotScene,
                       .update = updateGodotScene};
    Format greybox = scene.createGreyboxVariant(ESCARP_TR("Godot 4 scene, without art"));
    greybox.read = nullptr;
    return {
        scene,
        greybox,
        {.id = "godot",
         .name = ESCARP_TR("Tactics RPG tutorial level for Godot"),
         .extensions = {".json"},
         .matchesContent = isGodotLevel,
         .read = readGodotLevel,
         .write = writeGodotLevel,
         .readSourceId = readGodotSourceId},
    };
}

} // namespace escarp
