#include "app/panels/forms/fields.h"

#include "app/panels/forms/rule_changes.h"

#include <QColor>

namespace escarp {

Form::Field heading(const QString& text) {
    return {.kind = Form::Heading, .label = text};
}

Form::Field note(const QString& text, Form::Kind kind) {
    return {.kind = kind, .label = text};
}

QString colourText(Colour colour) {
    return QColor(colour).name();
}

Form::Field numberOption(const QString& key, const QString& label, int value, const std::function<void(int)>& set) {
    return {.kind = Form::Stepper,
            .key = key,
            .label = label,
            .text = QString::number(value),
            .enter =
                [set, value](const QString& text) {
                    bool isNumber = false;
                    const int typed = text.toInt(&isNumber);
                    set(isNumber ? typed : value);
                },
            .choose = [set, value](int by) { set(value + by); }};
}

void addTraversalFields(Form::Fields& fields, const QString& prefix, const Rules& rules,
                        const std::vector<TraversalSample>& samples,
                        const std::function<void(const TableChange&)>& apply, bool zeroAllowed) {
    std::vector<MovementType> types{{{}, Form::tr("Everyone").toStdString()}};
    types.append_range(rules.movementTypes);
    for (const MovementType& type : types) {
        const MovementTypeId id = type.id;
        const auto cost = commonValue(samples, [&](const TraversalSample& sample) { return sample.result(id).cost; });
        const auto access =
            commonValue(samples, [&](const TraversalSample& sample) { return sample.result(id).access; });
        const auto change = [apply, id](const std::function<Result<void>(TraversalOverride&)>& changeEntry) {
            apply([&](TraversalTable& table) {
                TraversalOverride entry = table.entry(id);
                return changeEntry(entry).transform([&] { table.setEntry(id, entry); });
            });
        };
        Form::Field field{Form::TraversalRule, prefix + '.' + toQString(id.text), toQString(type.name)};
        field.text = cost ? toQString(cost->toString()) : QString();
        field.placeholder = Form::tr("Mixed");
        field.choices = {Form::tr("Open"), Form::tr("Pass only"), Form::tr("Closed")};
        field.choice = access ? static_cast<int>(*access) : -1;
        field.marked = std::ranges::any_of(
            samples, [&](const TraversalSample& sample) { return !sample.table.entry(id).empty(); });
        field.enter = [change, zeroAllowed](const QString& text) {
            change([&](TraversalOverride& entry) {
                entry.cost.reset();
                return text.trimmed().isEmpty()
                           ? Result<void>{}
                           : readCost(text, zeroAllowed).transform([&](Cost typed) { entry.cost = typed; });
            });
        };
        field.choose = [change](int choice) {
            change([&](TraversalOverride& entry) {
                entry.access = static_cast<Access>(choice);
                return Result<void>{};
            });
        };
        field.reset = [apply, id] {
            apply([&](TraversalTable& table) {
                table.setEntry(id, {});
                return Result<void>{};
            });
        };
        fields.push_back(std::move(field));
    }
}

void addOverrideFields(Form::Fields& fields, const QString& prefix, const Rules& rules, const TraversalTable& table,
                       const std::function<void(const TableChange&)>& apply, bool zeroAllowed) {
    Rules named;
    std::vector<MovementType> others;
    std::ranges::partition_copy(rules.movementTypes, std::back_inserter(named.movementTypes),
                                std::back_inserter(others),
                                [&](const MovementType& type) { return table.byType.contains(type.id); });
    const std::size_t first = fields.size();
    addTraversalFields(fields, prefix, named,
                       {{table, [&](const MovementTypeId& type) { return table.over({}, type); }}}, apply, zeroAllowed);
    for (std::size_t index = first; index < fields.size(); ++index) {
        const TraversalOverride entry =
            table.entry(index == first ? MovementTypeId() : named.movementTypes[index - first - 1].id);
        Form::Field& field = fields[index];
        field.tip = Form::tr("Cost and passability. One that is not set stays that of the tile");
        field.placeholder = QStringLiteral("–");
        field.text = entry.cost || table.everyone.cost ? field.text : QString();
        field.choice = entry.access || table.everyone.access ? field.choice : -1;
    }
    const auto addException = [apply](const MovementTypeId& type) {
        apply([&](TraversalTable& changed) {
            changed.setEntry(type,
                             {.access = changed.everyone.access == Access::Closed ? Access::Open : Access::Closed});
            return Result<void>{};
        });
    };
    if (!others.empty()) {
        fields.push_back(entryChoice({.kind = Form::Choice,
                                      .key = prefix + ".add",
                                      .label = Form::tr("Except"),
                                      .placeholder = Form::tr("Movement type")},
                                     others, {}, addException));
    }
}

std::vector<Form::Button> createMoveButtons(std::size_t index, std::size_t count,
                                            const std::function<void(std::size_t, std::size_t)>& swap) {
    std::vector<Form::Button> buttons;
    if (index > 0) {
        buttons.push_back({"up", "arrow_upward", Form::tr("Move up"), std::bind_front(swap, index, index - 1)});
    }
    if (index + 1 < count) {
        buttons.push_back({"down", "arrow_downward", Form::tr("Move down"), std::bind_front(swap, index, index + 1)});
    }
    return buttons;
}

} // namespace escarp
