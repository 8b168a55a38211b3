#include "app/panels/window_layout.h"

#include <QMetaProperty>
#include <QSettings>

#include <map>

namespace escarp {
namespace {

std::map<QString, QMetaProperty> layoutSettings() {
    const QMetaObject& type = WindowLayout::staticMetaObject;
    std::map<QString, QMetaProperty> stored;
    for (int index = type.propertyOffset(); index < type.propertyCount(); ++index) {
        if (const QMetaProperty property = type.property(index); property.isStored()) {
            stored.emplace(QString("layout/") + property.name(), property);
        }
    }
    return stored;
}

} // namespace

WindowLayout::WindowLayout() {
    resetPanes();
    const QSettings settings;
    for (const auto& [key, property] : layoutSettings()) {
        property.write(this, settings.value(key, property.read(this)));
    }
}

void WindowLayout::store() const {
    QSettings settings;
    for (const auto& [key, property] : layoutSettings()) {
        settings.setValue(key, property.read(this));
    }
}

void WindowLayout::resetPanes() {
    outlineOpen = false;
    historyOpen = false;
    problemsOpen = false;
    problemsHeight = 280;
    paletteWidth = 208;
    propertiesWidth = 304;
    rulesHeight = 264;
    outlineHeight = 220;
    historyHeight = 160;
    emit changed();
}

void WindowLayout::set(bool WindowLayout::* option, bool value) {
    this->*option = value;
    emit changed();
}

} // namespace escarp
