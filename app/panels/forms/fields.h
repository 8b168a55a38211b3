#pragma once

#include "app/localization/localization.h"
#include "app/panels/forms/form.h"

/// The kinds of field that several forms have.
namespace escarp {

/// The value that all of `items` share, or nothing if they are mixed.
template <typename Items, typename ValueOf>
auto commonValue(const Items& items, const ValueOf& valueOf) {
    auto value = std::make_optional(std::invoke(valueOf, *std::begin(items)));
    const bool same =
        std::ranges::all_of(items, [&](const auto& item) { return std::invoke(valueOf, item) == *value; });
    return same ? value : decltype(value)();
}

Form::Field heading(const QString& text);
Form::Field note(const QString& text, Form::Kind kind = Form::Note);
/// A stepper for a number that is no part of the level. `set` keeps it within its limits.
Form::Field numberOption(const QString& key, const QString& label, int value, const std::function<void(int)>& set);
QString colourText(Colour colour);

/// A choice among the named entries of `list`. `choose` gets the entry's id.
template <typename List, typename Choose, typename Entry = List::value_type>
Form::Field entryChoice(Form::Field field, const List& list, const decltype(Entry::id)& current, const Choose& choose) {
    for (const Entry& entry : list) {
        field.choice = entry.id == current ? static_cast<int>(field.choices.size()) : field.choice;
        field.choices << toQString(entry.name);
    }
    field.choose = [list, choose](int index) { choose(list[index].id); };
    return field;
}

/// Adds a button that deletes `deletedId` and offers the other entries as its replacement. The last entry has none.
template <typename List, typename Choose, typename Entry = List::value_type>
void addDeletion(Form::Fields& fields, const QString& key, const QString& label, const List& entries,
                 const decltype(Entry::id)& deletedId, const Choose& choose) {
    std::vector<Entry> list = entries;
    std::erase_if(list, [&](const Entry& entry) { return entry.id == deletedId; });
    if (!list.empty()) {
        fields.push_back(entryChoice({Form::Command, key, label}, list, {}, choose));
    }
}

/// One of the tables that a block of passage fields shows, and what comes of it for a movement type.
struct TraversalSample {
    TraversalTable table;
    std::function<TraversalRule(const MovementTypeId&)> result;
};
using TableChange = std::function<Result<void>(TraversalTable&)>;

/// Adds a field for everyone and one per movement type, keyed `PREFIX.` and `PREFIX.TYPE`.
void addTraversalFields(Form::Fields& fields, const QString& prefix, const Rules& rules,
                        const std::vector<TraversalSample>& samples,
                        const std::function<void(const TableChange&)>& apply, bool zeroAllowed = false);

/// The same for a table of overrides, whose unset parts are shown as unset. Only the movement types that `table` names
/// have a field, and `PREFIX.add` offers the others.
void addOverrideFields(Form::Fields& fields, const QString& prefix, const Rules& rules, const TraversalTable& table,
                       const std::function<void(const TableChange&)>& apply, bool zeroAllowed = false);

/// The buttons `up` and `down` of the entry at `index` in a list of `count`, as far as it can move. `swap` receives
/// `index` and that of the neighbour.
std::vector<Form::Button> createMoveButtons(std::size_t index, std::size_t count,
                                            const std::function<void(std::size_t, std::size_t)>& swap);

} // namespace escarp
