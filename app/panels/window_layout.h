#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace escarp {

/// How the designer has arranged the window. The stored properties are kept between runs. Sizes are in pixels.
class WindowLayout : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool light MEMBER light NOTIFY changed)
    Q_PROPERTY(bool outlineOpen MEMBER outlineOpen NOTIFY changed)
    Q_PROPERTY(bool historyOpen MEMBER historyOpen NOTIFY changed)
    Q_PROPERTY(bool problemsOpen MEMBER problemsOpen NOTIFY changed)
    Q_PROPERTY(int problemsHeight MEMBER problemsHeight NOTIFY changed)
    Q_PROPERTY(int paletteWidth MEMBER paletteWidth NOTIFY changed)
    Q_PROPERTY(int propertiesWidth MEMBER propertiesWidth NOTIFY changed)
    Q_PROPERTY(int rulesHeight MEMBER rulesHeight NOTIFY changed)
    Q_PROPERTY(int outlineHeight MEMBER outlineHeight NOTIFY changed)
    Q_PROPERTY(int historyHeight MEMBER historyHeight NOTIFY changed)
    Q_PROPERTY(bool commandsOpen MEMBER commandsOpen NOTIFY changed STORED false)
    Q_PROPERTY(bool shortcutsOpen MEMBER shortcutsOpen NOTIFY changed STORED false)
    Q_PROPERTY(bool backupsOpen MEMBER backupsOpen NOTIFY changed STORED false)

public:
    /// As it was last stored.
    WindowLayout();

    void store() const;
    /// Puts the panes back as they come, and keeps the theme.
    void resetPanes();
    void set(bool WindowLayout::* option, bool value);

    bool light = false;
    bool outlineOpen = false;
    bool historyOpen = false;
    bool problemsOpen = false;
    int problemsHeight = 0;
    int paletteWidth = 0;
    int propertiesWidth = 0;
    int rulesHeight = 0;
    int outlineHeight = 0;
    int historyHeight = 0;
    bool commandsOpen = false;
    bool shortcutsOpen = false;
    bool backupsOpen = false;

signals:
    void changed();
};

} // namespace escarp
