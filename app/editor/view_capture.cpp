#include "app/editor/view_capture.h"

#include "app/editor/editor_window.h"

#include <QPainter>
#include <QQuickItem>

namespace escarp {
namespace {

constexpr int maxCaptureSide = 4096; // Of one window. A larger image is put together from several.
constexpr std::int64_t maxNativePixelCount = std::int64_t{16384} * 16384;

Result<QImage> captureScene(BoardScene& scene, AssetCache& assets) {
    do {
        assets.waitUntilLoaded();
        scene.prepareFrame();
    } while (!scene.getArt()->isComplete() || assets.isLoading());
    const QSize size = scene.rig()->camera().size.toSize();
    QQmlApplicationEngine engine;
    QQuickWindow& window = loadWindow(engine, "RenderWindow.qml", scene);
    window.resize(size);
    window.contentItem()->setSize(size); // A window that is never shown gets no resize event.

    QImage image = window.grabWindow();
    if (window.rendererInterface()->graphicsApi() == QSGRendererInterface::Software || image.size() != size) {
        return failure("cannot-render", ESCARP_TR("this machine's OpenGL could not draw the picture"));
    }
    return image;
}

PixelRect computeNativeFrame(const Level& level, AssetCache& assets) {
    const ArtCompositor compositor(level, assets.createSource());
    const ArtProjection& projection = level.art->projection;
    return projection.frame.empty() ? compositor.getCoveredRect(computeArtBounds(level), true)
                                    : compositor.getLayout().getMapFrame(projection);
}

/// The smallest rectangle that holds each pixel that is not transparent.
QRect findVisibleRect(const QImage& image) {
    QRect visible;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        const auto isVisible = [](QRgb pixel) { return qAlpha(pixel) != 0; };
        if (const auto first = std::ranges::find_if(row, isVisible); first != row.end()) {
            const auto last = std::ranges::find_last_if(row, isVisible).begin();
            visible |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(last - first) + 1, 1);
        }
    }
    return visible;
}

} // namespace

Result<QImage> captureView(Workspace& workspace, QSize size, Projection projection) {
    BoardScene scene = createBoardScene(workspace);
    workspace.view.set(&ViewState::projection, projection);
    scene.rig()->resize(size);
    return captureScene(scene, workspace.assets).transform([](const QImage& image) {
        return image.convertToFormat(QImage::Format_RGB32);
    });
}

Result<QImage> captureNativeArt(Workspace& workspace, bool isArtOnly) {
    const Level& level = workspace.documents.level();
    const PixelRect frame = computeNativeFrame(level, workspace.assets);
    if (frame.size.empty()) {
        return failure("no-tiles", ESCARP_TR("the level has no tiles to draw"));
    }
    if (std::int64_t{frame.size.width} * frame.size.height > maxNativePixelCount) {
        return failure(
            "picture-limit", ESCARP_TR("the native view is %1 by %2 pixels, and the limit is %3 pixels; use --size"),
            {std::to_string(frame.size.width), std::to_string(frame.size.height), std::to_string(maxNativePixelCount)});
    }
    QImage image(frame.size.width, frame.size.height, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        return failure("out-of-memory", ESCARP_TR("there is not enough memory for this file"));
    }
    image.fill(Qt::transparent);
    for (int y = 0; y < frame.size.height; y += maxCaptureSide) {
        for (int x = 0; x < frame.size.width; x += maxCaptureSide) {
            BoardScene scene = createBoardScene(workspace);
            scene.getArt()->setArtOnly(isArtOnly);
            scene.rig()->showArtPixels(
                intersectRects(frame, {{frame.origin.x + x, frame.origin.y + y}, {maxCaptureSide, maxCaptureSide}}));
            Result<QImage> part = captureScene(scene, workspace.assets);
            if (!part) {
                return part;
            }
            QPainter(&image).drawImage(x, y, *part);
        }
    }
    return level.art->projection.frame.empty() ? image.copy(findVisibleRect(image)) : image;
}

} // namespace escarp
