#include "app/documents/document_manager.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/forms.h"
#include "app/panels/forms/rule_changes.h"

namespace escarp {

Form::Fields gameRuleFields(DocumentManager& documents) {
    const Level& level = documents.level();
    Form::Fields fields;
    const auto add = [&]<typename Setting>(Form::Field field, Setting Rules::* member, QStringList choices) {
        field.choices = std::move(choices);
        field.choice = static_cast<int>(level.rules.*member);
        field.choose = [&documents, member](int choice) {
            changeRules(documents, UndoLabel("Edit rules"), [&](Rules& rules) {
                rules.*member = static_cast<Setting>(choice);
                return Result<void>{};
            });
        };
        fields.push_back(std::move(field));
    };
    if (!level.grid().isHex()) {
        add({Form::Choice, "diagonals", Form::tr("Diagonals"),
             Form::tr("What a diagonal step costs, against a straight one")},
            &Rules::diagonals,
            {Form::tr("None"), Form::tr("Equal"), Form::tr("× 1.5"), Form::tr("Euclidean"),
             Form::tr("Alternating 1, 2")});
        if (level.rules.diagonals == Diagonals::Alternating) {
            add({Form::Choice, "difficultDiagonals", Form::tr("Difficult"),
                 Form::tr("What a diagonal step into terrain that costs more than 1 costs, against a straight one")},
                &Rules::difficultDiagonals, {Form::tr("Alternating 1, 2"), Form::tr("× 1.5")});
        }
        add({Form::Choice, "corners", Form::tr("Corners"), Form::tr("Which cells beside a diagonal step must be free")},
            &Rules::corners,
            {Form::tr("Both sides free"), Form::tr("One side free"), Form::tr("Cut freely"), Form::tr("Solids block")});
    }
    add({Form::Choice, "leftover", Form::tr("Leftover"),
         Form::tr("What becomes of points that are left at the end of a turn")},
        &Rules::leftover, {Form::tr("Points are kept"), Form::tr("Points are lost")});
    return fields;
}

} // namespace escarp
