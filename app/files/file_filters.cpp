#include "app/files/file_filters.h"

#include "app/localization/localization.h"
#include "app/storage/application_formats.h"

namespace escarp {

QStringList patternsOf(const Format& format) {
    QStringList patterns;
    for (const std::string& extension : format.extensions) {
        patterns << '*' + toQString(extension);
    }
    return patterns;
}

QString displayNameOf(const Format& format) {
    return coreText(format.name);
}

QString filterOf(const Format& format) {
    return displayNameOf(format) + " (" + patternsOf(format).join(' ') + ')';
}

QStringList filtersWhere(const std::function<bool(const Format&)>& wanted) {
    QStringList filters;
    for (const Format* const format : getApplicationFormats().listFormats()) {
        if (wanted(*format)) {
            filters << filterOf(*format);
        }
    }
    return filters;
}

QStringList textsOf(std::vector<Diagnostic> warnings) {
    QStringList texts;
    for (Diagnostic& warning : warnings) {
        warning.location.file.clear();
        texts << capitalised(textOf(warning));
    }
    return texts;
}

} // namespace escarp
