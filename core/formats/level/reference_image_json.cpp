#include "core/formats/level/reference_image_json.h"

#include "core/formats/level/rules_json.h"
#include "core/model/asset_path.h"

namespace escarp {
namespace {

constexpr auto visitReferenceImageFields = [](const auto& visit) {
    visit("x", &ReferenceImage::x);
    visit("y", &ReferenceImage::y);
    visit("width", &ReferenceImage::width);
    visit("elevation", &ReferenceImage::elevation);
    visit("opacity", &ReferenceImage::opacity);
    visit("visible", &ReferenceImage::isVisible);
};

} // namespace

JsonLine writeReferenceImageLine(const ReferenceImage& image, const std::string& directory) {
    JsonLine line;
    line.add("path", toRelativeAssetPath(image.path, directory));
    addNonDefaultFields(line, image, visitReferenceImageFields);
    return line.addExtras(image.unknownFields);
}

ReferenceImage readReferenceImage(const JsonValue& value, const std::string& directory) {
    JsonObject fields(value);
    ReferenceImage image{toAbsoluteAssetPath(fields.get("path").text(), directory)};
    readOptionalFields(fields, image, visitReferenceImageFields);
    image.unknownFields = fields.rest();
    return image;
}

} // namespace escarp
