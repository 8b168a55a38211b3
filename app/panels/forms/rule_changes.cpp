#include "app/panels/forms/rule_changes.h"

#include "app/localization/localization.h"
#include "core/edit/definition_changes.h"
#include "core/formats/csv/cost_cells.h"
#include "core/model/validation.h"

#include <QColor>
#include <QFileInfo>

namespace escarp {
namespace {

Result<void> checkRulesStaySound(const Transaction& edit) {
    return checkRules(edit.before().rules) ? checkRules(edit.level().rules) : Result<void>{};
}

/// In a project, takes back an edit that renames, replaces or deletes a shared definition, so that the designer first
/// sees the levels that it affects. Copies share their state.
class DefinitionGuard {
public:
    explicit DefinitionGuard(DocumentManager& documents)
        : m_reviewEdit(documents.active().sharedRules() ? documents.project().getHooks().reviewEdit : nullptr) {}

    /// Ends each edit, on any thread.
    Result<void> checkEdit(Transaction& edit) const {
        return checkRulesStaySound(edit).transform([&] {
            if (m_reviewEdit && !listDefinitionChanges(edit.before().rules, edit.level().rules).empty()) {
                *m_result = edit.level();
                edit.rollBack();
            }
        });
    }

    /// Follows the commit. Returns false if the edit was taken back; `onCommitted` then waits for the review.
    bool finishEdit(const UndoLabel& label, const std::function<void()>& onCommitted) const {
        if (*m_result) {
            m_reviewEdit({label, **m_result, onCommitted});
        } else if (onCommitted) {
            onCommitted();
        }
        return !*m_result;
    }

private:
    std::function<void(DeferredEdit)> m_reviewEdit;
    std::shared_ptr<std::optional<Level>> m_result = std::make_shared<std::optional<Level>>();
};

} // namespace

bool editRules(DocumentManager& documents, const UndoLabel& label, const LevelDocument::Edit& change) {
    const DefinitionGuard guard(documents);
    return documents.active().edit(label, [&](Transaction& edit) {
        return change(edit).and_then([&] { return guard.checkEdit(edit); });
    }) && guard.finishEdit(label, {});
}

void editRulesAndTiles(DocumentManager& documents, const UndoLabel& label, std::function<void(Transaction&)> change) {
    editRulesInArea(documents, label, documents.level().board.tileCount(),
                    [change = std::move(change)](Transaction& edit) {
                        change(edit);
                        return EditResult{};
                    });
}

void editRulesInArea(DocumentManager& documents, const UndoLabel& label, std::size_t tileCount,
                     std::function<Result<EditResult>(Transaction&)> change, std::function<void()> onCommitted) {
    const DefinitionGuard guard(documents);
    documents.active().editArea(
        {label, tileCount,
         [guard, change = std::move(change)](Transaction& edit) {
             return change(edit).and_then(
                 [&](const EditResult& result) { return guard.checkEdit(edit).transform([&] { return result; }); });
         }},
        [guard, label, onCommitted = std::move(onCommitted)] { guard.finishEdit(label, onCommitted); });
}

bool changeRules(DocumentManager& documents, const UndoLabel& label,
                 const std::function<Result<void>(Rules&)>& change) {
    return editRules(documents, label, [&](Transaction& edit) {
        Rules rules = edit.level().rules;
        return change(rules).transform([&] { edit.setRules(std::move(rules)); });
    });
}

bool changeSettings(DocumentManager& documents, const UndoLabel& label,
                    const std::function<Result<void>(LevelSettings&)>& change) {
    return documents.active().edit(label, [&](Transaction& edit) {
        LevelSettings settings = edit.level().settings;
        return change(settings).transform([&] { edit.setSettings(std::move(settings)); });
    });
}

QString sharingNote(const Level& level) {
    if (level.settings.rulesFile.empty()) {
        return {};
    }
    return LevelDocument::tr("These rules are shared. A change affects every level that uses %1.")
        .arg(QFileInfo(toQString(level.settings.rulesFile)).fileName());
}

Result<Cost> readCost(const QString& text, bool zeroAllowed) {
    return readTypedCost(text.toStdString(), zeroAllowed);
}

Result<int> readInteger(const QString& text, int min, int max) {
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    if (isNumber && value >= min && value <= max) {
        return value;
    }
    return failure("bad-number", ESCARP_TR("“%1” is not a whole number from %2 to %3"),
                   {text.toStdString(), std::to_string(min), std::to_string(max)});
}

Result<double> readPositive(const QString& text, int max) {
    if (const auto value = decimalNumber(text.trimmed().toStdString()); value && *value >= 0.01 && *value <= max) {
        return *value;
    }
    return failure("bad-number", ESCARP_TR("“%1” is not a number from 0.01 to %2"),
                   {text.toStdString(), std::to_string(max)});
}

Result<std::string> readName(const QString& text) {
    if (text.simplified().isEmpty()) {
        return failure("bad-name", ESCARP_TR("a name cannot be empty"));
    }
    return text.simplified().toStdString();
}

Result<Colour> readColour(const QString& text) {
    for (const QString& spelling : {text.trimmed(), '#' + text.trimmed()}) {
        if (const QColor colour(spelling); colour.isValid()) {
            return colour.rgb() & RGB_MASK;
        }
    }
    return failure("bad-colour", ESCARP_TR("“%1” is not a colour, such as #4f94cf"), {text.toStdString()});
}

} // namespace escarp
