#pragma once

#include "core/formats/format.h"

// The formats of each family, for a `FormatRegistry`. A program links only the targets of the functions that it calls.
namespace escarp {

std::vector<Format> makeLevelFormats();    ///< `Escarp::formats_core`
std::vector<Format> makeGameFormats();     ///< `Escarp::formats_game`
std::vector<Format> makeGltfFormats();     ///< `Escarp::formats_gltf`
std::vector<Format> makeUnityFormats();    ///< `Escarp::formats_unity`
std::vector<Format> makeTiledFormats();    ///< `Escarp::formats_tiled`
std::vector<Format> makeMovingAiFormats(); ///< `Escarp::formats_movingai`
std::vector<Format> makeGodotFormats();    ///< `Escarp::formats_godot`
std::vector<Format> makeImageFormats();    ///< `Escarp::formats_image`
std::vector<Format> makeCsvFormats();      ///< `Escarp::formats_csv`
std::vector<Format> makeReportFormats();   ///< `Escarp::formats_image`

} // namespace escarp
