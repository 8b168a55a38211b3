#pragma once

#include "core/model/properties.h"

#include <optional>
#include <span>
#include <string_view>

namespace escarp::godot {

/// The text of a value in Godot's syntax, parsed on demand. The text must outlive it. An accessor returns
/// `defaultValue` if the value is absent or has another type.
class Variant {
public:
    Variant() = default;
    explicit Variant(std::string_view text) : m_text(text) {}

    bool exists() const { return !m_text.empty(); }
    std::string_view getText() const { return m_text; }
    bool isString() const;
    /// `Vector2` for `Vector2(1, 2)`. Empty for a literal.
    std::string_view getConstructor() const;

    std::string toString(std::string defaultValue = {}) const;
    bool toBool(bool defaultValue) const;
    /// Clamped to a magnitude of 1e9, as is `toInteger`.
    double toNumber(double defaultValue) const;
    int toInteger(int defaultValue) const { return static_cast<int>(toNumber(defaultValue)); }
    /// The arguments of a constructor. With `defaultValue` not empty, there must be as many as it has.
    std::vector<double> toNumbers(std::vector<double> defaultValue = {}) const;
    /// The colour, and the alpha from 0 to 1.
    std::pair<Colour, double> toColour(Colour defaultValue) const;
    /// None for a type that Escarp's properties lack.
    std::optional<PropertyValue> toPropertyValue() const;

    /// The items of an array, the arguments of a constructor, or the keys and values of a dictionary in turn.
    std::vector<Variant> getItems() const;
    void forEachItem(const std::function<void(Variant)>& visit) const;
    Variant findMember(std::string_view key) const;

private:
    std::string_view m_text;
};

/// The offset of the first character from `offset` on that is neither whitespace nor part of a comment.
std::size_t skipWhitespace(std::string_view text, std::size_t offset);
/// The offset after the value that starts at `offset`. None if no complete value starts there.
std::optional<std::size_t> skipValue(std::string_view text, std::size_t offset);

/// With `isMultiline`, line feeds are not escaped.
std::string formatString(std::string_view text, bool isMultiline = false);
/// `Vector2(1, 2.5)`, in single precision.
std::string formatConstructor(std::string_view name, std::span<const double> arguments);
inline std::string formatConstructor(std::string_view name, std::initializer_list<double> arguments) {
    return formatConstructor(name, std::span(arguments));
}
std::string formatIntegerVector(int x, int y);
std::string formatColour(Colour colour, double alpha = 1);
/// Empty for a value that Godot's metadata cannot hold.
std::string formatPropertyValue(const PropertyValue& value);

} // namespace escarp::godot
