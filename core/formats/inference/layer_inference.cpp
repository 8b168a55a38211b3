#include "core/formats/inference/layer_inference.h"

#include "core/art/art_layout.h"
#include "core/art/name_keywords.h"

#include <cmath>
#include <set>

namespace escarp::inference {
namespace {

constexpr const char* walkableAnswer = "walkable";
constexpr const char* dataAnswer = "data";

/// What the map says of one layer.
struct LayerEvidence {
    const LayerDescription& description;
    const ArtLayerSettings& settings;
    PropertyReading reading{};
    CollisionName collisionName = CollisionName::None;
    std::size_t tileCount = 0;

    bool isHidden() const { return !settings.isVisible || settings.opacity == 0; }
    bool isOverhead() const {
        return hasKeyword(description.path, "above overhead foreground roof canopy ceiling shadow fog");
    }
    bool marksCollision() const {
        return tileCount > 0 &&
               (reading.traits.passability == Passability::Closed ||
                (reading.traits.passability == Passability::Unspecified && collisionName >= CollisionName::Obstacle));
    }
};

bool isWalkableName(const std::string& path) {
    std::vector<std::string> words = splitKeywords(path.substr(path.rfind('/') + 1));
    std::erase_if(words, [](const std::string& word) { return hasKeyword(word, "layer area tile map mask"); });
    return words.size() == 1 && hasKeyword(words.front(), "walkable passable traversable");
}

/// The default answer for `layers[index]`. Adds its reason to `reasons`.
const char* inferAnswer(const MapDescription& map, std::span<const LayerEvidence> layers, std::size_t index,
                        bool hasClosedTiles, std::vector<Diagnostic>& reasons) {
    const LayerEvidence& layer = layers[index];
    const auto addReason = [&](const char* message) { reasons.push_back(makeReason(message)); };
    const Passability passability = layer.reading.traits.passability;
    if (passability == Passability::Closed) {
        return blockedAnswer;
    }
    std::size_t groundCount = 0; // Of the fullest other layer that could be the ground.
    for (const LayerEvidence& other : layers) {
        if (&other != &layer && !other.isHidden() && other.collisionName == CollisionName::None) {
            groundCount = std::max(groundCount, other.tileCount);
        }
    }
    const bool isOnlyEvidence = !hasClosedTiles && !map.hasCollisionObjects && !map.isExact && groundCount > 0 &&
                                std::ranges::none_of(layers, &LayerEvidence::marksCollision);
    if (passability == Passability::Unspecified && layer.collisionName >= CollisionName::Obstacle) {
        addReason(ESCARP_TR("closed: its name marks collision"));
        return blockedAnswer;
    }
    if (passability == Passability::Unspecified && layer.collisionName == CollisionName::Scenery && isOnlyEvidence) {
        addReason(ESCARP_TR("closed: its name suggests walls, and nothing else in the map marks collision"));
        return blockedAnswer;
    }
    if (isWalkableName(layer.description.path) && layer.tileCount > 0 && 4 * layer.tileCount >= groundCount) {
        addReason(ESCARP_TR("all other cells are closed: its name marks the walkable ones"));
        return walkableAnswer;
    }
    if (!layer.isHidden() || map.isExact || std::ranges::all_of(layers, &LayerEvidence::isHidden)) {
        return asDrawnAnswer;
    }
    if (!layer.reading.reasons.empty() ||
        hasKeyword(layer.description.path, "meta logic data nav navigation movement cost height elevation terrain")) {
        addReason(ESCARP_TR("only properties apply: it is a hidden layer of data"));
        return dataAnswer;
    }
    addReason(ESCARP_TR("ignored: it is hidden"));
    return ignoreAnswer;
}

std::vector<Alternative> listLayerAnswers(const std::vector<Alternative>& terrainAnswers) {
    std::vector<Alternative> answers = listCellAnswers();
    answers.push_back({walkableAnswer, ESCARP_TR("The only walkable cells")});
    answers.push_back({dataAnswer, ESCARP_TR("Properties only")});
    answers.append_range(terrainAnswers);
    for (int deck = 1; deck < limits::layers; ++deck) {
        answers.push_back({"deck-" + std::to_string(deck), "Deck " + std::to_string(deck)});
    }
    return answers;
}

void applyLayerAnswer(const LayerEvidence& evidence, const std::string& answer, bool isInferred, InferredLayer& layer) {
    if (answer == ignoreAnswer) {
        return;
    }
    LayerTraits& traits = layer.traits.emplace();
    layer.height = evidence.reading.height;
    layer.terrainName = evidence.reading.terrainName;
    traits.cell = evidence.reading.traits;
    traits.cell.properties.clear();
    if (traits.cell.passability == Passability::Closed || traits.cell.passability == Passability::Neutral) {
        traits.cell.passability = Passability::Unspecified; // The answer restores it.
    }
    traits.closesEmptyCells = answer == walkableAnswer;
    const bool isPlain = answer == asDrawnAnswer || answer.starts_with("deck-");
    if (!applyAnswer(answer, traits.cell) && !isPlain && answer != walkableAnswer && answer != dataAnswer) {
        layer.terrainAnswer = answer;
    }
    traits.overridesTiles = !isInferred && !isPlain && answer != dataAnswer;
    const bool isMarker = answer == blockedAnswer && evidence.collisionName == CollisionName::Marker;
    traits.isMask = answer == dataAnswer || isMarker || (evidence.isHidden() && !isPlain);
    traits.usesCollisionShapes = evidence.description.usesCollisionShapes;
    if (isPlain && isInferred && !evidence.isHidden() && (evidence.isOverhead() || evidence.settings.opacity < 0.5)) {
        traits.isMask = true;
    }
    layer.error = evidence.reading.error;
    if (layer.error) {
        layer.error->arguments.front() = evidence.description.path;
        layer.error->location = evidence.description.location;
    }
    layer.error = isInferred ? layer.error : std::nullopt;
}

/// The height of each layer in blocks, if the layers are the floors of an isometric map. Returns the block's pixels.
double findStackedHeights(const Level& level, std::span<const LayerEvidence> layers,
                          std::vector<std::optional<int>>& heights) {
    const ArtLayout layout(level);
    const auto isFloor = [](const LayerEvidence& layer) {
        return !layer.isHidden() && !layer.isOverhead() && layer.collisionName != CollisionName::Marker;
    };
    const auto base = std::ranges::find_if(layers, isFloor);
    if (!layout.isIsometric() || base == layers.end()) {
        return 0;
    }
    const PlanPoint baseOffset = base->settings.offset;
    const auto isAligned = [&](const LayerEvidence& layer) {
        return isFloor(layer) && layer.settings.offset.x == baseOffset.x;
    };
    std::set<double> offsets;
    for (const LayerEvidence& layer : layers) {
        if (isAligned(layer)) {
            offsets.insert(layer.settings.offset.y);
        }
    }
    // A smaller offset only aligns the art.
    const double minBlockPixels = layout.getCellSize().height / 4.0;
    double blockPixels = 0;
    double previous = *offsets.begin();
    for (const double offset : offsets) {
        if (offset - previous >= minBlockPixels) {
            blockPixels = blockPixels == 0 ? offset - previous : std::min(blockPixels, offset - previous);
            previous = offset;
        }
    }
    for (std::size_t index = 0; blockPixels > 0 && index < layers.size(); ++index) {
        if (isAligned(layers[index])) {
            heights[index] = static_cast<int>(
                std::clamp<double>(std::round((baseOffset.y - layers[index].settings.offset.y) / blockPixels),
                                   -limits::height, limits::height));
        }
    }
    return blockPixels;
}

Cell findCellOffset(const Level& level, PlanPoint offset) {
    const ArtLayout layout(level);
    if (offset.x == 0 && (offset.y == 0 || layout.isIsometric())) {
        return {};
    }
    // Slightly less than the offset, so that half a cell, as on a dual grid, is no shift.
    constexpr double maxPixels = 1e7;
    const auto shorten = [=](double pixels) {
        return std::clamp(pixels - std::copysign(0.01, pixels), -maxPixels, maxPixels);
    };
    const PlanPoint centre = layout.toPixel(level.grid().centre({}));
    const Cell cell = level.grid().cellAt(layout.toPlan({centre.x + shorten(offset.x), centre.y + shorten(offset.y)}));
    constexpr int maxShift = 2 * limits::coordinate;
    return {std::clamp(cell.x, -maxShift, maxShift), std::clamp(cell.y, -maxShift, maxShift)};
}

} // namespace

LayerInference inferLayers(const MapDescription& map, const Level& level, bool hasClosedTiles,
                           const std::vector<Alternative>& terrainAnswers, Answers& answers) {
    LayerInference result{std::vector<InferredLayer>(map.layers.size())};
    std::vector<LayerEvidence> evidence;
    evidence.reserve(map.layers.size());
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        const LayerDescription& description = map.layers[index];
        InferredLayer& layer = result.layers[index];
        layer.tileCounts = countTiles(level.art->layers[index].tiles);
        for (const auto& [tile, count] : layer.tileCounts) {
            layer.tileCount += count;
        }
        evidence.push_back({description, level.art->layers[index].settings, readProperties(description.properties),
                            std::max(classifyName(description.path), classifyName(description.className)),
                            layer.tileCount});
    }
    std::vector<std::optional<int>> heights(evidence.size());
    result.blockPixels = findStackedHeights(level, evidence, heights);
    const std::vector<Alternative> alternatives = listLayerAnswers(terrainAnswers);
    for (std::size_t index = 0; index < evidence.size(); ++index) {
        const std::string& path = map.layers[index].path;
        ImportOption choice{.key = "layer:" + path,
                            .label = path,
                            .alternatives = alternatives,
                            .group = ESCARP_TR("Layers"),
                            .reasons = evidence[index].reading.reasons,
                            .artLayerId = level.art->layers[index].id.text};
        const std::string inferred = choice.usual = inferAnswer(map, evidence, index, hasClosedTiles, choice.reasons);
        PlanPoint offset = evidence[index].settings.offset;
        if (heights[index]) {
            offset.y += *heights[index] * result.blockPixels;
            choice.reasons.push_back(
                makeReason(ESCARP_TR("floor %1: from its vertical offset"), {std::to_string(*heights[index])}));
        }
        const Cell cellOffset = findCellOffset(level, offset);
        if (cellOffset != Cell{}) {
            choice.reasons.push_back(
                makeReason(ESCARP_TR("shifted by %1 cells: from its offset"), {Place::at(cellOffset, 0).toString()}));
        }
        // Layers of one name share a choice, but each keeps its own default.
        const auto first = std::ranges::find(map.layers, path, &LayerDescription::path);
        std::vector<Diagnostic> unused;
        const std::string firstInferred =
            inferAnswer(map, evidence, first - map.layers.begin(), hasClosedTiles, unused);
        const std::string& chosen = answers.choose(std::move(choice));
        const std::string& answer = chosen == firstInferred ? inferred : chosen;
        InferredLayer& layer = result.layers[index];
        applyLayerAnswer(evidence[index], answer, answer == inferred, layer);
        if (layer.traits) {
            layer.traits->cellOffset = cellOffset;
            layer.traits->isStacked = heights[index].has_value() && !layer.traits->isMask;
            layer.height =
                layer.height || !layer.traits->isStacked ? layer.height : std::optional<double>(heights[index]);
        }
    }
    return result;
}

} // namespace escarp::inference
