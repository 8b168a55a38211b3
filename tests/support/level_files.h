#pragma once

#include "app/storage/files.h"
#include "app/storage/level_files.h"
#include "core/formats/level/rules_file.h"

// These replace a file as another program would: with no overwrite policy and no backup.
namespace escarp::test {

inline Result<void> replaceLevelFile(const Level& level, const QString& path) {
    return serializeLevel(level, path).and_then([&](const std::string& bytes) { return writeFile(path, bytes); });
}

inline Result<void> replaceRulesFile(const Rules& rules, const QString& path) {
    return writeRulesFile(rules).and_then([&](const std::string& bytes) { return writeFile(path, bytes); });
}

} // namespace escarp::test
