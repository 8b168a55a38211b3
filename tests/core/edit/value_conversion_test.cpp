#include "core/edit/value_conversion.h"

#include "tests/support/boards.h"
#include "tests/support/outcomes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class ValueConversionTest : public QObject {
    Q_OBJECT

    static Level createLevelWithKey() {
        Level level = flatLevel(2, 2);
        level.objects.emplace({"gold"}, {.type = {"key"}, .places = {{0, 0}}});
        return level;
    }

private slots:
    void convertsOnlyWhatKeepsItsMeaning() {
        using enum ValueKind;
        struct Case {
            PropertyValue value;
            PropertyDeclaration declaration;
            std::optional<PropertyValue> expected;
        };
        const EntityReference gold{{"entity"}, "gold"};
        const std::vector<Case> cases{{" 12", {.kind = Integer}, std::int64_t{12}},
                                      {"12 apples", {.kind = Integer}, {}},
                                      {"12", {.kind = Integer, .max = 9}, {}},
                                      {100000.0, {.kind = Integer}, std::int64_t{100000}},
                                      {2.5, {.kind = Integer}, {}},
                                      {1e300, {.kind = Integer}, {}},
                                      {0.1, {.kind = Text}, "0.1"},
                                      {"nan", {.kind = Number}, {}},
                                      {true, {.kind = Integer}, std::int64_t{1}},
                                      {std::int64_t{0}, {.kind = Boolean}, false},
                                      {std::int64_t{2}, {.kind = Boolean}, {}},
                                      {"#00ff7f", {.kind = Rgb}, ColourValue{0x00ff7f}},
                                      {"#-0ff7f", {.kind = Rgb}, {}},
                                      {ColourValue{0xff}, {.kind = Text}, "#0000ff"},
                                      {"3, -4, 1", {.kind = Position}, Place{3, -4, 1}},
                                      {"3,4,8", {.kind = Position}, {}},
                                      {"3", {.kind = Position}, {}},
                                      {"gold", {.kind = Reference, .target = "key"}, gold},
                                      {"gold", {.kind = Reference, .target = "door"}, {}},
                                      {gold, {.kind = Text}, "gold"},
                                      {gold, {.kind = Reference, .isList = true}, PropertyList{{gold}}},
                                      {std::monostate(), {.kind = Reference, .isList = true}, PropertyList()},
                                      {PropertyList(), {.kind = Position}, std::monostate()},
                                      {PropertyList{{"7"}}, {.kind = Number}, 7.0},
                                      {PropertyList{{"a", "b"}}, {.kind = Text}, {}},
                                      {PropertyList{{"1", "b"}}, {.kind = Integer, .isList = true}, {}},
                                      {std::int64_t{1}, {.kind = Enum, .options = {"1"}}, "1"},
                                      {UnknownValue{"{}"}, {.kind = Text}, {}}};
        const Level level = createLevelWithKey();
        for (const Case& each : cases) {
            QVERIFY2(convertValue(each.value, each.declaration, level) == each.expected,
                     (formatValue(each.value) + " to " + getValueTypeName(each.declaration)).c_str());
        }
    }

    void aParseErrorNamesTheLimit() {
        const Level level = createLevelWithKey();
        ESCARP_VERIFY_CONTAINS(outcomeOf(parseValue("0", {.kind = ValueKind::Integer, .min = 1, .max = 9}, level)),
                               "outside the range 1 to 9");
        ESCARP_VERIFY_CONTAINS(outcomeOf(parseValue("3", {.kind = ValueKind::Number, .max = 2.5}, level)),
                               "maximum 2.5");
        ESCARP_VERIFY_CONTAINS(outcomeOf(parseValue("x", {.kind = ValueKind::Reference}, level)), "unknown-entity");
    }
};

ESCARP_TEST(ValueConversionTest)

} // namespace escarp::test

#include "value_conversion_test.moc"
