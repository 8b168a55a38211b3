#include "app/panels/forms/form.h"
#include "app/panels/overlay_key.h"
#include "tests/support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

#include <random>

namespace escarp::test {

class ItemListModelTest : public QObject {
    Q_OBJECT

    static QVariant getRole(const ItemListModel& model, int row, const QByteArray& role) {
        return model.data(model.index(row), model.roleNames().key(role));
    }

private slots:
    void rolesHaveTheTypesOfTheItemsProperties() {
        TypedListModel<LegendItem> model;
        model.setItems({{Qt::red, "Threat"}});
        QCOMPARE(model.roleNames().size(), 2);
        QCOMPARE(getRole(model, 0, "colour").typeId(), QMetaType::QColor);
        QCOMPARE(getRole(model, 0, "meaning").toString(), "Threat");
        QVERIFY(!getRole(model, 1, "meaning").isValid());
        QVERIFY(!model.data(model.index(0), Qt::DisplayRole).isValid());
    }

    void onlyVerbatimRolesKeepControlCharacters() {
        TypedListModel<FormFieldItem> model;
        model.setItems({{.key = "a\nb", .label = "a\nb", .choices = {"a\nb"}}});
        QCOMPARE(getRole(model, 0, "key").toString(), "a\nb");
        QCOMPARE(getRole(model, 0, "label").toString(), "a b");
        QCOMPARE(getRole(model, 0, "choices").toStringList(), QStringList{"a b"});
    }

    void itemsWithoutIdentityAreMatchedByIndex() {
        TypedListModel<LegendItem> model;
        model.setItems({{Qt::red, "a"}, {Qt::red, "b"}});
        const QSignalSpy changes(&model, &ItemListModel::dataChanged);
        const QSignalSpy removals(&model, &ItemListModel::rowsRemoved);
        model.setItems({{Qt::red, "a"}, {Qt::red, "c"}, {Qt::red, "b"}});
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes.front().front().toModelIndex().row(), 1);
        QCOMPARE(removals.size(), 0);
        QCOMPARE(model.rowCount(), 3);
    }

    void anItemKeepsItsRowWhileOthersComeAndGo() {
        TypedListModel<FormFieldItem> model;
        const QAbstractItemModelTester tester(&model);
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            QHash<QString, QPersistentModelIndex> previousRows;
            for (int row = 0; row < model.rowCount(); ++row) {
                previousRows.insert(model.items()[row].key, model.index(row));
            }
            std::vector<FormFieldItem> items;
            for (int key = 0; key < 10; ++key) {
                if (random() % 3 != 0) {
                    items.push_back({.key = QString::number(key), .choice = static_cast<int>(random() % 2)});
                }
            }
            const bool isReordered = round % 10 >= 8;
            if (round % 10 == 8) {
                std::ranges::shuffle(items, random);
            }
            model.setItems(items);
            QVERIFY(model.items() == items);
            for (int row = 0; row < model.rowCount(); ++row) {
                if (!isReordered && previousRows.contains(items[row].key)) {
                    QCOMPARE(previousRows[items[row].key].row(), row);
                }
            }
        }
    }
};

ESCARP_TEST(ItemListModelTest)

} // namespace escarp::test

#include "item_list_model_test.moc"
