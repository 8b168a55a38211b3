#include "app/localization/undo_label.h"

#include "app/localization/localization.h"

#include <QCoreApplication>

namespace escarp {

UndoLabel UndoLabel::arg(const QString& name) const {
    return arg([name] { return name; });
}

UndoLabel UndoLabel::arg(const UndoLabel& label) const {
    return arg([label] { return label.toString(); });
}

UndoLabel UndoLabel::arg(const Diagnostic& message) const {
    return arg([message] { return messageOf(message); });
}

UndoLabel UndoLabel::arg(Argument argument) const {
    UndoLabel label = *this;
    label.m_arguments.push_back(std::move(argument));
    return label;
}

QString UndoLabel::toString() const {
    // Unlike chained calls of `QString::arg`, `Diagnostic` leaves a placeholder inside an argument alone.
    Diagnostic text{{}, QCoreApplication::translate("UndoLabel", m_sourceText).toStdString()};
    for (const Argument& argument : m_arguments) {
        text.arguments.push_back(argument().toStdString());
    }
    return toQString(text.message());
}

} // namespace escarp
