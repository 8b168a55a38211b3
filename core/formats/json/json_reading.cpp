#include "core/formats/json/json_reading.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>

namespace escarp {
namespace {

bool isEntityReference(const nlohmann::json& json) {
    constexpr std::array storeIds{GameObject::typeId, Unit::typeId, Link::typeId, Region::typeId, Lane::typeId};
    return json.is_object() && json.size() == 1 && std::ranges::contains(storeIds, json.begin().key()) &&
           json.front().is_string() && !json.front().get_ref<const std::string&>().empty();
}

} // namespace
namespace {

bool isWholeWithin(const nlohmann::json& value, int least, int most) {
    if (!value.is_number()) {
        return false;
    }
    const auto number = value.get<double>();
    return number >= least && number <= most && number == static_cast<int>(number);
}

} // namespace

void JsonValue::throwFormatError(std::string code, std::string message, std::vector<std::string> arguments) const {
    escarp::throwFormatError(std::move(code), std::move(message), std::move(arguments), m_location);
}

void JsonValue::rejectAsNot(const char* message, std::vector<std::string> arguments) const {
    constexpr std::size_t mostShown = 40;
    const std::string found = m_value->dump(-1, ' ', true);
    arguments.insert(arguments.begin(), found.size() > mostShown ? found.substr(0, mostShown) + "…" : found);
    throwFormatError("bad-value", message, std::move(arguments));
}

JsonValue JsonValue::child(const nlohmann::json& value, const std::string& step) const {
    JsonValue result = *this;
    result.m_value = &value;
    result.m_location.line = std::max(m_location.line, m_document->lineOf(value));
    if (!m_location.field.empty() && !m_value->is_array()) {
        result.m_location.field += '.';
    }
    result.m_location.field += step;
    return result;
}

JsonValue JsonValue::entry(const nlohmann::json& value, std::size_t index, int line) const {
    JsonValue result = child(value, '[' + std::to_string(index) + ']');
    result.m_location.line = std::max(result.m_location.line, line);
    return result;
}

bool JsonValue::isNull() const {
    return m_value->is_null();
}

bool JsonValue::isObject() const {
    return m_value->is_object();
}

std::string JsonValue::toJson() const {
    return m_value->dump();
}

const std::string& JsonValue::text() const {
    if (!m_value->is_string()) {
        rejectAsNot(ESCARP_TR("%1 is not text in quotes"));
    }
    return m_value->get_ref<const std::string&>();
}

bool JsonValue::flag() const {
    if (!m_value->is_boolean()) {
        rejectAsNot(ESCARP_TR("%1 is not true or false"));
    }
    return m_value->get<bool>();
}

double JsonValue::number() const {
    if (!m_value->is_number()) {
        rejectAsNot(ESCARP_TR("%1 is not a number"));
    }
    return m_value->get<double>();
}

int JsonValue::integer(int least, int most) const {
    if (!isWholeWithin(*m_value, least, most)) {
        rejectAsNot(ESCARP_TR("%1 is not a whole number from %2 to %3"), {std::to_string(least), std::to_string(most)});
    }
    return m_value->get<int>();
}

std::vector<int> JsonValue::integers(int least, int most) const {
    if (!m_value->is_array()) {
        rejectAsNot(ESCARP_TR("%1 is not a list"));
    }
    std::vector<int> numbers;
    numbers.reserve(m_value->size());
    for (const nlohmann::json& entry : *m_value) {
        // A child, with its path, is made only to word the rejection.
        numbers.push_back(isWholeWithin(entry, least, most) ? entry.get<int>()
                                                            : this->entry(entry, numbers.size()).integer(least, most));
    }
    return numbers;
}

Cost JsonValue::cost() const {
    const auto value = Cost::fromNumber(number());
    if (!value) {
        rejectAsNot(ESCARP_TR("%1 is beyond the limit of %2 points"), {std::to_string(limits::points)});
    }
    return *value;
}

Colour JsonValue::colour() const {
    const std::string& digits = text();
    const char* const end = digits.data() + digits.size();
    Colour value = 0;
    if (digits.size() != 7 || digits[0] != '#' || std::from_chars(digits.data() + 1, end, value, 16).ptr != end) {
        rejectAsNot(ESCARP_TR("%1 is not a colour such as \"#86b562\""));
    }
    return value;
}

std::size_t JsonValue::choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, m_value->is_number() ? toJson() : text());
    if (found == names.end()) {
        rejectAsNot(ESCARP_TR("%1 is not one of: %2"), {commaList(names)});
    }
    return found - names.begin();
}

Side JsonValue::side(const Grid& grid) const {
    std::vector<std::string_view> names(grid.sideCount());
    for (Side index = 0; index < grid.sideCount(); ++index) {
        names[index] = grid.sideName(index);
    }
    return static_cast<Side>(choice(names));
}

std::vector<JsonValue> JsonValue::list() const {
    if (!m_value->is_array()) {
        rejectAsNot(ESCARP_TR("%1 is not a list"));
    }
    std::vector<JsonValue> entries;
    entries.reserve(m_value->size());
    for (const nlohmann::json& entry : *m_value) {
        entries.push_back(this->entry(entry, entries.size()));
    }
    return entries;
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::members() const {
    const JsonObject checked(*this);
    std::vector<std::pair<std::string, JsonValue>> entries;
    for (const auto& [name, value] : m_value->get_ref<const nlohmann::json::object_t&>()) {
        entries.emplace_back(name, child(value, name));
    }
    return entries;
}

void JsonValue::readInto(Place& target) const {
    const std::vector<int> parts = integers(-limits::coordinate, limits::coordinate);
    if (parts.size() != 2 && parts.size() != 3) {
        throwFormatError("bad-value", ESCARP_TR("a place is [x, y] or [x, y, layer]"));
    }
    target = {parts[0], parts[1], parts.size() == 3 ? parts[2] : 0};
}

void JsonValue::readInto(EntityReference& target) const {
    if (!isNull() && !isEntityReference(*m_value)) {
        rejectAsNot(ESCARP_TR("%1 is not a reference such as {\"entity\": \"gate\"} or {\"unit\": \"boss\"}"));
    }
    target =
        isNull() ? EntityReference() : EntityReference{{m_value->begin().key()}, m_value->front().get<std::string>()};
}

void JsonValue::readInto(PropertyValue& target) const {
    const nlohmann::json& json = *m_value;
    const bool hasOneField = json.is_object() && json.size() == 1;
    if (json.is_string()) {
        target = text();
    } else if (json.is_boolean()) {
        target = flag();
    } else if (json.is_number_float()) {
        target = number();
    } else if (json.is_number_unsigned() && json.get<std::int64_t>() < 0) {
        rejectAsNot(ESCARP_TR("%1 is not a number of up to 18 digits"));
    } else if (json.is_number()) {
        target = json.get<std::int64_t>();
    } else if (json.is_null()) {
        target = std::monostate();
    } else if (hasOneField && json.contains("colour")) {
        target = ColourValue{JsonObject(*this).get("colour").colour()};
    } else if (hasOneField && json.contains("position")) {
        JsonObject(*this).read("position", target.emplace<Place>());
    } else if (isEntityReference(json)) {
        readInto(target.emplace<EntityReference>());
    } else if (json.is_array() &&
               std::ranges::none_of(json, [](const nlohmann::json& item) { return item.is_array(); })) {
        PropertyList list;
        readInto(list.items);
        target = std::move(list);
    } else {
        target = UnknownValue{toJson()};
    }
}

void JsonValue::readInto(Properties& target) const {
    target.clear();
    for (const auto& [name, value] : members()) {
        value.readInto(target[name]);
    }
}

JsonObject::JsonObject(JsonValue value) : m_value(std::move(value)) {
    if (!m_value.isObject()) {
        m_value.rejectAsNot(ESCARP_TR("%1 is not an object with fields"));
    }
}

bool JsonObject::has(std::string_view name) const {
    return m_value.m_value->contains(name);
}

std::optional<JsonValue> JsonObject::find(std::string_view name) {
    const auto found = m_value.m_value->find(name);
    if (found == m_value.m_value->end()) {
        return std::nullopt;
    }
    m_asked.reserve(m_value.m_value->size());
    m_asked.push_back(name);
    return m_value.child(*found, found.key());
}

std::optional<JsonValue> JsonObject::findAdded(std::string_view name, int firstVersion) {
    if (version() == 0 || version() >= firstVersion) {
        return find(name);
    }
    m_displaced.push_back(name);
    return std::nullopt;
}

JsonValue JsonObject::get(std::string_view name) {
    auto field = find(name);
    if (!field) {
        m_value.throwFormatError("missing-field", ESCARP_TR("the field \"%1\" is missing"), {std::string(name)});
    }
    return std::move(*field);
}

std::vector<JsonValue> JsonObject::listOrNone(std::string_view name) {
    const auto field = find(name);
    return field ? field->list() : std::vector<JsonValue>{};
}

UnknownFields JsonObject::rest() const {
    UnknownFields unknownFields;
    for (const auto& [name, value] : m_value.m_value->get_ref<const nlohmann::json::object_t&>()) {
        if (!std::ranges::contains(m_asked, name)) {
            unknownFields.emplace(name, value.dump());
        }
    }
    for (const std::string_view name : m_displaced) {
        if (auto field = unknownFields.extract(std::string(name))) {
            const std::string suffix = 'V' + std::to_string(version());
            for (field.key() += suffix; unknownFields.contains(field.key());) {
                field.key() += suffix;
            }
            unknownFields.insert(std::move(field));
        }
    }
    return unknownFields;
}

void JsonObject::expectFormat(std::string_view format, int version) {
    const auto stated = find("format");
    if (!stated || !stated->m_value->is_string() || stated->text() != format) {
        m_value.throwFormatError("unknown-format",
                                 ESCARP_TR("this is another kind of JSON: its \"format\" is not \"%1\""),
                                 {std::string(format)});
    }
    const int statedVersion = get("version").integer(1);
    setVersion(version > 1 ? statedVersion : 0); // The game export grows within version 1.
    if (statedVersion > version) {
        m_value.throwFormatError(
            "newer-version",
            ESCARP_TR("a newer Escarp wrote this in format version %1, and this one reads up to version %2"),
            {std::to_string(statedVersion), std::to_string(version)});
    }
}

} // namespace escarp
