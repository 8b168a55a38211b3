#include "core/formats/godot/variant.h"

#include "core/base/number_parsing.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <format>

namespace escarp::godot {
namespace {

constexpr double maxVariantMagnitude = 1e9;

bool isWordCharacter(char character) {
    return (character >= '0' && character <= '9') || (character >= 'a' && character <= 'z') ||
           (character >= 'A' && character <= 'Z') || character == '_' || character == '.' || character == '-' ||
           character == '+' || character == '#';
}

std::optional<std::size_t> skipString(std::string_view text, std::size_t offset) {
    for (++offset; offset < text.size(); offset += text[offset] == '\\' ? 2 : 1) {
        if (text[offset] == '"') {
            return offset + 1;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> skipBrackets(std::string_view text, std::size_t offset) {
    std::string closers;
    while ((offset = skipWhitespace(text, offset)) < text.size()) {
        const char character = text[offset];
        if (character == '"') {
            offset = skipString(text, offset).value_or(text.size());
            continue;
        }
        ++offset;
        if (character == '(' || character == '[' || character == '{') {
            closers += ")]}"[std::string_view("([{").find(character)];
        } else if (character == ')' || character == ']' || character == '}') {
            if (!closers.ends_with(character)) {
                break;
            }
            closers.pop_back();
        }
        if (closers.empty()) {
            return offset;
        }
    }
    return std::nullopt;
}

void appendUtf8(std::string& text, std::uint32_t codePoint) {
    const int trailCount = (codePoint >= 0x80 ? 1 : 0) + (codePoint >= 0x800 ? 1 : 0) + (codePoint >= 0x10000 ? 1 : 0);
    constexpr std::array leadBits{0U, 0xc0U, 0xe0U, 0xf0U};
    text += static_cast<char>(leadBits.at(trailCount) | codePoint >> (6 * trailCount));
    for (int index = trailCount - 1; index >= 0; --index) {
        text += static_cast<char>(0x80U | (codePoint >> (6 * index) & 0x3fU));
    }
}

std::optional<PropertyValue> parseScalar(Variant value) {
    const std::string_view text = value.getText();
    if (value.isString()) {
        return value.toString();
    }
    if (text == "true" || text == "false") {
        return text == "true";
    }
    if (value.getConstructor() == "Color") {
        return ColourValue{value.toColour(0).first};
    }
    if (const auto integer = parseInteger(text)) {
        return *integer;
    }
    return parseFiniteDouble(text);
}

} // namespace

std::size_t skipWhitespace(std::string_view text, std::size_t offset) {
    while (offset < text.size() && (static_cast<unsigned char>(text[offset]) <= ' ' || text[offset] == ';')) {
        offset = text[offset] == ';' ? std::min(text.find('\n', offset), text.size()) : offset + 1;
    }
    return offset;
}

std::optional<std::size_t> skipValue(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(std::min(offset, text.size()));
    if (Variant(rest).isString()) {
        return skipString(text, offset + rest.find('"'));
    }
    if (rest.starts_with('[') || rest.starts_with('{')) {
        return skipBrackets(text, offset);
    }
    const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, isWordCharacter));
    if (word.empty()) {
        return std::nullopt;
    }
    std::optional<std::size_t> end = offset + word.size();
    if ((word == "Array" || word == "Dictionary") && text.substr(*end).starts_with('[')) {
        end = skipBrackets(text, *end);
    }
    const std::size_t next = end ? text.find_first_not_of(' ', *end) : std::string_view::npos;
    return next < text.size() && text[next] == '(' ? skipBrackets(text, next) : end;
}

bool Variant::isString() const {
    return m_text.starts_with('"') || m_text.starts_with("&\"") || m_text.starts_with("@\"");
}

std::string_view Variant::getConstructor() const {
    return m_text.ends_with(')') ? m_text.substr(0, m_text.find_first_of("([ ")) : std::string_view();
}

std::string Variant::toString(std::string defaultValue) const {
    if (!isString()) {
        return defaultValue;
    }
    std::string result;
    for (std::size_t offset = m_text.find('"') + 1; offset + 1 < m_text.size(); ++offset) {
        if (m_text[offset] != '\\') {
            // Git converts the line endings inside a string too.
            result.append(m_text.substr(offset, 2) == "\r\n" ? 0 : 1, m_text[offset]);
            continue;
        }
        const char code = m_text[++offset];
        if (code == 'u' || code == 'U') {
            const std::string_view digits = m_text.substr(offset + 1, code == 'u' ? 4 : 6);
            std::uint32_t codePoint = 0;
            offset += std::from_chars(digits.data(), digits.data() + digits.size(), codePoint, 16).ptr - digits.data();
            appendUtf8(result, codePoint > 0x10ffff || (codePoint >> 11U) == 0x1b ? 0xfffd : codePoint);
        } else {
            const std::size_t index = std::string_view("btnfr").find(code);
            result += index == std::string_view::npos ? code : "\b\t\n\f\r"[index];
        }
    }
    return result;
}

bool Variant::toBool(bool defaultValue) const {
    return m_text == "true" || (m_text != "false" && defaultValue);
}

double Variant::toNumber(double defaultValue) const {
    return std::clamp(parseFiniteDouble(m_text).value_or(defaultValue), -maxVariantMagnitude, maxVariantMagnitude);
}

std::vector<double> Variant::toNumbers(std::vector<double> defaultValue) const {
    std::vector<double> numbers;
    forEachItem([&](Variant item) { numbers.push_back(item.toNumber(0)); });
    if (!defaultValue.empty() && numbers.size() != defaultValue.size()) {
        return defaultValue;
    }
    return numbers;
}

std::pair<Colour, double> Variant::toColour(Colour defaultValue) const {
    const std::vector<double> channels = toNumbers();
    if (channels.size() != 4) {
        return {defaultValue, 1};
    }
    Colour colour = 0;
    for (const double channel : std::span(channels).first(3)) {
        colour = colour << 8U | static_cast<Colour>(std::lround(std::clamp(channel, 0.0, 1.0) * 255));
    }
    return {colour, std::clamp(channels[3], 0.0, 1.0)};
}

std::optional<PropertyValue> Variant::toPropertyValue() const {
    if (!m_text.starts_with('[') && getConstructor() != "Array") {
        return parseScalar(*this);
    }
    PropertyList list;
    for (const Variant item : getItems()) {
        auto value = parseScalar(item);
        if (!value) {
            return std::nullopt;
        }
        list.items.push_back(std::move(*value));
    }
    return list;
}

void Variant::forEachItem(const std::function<void(Variant)>& visit) const {
    std::size_t offset = isString() ? std::string_view::npos : m_text.find_first_of("([{");
    if (const std::string_view name = getConstructor(); name == "Array" || name == "Dictionary") {
        // In `Array[Type]([items])`, the items follow the type.
        offset = m_text[offset] == '[' ? skipBrackets(m_text, offset).value_or(m_text.size()) : offset;
        offset = m_text.find_first_of("[{", offset);
    }
    while (offset < m_text.size()) {
        const std::size_t begin = skipWhitespace(m_text, offset + 1);
        const auto end = skipValue(m_text, begin);
        if (!end) {
            return;
        }
        visit(Variant(m_text.substr(begin, *end - begin)));
        offset = skipWhitespace(m_text, *end);
        if (offset < m_text.size() && m_text[offset] != ',' && m_text[offset] != ':') {
            return;
        }
    }
}

std::vector<Variant> Variant::getItems() const {
    std::vector<Variant> items;
    forEachItem([&](Variant item) { items.push_back(item); });
    return items;
}

Variant Variant::findMember(std::string_view key) const {
    const std::vector<Variant> items = getItems();
    for (std::size_t index = 0; index + 1 < items.size(); index += 2) {
        if (items[index].toString() == key) {
            return items[index + 1];
        }
    }
    return {};
}

std::string formatString(std::string_view text, bool isMultiline) {
    std::string result = "\"";
    for (const char character : text) {
        if (character == '\r' || (character == '\n' && !isMultiline)) {
            result += character == '\r' ? "\\r" : "\\n";
        } else if (character != '\0') { // Godot's parser ends the file at a null character.
            result.append(character == '"' || character == '\\' ? "\\" : "").push_back(character);
        }
    }
    return result + '"';
}

std::string formatConstructor(std::string_view name, std::span<const double> arguments) {
    std::string text = std::string(name) + '(';
    for (const double argument : arguments) {
        const double rounded = std::abs(argument) < 1e-7 ? 0 : std::clamp(argument, -1e30, 1e30);
        text.append(text.ends_with('(') ? "" : ", ").append(std::format("{}", static_cast<float>(rounded)));
    }
    return text + ')';
}

std::string formatIntegerVector(int x, int y) {
    return "Vector2i(" + std::to_string(x) + ", " + std::to_string(y) + ')';
}

std::string formatColour(Colour colour, double alpha) {
    const auto getChannel = [&](unsigned shift) { return (colour >> shift & 255U) / 255.0; };
    return formatConstructor("Color", {getChannel(16), getChannel(8), getChannel(0), alpha});
}

std::string formatPropertyValue(const PropertyValue& value) {
    if (const auto* const text = std::get_if<std::string>(&value)) {
        return formatString(*text);
    }
    if (const auto* const integer = std::get_if<std::int64_t>(&value)) {
        return std::to_string(*integer);
    }
    if (const auto* const number = std::get_if<double>(&value)) {
        const std::string text = std::format("{}", *number);
        return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
    }
    if (const auto* const flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    if (const auto* const colour = std::get_if<ColourValue>(&value)) {
        return formatColour(colour->rgb);
    }
    if (const auto* const place = std::get_if<Place>(&value)) {
        return std::format("Vector3i({}, {}, {})", place->x, place->y, place->layer);
    }
    if (const auto* const reference = std::get_if<EntityReference>(&value)) {
        return formatString(reference->id);
    }
    if (const auto* const list = std::get_if<PropertyList>(&value)) {
        std::string text = "[";
        for (const PropertyValue& item : list->items) {
            const std::string itemText = formatPropertyValue(item);
            text.append(text.size() > 1 ? ", " : "").append(itemText.empty() ? "null" : itemText);
        }
        return text + ']';
    }
    return {};
}

} // namespace escarp::godot
