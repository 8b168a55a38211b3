#pragma once

#include <string>
#include <string_view>

// Comparison keys for names that users type. Two names match if their keys are equal.
namespace escarp {

/// Unicode case folding and compatibility normalization: `WÜSTE` matches `Wüste`, composed or not. A name of one
/// character is a symbol and is only composed, so `W` differs from `w`. Invalid UTF-8 is returned unchanged.
std::string foldName(std::string_view name);

/// `foldName`, with each run of spaces, underscores and hyphens inside the name replaced by one hyphen: `Deep Water`
/// matches `deep_water`. All other punctuation is significant, so `gr`, `gr-` and `gr+` differ.
std::string makeNameKey(std::string_view name);

/// Whether `name` is a code whose exact spelling matters to a game, such as `W`, `h_1` or `gr+`, and not plain words.
bool isCodeName(std::string_view name);

} // namespace escarp
