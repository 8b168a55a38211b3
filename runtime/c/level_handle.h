#pragma once

#include "core/formats/game/game_content.h"
#include "core/runtime/runtime_level.h"
#include "runtime/c/escarp.h"

#include <deque>

namespace escarp::abi {

/// Unwinds a call to the ABI's boundary.
struct ApiError {
    escarp_status status = ESCARP_ERROR_INTERNAL;
    std::string message{};
};

[[noreturn]] void throwApiError(escarp_status status, std::string message);
[[noreturn]] void throwNullArgument(const char* name);
/// `description` names the kind: `unit type`.
[[noreturn]] void throwUnknownId(const char* description, const std::string& id);
/// Throws the error of `result`, if it has one, as an invalid argument.
void requireSuccess(const Result<void>& result);
/// Returns `value` if it lies from `min` to `max`.
std::int32_t requireRange(std::int64_t value, std::int32_t min, std::int32_t max, const char* name);

template <typename Value>
Value& requirePointer(Value* pointer, const char* name) {
    if (pointer == nullptr) {
        throwNullArgument(name);
    }
    return *pointer;
}

/// Gives each distinct string an `escarp_id`. Strings are never moved or removed.
class StringTable {
public:
    StringTable() { intern({}); }

    escarp_id intern(std::string_view text);
    /// Throws if `id` was not issued by this table.
    const std::string& getString(escarp_id id) const;

private:
    std::deque<std::string> m_strings;
    std::unordered_map<std::string_view, escarp_id> m_ids;
};

/// Changes whenever the content of a file does.
struct FileStamp {
    std::int64_t modificationTime = 0;
    std::int64_t size = -1; ///< -1 if there is no regular file.
    std::uint64_t fileId = 0;

    bool operator==(const FileStamp&) const = default;
};

} // namespace escarp::abi

struct escarp_level { // NOLINT(readability-identifier-naming): the C header declares it
    explicit escarp_level(escarp::GameContent content)
        : runtime(std::move(content.level)), art(std::move(content.art)) {}

    escarp::RuntimeLevel runtime;
    escarp::GameArt art;
    escarp::abi::StringTable strings{};
    std::string filePath{}; ///< Empty unless it was loaded from a file.
    escarp::abi::FileStamp fileStamp{};

    // Queries reuse these, so that they allocate nothing once warm.
    std::vector<escarp::Reached> range{};
    std::vector<escarp::Place> stops{};
    escarp::Route route{};
    std::vector<escarp::FieldEntry> field{};

    const escarp::Level& getLevel() const { return runtime.getLevel(); }
};

namespace escarp::abi {

/// Stores the message of the exception that is being handled, and returns its status. `level` may be null.
escarp_status reportCurrentException(escarp_level* level) noexcept;

/// Runs `work()`, and turns any exception into a status.
template <typename Work>
escarp_status runGuarded(const Work& work, escarp_level* level = nullptr) noexcept {
    try {
        work();
        return ESCARP_OK;
    } catch (...) {
        return reportCurrentException(level);
    }
}

/// The same for `work(escarp_level&)`.
template <typename Work>
escarp_status runOnLevel(escarp_level* level, const Work& work) noexcept {
    return runGuarded([&] { work(requirePointer(level, "level")); }, level);
}

/// The caller's buffer. It counts the items that do not fit, too.
template <typename Item>
struct OutputArray {
    Item* items = nullptr;
    std::size_t capacity = 0;
    std::size_t count = 0;

    void append(const Item& item) {
        if (count < capacity) {
            items[count] = item;
        }
        ++count;
    }
};

void checkOutputArguments(const void* items, std::int32_t capacity, const std::int32_t* count);
/// Sets `*count`. Reports a short buffer without an exception, since callers use that to query the size.
escarp_status finishOutput(std::size_t resultCount, std::int32_t capacity, std::int32_t* count) noexcept;

/// Runs `work(escarp_level&, OutputArray<Item>&)` under the header's rules for result arrays.
template <typename Item, typename Work>
escarp_status fillArray(escarp_level* level, Item* items, std::int32_t capacity, std::int32_t* count,
                        const Work& work) noexcept {
    OutputArray<Item> output{items, static_cast<std::size_t>(capacity)};
    if (count != nullptr) {
        *count = 0;
    }
    const escarp_status status = runOnLevel(level, [&](escarp_level& handle) {
        checkOutputArguments(items, capacity, count);
        work(handle, output);
    });
    return status == ESCARP_OK ? finishOutput(output.count, capacity, count) : status;
}

constexpr escarp_position toPosition(Place place) {
    return {place.x, place.y, place.layer};
}
/// These throw for a null pointer or a coordinate beyond the limits, and the second also if there is no tile.
Place readPosition(const escarp_position* position, const char* name);
Place readTilePosition(const escarp_level& handle, const escarp_position* position, const char* name);

/// The entry of a list in the rules or the settings. Throws if there is none.
template <typename List>
const auto& requireEntry(const escarp_level& handle, const List& list, escarp_id id, const char* description) {
    const std::string& text = handle.strings.getString(id);
    for (const auto& entry : list) {
        if (entry.id.text == text) {
            return entry;
        }
    }
    throwUnknownId(description, text);
}
const EntityStore& requireStore(const escarp_level& handle, escarp_kind kind);
const Entity& requireEntity(const escarp_level& handle, escarp_kind kind, escarp_id id);
/// False for a reinforcement, and for an object that something holds.
bool isEntityOnBoard(const Level& level, escarp_kind kind, const Entity& entity);

/// Parses `json`, and replaces the level and the art of `handle` only if that succeeds.
void reloadLevel(escarp_level& handle, std::string_view json, std::int32_t flags);
std::unique_ptr<escarp_level> createLevel(std::string_view json);

} // namespace escarp::abi
