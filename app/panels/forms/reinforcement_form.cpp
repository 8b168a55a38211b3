#include "app/panels/forms/fields.h"
#include "app/panels/forms/member_fields.h"
#include "app/panels/forms/scenario_forms.h"

namespace escarp {

Form::Fields createReinforcementFields(DocumentManager& documents, const Reinforcement& reinforcement,
                                       const std::function<void(const Reinforcement&)>& onChanged) {
    const MemberFields<Reinforcement> make(reinforcement, [&documents, reinforcement, onChanged](const auto& change) {
        Reinforcement changed = reinforcement;
        const bool isGroup = !reinforcement.group.empty();
        const auto apply = [&](Transaction& edit) {
            return change(changed).transform([&] {
                isGroup ? renameGroup(edit, reinforcement.group, changed.group)
                        : setArrivalTurn(edit, reinforcement.units, changed.turn);
            });
        };
        if (documents.active().edit(isGroup ? UndoLabel("Rename group") : UndoLabel("Set arrival turn"), apply)) {
            onChanged(changed);
        }
    });
    Form::Fields fields{
        reinforcement.group.empty()
            ? make.integer({Form::Stepper, "reinforcement.turn", Form::tr("Turn")}, &Reinforcement::turn, 2,
                           limits::rounds)
            : make.typed({Form::Entry, "reinforcement.group", Form::tr("Name"), {}, toQString(reinforcement.group)},
                         &Reinforcement::group, readName)};
    if (!reinforcement.units.empty()) {
        std::vector<EntityReference> references(reinforcement.units.size());
        std::ranges::transform(reinforcement.units, references.begin(), &EntityReference::to<Unit>);
        fields.push_back({.kind = Form::Command,
                          .key = "reinforcement.select",
                          .label = Form::tr("Select its units"),
                          .choose = [&documents, references](int) {
                              documents.active().select({});
                              documents.active().select(Selection::ofEntities(references));
                          }});
    }
    return fields;
}

} // namespace escarp
