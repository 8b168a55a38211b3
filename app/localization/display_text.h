#pragma once

#include <QStringList>

#include <utility>

namespace escarp {

/// Returns `text` as it is drawn in a label. Control characters and line separators become spaces. Bidirectional
/// overrides are removed, because an unterminated one would reverse the text after it.
inline QString toSingleLine(QString text) {
    for (qsizetype index = text.size() - 1; index >= 0; --index) {
        const QChar character = text.at(index);
        if (character.category() == QChar::Other_Control || character == QChar::LineSeparator ||
            character == QChar::ParagraphSeparator) {
            text[index] = QChar::Space;
        } else if (const char16_t code = character.unicode();
                   (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069)) {
            text.remove(index, 1);
        }
    }
    return text;
}

/// `toSingleLine` for each element of `texts`.
inline QStringList toSingleLines(QStringList texts) {
    for (QString& text : texts) {
        text = toSingleLine(std::move(text));
    }
    return texts;
}

} // namespace escarp
