#include "core/edit/declaration_edits.h"

#include "core/edit/property_migration.h"
#include "core/edit/rule_replacements.h"
#include "core/edit/value_conversion.h"
#include "core/model/art_library.h"
#include "core/model/entity_values.h"

namespace escarp {
namespace {

/// More distinct values than this are free text rather than options.
constexpr std::size_t maxInferredOptionCount = 64;

Result<PropertyDeclaration*> getDeclaration(Rules& rules, const DeclarationOwner& owner, const std::string& key) {
    if (PropertyDeclarations* const declarations = rules.findDeclarations(owner)) {
        if (const auto found = std::ranges::find(*declarations, key, &PropertyDeclaration::key);
            found != declarations->end()) {
            return &*found;
        }
    }
    return failure("unknown-property", ESCARP_TR("the property “%1” is not declared"), {key});
}

/// Fails if `entry.removed` cannot become the name of the entry that is now named `entry.replacement`, or of a new one
/// if that is empty. A closed level may still use a former name, whose values must go to the renamed entry.
Result<void> checkNameIsFree(const Rules& rules, const RuleReplacement& entry) {
    if (entry.removed.empty()) {
        return failure("bad-name", ESCARP_TR("a name cannot be empty"));
    }
    const std::optional<std::string> resolved = resolveEntryId(rules, entry);
    if (resolved == entry.removed) {
        return failure("duplicate-id", ESCARP_TR("the name “%1” is in use"), {entry.removed});
    }
    if (resolved && *resolved != entry.replacement) {
        return failure("duplicate-id",
                       ESCARP_TR("“%1” was renamed to “%2” in the shared rules, and other levels may still use the "
                                 "old name; choose another"),
                       {entry.removed, *resolved});
    }
    return {};
}

void forEachStoredValue(const Level& level, const DeclarationOwner& owner, const std::string& key,
                        const std::function<void(const PropertyValue&)>& visit) {
    forEachOwnerValues(level, owner, [&](const Properties& values) {
        if (const auto found = values.find(key); found != values.end()) {
            visit(found->second);
        }
    });
}

/// The default comes first, so that it stays the default.
std::vector<std::string> inferOptions(const Level& level, const DeclarationOwner& owner,
                                      const PropertyDeclaration& declaration) {
    std::vector<std::string> options;
    const auto addItem = [&](const PropertyValue& item) {
        if (std::string text = formatValue(item);
            !text.empty() && options.size() < maxInferredOptionCount && !std::ranges::contains(options, text)) {
            options.push_back(std::move(text));
        }
    };
    const auto addValue = [&](const PropertyValue& value) {
        const auto* const list = std::get_if<PropertyList>(&value);
        std::ranges::for_each(list != nullptr ? std::span(list->items) : std::span(&value, 1), addItem);
    };
    addValue(declaration.getDefault());
    forEachStoredValue(level, owner, declaration.key, addValue);
    return options;
}

void applyMigration(Transaction& edit, Rules rules, const PropertyMigration& migration, RuleReplacement record) {
    migrateRules(rules, migration);
    recordIfShared(edit.level(), rules, std::move(record));
    migrateLevel(edit, migration);
    edit.setRules(std::move(rules));
}

} // namespace

Result<void> declareProperty(Transaction& edit, const DeclarationOwner& owner, const std::string& key) {
    Rules rules = edit.level().rules;
    PropertyDeclarations* const declarations = rules.findDeclarations(owner);
    if (declarations == nullptr) {
        return failure("unknown-entity-type", ESCARP_TR("the rules have no entity type “%1”"), {owner.type.text});
    }
    return checkNameIsFree(rules, {.kind = RuleKind::Property, .removed = key, .owner = owner}).transform([&] {
        PropertyDeclaration declaration{.key = key};
        forEachStoredValue(edit.level(), owner, key,
                           [&](const PropertyValue& value) { declaration = describeStoredValue(key, value); });
        declarations->push_back(std::move(declaration));
        edit.setRules(std::move(rules));
    });
}

std::string generatePropertyKey(const Rules& rules, const DeclarationOwner& owner, const std::string& stem) {
    using Key = Id<PropertyDeclaration>;
    return generateUniqueId<Key>(stem,
                                 [&](const Key& key) {
                                     return !checkNameIsFree(
                                         rules, {.kind = RuleKind::Property, .removed = key.text, .owner = owner});
                                 })
        .text;
}

Result<void> renameProperty(Transaction& edit, const DeclarationOwner& owner, const std::string& key,
                            const std::string& newKey) {
    Rules rules = edit.level().rules;
    if (const auto declaration = getDeclaration(rules, owner, key); !declaration || newKey == key) {
        return declaration.transform([](const PropertyDeclaration* /*unchanged*/) {});
    }
    bool hasBothKeys = false;
    forEachOwnerValues(edit.level(), owner, [&](const Properties& values) {
        hasBothKeys = hasBothKeys || (values.contains(key) && values.contains(newKey));
    });
    if (hasBothKeys) {
        return failure("duplicate-id", ESCARP_TR("a custom property is named “%1” already; remove it first"), {newKey});
    }
    return checkNameIsFree(rules, {.kind = RuleKind::Property, .removed = newKey, .replacement = key, .owner = owner})
        .transform([&] {
            for (RuleReplacement& record : rules.replacements) {
                record.property = record.owner == owner && record.property == key ? newKey : record.property;
            }
            applyMigration(edit, std::move(rules), {owner, key, newKey},
                           {.kind = RuleKind::Property, .removed = key, .replacement = newKey, .owner = owner});
        });
}

Result<void> retypeProperty(Transaction& edit, const DeclarationOwner& owner, const std::string& key, ValueKind kind,
                            bool isList) {
    Rules rules = edit.level().rules;
    return getDeclaration(rules, owner, key).transform([&](PropertyDeclaration* declaration) {
        const PropertyDeclaration original = *declaration;
        if (original.kind == kind && original.isList == isList) {
            return;
        }
        declaration->kind = kind;
        declaration->isList = isList;
        if (kind != ValueKind::Integer && kind != ValueKind::Number) {
            declaration->min = declaration->max = std::nullopt;
        }
        if (kind != original.kind) {
            declaration->options =
                kind == ValueKind::Enum ? inferOptions(edit.level(), owner, original) : std::vector<std::string>();
            declaration->target.clear();
        }
        // The implicit default of an enum or a range is a value that owners rely on.
        const PropertyValue formerDefault = original.getDefault();
        if (const auto converted = convertValue(formerDefault, *declaration, edit.level());
            converted && *converted != declaration->getDefault() &&
            formerDefault != PropertyDeclaration{.kind = original.kind, .isList = original.isList}.getDefault()) {
            declaration->defaultValue = converted;
        }
        const PropertyMigration migration = createConversion(owner, *declaration, edit.level());
        RuleReplacement record{.kind = RuleKind::ValueType,
                               .removed = getValueTypeName(original),
                               .replacement = getValueTypeName(*declaration),
                               .owner = owner,
                               .property = key};
        applyMigration(edit, std::move(rules), migration, std::move(record));
    });
}

Result<void> removeProperty(Transaction& edit, const DeclarationOwner& owner, const std::string& key) {
    Rules rules = edit.level().rules;
    return getDeclaration(rules, owner, key).transform([&](const PropertyDeclaration* /*removed*/) {
        const Rules& original = edit.level().rules;
        std::erase_if(rules.replacements, [&](const RuleReplacement& record) {
            return record.owner == owner && (record.kind == RuleKind::Property ? resolveEntryId(original, record) == key
                                                                               : record.property == key);
        });
        std::erase_if(*rules.findDeclarations(owner), [&](const PropertyDeclaration& each) { return each.key == key; });
        if (owner.kind == OwnerKind::ObjectType) {
            ObjectType& type = *findById(rules.objectTypes, owner.type);
            std::erase_if(type.effects, [&](const ObjectEffect& effect) { return effect.conditionKey == key; });
            for (const auto member : interactionKeys) {
                type.interaction.*member = type.interaction.*member == key ? std::string() : type.interaction.*member;
            }
            const auto dependsOnKey = [&](const ModelBinding& binding) {
                return binding.subject == ModelSubject::ObjectType && binding.subjectId == owner.type.text &&
                       binding.conditionKey == key;
            };
            if (std::ranges::any_of(original.art->models.bindings, dependsOnKey)) {
                std::erase_if(rules.art.detach().models.bindings.detach(), dependsOnKey);
            }
        }
        edit.setRules(std::move(rules));
    });
}

Result<void> addOption(Transaction& edit, const DeclarationOwner& owner, const std::string& key,
                       const std::string& option) {
    Rules rules = edit.level().rules;
    return getDeclaration(rules, owner, key).and_then([&](PropertyDeclaration* declaration) {
        return checkNameIsFree(rules, {.kind = RuleKind::Option, .removed = option, .owner = owner, .property = key})
            .transform([&] {
                declaration->options.push_back(option);
                edit.setRules(std::move(rules));
            });
    });
}

Result<void> renameOption(Transaction& edit, const DeclarationOwner& owner, const std::string& key,
                          const std::string& option, const std::string& newOption) {
    Rules rules = edit.level().rules;
    return getDeclaration(rules, owner, key).and_then([&](PropertyDeclaration* declaration) -> Result<void> {
        if (!std::ranges::contains(declaration->options, option)) {
            return failure("bad-option", ESCARP_TR("“%1” is not an option of “%2”"), {option, key});
        }
        if (newOption == option) {
            return {};
        }
        RuleReplacement record{
            .kind = RuleKind::Option, .removed = newOption, .replacement = option, .owner = owner, .property = key};
        return checkNameIsFree(rules, record).transform([&] {
            std::ranges::replace(declaration->options, option, newOption);
            std::swap(record.removed, record.replacement);
            applyMigration(edit, std::move(rules), createOptionRename(owner, key, option, newOption), record);
        });
    });
}

int countRejectedValues(const Level& level, const DeclarationOwner& owner, const PropertyDeclaration& declaration) {
    int count = 0;
    forEachStoredValue(level, owner, declaration.key,
                       [&](const PropertyValue& value) { count += declaration.accepts(value) ? 0 : 1; });
    return count;
}

} // namespace escarp
