#include "core/edit/declaration_edits.h"

#include "core/edit/rule_replacements.h"
#include "core/edit/value_conversion.h"
#include "core/model/art_library.h"
#include "core/model/object_queries.h"
#include "core/model/validation.h"
#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>
#include <set>

namespace escarp::test {

class DeclarationEditsTest : public QObject {
    Q_OBJECT

    // NOLINTBEGIN(bugprone-throwing-static-initialization): only a failed allocation throws
    static inline const DeclarationOwner doorOwner{OwnerKind::ObjectType, {"door"}};
    static inline const std::array<DeclarationOwner, 4> owners{
        {doorOwner, {OwnerKind::Terrain}, {OwnerKind::UnitType}, {OwnerKind::Level}}};
    // NOLINTEND(bugprone-throwing-static-initialization)

    static Result<void> applyEdit(Level& level, const std::function<Result<void>(Transaction&)>& change) {
        Transaction edit(level);
        return change(edit).transform([&] { edit.commit(); });
    }

    /// An open door and an open chest, each with an event that names its property `open`.
    static Level createDoorLevel() {
        Level level = flatLevel(3, 1);
        for (const std::string type : {"door", "chest"}) {
            level.objects.emplace({type}, {.type = {type}, .places = {{1, 0}}, .properties = {{"open", true}}});
            const EntityReference target{{"entity"}, type};
            level.settings.scenario.events.push_back({{type},
                                                      {.kind = TriggerKind::Change, .target = target, .key = "open"},
                                                      {{.target = target, .key = "open", .value = false}}});
        }
        return level;
    }

    /// Each owner declares the text `a`, the integer `b` and the enum `c`, and has random values for them.
    static Level createRandomLevel(std::mt19937& random) {
        const auto generateValues = [&] {
            const std::array<std::array<PropertyValue, 3>, 3> choices{
                {{"1", "true", "oak"}, {std::int64_t{0}, std::int64_t{1}, std::int64_t{70}}, {"x", "y", "z"}}};
            Properties values;
            for (std::size_t index = 0; index < choices.size(); ++index) {
                if (random() % 4 != 0) {
                    values[std::string(1, static_cast<char>('a' + index))] = choices[index][random() % 3];
                }
            }
            return values;
        };
        Level level = flatLevel(4, 1);
        level.settings.rulesFile = "shared.escarp-rules";
        level.settings.properties = generateValues();
        level.rules.terrains[0].properties = generateValues();
        level.rules.unitTypes[0].properties = generateValues();
        for (const DeclarationOwner& owner : owners) {
            *level.rules.findDeclarations(owner) = {
                {"a"}, {"b", ValueKind::Integer}, {.key = "c", .kind = ValueKind::Enum, .options = {"x", "y", "z"}}};
        }
        for (int x = 0; x < 4; ++x) {
            const std::string id = std::to_string(x);
            level.board.set(
                {x, 0}, {0, level.board.at({x, 0}).terrain, level.board.detailKey({.properties = generateValues()})});
            level.objects.emplace(
                {id}, {.type = {x == 0 ? "chest" : "door"}, .places = {{x, 0}}, .properties = generateValues()});
            level.units.emplace({id}, {{id}, {"walk"}, {"player"}, {x, 0}, 0, {}, generateValues()});
            for (const auto& [key, value] : generateValues()) {
                level.settings.scenario.events.push_back(
                    {{id + key}, {}, {{.target = {{x % 2 == 0 ? "unit" : "entity"}, id}, .key = key, .value = value}}});
            }
        }
        return level;
    }

    /// The values under `key` of everything that `owner` declares properties for, in a fixed order.
    static std::vector<std::optional<PropertyValue>> listValues(const Level& level, const DeclarationOwner& owner,
                                                                const std::string& key) {
        std::vector<Properties> maps;
        for (int x = 0; x < 4; ++x) {
            const std::string id = std::to_string(x);
            const std::array<Properties, 4> byOwner{x > 0 ? level.objects.at({id}).properties : Properties(),
                                                    level.board.detail(level.board.at({x, 0})).properties,
                                                    level.units.at({id}).properties, level.settings.properties};
            maps.push_back(byOwner.at(static_cast<std::size_t>(owner.kind)));
        }
        maps.push_back(owner.kind == OwnerKind::Terrain ? level.rules.terrains[0].properties : Properties());
        maps.push_back(owner.kind == OwnerKind::UnitType ? level.rules.unitTypes[0].properties : Properties());
        std::vector<std::optional<PropertyValue>> values(maps.size());
        std::ranges::transform(maps, values.begin(), [&](const Properties& map) {
            return map.contains(key) ? std::optional(map.at(key)) : std::nullopt;
        });
        return values;
    }

private slots:
    void renameAndRetypeMigrateModelBindings() {
        Level level = createDoorLevel();
        for (const std::string type : {"door", "chest"}) {
            level.rules.art.detach().models.bindings.push_back(
                {.subject = ModelSubject::ObjectType, .subjectId = type, .conditionKey = "open"});
        }
        const Level original = level;
        Transaction edit(level);
        ESCARP_VERIFY_OK(renameProperty(edit, doorOwner, "open", "ajar"));
        ESCARP_VERIFY_OK(retypeProperty(edit, doorOwner, "ajar", ValueKind::Boolean, true));
        edit.commit();

        const SharedList<ModelBinding>& bindings = level.rules.art->models.bindings;
        QCOMPARE(bindings[0].conditionKey, "ajar");
        QVERIFY(bindings[0].conditionValue == PropertyValue(PropertyList{{PropertyValue(true)}}));
        QVERIFY(bindings[1] == original.rules.art->models.bindings[1]);
        QCOMPARE(original.rules.art->models.bindings[0].conditionKey, "open");

        ESCARP_VERIFY_OK(
            applyEdit(level, [](Transaction& removal) { return removeProperty(removal, doorOwner, "ajar"); }));
        QVERIFY(level.rules.art->models.bindings.getValues() == std::vector{original.rules.art->models.bindings[1]});
    }

    void aRenameReachesValuesEffectsInteractionAndEvents() {
        Level level = createDoorLevel();
        const Level original = level;
        Transaction edit(level);
        ESCARP_VERIFY_OK(renameProperty(edit, doorOwner, "open", "ajar"));
        Patch patch = edit.commit();

        const GameObject& door = level.objects.at({"door"});
        QVERIFY(door.properties == (Properties{{"ajar", true}}));
        QVERIFY(findActiveEffect(level, door)->traversal.everyone.access == Access::Open);
        QVERIFY(getInteractionState(level, door).isUsed);
        QCOMPARE(level.settings.scenario.events[0].trigger.key, "ajar");
        QCOMPARE(level.settings.scenario.events[0].actions[0].key, "ajar");
        QVERIFY(level.objects.at({"chest"}) == original.objects.at({"chest"}));
        QVERIFY(level.settings.scenario.events[1] == original.settings.scenario.events[1]);
        patch.swapWith(level);
        QVERIFY(level == original);
    }

    void aRenameNeverOverwritesAValue() {
        Level level = createDoorLevel();
        level.objects.emplace({"gate"},
                              {.type = {"door"}, .places = {{0, 0}}, .properties = {{"open", true}, {"note", "x"}}});
        Transaction edit(level);
        ESCARP_VERIFY_CONTAINS(outcomeOf(renameProperty(edit, doorOwner, "open", "note")), "custom property");
        ESCARP_VERIFY_CONTAINS(outcomeOf(renameProperty(edit, doorOwner, "open", "sealed")), "in use");
        ESCARP_VERIFY_CONTAINS(outcomeOf(renameProperty(edit, doorOwner, "open", "")), "bad-name");
        ESCARP_VERIFY_CONTAINS(outcomeOf(renameProperty(edit, doorOwner, "shut", "x")), "unknown-property");
        QVERIFY(edit.commit().empty());
    }

    void aBooleanBecomesAnEnumWithTheSameEffects() {
        Level level = createDoorLevel();
        ESCARP_VERIFY_OK(applyEdit(level, [](Transaction& edit) {
            return retypeProperty(edit, doorOwner, "open", ValueKind::Enum, false).and_then([&] {
                return renameOption(edit, doorOwner, "open", "true", "raised");
            });
        }));
        QCOMPARE(level.rules.findDeclarations(doorOwner)->front().options,
                 (std::vector<std::string>{"false", "raised"}));
        QVERIFY(findActiveEffect(level, level.objects.at({"door"}))->traversal.everyone.access == Access::Open);
        QVERIFY(findActiveEffect(level, {.type = {"door"}})->traversal.everyone.access == Access::Closed);
        QVERIFY(level.settings.scenario.events[0].trigger.value == PropertyValue("raised"));
    }

    void aRetypeKeepsAnImplicitDefault() {
        Level level = flatLevel(1, 1);
        level.rules.levelProperties = {{.key = "lives", .kind = ValueKind::Integer, .min = 3}};
        ESCARP_VERIFY_OK(applyEdit(level, [](Transaction& edit) {
            return retypeProperty(edit, {OwnerKind::Level}, "lives", ValueKind::Text, false);
        }));
        QVERIFY(resolveProperty(level.rules.levelProperties, {}, "lives") == PropertyValue("3"));
    }

    void aRemovedPropertyKeepsItsValuesAndCanBeDeclaredAgain() {
        Level level = createDoorLevel();
        ESCARP_VERIFY_OK(applyEdit(level, [](Transaction& edit) { return removeProperty(edit, doorOwner, "open"); }));
        QVERIFY(level.objects == createDoorLevel().objects);
        QVERIFY(level.rules.objectTypes.front().effects.empty());
        QCOMPARE(level.rules.objectTypes.front().interaction.stateKey, "");
        ESCARP_VERIFY_OK(applyEdit(level, [](Transaction& edit) { return declareProperty(edit, doorOwner, "open"); }));
        QCOMPARE(level.rules.findDeclarations(doorOwner)->back().kind, ValueKind::Boolean);
    }

    void sharedRulesReserveAFormerKeyForItsProperty() {
        Level level = createDoorLevel();
        level.settings.rulesFile = "shared.escarp-rules";
        Transaction edit(level);
        ESCARP_VERIFY_OK(renameProperty(edit, doorOwner, "open", "ajar"));
        ESCARP_VERIFY_CONTAINS(outcomeOf(declareProperty(edit, doorOwner, "open")), "was renamed to");
        ESCARP_VERIFY_CONTAINS(outcomeOf(renameProperty(edit, doorOwner, "sealed", "open")), "was renamed to");
        QCOMPARE(generatePropertyKey(level.rules, doorOwner, "open"), "open-2");
        ESCARP_VERIFY_OK(renameProperty(edit, doorOwner, "ajar", "open"));
    }

    void aRetypeConvertsOrKeepsEveryValue() {
        int convertedCount = 0;
        int keptCount = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const Level original = createRandomLevel(random);
            Level level = original;
            const DeclarationOwner& owner = owners.at(random() % owners.size());
            const std::string key(1, static_cast<char>('a' + random() % 3));
            const auto kind = static_cast<ValueKind>(random() % valueKindKeys.size());
            const bool isList = random() % 2 == 0;
            ESCARP_VERIFY_OK(
                applyEdit(level, [&](Transaction& edit) { return retypeProperty(edit, owner, key, kind, isList); }));
            ESCARP_VERIFY_OK(checkLevel(level));
            const PropertyDeclaration& declaration = *findDeclaration(*level.rules.findDeclarations(owner), key);
            const auto oldValues = listValues(original, owner, key);
            const auto newValues = listValues(level, owner, key);
            for (std::size_t index = 0; index < oldValues.size(); ++index) {
                const auto& oldValue = oldValues[index];
                const auto expected = oldValue ? convertValue(*oldValue, declaration, level) : std::nullopt;
                QVERIFY2(newValues[index] == (expected ? expected : oldValue), qPrintable(QString::number(seed)));
                convertedCount += expected && expected != oldValue ? 1 : 0;
                keptCount += oldValue && !expected ? 1 : 0;
            }
        }
        QVERIFY(convertedCount > 100);
        QVERIFY(keptCount > 100);
    }

    /// The reference is the level in which the edits are made, one by one.
    void aClosedLevelCatchesUpWithAnySequenceOfEdits() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const Level original = createRandomLevel(random);
            Level level = original;
            std::set<std::pair<OwnerKind, std::size_t>> retyped;
            for (int step = 0; step < 8; ++step) {
                const DeclarationOwner& owner = owners.at(random() % owners.size());
                const std::size_t index = random() % 3;
                const PropertyDeclaration declaration = level.rules.findDeclarations(owner)->at(index);
                const std::string name = "name" + std::to_string(step);
                const auto operation = random() % 3;
                ESCARP_VERIFY_OK(applyEdit(level, [&](Transaction& edit) {
                    if (operation == 0 && !declaration.options.empty()) {
                        return renameOption(edit, owner, declaration.key,
                                            declaration.options[random() % declaration.options.size()], name);
                    }
                    if (operation == 1 && retyped.insert({owner.kind, index}).second) {
                        const auto kind =
                            index == 2 ? ValueKind::Enum : static_cast<ValueKind>(random() % valueKindKeys.size());
                        return retypeProperty(edit, owner, declaration.key, kind, random() % 2 == 0);
                    }
                    const auto values = listValues(level, owner, declaration.key);
                    return renameProperty(edit, owner, declaration.key, name).and_then([&]() -> Result<void> {
                        return listValues(level, owner, name) == values
                                   ? Result<void>()
                                   : failure("lost-value", "a rename changed a value");
                    });
                }));
            }
            Level closed = original;
            closed.rules = level.rules;
            applyReplacements(closed);
            QVERIFY2(closed == level, qPrintable(QString::number(seed)));
            QVERIFY(applyReplacements(closed).empty());
        }
    }
};

ESCARP_TEST(DeclarationEditsTest)

} // namespace escarp::test

#include "declaration_edits_test.moc"
