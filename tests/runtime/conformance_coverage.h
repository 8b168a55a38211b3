#pragma once

#include "tests/runtime/reference_answers.h"

#include <functional>

namespace escarp::test {

/// Each feature must decide this many answers. It is not tested further, to save time.
constexpr int minCoverageCount = 3;

using AnswerFunction = std::function<std::string(const Level&, const ScriptQuery&)>;

/// Adds 1 to the count of each feature whose removal changes the answer to `query`, and to those of the grid and of the
/// kind of answer. Every feature gets an entry, so one that no query depends on shows as 0.
void countCoverage(std::map<std::string, int>& counts, const std::string& command, const Level& level,
                   const ScriptQuery& query, const std::string& answer, const AnswerFunction& getAnswer);

} // namespace escarp::test
