#include "app/panels/forms/reference_image_fields.h"

#include "app/panels/forms/fields.h"
#include "app/panels/forms/member_fields.h"
#include "app/storage/level_files.h"
#include "core/formats/names.h"

#include <QDir>
#include <QFileInfo>

namespace escarp {
namespace {

using ReferenceImageFields = MemberFields<ReferenceImage>;

/// Centres `image` on the board, as wide as it, at the median height of a sample of its tiles.
void fitToBoard(ReferenceImage& image, const Level& level) {
    constexpr int samplesAcross = 9;
    const CellRect bounds = level.board.bounds();
    if (bounds.empty()) {
        return;
    }
    // The first and last two lines have the extremes, also where hexes are staggered.
    const auto findExtent = [&](double PlanPoint::* axis) {
        std::vector<double> values;
        for (const Cell corner : {bounds.min, bounds.max}) {
            const Cell inner =
                corner == bounds.min ? Cell{corner.x + 1, corner.y + 1} : Cell{corner.x - 1, corner.y - 1};
            for (const Cell cell : {corner, Cell{inner.x, corner.y}, Cell{corner.x, inner.y}}) {
                values.push_back(level.grid().centre(bounds.contains(cell) ? cell : corner).*axis);
            }
        }
        return std::ranges::minmax(values);
    };
    const auto [left, right] = findExtent(&PlanPoint::x);
    const auto [first, last] = findExtent(&PlanPoint::y);
    const double cellWidth = level.grid().isFlatHex() ? 2 * std::numbers::inv_sqrt3 : 1;
    const auto roundToThousandths = [](double value) { return std::round(value * 1000) / 1000; };
    image.x = roundToThousandths((left + right) / 2);
    image.y = roundToThousandths((first + last) / 2);
    image.width = roundToThousandths(right - left + cellWidth);

    std::vector<int> heights;
    for (int index = 0; index < samplesAcross * samplesAcross; ++index) {
        const Tile tile = level.board.at({bounds.min.x + bounds.width() * (index % samplesAcross) / samplesAcross,
                                          bounds.min.y + bounds.height() * (index / samplesAcross) / samplesAcross});
        if (tile.exists()) {
            heights.push_back(tile.height);
        }
    }
    std::ranges::sort(heights);
    image.elevation = heights.empty() ? 0 : heights[heights.size() / 2];
}

ReferenceImageFields getReferenceImageFields(DocumentManager& documents) {
    return {*documents.level().settings.referenceImage, [&documents](const ReferenceImageFields::Change& change) {
                changeSettings(documents, UndoLabel("Edit reference image"), [&](LevelSettings& settings) {
                    return settings.referenceImage ? change(*settings.referenceImage) : Result<void>();
                });
            }};
}

/// A stepper that shows `member` multiplied by `scale`. `min`, `max` and `step` are in the shown unit.
Form::Field createDecimalStepper(const ReferenceImageFields& members, Form::Field field,
                                 double ReferenceImage::* member, double min, double max, double step,
                                 double scale = 1) {
    field.text = QString::number(members.getPart().*member * scale, 'g', 9);
    field.choose = members.setter<int>([=](ReferenceImage& image, int direction) {
        image.*member =
            std::clamp(std::round((image.*member * scale + direction * step) * 1000) / 1000, min, max) / scale;
    });
    return members.typed(std::move(field), member, [=](const QString& text) -> Result<double> {
        if (const auto value = decimalNumber(QString(text).remove('%').trimmed().toStdString());
            value && *value >= min && *value <= max) {
            return *value / scale;
        }
        return failure("bad-number", ESCARP_TR("“%1” is not a number from %2 to %3"),
                       {text.toStdString(), QString::number(min).toStdString(), QString::number(max).toStdString()});
    });
}

/// The directory that the form's paths start from. Empty for a level that has no file.
QString getLevelDirectory(const DocumentManager& documents) {
    const QString& path = documents.active().origin().path;
    return path.isEmpty() ? path : QFileInfo(toQString(getAssetPath(path))).path();
}

} // namespace

Form::Fields createReferenceImageFields(DocumentManager& documents) {
    const std::optional<ReferenceImage>& image = documents.level().settings.referenceImage;
    const QString directory = getLevelDirectory(documents);
    const QString path = image ? toQString(image->path) : QString();
    Form::Fields fields{heading(Form::tr("Reference image")),
                        {.kind = Form::File,
                         .key = "reference.path",
                         .label = Form::tr("File"),
                         .tip = Form::tr("A PNG or JPEG sketch to trace. It is not exported"),
                         .text = directory.isEmpty() || !image ? path : QDir(directory).relativeFilePath(path),
                         .enter = [&documents](const QString& text) { setReferenceImagePath(documents, text); }}};
    if (!image) {
        return fields;
    }
    const ReferenceImageFields members = getReferenceImageFields(documents);
    constexpr int maxCoordinate = limits::coordinate;
    fields.append_range(Form::Fields{
        members.toggle({Form::Toggle, "reference.visible", Form::tr("Visible")}, &ReferenceImage::isVisible),
        createDecimalStepper(members, {Form::Stepper, "reference.opacity", Form::tr("Opacity (%)")},
                             &ReferenceImage::opacity, 0, 100, 10, 100),
        createDecimalStepper(members, {Form::Stepper, "reference.width", Form::tr("Width in tiles")},
                             &ReferenceImage::width, ReferenceImage::minWidth, ReferenceImage::maxWidth, 1),
        createDecimalStepper(members, {Form::Stepper, "reference.x", Form::tr("Centre X")}, &ReferenceImage::x,
                             -maxCoordinate, maxCoordinate, 0.5),
        createDecimalStepper(members, {Form::Stepper, "reference.y", Form::tr("Centre Y")}, &ReferenceImage::y,
                             -maxCoordinate, maxCoordinate, 0.5),
        members.integer({Form::Stepper, "reference.elevation", Form::tr("Elevation"),
                         Form::tr("In height steps. Higher tiles cover the image")},
                        &ReferenceImage::elevation, -limits::height, limits::height),
        {.kind = Form::Command,
         .key = "reference.fit",
         .label = Form::tr("Fit to the board"),
         .choose = members.setter<int>(
             [&documents](ReferenceImage& changed, int /*choice*/) { fitToBoard(changed, documents.level()); })},
        {.kind = Form::Command,
         .key = "reference.remove",
         .label = Form::tr("Remove the image"),
         .choose = [&documents](int /*choice*/) { setReferenceImagePath(documents, {}); }}});
    return fields;
}

void setReferenceImagePath(DocumentManager& documents, const QString& path) {
    const QString typedPath = QDir::fromNativeSeparators(path.trimmed());
    const UndoLabel label =
        typedPath.isEmpty() ? UndoLabel("Remove reference image") : UndoLabel("Set reference image");
    changeSettings(documents, label, [&](LevelSettings& settings) -> Result<void> {
        if (typedPath.isEmpty()) {
            settings.referenceImage.reset();
            return {};
        }
        const QString absolutePath = QDir(getLevelDirectory(documents)).absoluteFilePath(typedPath);
        if (!QFileInfo(absolutePath).isFile()) {
            return failure("cannot-read", ESCARP_TR("there is no such file"), {}, {absolutePath.toStdString()});
        }
        if (!settings.referenceImage) {
            fitToBoard(settings.referenceImage.emplace(), documents.level());
        }
        settings.referenceImage->path = getAssetPath(absolutePath);
        settings.referenceImage->isVisible = true;
        return {};
    });
}

void toggleReferenceImage(DocumentManager& documents) {
    getReferenceImageFields(documents).getChange()([](ReferenceImage& image) {
        image.isVisible = !image.isVisible;
        return Result<void>();
    });
}

} // namespace escarp
