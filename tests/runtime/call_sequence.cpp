#include "tests/runtime/call_sequence.h"

#include "core/formats/format_error.h"
#include "core/formats/game/game_format.h"
#include "tests/runtime/conformance_level.h"
#include "tests/runtime/level_pointer.h"

#include <cmath>
#include <cstring>
#include <random>

namespace escarp::test {
namespace {

const std::vector<std::string>& getSequenceExports() {
    static const std::vector<std::string> exports = [] {
        std::vector<std::string> list(9);
        std::ranges::generate(list, [index = 0U]() mutable {
            return valueOrThrow(writeGameExport(createConformanceLevel(index++, 6))).bytes;
        });
        return list;
    }();
    return exports;
}

/// Most arguments are plausible, so that calls get past validation. The rest are null, extreme or unknown.
class CallSequence {
public:
    CallSequence(escarp_level* level, std::string_view bytes) : m_level(level), m_bytes(bytes) {}

    std::map<int, int> run() {
        while (!m_bytes.empty()) {
            const int choice = readByte();
            if (choice < 128) {
                callQuery(choice % 7);
            } else if (choice < 192) {
                callEdit(choice % 8);
            } else {
                callGetter(choice % 15);
            }
        }
        return m_statusCounts;
    }

private:
    int readByte() {
        const int byte = m_bytes.empty() ? 0 : static_cast<unsigned char>(m_bytes.front());
        m_bytes.remove_prefix(m_bytes.empty() ? 0 : 1);
        return byte;
    }
    /// Usually from `min` to `max`.
    std::int32_t readInteger(int min, int max) {
        constexpr std::array extremes{INT32_MIN, -30001, -30000, -1, 64, 9999, 30000, INT32_MAX};
        const int byte = readByte();
        return byte >= 248 ? extremes.at(byte - 248) : min + byte % (max - min + 1);
    }
    double readNumber() {
        using Limits = std::numeric_limits<double>;
        constexpr std::array<double, 8> extremes{
            Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity(), -1, 1e-300, 1e-6, 10000, 1e300};
        const int byte = readByte();
        return byte >= 248 ? extremes.at(byte - 248) : std::max(byte - 160, 0) / 8.0;
    }
    escarp_position readPosition() { return {readInteger(-3, 3), readInteger(-3, 3), readInteger(0, 8) / 7}; }
    escarp_id readString(std::initializer_list<const char*> texts) {
        const int index = readInteger(0, static_cast<int>(texts.size()) - 1);
        return index >= 0 && index < std::ssize(texts) ? escarp_intern_string(m_level, texts.begin()[index]) : index;
    }
    /// Usually an id of that kind.
    escarp_id readId(escarp_kind kind) {
        std::array<escarp_id, 16> ids{};
        std::int32_t count = 0;
        escarp_get_ids(m_level, kind, ids.data(), ids.size(), &count);
        const int index = readInteger(0, std::clamp<int>(count, 1, ids.size()) - 1);
        return index >= 0 && index < std::ssize(ids) ? ids.at(index) : index;
    }
    escarp_id readOptionalId(escarp_kind kind) { return readByte() % 2 == 0 ? 0 : readId(kind); }
    template <typename Value>
    Value* readPointer(Value* pointer) {
        return readByte() == 255 ? nullptr : pointer;
    }

    escarp_status checkStatus(escarp_status status) {
        ++m_statusCounts[status];
        if (status < ESCARP_OK || status > ESCARP_ERROR_BUFFER_TOO_SMALL ||
            (status != ESCARP_OK && *escarp_get_error_message() == '\0')) {
            throwFormatError("bad-status", "status %1: %2", {std::to_string(status), escarp_get_error_message()});
        }
        return status;
    }

    /// Calls `function(level, arguments..., items, capacity, count)` on a heap buffer of exactly that capacity. If it
    /// is too short, a second call must fill a buffer of the reported size with the same first items.
    template <typename Item, typename Function, typename... Arguments>
    void callWithArray(const Function& function, Arguments... arguments) {
        const std::int32_t capacity = readByte() - 1;
        std::vector<Item> items(std::max(capacity, 0) / (readByte() % 2 == 0 ? 1 : 32));
        const std::int32_t size = capacity < 0 ? capacity : static_cast<std::int32_t>(items.size());
        std::int32_t count = -1;
        escarp_level* const level = readPointer(m_level);
        const escarp_status status =
            checkStatus(function(level, arguments..., readPointer(items.data()), size, &count));
        bool isValid = status == ESCARP_OK ? count >= 0 && count <= size : count == 0;
        if (status == ESCARP_ERROR_BUFFER_TOO_SMALL) {
            std::vector<Item> all(count);
            isValid = count > size && function(level, arguments..., all.data(), count, &count) == ESCARP_OK &&
                      count == std::ssize(all) &&
                      (size == 0 || std::memcmp(all.data(), items.data(), items.size() * sizeof(Item) - 1) == 0);
        }
        if (!isValid) {
            throwFormatError("bad-count", "status %1 with count %2", {std::to_string(status), std::to_string(count)});
        }
    }

    void callQuery(int choice) {
        const escarp_id unit = readOptionalId(ESCARP_KIND_UNIT);
        const escarp_query value{unit,
                                 unit != 0 ? readOptionalId(ESCARP_KIND_UNIT_TYPE) : readId(ESCARP_KIND_UNIT_TYPE),
                                 readOptionalId(ESCARP_KIND_TEAM),
                                 readPosition(),
                                 readInteger(0, 247) ^ readByte() % 4 << 8,
                                 readInteger(0, 3),
                                 readNumber(),
                                 readNumber()};
        const escarp_query* const query = readPointer(&value);
        const std::array stops{readPosition(), readPosition()};
        const escarp_position* const target = readPointer(stops.data());
        std::int32_t integer = readInteger(0, 8);
        escarp_obstacle obstacle{};
        const auto findPath = [&](escarp_level* level, escarp_step* steps, std::int32_t capacity, std::int32_t* count) {
            escarp_path path{};
            const std::int32_t stopCount = integer < 0 || integer > 256 ? integer : 1 + integer % 2;
            const escarp_status status = escarp_find_path(level, query, target, stopCount, steps, capacity, &path);
            *count = path.step_count;
            return status;
        };
        switch (choice) {
        case 0:
            return callWithArray<escarp_reachable_tile>(escarp_find_reachable_tiles, query);
        case 1:
            return callWithArray<escarp_step>(findPath);
        case 2:
            return callWithArray<escarp_flow_entry>(escarp_find_flow_field, query, target);
        case 3:
            return callWithArray<escarp_position>(escarp_find_attackable_tiles, query);
        case 4:
            return callWithArray<escarp_position>(escarp_find_visible_tiles, query, integer);
        case 5:
            return callWithArray<char>(escarp_explain_unreachable, query, target, readPointer(&obstacle));
        default:
            checkStatus(escarp_test_target(m_level, query, target, readPointer(&integer)));
        }
    }

    escarp_property readProperty() {
        const escarp_id name =
            readString({"open", "move", "cost", "holder", "key", "targets", "health", "twoWay", "home"});
        return {name, readInteger(0, 8), readInteger(0, 4), readNumber(), readId(ESCARP_KIND_ENTITY), readPosition()};
    }

    escarp_status reload() {
        std::string json = getSequenceExports()[readByte() % getSequenceExports().size()];
        const std::size_t offset = json.size() * readByte() / 256;
        if (const int damage = readByte(); damage >= 192) {
            json.resize(offset);
        } else if (damage >= 64) {
            json[std::min(json.find_first_of("0123456789", offset), json.size() - 1)] =
                static_cast<char>('0' + damage % 10);
        }
        const std::int32_t flags = readInteger(0, 1);
        return escarp_reload_level(m_level, readPointer(json.data()), static_cast<std::int32_t>(json.size()), flags);
    }

    void callEdit(int choice) {
        const escarp_kind kind = readByte() % 2 == 0 ? ESCARP_KIND_ENTITY : readInteger(0, ESCARP_KIND_ENTITY);
        const escarp_id id = readId(choice == 2 ? ESCARP_KIND_UNIT : kind);
        const escarp_position value = readPosition();
        const escarp_position* const position = readPointer(&value);
        if (choice < 2) {
            const escarp_tile tile{value,
                                   readOptionalId(ESCARP_KIND_TERRAIN),
                                   readInteger(-2, 5),
                                   readOptionalId(ESCARP_KIND_PROP_TYPE),
                                   readInteger(0, 3),
                                   readInteger(0, 3) / 3,
                                   readInteger(0, 15),
                                   0};
            checkStatus(escarp_set_tile(m_level, readPointer(&tile)));
        } else if (choice == 2) {
            checkStatus(escarp_move_unit(m_level, id, position));
        } else if (choice == 3) {
            const std::array ids{readString({"a", "b", "c", "d", ""}), readId(ESCARP_KIND_UNIT_TYPE),
                                 readId(ESCARP_KIND_TEAM)};
            checkStatus(escarp_add_unit(m_level, ids[0], ids[1], ids[2], position));
        } else if (choice == 4) {
            checkStatus(readByte() < 64 ? reload() : escarp_remove_entity(m_level, kind, id));
        } else if (choice == 5) {
            const escarp_property open{readString({"open"}), ESCARP_VALUE_BOOLEAN, readInteger(0, 1), 0, 0, {}};
            checkStatus(escarp_set_property(m_level, kind, id, &open, 1));
        } else {
            const std::array properties{readProperty(), readProperty()};
            const std::int32_t count = std::min(readInteger(1, 2), 2);
            checkStatus(escarp_set_property(m_level, kind, id, readPointer(properties.data()), count));
        }
    }

    void callGetter(int choice) {
        const escarp_kind kind =
            readInteger(0, choice == 0 || choice == 1 ? ESCARP_KIND_ENTITY_TYPE : ESCARP_KIND_ENTITY);
        escarp_owner owner{kind, readId(kind), readPosition()};
        const escarp_position* const position = readPointer(&owner.position);
        escarp_point point{readNumber(), readNumber()};
        const escarp_id ruleId = readId(choice == 8 ? ESCARP_KIND_PROP_TYPE : ESCARP_KIND_UNIT_TYPE);
        escarp_level_info info{};
        escarp_tile tile{};
        escarp_entity entity{};
        switch (choice) {
        case 0:
            return callWithArray<escarp_id>(escarp_get_ids, kind);
        case 1:
            return callWithArray<escarp_property>(escarp_get_properties, &owner, readString({"", "", "open"}));
        case 2:
            return callWithArray<escarp_entity>(escarp_get_entities, kind);
        case 3:
            return callWithArray<escarp_position>(escarp_get_entity_tiles, kind, owner.id);
        case 4:
            return callWithArray<escarp_tile>(escarp_get_tiles);
        case 5:
            return callWithArray<escarp_art_cell>(escarp_get_art_cells, kind / 2);
        case 6:
            callWithArray<escarp_art_tile>(escarp_get_art_tiles);
            callWithArray<escarp_art_layer>(escarp_get_art_layers);
            return callWithArray<escarp_model>(escarp_get_models);
        case 7:
            checkStatus(escarp_get_entity(m_level, kind, owner.id, readPointer(&entity)));
            break;
        case 8:
            checkStatus(escarp_get_prop_sprite(m_level, ruleId, readPointer(&owner.id)));
            break;
        case 9:
            checkStatus(escarp_get_tile_cost(m_level, position, ruleId, readPointer(&point.x), &owner.id));
            break;
        case 10:
            checkStatus(escarp_get_tile(m_level, position, readPointer(&tile)));
            break;
        case 11:
            checkStatus(escarp_find_unit(m_level, position, readPointer(&owner.id)));
            break;
        case 12:
            checkStatus(escarp_get_cell_centre(m_level, position, readPointer(&point)));
            break;
        case 13:
            checkStatus(escarp_find_cell(m_level, readPointer(&point), &owner.position));
            break;
        default:
            checkStatus(escarp_get_level_info(m_level, readPointer(&info)));
        }
    }

    escarp_level* m_level;
    std::string_view m_bytes;
    std::map<int, int> m_statusCounts;
};

bool checkRuntimeExport(std::string_view json) {
    const LevelPointer level = loadRuntimeLevel(json);
    if (level) {
        CallSequence(level.get(), createCallSequence(0, 1500)).run();
    } else if (std::string_view(escarp_get_error_message()).starts_with("internal error")) {
        throwFormatError("bad-status", "%1", {escarp_get_error_message()});
    }
    return level != nullptr;
}

} // namespace

std::string createCallSequence(unsigned seed, std::size_t byteCount) {
    std::string bytes(byteCount, '\0');
    std::ranges::generate(bytes, [random = std::mt19937(seed)]() mutable { return static_cast<char>(random()); });
    return bytes;
}

std::map<int, int> runCallSequence(std::string_view bytes) {
    const std::size_t index = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.back());
    return CallSequence(loadRuntimeLevel(getSequenceExports()[index % getSequenceExports().size()]).get(), bytes).run();
}

std::vector<Reader> getRuntimeReaders() {
    return {{"runtime-calls", [](std::string_view bytes) { return runCallSequence(bytes).contains(ESCARP_OK); },
             [] { return std::vector{createCallSequence(1, 400), createCallSequence(2, 2000)}; }},
            {"runtime-export", checkRuntimeExport,
             [] { return std::vector{valueOrThrow(writeGameExport(createConformanceLevel(0, 3))).bytes}; }}};
}

} // namespace escarp::test
