#pragma once

#include "app/panels/forms/form.h"
#include "app/panels/forms/rule_changes.h"

namespace escarp {

/// Makes fields for the members of one part of the level. Each change is an undo step.
template <typename Part>
class MemberFields {
public:
    using Change = std::function<Result<void>(Part&)>;

    MemberFields(const Part& part, std::function<void(const Change&)> change)
        : m_part(part), m_change(std::move(change)) {}
    /// `partOf` finds the part in any rules, const or not.
    template <typename PartOf>
    MemberFields(DocumentManager& documents, const UndoLabel& label, const PartOf& partOf)
        : m_part(partOf(documents.level().rules)), m_change([&documents, label, partOf](const Change& change) {
              changeRules(documents, label, [&](Rules& rules) { return change(partOf(rules)); });
          }) {}

    const Part& getPart() const { return m_part; }
    const std::function<void(const Change&)>& getChange() const { return m_change; }
    /// The fields of a member of the part. `member` points to it, or finds it in any part, const or not.
    template <typename Inner, typename Member>
    MemberFields<Inner> select(Member member) const {
        return {std::invoke(member, m_part), [change = m_change, member](const auto& changeInner) {
                    change([&](Part& part) { return changeInner(std::invoke(member, part)); });
                }};
    }

    /// A handler that calls `set(Part&, value)`.
    template <typename Value, typename Set>
    std::function<void(const Value&)> setter(Set set) const {
        return [change = m_change, set](const Value& value) {
            change([&](Part& part) {
                set(part, value);
                return Result<void>{};
            });
        };
    }

    /// The same for a value that may be an input error, which is reported.
    template <typename Value, typename Set>
    std::function<void(const Result<Value>&)> resultSetter(Set set) const {
        return [change = m_change, set](const Result<Value>& value) {
            change([&](Part& part) { return value.transform([&](const Value& valid) { set(part, valid); }); });
        };
    }

    /// In these, `member` is a pointer to one, or a function that finds it in the part.
    template <typename Member, typename Read>
    Form::Field typed(Form::Field field, Member member, Read read) const {
        field.enter = [change = m_change, member, read](const QString& text) {
            change([&](Part& part) {
                return read(text).transform([&](const auto& value) { std::invoke(member, part) = value; });
            });
        };
        return field;
    }

    template <typename Member>
    Form::Field integer(Form::Field field, Member member, int min, int max, int step = 1) const {
        field.text = QString::number(std::invoke(member, m_part));
        field.choose = setter<int>([=](Part& part, int by) {
            std::invoke(member, part) = std::clamp(std::invoke(member, part) + by * step, min, max);
        });
        return typed(std::move(field), member, [=](const QString& text) { return readInteger(text, min, max); });
    }

    Form::Field positive(Form::Field field, double Part::* member, int max, double step) const {
        field.text = QString::number(m_part.*member);
        field.choose = setter<int>([=](Part& part, int by) {
            const double stepped = std::round((part.*member + by * step) * 1000) / 1000;
            part.*member = stepped >= 0.01 && stepped <= max ? stepped : part.*member;
        });
        return typed(std::move(field), member, [max](const QString& text) { return readPositive(text, max); });
    }

    template <typename Member>
    Form::Field toggle(Form::Field field, Member member) const {
        field.choice = std::invoke(member, m_part) ? 1 : 0;
        field.choose = setter<int>([member](Part& part, int on) { std::invoke(member, part) = on != 0; });
        return field;
    }

    /// `field.choices` are in the order of `Enum`.
    template <typename Enum>
    Form::Field choice(Form::Field field, Enum Part::* member) const {
        field.choice = static_cast<int>(m_part.*member);
        field.choose = setter<int>([member](Part& part, int index) { part.*member = static_cast<Enum>(index); });
        return field;
    }

private:
    const Part& m_part;
    std::function<void(const Change&)> m_change;
};

} // namespace escarp
