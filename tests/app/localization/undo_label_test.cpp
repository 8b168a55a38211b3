#include "app/localization/undo_label.h"

#include "tests/support/test_registry.h"

#include <QTest>
#include <QTranslator>

namespace escarp::test {

class UndoLabelTest : public QObject {
    Q_OBJECT

    struct BracketingTranslator : QTranslator {
        bool isEmpty() const override { return false; }
        QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                          int /*count*/) const override {
            return QString(context) + '[' + source + ']';
        }
    };

private slots:
    void translatesEveryPartButNamesWhenItIsShown() {
        const Diagnostic fix{"fix", "Remove %1", {"Raise"}};
        const UndoLabel label = UndoLabel("%1, %2, %3").arg(QString("Fill %2")).arg(UndoLabel("Fill")).arg(fix);
        QCOMPARE(label.toString(), "Fill %2, Fill, Remove Raise");
        BracketingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        QCOMPARE(label.toString(), "UndoLabel[Fill %2, UndoLabel[Fill], core[Remove Raise]]");
    }
};

ESCARP_TEST(UndoLabelTest)

} // namespace escarp::test

#include "undo_label_test.moc"
