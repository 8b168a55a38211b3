#include "app/editor/render.h"

#include "app/editor/editor_window.h"
#include "app/editor/view_capture.h"
#include "app/localization/localization.h"
#include "app/storage/files.h"
#include "app/storage/level_files.h"
#include "core/art/asset_problems.h"
#include "core/base/cause.h"
#include "core/formats/positions.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>

namespace escarp {
namespace {

Result<QSize> readPictureSize(const QString& text) {
    constexpr int least = 16;
    constexpr int most = 8192;
    const auto match = QRegularExpression(R"(^\s*(\d+)\s*[xX×]\s*(\d+)\s*$)").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.expandedTo({least, least}).boundedTo({most, most}) == size) {
        return size;
    }
    return failure("bad-value", ESCARP_TR("“%1” is not a size such as 1280x800, with sides from %2 to %3"),
                   {text.toStdString(), std::to_string(least), std::to_string(most)}, {.field = "--size"});
}

Result<Projection> readProjection(const QString& text) {
    const QStringList names{"perspective", "isometric", "top", "native"};
    if (const auto index = names.indexOf(text.toLower()); index >= 0) {
        return static_cast<Projection>(index);
    }
    return failure("bad-value", ESCARP_TR("“%1” is not one of: %2"),
                   {text.toStdString(), names.join(", ").toStdString()}, {.field = "--view"});
}

Result<void> checkFileNames(const RenderRequest& request) {
    if (!request.out.endsWith(".png", Qt::CaseInsensitive)) {
        return failure("bad-value", ESCARP_TR("“%1” does not end in .png"), {request.out.toStdString()},
                       {.field = "--render"});
    }
    if (QFileInfo::exists(request.out) && QFileInfo(request.out) == QFileInfo(request.file)) {
        return failure("bad-value", ESCARP_TR("the picture would replace the file that it is drawn from"), {},
                       {.field = "--render"});
    }
    return {};
}

/// The range of the unit at `place`, or of one of another type in its stead, or of one tried there.
Result<void> showRangeAt(Workspace& workspace, Place place, const std::optional<QString>& type) {
    const Level& level = workspace.documents.level();
    const Unit* const standing = level.unitAt(place);
    Unit unit =
        standing != nullptr
            ? *standing
            : Unit{.type = workspace.tools.brush().unitType, .team = workspace.tools.brush().team, .place = place};
    unit.type = type ? UnitTypeId{type->toStdString()} : unit.type;
    if (findById(level.rules.unitTypes, unit.type) == nullptr) {
        QStringList ids;
        for (const UnitType& known : level.rules.unitTypes) {
            ids << toQString(known.id.text);
        }
        return failure("unknown-id", ESCARP_TR("“%1” is not one of: %2"),
                       {unit.type.text, ids.join(", ").toStdString()}, {.field = "--type"});
    }
    if (!level.board.at(place).exists()) {
        return failure("no-tile", ESCARP_TR("there is no tile at %1"), {place.toString()}, {.field = "--range"});
    }
    if (standing == nullptr) {
        workspace.preview.tryUnit(unit);
    } else {
        workspace.documents.active().edit({}, [&](Transaction& edit) -> Result<void> {
            edit.setEntity(unit);
            return {};
        });
        workspace.preview.follow(unit.id);
    }
    return {};
}

Result<std::string> renderPng(Workspace& workspace, const RenderRequest& request, QSize size, Projection projection) {
    workspace.view.set(&ViewState::showsArt, !request.isGreybox);
    const bool isPixelExact = projection == Projection::Native && !request.size;
    return (isPixelExact ? captureNativeArt(workspace, !request.range && !request.isGreybox)
                         : captureView(workspace, size, projection))
        .and_then([](const QImage& image) -> Result<std::string> {
            QBuffer png;
            if (!image.save(&png, "PNG")) {
                return failure("out-of-memory", ESCARP_TR("there is not enough memory for this file"));
            }
            return png.data().toStdString();
        });
}

Result<std::vector<Diagnostic>> writeRendering(const RenderRequest& request, std::string png) {
    const Format format{.id = "render", .checksumLocation = ChecksumLocation::PngChunk};
    return writeOutput(request.out, std::move(png), format, {.force = request.force})
        .transform_error([](const Diagnostic& error) {
            const Diagnostic hint{{}, ESCARP_TR("use --force to replace it and keep a backup")};
            return error.code == protectedFile ? withCause(error, hint, ESCARP_TR("; ")) : error;
        });
}

} // namespace

void prepareToRender() {
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
    qunsetenv("QT_SCALE_FACTOR");
    qunsetenv("QT_SCREEN_SCALE_FACTORS");
#ifdef Q_OS_LINUX
    // The `offscreen` platform leaves a 3D view blank. This one draws through EGL, here with no screen, no input
    // devices and its hands off the terminal.
    for (const auto& [name, value] : {std::pair{"QT_QPA_PLATFORM", "eglfs"},
                                      {"EGL_PLATFORM", "surfaceless"},
                                      {"QT_QPA_EGLFS_INTEGRATION", "none"},
                                      {"QT_QPA_EGLFS_FB", "/dev/null"},
                                      {"QT_QPA_EGLFS_DISABLE_INPUT", "1"},
                                      {"QT_QPA_EGLFS_HIDECURSOR", "1"},
                                      {"QT_QPA_EGLFS_WIDTH", "1280"},
                                      {"QT_QPA_EGLFS_HEIGHT", "800"},
                                      {"QT_QPA_EGLFS_PHYSICAL_WIDTH", "339"},
                                      {"QT_QPA_EGLFS_PHYSICAL_HEIGHT", "212"},
                                      {"QT_QPA_EGLFS_DEPTH", "32"},
                                      {"QT_QPA_ENABLE_TERMINAL_KEYBOARD", "1"},
                                      {"QT_QPA_PRESERVE_CONSOLE_STATE", "1"},
                                      {"QT_QPA_NO_SIGNAL_HANDLER", "1"}}) {
        qputenv(name, value);
    }
#endif
}

Result<std::vector<Diagnostic>> render(const RenderRequest& request) {
    const auto size = readPictureSize(request.size.value_or("1280x800"));
    auto projection = readProjection(request.view);
    auto opened = size.and_then([&](QSize) { return projection; })
                      .and_then([&](Projection) { return checkFileNames(request); })
                      .and_then([&] { return openLevel(request.file); });
    if (!opened) {
        return std::unexpected(opened.error());
    }
    if (opened->map && *projection == Projection::Native && !request.size) {
        // The sprites of a map's objects stand on their cells, not at the pixels where its game draws them.
        opened->level.rules.art.detach().sprites.clear();
    }
    DialogPrompts unusedPrompts;
    Workspace workspace(unusedPrompts);
    workspace.documents.replaceActive({std::move(opened->level), {request.file}});
    workspace.assets.waitUntilLoaded();
    const auto showRange = [&](Place place) { return showRangeAt(workspace, place, request.type); };
    return (request.range ? readPosition(request.range->toStdString(), "--range").and_then(showRange) : Result<void>{})
        .and_then([&] { return renderPng(workspace, request, *size, *projection); })
        .and_then([&](std::string&& png) { return writeRendering(request, std::move(png)); })
        .transform([&](std::vector<Diagnostic>&& warnings) {
            warnings.insert(warnings.begin(), opened->warnings.begin(), opened->warnings.end());
            for (const AssetProblem& problem :
                 findAssetProblems(workspace.documents.level(), workspace.assets.createSource())) {
                warnings.push_back(problem.error);
            }
            return std::move(warnings);
        });
}

} // namespace escarp
