#include "core/formats/csv/grid_source.h"

#include "core/formats/json/json_reading.h"
#include "core/formats/json/json_writing.h"

#include <charconv>
#include <format>

namespace escarp {
namespace {

constexpr const char* gridSourceField = "csv.source";

std::uint64_t parseHash(const std::string& text) {
    std::uint64_t hash = 0;
    std::from_chars(text.data(), text.data() + text.size(), hash, 16);
    return hash;
}

} // namespace

bool GridSource::hasTerrain() const {
    return options.contains("cells") && options.at("cells") == "terrain";
}

bool GridSource::isList() const {
    return options.contains("layout") && options.at("layout") == "list";
}

std::string GridSource::choose(const ReadContext& context, const ImportOption& option) {
    return options[option.key] = context.choose(option);
}

double GridSource::chooseNumber(const ReadContext& context, const ImportOption& option, double min, double max) {
    const double value = context.chooseNumber(option, min, max);
    options[option.key] = std::format("{}", value);
    return value;
}

void storeGridSource(LevelSettings& settings, const GridSource& source) {
    JsonLine options;
    for (const auto& [key, value] : source.options) {
        options.add(key, value);
    }
    JsonLine line;
    line.add("options", options).add("columns", source.columnCount).add("rows", source.rowCount);
    line.add("cellHash", std::format("{:016x}", source.cellHash));
    line.add("titleHash", std::format("{:016x}", source.titleHash)).add("hole", source.holeMarker);
    line.add("keepsSize", source.keepsSize);
    // Normalized as the level reader does, so that the level equals its saved copy.
    const std::string json = toJson(line);
    const JsonDocument document(json);
    settings.unknownFields[gridSourceField] = JsonValue(document).toJson();
}

std::optional<GridSource> findGridSource(const LevelSettings& settings) {
    const auto field = settings.unknownFields.find(gridSourceField);
    if (field == settings.unknownFields.end()) {
        return std::nullopt;
    }
    const auto source = catchFormatError([&] {
        const JsonDocument document(field->second);
        JsonObject object{JsonValue(document)};
        GridSource parsed{.cellHash = parseHash(object.get("cellHash").text()),
                          .titleHash = parseHash(object.get("titleHash").text()),
                          .columnCount = object.get("columns").integer(0, limits::boardSide),
                          .rowCount = object.get("rows").integer(0, limits::boardSide),
                          .keepsSize = object.get("keepsSize").flag(),
                          .holeMarker = object.get("hole").text()};
        for (const auto& [key, value] : object.get("options").members()) {
            parsed.options[key] = value.text();
        }
        return parsed;
    });
    return source ? std::optional(*source) : std::nullopt;
}

} // namespace escarp
