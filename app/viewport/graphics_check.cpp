#include "app/viewport/graphics_check.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QRegularExpression>

namespace escarp {

void fallBackWithout3D() {
    auto fallbackApi = QSGRendererInterface::Software;
#ifdef Q_OS_WIN
    // The board's shaders are tested on OpenGL. Direct3D, Qt's default, also works in a virtual machine.
    if (qEnvironmentVariableIsEmpty("QSG_RHI_BACKEND")) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
        fallbackApi = QSGRendererInterface::Direct3D11;
    }
#endif
    // Qt Quick aborts where it can make no context, and draws no board, silently, where OpenGL is too old.
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL) {
        if (QOpenGLContext context; !context.create() || context.format().majorVersion() < 3) {
            QQuickWindow::setGraphicsApi(fallbackApi);
        }
    }
}

void whenGpuFound(QQuickWindow& window, QObject& receiver, std::function<void()> found) {
    const auto check = [&receiver, found = std::move(found)] {
        // There is no OpenGL context under Metal or Direct3D, which are taken to have hardware behind them.
        const QOpenGLContext* const context = QOpenGLContext::currentContext();
        const QString renderer =
            context != nullptr ? reinterpret_cast<const char*>(context->functions()->glGetString(GL_RENDERER)) : "";
        if (!renderer.contains(QRegularExpression("llvmpipe|softpipe|SwiftShader|Software"))) {
            QMetaObject::invokeMethod(&receiver, found, Qt::QueuedConnection);
        }
    };
    QObject::connect(&window, &QQuickWindow::beforeRendering, &receiver, check,
                     static_cast<Qt::ConnectionType>(Qt::DirectConnection | Qt::SingleShotConnection));
}

} // namespace escarp
