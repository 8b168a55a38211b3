#pragma once

#include "core/edit/field_lists.h"
#include "core/edit/field_merge.h"
#include "core/model/art_enum_names.h"
#include "core/model/entity_definition.h"

#include <format>

namespace escarp {

/// Formats any value of the model on one line, for a diff. The text cannot be parsed back.
class FieldFormatter {
public:
    explicit FieldFormatter(Grid grid) : m_grid(grid) {}

    template <typename Value>
    std::string format(const Value& value) const {
        if constexpr (HasFieldList<Value>) {
            return formatMembers(value);
        } else if constexpr (std::is_enum_v<Value>) {
            return std::string(nameOf(value));
        } else if constexpr (std::is_arithmetic_v<Value>) {
            return std::format("{}", value);
        } else if constexpr (std::ranges::range<Value>) {
            return formatElements(value);
        } else if constexpr (requires { value.toString(); }) {
            return value.toString();
        } else if constexpr (requires { value.x + value.y; }) {
            return format(value.x) + ',' + format(value.y);
        } else {
            return std::string(elidedValue);
        }
    }
    template <typename Tag>
    std::string format(const Id<Tag>& id) const {
        return format(id.text);
    }
    template <typename Value>
    std::string format(const std::optional<Value>& value) const {
        return value ? format(*value) : "none";
    }
    template <typename... Alternatives>
    std::string format(const std::variant<Alternatives...>& value) const {
        return std::visit([this](const auto& alternative) { return this->format(alternative); }, value);
    }
    template <typename Key, typename Value>
    std::string format(const std::pair<Key, Value>& entry) const {
        return format(entry.first) + ": " + format(entry.second);
    }
    std::string format(const std::string& text) const { return text.empty() ? "\"\"" : text; }
    std::string format(std::monostate /*unset*/) const { return "none"; }
    std::string format(Colour colour) const { return std::format("#{:06x}", colour); }
    std::string format(ColourValue colour) const { return format(colour.rgb); }
    std::string format(const PropertyList& list) const { return format(list.items); }
    std::string format(const UnknownValue& value) const { return value.json; }
    std::string format(const EntityReference& reference) const { return reference.empty() ? "none" : reference.id; }
    std::string format(Grid grid) const { return format(grid.shape()); }
    std::string format(PixelSize size) const { return format(size.width) + 'x' + format(size.height); }
    std::string format(const ArtSubject& subject) const { return format(subject.kind) + ' ' + subject.id; }
    std::string format(const RuleReplacement& record) const { return format(record.replacement); }
    std::string format(Ramp ramp) const { return formatSide(ramp.highSide) + " rise " + format(ramp.rise); }
    std::string format(const TraversalOverride& rule) const {
        const std::string cost = rule.cost ? "cost " + format(*rule.cost) : "";
        return rule.access ? format(*rule.access) + (rule.cost ? ", " : "") + cost : format(cost);
    }
    std::string format(const ArtTile& tile) const {
        const ArtTransform transform = tile.transform;
        return tile.empty() ? "none"
                            : tile.tileset.text + ' ' + format(tile.tile) + (transform.flipX ? "x" : "") +
                                  (transform.flipY ? "y" : "") +
                                  (transform.rotation != 0 ? 'r' + format(transform.rotation) : "");
    }
    /// The two versions of a level can have different grids, so `side` may be out of range.
    std::string formatSide(Side side) const {
        return side < m_grid.sideCount() ? std::string(m_grid.sideName(side)) : format(side);
    }

private:
    /// Omits the members that have their default value.
    template <typename Value>
    std::string formatMembers(const Value& value) const {
        const Value defaults{};
        std::string text;
        std::string_view names = FieldList<Value>::names;
        FieldList<Value>::visitMembers(value, [&](const auto&... members) {
            FieldList<Value>::visitMembers(defaults, [&](const auto&... defaultMembers) {
                (this->appendMember(text, takeFieldName(names), members, defaultMembers), ...);
            });
        });
        return '{' + text + '}';
    }
    template <typename Value>
    void appendMember(std::string& text, std::string_view name, const Value& member, const Value& defaultValue) const {
        if (name == "kind" || !isSameValue(member, defaultValue)) {
            text.append(text.empty() ? "" : ", ").append(name).append(": ").append(format(member));
        }
    }
    template <typename Range>
    std::string formatElements(const Range& elements) const {
        constexpr std::size_t maxCount = 6;
        std::string text;
        for (std::size_t index = 0; const auto& element : elements) {
            if (++index > maxCount) {
                return '[' + text + "; … (" + format(elements.size()) + ")]";
            }
            text.append(text.empty() ? "" : "; ").append(format(element));
        }
        return '[' + text + ']';
    }

    Grid m_grid;
};

} // namespace escarp
