#pragma once

#include "core/formats/format_error.h"
#include "core/formats/json/json_document.h"
#include "core/formats/names.h"

namespace escarp {

/// A value of a document, and where it stands. Asking for what it is not throws a `FormatError` that names the place.
class JsonValue {
public:
    explicit JsonValue(const JsonDocument& document) : m_document(&document), m_value(&document.root()) {}

    const Location& location() const { return m_location; }
    [[noreturn]] void throwFormatError(std::string code, std::string message,
                                       std::vector<std::string> arguments = {}) const;
    /// The result's value, or its error placed here.
    template <typename Value>
    Value valueOrThrow(Result<Value> result) const {
        if (!result) {
            result.error().location = m_location;
        }
        return escarp::valueOrThrow(std::move(result));
    }

    bool isNull() const;
    bool isObject() const;
    /// On one line, with sorted keys.
    std::string toJson() const;

    const std::string& text() const;
    bool flag() const;
    double number() const;
    int integer(int least = -anyInteger, int most = anyInteger) const;
    std::vector<int> integers(int least, int most) const;
    Cost cost() const;
    Colour colour() const;
    Side side(const Grid& grid) const;
    /// The index of the value in `names`.
    std::size_t choice(std::span<const std::string_view> names) const;
    std::vector<JsonValue> list() const;
    /// `value` as an entry of this list. It starts on `line` or later.
    JsonValue entry(const nlohmann::json& value, std::size_t index, int line = 0) const;
    std::vector<std::pair<std::string, JsonValue>> members() const;

    void readInto(std::string& target) const { target = text(); }
    void readInto(bool& target) const { target = flag(); }
    void readInto(double& target) const { target = number(); }
    void readInto(int& target) const { target = integer(); }
    void readInto(Cost& target) const { target = cost(); }
    void readInto(Colour& target) const { target = colour(); }
    /// `[x, y]` or `[x, y, layer]`.
    void readInto(Place& target) const;
    /// `{"entity": "gate"}`, or `unit`, `link`, `region` or `lane` as the key. `null` is the empty reference.
    void readInto(EntityReference& target) const;
    /// The value keeps the type that it is written in: see `propertyJson`.
    void readInto(PropertyValue& target) const;
    void readInto(Properties& target) const;
    template <typename Tag>
    void readInto(Id<Tag>& target) const {
        target.text = text();
    }
    template <typename Enum>
        requires std::is_enum_v<Enum>
    void readInto(Enum& target) const {
        target = static_cast<Enum>(choice(enumNames<Enum>));
    }
    template <typename Value>
    void readInto(std::optional<Value>& target) const {
        if (isNull()) {
            target.reset();
        } else {
            readInto(target.emplace());
        }
    }
    template <typename Value>
    void readInto(std::vector<Value>& target) const {
        target.clear();
        for (const JsonValue& entry : list()) {
            entry.readInto(target.emplace_back());
        }
    }

private:
    friend class JsonObject;
    static constexpr int anyInteger = 1'000'000'000;

    JsonValue child(const nlohmann::json& value, const std::string& step) const;
    [[noreturn]] void rejectAsNot(const char* message, std::vector<std::string> arguments = {}) const;

    const JsonDocument* m_document;
    const nlohmann::json* m_value;
    Location m_location;
    int m_version = 0; ///< See `JsonObject::version`.
};

/// Hands out an object's fields, and remembers which were never asked for. Names must outlive it.
class JsonObject {
public:
    explicit JsonObject(JsonValue value);

    const JsonValue& value() const { return m_value; }
    bool has(std::string_view name) const;
    std::optional<JsonValue> find(std::string_view name);
    /// Rejects an object without this field.
    JsonValue get(std::string_view name);
    /// No entries if there is no such field.
    std::vector<JsonValue> listOrNone(std::string_view name);
    /// Leaves `target` as it is if there is no such field.
    template <typename Value>
    void read(std::string_view name, Value& target) {
        if (const auto field = find(name)) {
            field->readInto(target);
        }
    }
    /// For a field that the format has had since `firstVersion`. In an older file, a field of this name is the
    /// designer's own, so it is not found, and `rest` returns it with the file's version appended: `goalV1`.
    std::optional<JsonValue> findAdded(std::string_view name, int firstVersion = 2);
    template <typename Value>
    void readAdded(std::string_view name, Value& target, int firstVersion = 2) {
        if (const auto field = findAdded(name, firstVersion)) {
            field->readInto(target);
        }
    }
    /// The fields that nobody has asked for.
    UnknownFields rest() const;

    /// Rejects an object whose `format` is another, or whose `version` is newer than `version`.
    void expectFormat(std::string_view format, int version);
    /// The version of the level or rules format that this object and its descendants follow. 0 if none is stated.
    int version() const { return m_value.m_version; }
    void setVersion(int version) { m_value.m_version = version; }

private:
    JsonValue m_value;
    std::vector<std::string_view> m_asked;
    std::vector<std::string_view> m_displaced;
};

} // namespace escarp
