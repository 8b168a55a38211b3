#pragma once

#include "app/panels/item_list_model.h"

namespace escarp {

/// The visible part of a `Form::Field`.
struct FormFieldItem {
    Q_GADGET
    Q_CLASSINFO("VerbatimRoles", "key text")
    Q_PROPERTY(int kind MEMBER kind)
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString tip MEMBER tip)
    Q_PROPERTY(QString text MEMBER text)
    Q_PROPERTY(QString placeholder MEMBER placeholder)
    Q_PROPERTY(QStringList choices MEMBER choices)
    Q_PROPERTY(int choice MEMBER choice)
    Q_PROPERTY(bool marked MEMBER marked)
    Q_PROPERTY(bool hasNextFocus MEMBER hasNextFocus)
    Q_PROPERTY(bool isIndented MEMBER isIndented)
    Q_PROPERTY(bool hasReset MEMBER hasReset)
    Q_PROPERTY(QStringList buttonNames MEMBER buttonNames)
    Q_PROPERTY(QStringList buttonGlyphs MEMBER buttonGlyphs)
    Q_PROPERTY(QStringList buttonTips MEMBER buttonTips)

public:
    int kind = 0; ///< A `Form::Kind`.
    QString key{};
    QString label{};
    QString tip{};
    QString text{};
    QString placeholder{};
    QStringList choices{};
    int choice = 0;
    bool marked = false;
    bool hasNextFocus = false;
    bool hasReset = false;
    bool isIndented = false;
    QStringList buttonNames{};
    QStringList buttonGlyphs{};
    QStringList buttonTips{};

    /// Headings and notes have no key, so they match only by label.
    bool hasSameIdentity(const FormFieldItem& other) const {
        return kind == other.kind && key == other.key && (!key.isEmpty() || label == other.label);
    }
    bool operator==(const FormFieldItem&) const = default;
};

/// A list of labelled fields. C++ says what they are and what a change does, and one QML view draws any of them.
class Form : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Panels own their forms")
    Q_PROPERTY(escarp::ItemListModel* rows READ rows CONSTANT)
    /// The field that is to take the keyboard focus as soon as it exists. Empty if there is none.
    Q_PROPERTY(QString focusKey MEMBER m_focusKey NOTIFY focusKeyChanged)

public:
    enum Kind {
        Heading,
        Note,
        Warning,
        Entry,   ///< Typed text.
        Stepper, ///< Typed text, with buttons for one more and one less.
        Swatch,
        Choice,
        Toggle,
        TraversalRule, ///< A typed cost and a choice of access.
        Property,      ///< A typed value, a choice of its type, and a button that removes it.
        Command,       ///< A button. With choices, it offers them in a menu.
        Declaration,   ///< A typed name and a choice of its type, with no label.
        Multiline,     ///< Typed text of several lines.
        File,          ///< A typed path, and a button that browses for one.
        Icon,          ///< The typed name of a Material icon. `choices` are those that its picker offers.
        Menu,          ///< Shows `text`, and offers the items of `getMenu`.
        Summary,       ///< Shows `text`, which cannot be edited.
        /// A heading that folds the fields up to the next heading or section, and shows `text` while they are folded.
        /// It starts open if `choice` is 1.
        Section,
    };
    Q_ENUM(Kind)

    /// An icon button at the end of a field's row. Its object name is `field.KEY.NAME`.
    struct Button {
        QString name{};
        QString glyph{};
        QString tip{};
        std::function<void()> click{};
    };
    struct MenuItem {
        QString label{};
        std::function<void()> choose{};
    };

    struct Field {
        Kind kind = Note;
        QString key{}; ///< Unique in its form.
        QString label{};
        QString tip{};
        QString text{};
        QString placeholder{};
        QStringList choices{};
        int choice = -1;     ///< -1 where values are mixed. For a toggle, 0 or 1.
        bool marked = false; ///< It overrides what it would inherit, and offers `reset`.
        std::function<void(const QString&)> enter{};
        std::function<void(int)> choose{}; ///< A stepper passes 1 or -1.
        std::function<void()> reset{};
        /// Maps the entered text to the key of the field that gets the focus on Return. Unset: the board gets it.
        std::function<QString(const QString&)> getNextFocusKey{};
        std::vector<Button> buttons{};
        /// Called when the menu opens, so its cost is not that of every refresh.
        std::function<std::vector<MenuItem>()> getMenu{};
        bool isIndented = false;
    };
    using Fields = std::vector<Field>;

    TypedListModel<FormFieldItem>* rows() { return &m_rows; }
    void setFields(Fields fields);

    Q_INVOKABLE void enter(const QString& key, const QString& text) { call(key, &Field::enter, text); }
    Q_INVOKABLE void choose(const QString& key, int choice) { call(key, &Field::choose, choice); }
    Q_INVOKABLE void reset(const QString& key) { call(key, &Field::reset); }
    /// The state is kept by `key`, also while the form has no such section.
    Q_INVOKABLE void setSectionOpen(const QString& key, bool isOpen);
    Q_INVOKABLE void clickButton(const QString& key, const QString& name);
    /// Returns the labels of the menu of the field `key`. `chooseMenuItem` takes an index among them.
    Q_INVOKABLE QStringList openMenu(const QString& key);
    Q_INVOKABLE void chooseMenuItem(int index);
    /// Sets `focusKey` after `text` has been entered in the field `key`.
    Q_INVOKABLE void advanceFocus(const QString& key, const QString& text);

signals:
    void focusKeyChanged();

private:
    template <typename Handler, typename... Arguments>
    void call(const QString& key, Handler Field::* handler, const Arguments&... arguments) {
        if (const auto field = std::ranges::find(m_fields, key, &Field::key); field != m_fields.end()) {
            const Handler copy = (*field).*handler; // Its change replaces the fields.
            copy(arguments...);
        }
    }

    void updateRows();

    Fields m_fields;
    QHash<QString, bool> m_openSections;
    std::vector<MenuItem> m_menu;
    QString m_focusKey;
    TypedListModel<FormFieldItem> m_rows;
};

} // namespace escarp
