#include "core/formats/inference/answers.h"

#include "core/base/cause.h"
#include "core/formats/format_error.h"
#include "core/formats/inference/property_reading.h"
#include "core/formats/text_lines.h"

#include <charconv>
#include <set>

namespace escarp::inference {

std::vector<Alternative> listTraversalAnswers() {
    return {{asDrawnAnswer, ESCARP_TR("As drawn")},
            {blockedAnswer, ESCARP_TR("Walls")},
            {"open", ESCARP_TR("Open ground")},
            {"cost-2", ESCARP_TR("Costs 2")},
            {"cost-3", ESCARP_TR("Costs 3")}};
}

std::vector<Alternative> listCellAnswers() {
    std::vector<Alternative> answers = listTraversalAnswers();
    answers.insert(answers.begin() + 1, {ignoreAnswer, ESCARP_TR("Ignore")});
    answers.insert(answers.end(), {{"raise", ESCARP_TR("A step higher")},
                                   {"hole", ESCARP_TR("Holes")},
                                   {"tree", ESCARP_TR("Trees")},
                                   {"rock", ESCARP_TR("Rocks")},
                                   {"crate", ESCARP_TR("Crates")}});
    return answers;
}

bool applyAnswer(const std::string& answer, CellTraits& traits) {
    static const std::vector<Alternative> answers = listCellAnswers();
    if (!std::ranges::contains(answers, answer, &Alternative::value)) {
        return false;
    }
    traits.isIgnored = answer == ignoreAnswer;
    traits.isHole = answer == "hole";
    traits.raise = answer == "raise" ? 1 : 0;
    if (answer == blockedAnswer) {
        traits.passability = Passability::Closed;
    } else if (answer == "open" || answer.starts_with("cost-")) {
        traits.passability = Passability::Open;
        traits.cost = Cost::points(answer == "open" ? 1 : answer.back() - '0');
    } else if (findById(getDefaultPropTypes(), PropTypeId{answer}) != nullptr) {
        traits.prop = {answer};
        traits.passability = Passability::Closed;
    }
    return true;
}

Answers::Answers(const MapDescription& map, const ArtLibrary& library, const ReadContext& context,
                 std::vector<Diagnostic>& warnings)
    : m_context(context), m_warnings(warnings) {
    std::set<std::string> readPaths;
    for (const Tileset& tileset : library.tilesets) {
        const auto description = map.tilesets.find(tileset.id);
        const std::string path = description != map.tilesets.end() ? description->second.answersPath : std::string();
        if (path.empty() || !readPaths.insert(path).second) {
            continue;
        }
        m_firstPath = m_firstPath.empty() ? path : m_firstPath;
        const Result<std::string> bytes = context.resolve(path);
        const Result<Mapping> mapping = bytes ? readMappingFile(*bytes) : Mapping();
        if (!mapping) {
            warnings.push_back(withCause(
                {"answers-unreadable", ESCARP_TR("the answers in \"%1\" are not applied"), {path}}, mapping.error()));
        }
        for (const auto& [key, value] : mapping.value_or(Mapping())) {
            m_stored.try_emplace(key, lowered(trimmed(value)), path);
        }
    }
}

const std::string& Answers::choose(ImportOption choice) {
    if (const auto known = m_answers.find(choice.key); known != m_answers.end()) {
        return known->second;
    }
    if (choice.tile.empty()) {
        choice.answersPath = m_firstPath;
    }
    if (const auto stored = m_stored.find(choice.key); stored != m_stored.end()) {
        const auto& [value, path] = stored->second;
        choice.answersPath = path;
        if (std::ranges::contains(choice.alternatives, value, &Alternative::value)) {
            choice.usual = value;
            choice.reasons.push_back(makeReason(ESCARP_TR("answered in %1"), {path}));
        } else {
            m_warnings.push_back(
                {"bad-choice",
                 ESCARP_TR("\"%1\" cannot be \"%2\" in this map, so that answer in \"%3\" is not applied"),
                 {choice.key, excerpt(value), path}});
        }
    }
    return m_answers[choice.key] = m_context.choose(choice);
}

std::vector<int> Answers::listAnsweredTiles(const Tileset& tileset) const {
    const std::string prefix = getTileKeyPrefix(tileset);
    std::vector<int> tiles;
    for (auto entry = m_stored.lower_bound(prefix); entry != m_stored.end() && entry->first.starts_with(prefix);
         ++entry) {
        int tile = -1;
        std::from_chars(entry->first.data() + prefix.size(), entry->first.data() + entry->first.size(), tile);
        if (tileset.hasTile(tile)) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

} // namespace escarp::inference
