#pragma once

#include "core/formats/inference/map_inference.h"

namespace escarp::inference {

constexpr const char* asDrawnAnswer = "as-drawn";
constexpr const char* ignoreAnswer = "ignore";
constexpr const char* blockedAnswer = "blocked";

/// The answers that only set how a cell is entered.
std::vector<Alternative> listTraversalAnswers();
/// Those, and the others that a tile or a layer can have, without the terrains.
std::vector<Alternative> listCellAnswers();
/// Replaces the values of `traits` that `answer` specifies. False if it is none of `listCellAnswers`.
bool applyAnswer(const std::string& answer, CellTraits& traits);

/// Offers each choice once. An answer that is stored beside a tileset becomes its default.
class Answers {
public:
    Answers(const MapDescription& map, const ArtLibrary& library, const ReadContext& context,
            std::vector<Diagnostic>& warnings);

    /// The answer to a choice that is not about a tile is stored with the first tileset.
    const std::string& choose(ImportOption choice);
    /// The tiles of `tileset` for which an answer is stored.
    std::vector<int> listAnsweredTiles(const Tileset& tileset) const;

    static std::string getTileKeyPrefix(const Tileset& tileset) { return "tile:" + tileset.name + '#'; }

private:
    struct StoredAnswer {
        std::string value{};
        std::string path{};
    };

    const ReadContext& m_context;
    std::vector<Diagnostic>& m_warnings;
    std::string m_firstPath;
    std::map<std::string, StoredAnswer> m_stored;
    Mapping m_answers;
};

} // namespace escarp::inference
