#pragma once

#include "core/base/diagnostic.h"

#include <QString>

#include <functional>
#include <vector>

namespace escarp {

/// The name of an undo step, stored as source text and arguments so that it follows a change of language.
/// `translations/update` extracts the string literal of each `UndoLabel` constructor call.
class UndoLabel {
public:
    /// Returns text in the language that is current when it is called.
    using Argument = std::function<QString()>;

    UndoLabel() = default;
    /// `sourceText` must be a string literal. `%1` to `%9` stand for arguments.
    explicit UndoLabel(const char* sourceText) : m_sourceText(sourceText) {}

    /// Each returns a copy with one more argument. A `name` is the designer's text and is never translated.
    UndoLabel arg(const QString& name) const;
    UndoLabel arg(const UndoLabel& label) const;
    UndoLabel arg(const Diagnostic& message) const;
    UndoLabel arg(Argument argument) const;

    /// The text in the current language.
    QString toString() const;

private:
    const char* m_sourceText = "";
    std::vector<Argument> m_arguments;
};

} // namespace escarp
