#include "app/panels/forms/form.h"

#include "app/localization/display_text.h"

#include <utility>

namespace escarp {

void Form::setFields(Fields fields) {
    m_fields = std::move(fields);
    updateRows();
}

void Form::setSectionOpen(const QString& key, bool isOpen) {
    m_openSections[key] = isOpen;
    updateRows();
}

void Form::updateRows() {
    std::vector<FormFieldItem> rows;
    rows.reserve(m_fields.size());
    bool isFolded = false;
    for (const Field& field : m_fields) {
        if ((field.kind == Heading && !field.isIndented) || field.kind == Section) {
            isFolded = field.kind == Section && !m_openSections.value(field.key, field.choice == 1);
        } else if (isFolded) {
            continue;
        }
        rows.push_back({int{field.kind}, field.key, field.label, field.tip, field.text, field.placeholder,
                        field.choices, field.choice, field.marked, field.getNextFocusKey != nullptr,
                        field.reset != nullptr, field.isIndented});
        if (field.kind == Section) {
            rows.back().choice = isFolded ? 0 : 1;
        }
        for (const Button& button : field.buttons) {
            rows.back().buttonNames << button.name;
            rows.back().buttonGlyphs << button.glyph;
            rows.back().buttonTips << button.tip;
        }
    }
    m_rows.setItems(rows);
}

void Form::clickButton(const QString& key, const QString& name) {
    if (const auto field = std::ranges::find(m_fields, key, &Field::key); field != m_fields.end()) {
        if (const auto button = std::ranges::find(field->buttons, name, &Button::name);
            button != field->buttons.end()) {
            const auto click = button->click; // Its change replaces the fields.
            click();
        }
    }
}

QStringList Form::openMenu(const QString& key) {
    const auto field = std::ranges::find(m_fields, key, &Field::key);
    m_menu = field != m_fields.end() && field->getMenu ? field->getMenu() : std::vector<MenuItem>();
    QStringList labels;
    for (const MenuItem& item : m_menu) {
        labels << toSingleLine(item.label);
    }
    return labels;
}

void Form::chooseMenuItem(int index) {
    if (const std::vector<MenuItem> menu = std::exchange(m_menu, {}); index >= 0 && index < std::ssize(menu)) {
        menu[index].choose();
    }
}

void Form::advanceFocus(const QString& key, const QString& text) {
    if (const auto field = std::ranges::find(m_fields, key, &Field::key);
        field != m_fields.end() && field->getNextFocusKey) {
        m_focusKey = field->getNextFocusKey(text);
        emit focusKeyChanged();
    }
}

} // namespace escarp
