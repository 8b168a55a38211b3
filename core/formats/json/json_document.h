#pragma once

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace escarp {

class JsonObject;
class JsonValue;

/// A list in the outermost object whose entries are handed over as they are read, and not kept. It may be of any
/// length.
struct PassingList {
    std::string_view name{};
    std::function<void(const JsonValue& entry)> take{};
    /// Sees the fields before the list. False if `take` needs a later one, and then the list is kept like any other.
    std::function<bool(JsonObject& root)> prepare = [](JsonObject& /*root*/) { return true; };
};

/// Lets a list that is too long be rejected before the rest of it takes memory.
struct ListLimit {
    std::string path{}; ///< The keys that lead to it, with a dot between two: `rules.terrains`.
    int most = 0;
};

/// Parsed JSON that remembers the line of each object.
class JsonDocument {
public:
    /// Throws a `FormatError` for bad syntax, conflict markers, a repeated key, or nesting or lists past the limits.
    explicit JsonDocument(std::string_view bytes, const PassingList& passing = {},
                          const std::vector<ListLimit>& listLimits = {});

    const nlohmann::json& root() const { return *m_root; }
    /// Where an object opens. 0 for the root, which spans the file, and for anything but an object.
    int lineOf(const nlohmann::json& value) const;

private:
    std::unique_ptr<nlohmann::json, void (*)(nlohmann::json*)> m_root;
    std::unordered_map<const void*, int> m_lines;
};

} // namespace escarp
