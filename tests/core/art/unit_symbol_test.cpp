#include "core/art/unit_symbol.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class UnitSymbolTest : public QObject {
    Q_OBJECT

    static QStringList listInitials(const std::vector<std::string>& names) {
        Rules rules;
        for (const std::string& name : names) {
            rules.unitTypes.push_back({{std::to_string(1000 + rules.unitTypes.size())}, name});
        }
        QStringList initials;
        for (const auto& [id, symbol] : createUnitSymbols(rules)) {
            initials << QString::fromStdString(symbol.initials);
        }
        return initials;
    }

private slots:
    void initialsAreAsShortAsTellsTheTypesApart() {
        QCOMPARE(
            listInitials({"archer", "Spearman", "Skirmisher", "Sky Knight", "Jump 3", "Jump 4", "騎士", "騎兵", "?"})
                .join(' '),
            QString("A Sp Sk SK J3 J4 騎士 騎兵 U"));
    }

    void equalNamesGetDifferentInitials() {
        QStringList initials = listInitials(std::vector<std::string>(40, "Orc"));
        QCOMPARE(initials.removeDuplicates(), 0);
    }
};

ESCARP_TEST(UnitSymbolTest)

} // namespace escarp::test

#include "unit_symbol_test.moc"
