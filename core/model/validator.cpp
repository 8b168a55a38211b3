#include "core/model/validator.h"

#include <cmath>
#include <utility>

namespace escarp {

void Validator::addError(std::string code, std::string message, std::vector<std::string> arguments) {
    if (m_result) {
        m_result = failure(std::move(code), std::move(message), std::move(arguments), {.field = m_entry});
    }
}

void Validator::checkRange(std::string_view field, std::int64_t value, std::int64_t min, std::int64_t max) {
    if (value < min || value > max) {
        addError("out-of-range", ESCARP_TR("%1 is %2, and must be from %3 to %4"),
                 {std::string(field), std::to_string(value), std::to_string(min), std::to_string(max)});
    }
}

void Validator::checkPositive(std::string_view field, double value, int max) {
    if (!std::isfinite(value) || value < 0.01 || value > max) {
        addError("out-of-range", ESCARP_TR("%1 must be from 0.01 to %2"), {std::string(field), std::to_string(max)});
    }
}

void Validator::checkNonNegative(std::string_view field, double value, int max) {
    if (!std::isfinite(value) || value < 0 || value > max) {
        addError("out-of-range", ESCARP_TR("%1 must be from 0 to %2"), {std::string(field), std::to_string(max)});
    }
}

void Validator::checkCount(std::string_view list, std::size_t count, int max) {
    if (std::cmp_greater(count, max)) {
        enterEntry(std::string(list));
        addError("count-limit", ESCARP_TR("there are %1, and the limit is %2"),
                 {std::to_string(count), std::to_string(max)});
    }
}

void Validator::checkCost(const std::string& field, Cost value, bool mayBeZero) {
    if (value < Cost{mayBeZero ? 0 : 1} || value > Cost::points(limits::points)) {
        addError("bad-cost",
                 mayBeZero ? ESCARP_TR("%1 is %2, and must be from 0 to %3")
                           : ESCARP_TR("%1 is %2, and must be more than 0 and at most %3"),
                 {field, value.toString(), std::to_string(limits::points)});
    }
}

void Validator::checkTraversal(const TraversalTable& table, bool mayBeFree) {
    if (table.everyone.cost) {
        checkCost("cost", *table.everyone.cost, mayBeFree);
    }
    for (const auto& [type, entry] : table.byType) {
        if (entry.cost) {
            checkCost("costFor." + type.text, *entry.cost, mayBeFree);
        }
    }
}

void Validator::checkProperties(const Properties& values) {
    for (const auto& [name, value] : values) {
        checkValue(name, value);
    }
}

void Validator::checkValue(const std::string& key, const PropertyValue& value) {
    if (const auto* const number = std::get_if<double>(&value); number != nullptr && !std::isfinite(*number)) {
        addError("out-of-range", ESCARP_TR("the property \"%1\" is not a finite number"), {key});
    } else if (const auto* const place = std::get_if<Place>(&value)) {
        checkPlace(*place);
    } else if (const auto* const list = std::get_if<PropertyList>(&value)) {
        for (const PropertyValue& item : list->items) {
            checkValue(key, item);
        }
    }
}

void Validator::checkItems(const std::vector<Item>& items) {
    checkRange("items", std::ssize(items), 0, limits::items);
    for (const Item& item : items) {
        checkRange("amount", item.amount, 0, limits::health);
        checkRange("hitChance", item.hitChance, 0, 100);
        checkRange("leastRange", item.range.least, 1, limits::attackRange);
        checkRange("mostRange", item.range.most, item.range.least, limits::attackRange);
    }
}

void Validator::checkPlace(Place value) {
    checkRange("x", value.x, -limits::coordinate, limits::coordinate);
    checkRange("y", value.y, -limits::coordinate, limits::coordinate);
    checkRange("layer", value.layer, 0, limits::layers - 1);
}

} // namespace escarp
