#pragma once

#include "core/formats/format.h"

#include <QStringList>

// How the file dialogs and the notices word formats and their warnings.
namespace escarp {

/// `*.json`
QStringList patternsOf(const Format& format);
QString displayNameOf(const Format& format);
/// `Game export (*.json)`
QString filterOf(const Format& format);
QStringList filtersWhere(const std::function<bool(const Format&)>& wanted);

/// Each as a sentence, without the name of the file.
QStringList textsOf(std::vector<Diagnostic> warnings);

} // namespace escarp
