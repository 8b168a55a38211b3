#include "tests/app/support/workspace_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

class RouteProbeTest : public QObject {
    Q_OBJECT

private slots:
    void aFarRouteOnAHugeBoardIsFoundInTheBackground() {
        WorkspaceFixture desk(flatLevel(largeBoardSide, largeBoardSide));
        desk.click(ToolId::Preview, {0, 0});
        const Navigator& navigator = *desk.workspace.preview.lead()->navigator;
        desk.tools.point(desk.over({largeBoardSide - 1, largeBoardSide - 1}));
        QTRY_VERIFY_WITH_TIMEOUT(desk.tools.toolPreview().note.endsWith("There in turn 109, for 542"), 60000);
        QVERIFY(navigator.work().pagesDerived < 100);
    }
};

ESCARP_TEST(RouteProbeTest)

} // namespace escarp::test

#include "route_probe_test.moc"
