#include "runtime/c/level_handle.h"

#include "core/formats/format_error.h"
#include "core/model/entity_definition.h"
#include "core/model/object_queries.h"

#include <charconv>

namespace escarp::abi {
namespace {

/// Plain bytes, so that storing a message cannot fail and no destructor runs after the library is unloaded.
std::array<char, 1024>& getMessageBuffer() {
    thread_local std::array<char, 1024> buffer{};
    return buffer;
}

/// Stores the concatenation of `parts`. One that is too long is cut between two UTF-8 characters.
escarp_status storeError(escarp_status status, std::initializer_list<std::string_view> parts) noexcept {
    std::array<char, 1024>& buffer = getMessageBuffer();
    std::size_t length = 0;
    for (const std::string_view part : parts) {
        std::size_t count = std::min(part.size(), buffer.size() - 1 - length);
        while (count > 0 && count < part.size() && (static_cast<unsigned char>(part[count]) & 0xc0U) == 0x80U) {
            --count;
        }
        std::ranges::copy(part.substr(0, count), buffer.begin() + length);
        length += count;
    }
    buffer[length] = '\0';
    return status;
}

GameContent parseExport(std::string_view json) {
    try {
        return readGameContent(json);
    } catch (const FormatError& error) {
        throwApiError(ESCARP_ERROR_INVALID_EXPORT, error.diagnostic.text());
    }
}

std::string_view readExportArguments(const char* json, std::int32_t size) {
    return {&requirePointer(json, "json"), static_cast<std::size_t>(requireRange(size, 0, limits::fileBytes, "size"))};
}

} // namespace

void throwApiError(escarp_status status, std::string message) {
    throw ApiError{status, std::move(message)};
}

void throwNullArgument(const char* name) {
    throwApiError(ESCARP_ERROR_INVALID_ARGUMENT, std::string(name) + " is null");
}

void throwUnknownId(const char* description, const std::string& id) {
    throwApiError(ESCARP_ERROR_UNKNOWN_ID, std::string("the level has no ") + description + " \"" + id + '"');
}

void requireSuccess(const Result<void>& result) {
    if (!result) {
        const bool isUnknownId = result.error().code == "unknown-property";
        throwApiError(isUnknownId ? ESCARP_ERROR_UNKNOWN_ID : ESCARP_ERROR_INVALID_ARGUMENT, result.error().text());
    }
}

std::int32_t requireRange(std::int64_t value, std::int32_t min, std::int32_t max, const char* name) {
    if (value < min || value > max) {
        const Diagnostic error{"out-of-range",
                               "%1 is %2; expected %3 to %4",
                               {name, std::to_string(value), std::to_string(min), std::to_string(max)}};
        throwApiError(ESCARP_ERROR_INVALID_ARGUMENT, error.message());
    }
    return static_cast<std::int32_t>(value);
}

escarp_id StringTable::intern(std::string_view text) {
    if (const auto found = m_ids.find(text); found != m_ids.end()) {
        return found->second;
    }
    const auto id = static_cast<escarp_id>(m_strings.size());
    m_ids.emplace(m_strings.emplace_back(text), id);
    return id;
}

const std::string& StringTable::getString(escarp_id id) const {
    if (id < 0 || static_cast<std::size_t>(id) >= m_strings.size()) {
        throwApiError(ESCARP_ERROR_UNKNOWN_ID, "the id " + std::to_string(id) + " was not issued by this level");
    }
    return m_strings[id];
}

escarp_status reportCurrentException(escarp_level* level) noexcept {
    escarp_status status = ESCARP_ERROR_INTERNAL;
    try {
        throw;
    } catch (const ApiError& error) {
        return storeError(error.status, {error.message});
    } catch (const std::bad_alloc&) {
        status = storeError(ESCARP_ERROR_OUT_OF_MEMORY, {"out of memory"});
    } catch (const std::exception& error) {
        storeError(status, {"internal error: ", error.what()});
    } catch (...) {
        storeError(status, {"internal error"});
    }
    if (level != nullptr) {
        level->runtime.clearCaches();
    }
    return status;
}

void checkOutputArguments(const void* items, std::int32_t capacity, const std::int32_t* count) {
    requirePointer(count, "count");
    if (requireRange(capacity, 0, INT32_MAX, "capacity") > 0 && items == nullptr) {
        throwNullArgument("the result array");
    }
}

escarp_status finishOutput(std::size_t resultCount, std::int32_t capacity, std::int32_t* count) noexcept {
    *count = static_cast<std::int32_t>(std::min<std::size_t>(resultCount, INT32_MAX));
    if (*count <= capacity) {
        return ESCARP_OK;
    }
    std::array<char, 16> digits{};
    const std::string_view needed(digits.data(), std::to_chars(digits.data(), &digits.back(), *count).ptr);
    return storeError(ESCARP_ERROR_BUFFER_TOO_SMALL, {"capacity is too small; the result has ", needed, " items"});
}

Place readPosition(const escarp_position* position, const char* name) {
    const auto [x, y, layer] = requirePointer(position, name);
    constexpr CellRect allowed{{-limits::coordinate, -limits::coordinate}, {limits::coordinate, limits::coordinate}};
    const Place place{x, y, layer};
    if (!allowed.contains(place.cell()) || layer < 0 || layer >= limits::layers) {
        throwApiError(ESCARP_ERROR_INVALID_ARGUMENT, name + (" is " + place.toString()) + "; expected x and y within " +
                                                         std::to_string(limits::coordinate) +
                                                         " of 0, and a layer from 0 to " +
                                                         std::to_string(limits::layers - 1));
    }
    return place;
}

Place readTilePosition(const escarp_level& handle, const escarp_position* position, const char* name) {
    const Place place = readPosition(position, name);
    if (!handle.getLevel().board.at(place).exists()) {
        throwApiError(ESCARP_ERROR_NO_TILE, name + (": there is no tile at " + place.toString()));
    }
    return place;
}

const EntityStore& requireStore(const escarp_level& handle, escarp_kind kind) {
    return *handle.getLevel().getEntityStores()[requireRange(kind, ESCARP_KIND_UNIT, ESCARP_KIND_ENTITY, "kind")];
}

const Entity& requireEntity(const escarp_level& handle, escarp_kind kind, escarp_id id) {
    const EntityStore& store = requireStore(handle, kind);
    const Entity* const entity = store.findEntity(handle.strings.getString(id));
    if (entity == nullptr) {
        throwUnknownId(store.getDefinition().id.text.c_str(), handle.strings.getString(id));
    }
    return *entity;
}

bool isEntityOnBoard(const Level& level, escarp_kind kind, const Entity& entity) {
    if (kind == ESCARP_KIND_UNIT) {
        return entity.as<Unit>().isOnBoard();
    }
    return kind != ESCARP_KIND_ENTITY || getInteractionState(level, entity.as<GameObject>()).holder.empty();
}

void reloadLevel(escarp_level& handle, std::string_view json, std::int32_t flags) {
    requireRange(flags, 0, ESCARP_RELOAD_KEEP_UNITS, "flags");
    GameContent content = parseExport(json);
    handle.runtime.replaceLevel(std::move(content.level), flags == ESCARP_RELOAD_KEEP_UNITS);
    handle.art = std::move(content.art);
}

std::unique_ptr<escarp_level> createLevel(std::string_view json) {
    return std::make_unique<escarp_level>(parseExport(json));
}

} // namespace escarp::abi

// NOLINTBEGIN(readability-identifier-naming): the C header declares these
using namespace escarp::abi;

int32_t escarp_get_abi_version() {
    return ESCARP_ABI_VERSION;
}

const char* escarp_get_error_message() {
    return getMessageBuffer().data();
}

escarp_status escarp_load_level(const char* json, int32_t size, escarp_level** level) {
    return runGuarded([&] {
        requirePointer(level, "level") = nullptr;
        *level = createLevel(readExportArguments(json, size)).release();
    });
}

void escarp_destroy_level(escarp_level* level) {
    delete level;
}

escarp_status escarp_reload_level(escarp_level* level, const char* json, int32_t size, int32_t flags) {
    return runOnLevel(level,
                      [&](escarp_level& handle) { reloadLevel(handle, readExportArguments(json, size), flags); });
}

escarp_id escarp_intern_string(escarp_level* level, const char* text) {
    escarp_id id = -1;
    runOnLevel(level, [&](escarp_level& handle) { id = handle.strings.intern(&requirePointer(text, "text")); });
    return id;
}

const char* escarp_get_string(escarp_level* level, escarp_id id) {
    const char* text = nullptr;
    runOnLevel(level, [&](const escarp_level& handle) { text = handle.strings.getString(id).c_str(); });
    return text;
}
// NOLINTEND(readability-identifier-naming)
