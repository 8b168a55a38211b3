#include "app/files/file_controller.h"
#include "app/panels/actions/action_groups.h"
#include "app/panels/forms/reference_image_fields.h"
#include "app/panels/property_panel.h"

namespace escarp {

std::vector<ActionSpec> createReferenceImageActions(DocumentManager& documents, FileController& files,
                                                    PropertyPanel& properties) {
    const auto chooseImage = [&documents, &files, &properties] {
        const QString path =
            files.prompts().askForFileToRead(ActionTable::tr("Reference Image"), files.getDialogDirectory(),
                                             {ActionTable::tr("Images (*.png *.jpg *.jpeg)")});
        if (!path.isEmpty()) {
            setReferenceImagePath(documents, path);
            properties.setPage(PropertyPanel::LevelPage);
        }
    };
    return {{"view.chooseReferenceImage", ActionTable::tr("Reference Image…"), "wallpaper", {}, chooseImage},
            {.id = "view.referenceImage",
             .text = ActionTable::tr("Show Reference Image"),
             .run = [&documents] { toggleReferenceImage(documents); },
             .isEnabled = [&documents] { return documents.level().settings.referenceImage.has_value(); },
             .isChecked =
                 [&documents] {
                     const auto& image = documents.level().settings.referenceImage;
                     return image && image->isVisible;
                 }}};
}

} // namespace escarp
