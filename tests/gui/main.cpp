#include "tests/gui/editor_driver.h"
#include "tests/support/test_registry.h"

int main(int argc, char** argv) {
    const escarp::test::IsolatedApplication application(argc, argv);
    return escarp::test::runRegisteredTests(QApplication::arguments());
}
