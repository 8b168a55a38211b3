#include "core/formats/csv/cost_cells.h"

#include "core/formats/csv/sheet.h"
#include "core/formats/names.h"
#include "core/formats/text_lines.h"

namespace escarp {
namespace {

constexpr std::string_view passOnlyWord = "pass";

} // namespace

std::string passageLabel(TraversalRule traversalRule) {
    if (traversalRule.access == Access::Closed) {
        return "×";
    }
    return traversalRule.access == Access::PassOnly ? '(' + traversalRule.cost.toString() + ')'
                                                    : traversalRule.cost.toString();
}

std::string passageCell(TraversalRule traversalRule) {
    if (traversalRule.access == Access::Closed) {
        return "x";
    }
    return traversalRule.cost.toString() +
           (traversalRule.access == Access::PassOnly ? ' ' + std::string(passOnlyWord) : "");
}

Result<Cost> readTypedCost(std::string_view text, bool zeroAllowed) {
    if (const auto cost = Cost::parse(text); cost && *cost >= Cost{zeroAllowed ? 0 : 1}) {
        return checkNumberIsClear(trimmed(text)).transform([&] { return *cost; });
    }
    return failure("bad-cost",
                   zeroAllowed ? ESCARP_TR("“%1” is not a number from 0 to %2, such as 2, 1.5 or 1/3")
                               : ESCARP_TR("“%1” is not a number above 0 and up to %2, such as 2, 1.5 or 1/3"),
                   {excerpt(text), std::to_string(limits::points)});
}

Result<TraversalRule> readPassageCell(std::string_view cell) {
    constexpr auto closedWords = wordList("x", "×", "-", "--", "–", "—", "∞", "inf", "closed", "impassable", "blocked");
    std::string_view text = trimmed(cell);
    const std::string lower = lowered(text);
    if (std::ranges::contains(closedWords, lower)) {
        return TraversalRule{.access = Access::Closed};
    }
    Access access = Access::PassOnly;
    if (text.starts_with('(') && text.ends_with(')')) {
        text = text.substr(1, text.size() - 2);
    } else if (lower.ends_with(passOnlyWord)) {
        text.remove_suffix(passOnlyWord.size());
    } else {
        access = Access::Open;
    }
    if (const auto number = Cost::parse(text); number && *number <= Cost{}) {
        return failure("bad-cost",
                       ESCARP_TR("“%1” is not a number above 0; write x for closed, or “2 pass” for passing only"),
                       {excerpt(text)});
    }
    return readTypedCost(text).transform([&](Cost cost) { return TraversalRule{cost, access}; });
}

Result<void> enterPassageCell(Terrain& terrain, const MovementTypeId& type, std::string_view cell) {
    if (trimmed(cell).empty()) {
        terrain.traversal.setEntry(type, {});
        return {};
    }
    return readPassageCell(cell).transform([&](TraversalRule traversalRule) {
        const bool inheritsOpen =
            traversalRule.access == Access::Open && (type.empty() || terrain.traversalRule({}).access == Access::Open);
        terrain.traversal.setEntry(
            type, {traversalRule.access == Access::Closed ? std::nullopt : std::optional(traversalRule.cost),
                   inheritsOpen ? std::nullopt : std::optional(traversalRule.access)});
    });
}

} // namespace escarp
