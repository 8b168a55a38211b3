#pragma once

#include "core/base/diagnostic.h"

#include <QString>

#include <algorithm>

namespace escarp::test {

/// `ok`, or the error's code and text.
template <typename Value>
QString outcomeOf(const Result<Value>& result) {
    return result ? "ok" : QString::fromStdString(result.error().code + ": " + result.error().text());
}

inline QString codesOf(const std::vector<Diagnostic>& warnings) {
    std::string codes;
    for (const Diagnostic& warning : warnings) {
        codes.append(codes.empty() ? "" : " ").append(warning.code);
    }
    return QString::fromStdString(codes);
}

/// `found`, or all of the text that lacks the part.
template <typename Part>
QString searchOutcome(const QString& text, const Part& part) {
    return text.contains(part) ? "found" : "not in: " + text;
}

} // namespace escarp::test

#define ESCARP_VERIFY_OK(result) QCOMPARE(escarp::test::outcomeOf(result), "ok")

#define ESCARP_VERIFY_CONTAINS(text, part) QCOMPARE(escarp::test::searchOutcome(text, part), "found")
