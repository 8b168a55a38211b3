#include "app/panels/bottom_panes.h"

#include "app/panels/art/art_panel.h"
#include "app/panels/models/model_panel.h"
#include "app/panels/project_browser.h"
#include "app/panels/rules_editor.h"

#include <utility>

namespace escarp {

void connectBottomPanes(ArtPanel& art, ModelPanel& models, ProjectBrowser& browser, RulesEditor& rules) {
    const auto closeOthers = [&](const QObject* opened) {
        if (opened != &models && models.isOpen()) {
            models.setOpen(false);
        }
        if (opened != &browser && browser.isPaneOpen()) {
            browser.setPaneOpen(false);
        }
        if (opened != &rules && rules.isOpen()) {
            rules.setOpen(false);
        }
    };
    const auto updateCover = [&] { art.setCovered(models.isOpen() || browser.isPaneOpen() || rules.isOpen()); };
    const auto watchPane = [&](auto* pane, auto signal, auto isOpen) {
        QObject::connect(pane, signal, &art, [=, wasOpen = false]() mutable {
            if (!std::exchange(wasOpen, (pane->*isOpen)()) && wasOpen) {
                closeOthers(pane);
            }
            updateCover();
        });
    };
    watchPane(&models, &ModelPanel::changed, &ModelPanel::isOpen);
    watchPane(&browser, &ProjectBrowser::changed, &ProjectBrowser::isPaneOpen);
    watchPane(&rules, &RulesEditor::openChanged, &RulesEditor::isOpen);
    QObject::connect(&art, &ArtPanel::openRequested, &art, std::bind_front(closeOthers, nullptr));
}

} // namespace escarp
