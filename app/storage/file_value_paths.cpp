#include "app/storage/file_value_paths.h"

#include "app/storage/level_files.h"
#include "app/storage/paths.h"
#include "core/edit/property_migration.h"

#include <QDir>

namespace escarp {
namespace {

std::vector<DeclarationOwner> listDeclarationOwners(const Rules& rules) {
    std::vector<DeclarationOwner> owners{{OwnerKind::Terrain}, {OwnerKind::UnitType}, {OwnerKind::Level}};
    std::ranges::transform(rules.objectTypes, std::back_inserter(owners),
                           [](const ObjectType& type) { return DeclarationOwner{OwnerKind::ObjectType, type.id}; });
    return owners;
}

void changePathValues(PropertyValue& value, const std::function<std::string(const std::string&)>& change) {
    if (auto* const path = std::get_if<std::string>(&value)) {
        *path = change(*path);
    } else if (auto* const list = std::get_if<PropertyList>(&value)) {
        std::ranges::for_each(list->items, [&](PropertyValue& item) { changePathValues(item, change); });
    }
}

} // namespace

bool isSameDirectory(const QString& first, const QString& second) {
    return !first.isEmpty() && getCanonicalDirectory(first) == getCanonicalDirectory(second);
}

QString rebaseFilePath(const QString& path, const QString& oldLevelPath, const QString& newLevelPath) {
    if (path.isEmpty() || path.contains("://")) {
        return path;
    }
    const QDir newDirectory = getCanonicalDirectory(newLevelPath);
    if (QDir::isAbsolutePath(path)) {
        return newDirectory.relativeFilePath(path);
    }
    return oldLevelPath.isEmpty() || isSameDirectory(oldLevelPath, newLevelPath)
               ? path
               : newDirectory.relativeFilePath(getCanonicalDirectory(oldLevelPath).absoluteFilePath(path));
}

void rebaseFileValues(Level& level, const QString& oldLevelPath, const QString& newLevelPath) {
    std::map<std::string, std::string> rebasedPaths; // Many entities name few files.
    const auto rebase = [&](const std::string& path) {
        const auto [entry, isNew] = rebasedPaths.try_emplace(path);
        if (isNew) {
            entry->second = rebaseFilePath(QString::fromStdString(path), oldLevelPath, newLevelPath).toStdString();
        }
        return entry->second;
    };
    const Rules original = level.rules;
    Rules rules = original;
    Transaction edit(level);
    for (const DeclarationOwner& owner : listDeclarationOwners(original)) {
        for (const PropertyDeclaration& declaration : *original.findDeclarations(owner)) {
            if (declaration.kind == ValueKind::File) {
                const PropertyMigration migration{
                    .owner = owner, .key = declaration.key, .changeValue = [&](PropertyValue& value) {
                        changePathValues(value, rebase);
                    }};
                migrateLevel(edit, migration);
                migrateRules(rules, migration);
            }
        }
    }
    if (level.settings.rulesFile.empty()) {
        edit.setRules(std::move(rules));
    }
    edit.commit();
}

Rules rebaseFileValues(Rules rules, const QString& oldPath, const QString& newPath) {
    Level level{.rules = std::move(rules)};
    rebaseFileValues(level, oldPath, newPath);
    return std::move(level.rules);
}

void localizeSharedFileValues(Level& level, const QString& levelPath) {
    if (!level.settings.rulesFile.empty() && !levelPath.isEmpty()) {
        level.rules = rebaseFileValues(level.rules, rulesPathOf(level.settings.rulesFile, levelPath), levelPath);
    }
}

} // namespace escarp
