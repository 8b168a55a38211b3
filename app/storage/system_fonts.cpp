#include "app/storage/system_fonts.h"

#include "app/storage/files.h"
#include "app/storage/platform_files.h"

#include <QFileInfo>

#include <fontconfig/fontconfig.h>

#include <memory>

namespace escarp {
namespace {

template <typename Object>
using FontconfigPointer = std::unique_ptr<Object, void (*)(Object*)>;

} // namespace

Result<FontFile> findSystemFont(char32_t character) {
    const FontconfigPointer<FcConfig> config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    // Where the self-contained packages have their fonts.
    const QByteArray packageFonts = QFile::encodeName(QFileInfo(getProgramPath()).path() + "/../share/escarp/fonts");
    FcConfigAppFontAddDir(config.get(), reinterpret_cast<const FcChar8*>(packageFonts.constData()));

    // The family is the editor's choice too, for characters that Japanese and Chinese draw differently.
    const std::string name = QString("Noto Sans CJK JP,sans\\-serif:outline=true:color=false:charset=%1")
                                 .arg(static_cast<uint>(character), 0, 16)
                                 .toStdString();
    const FontconfigPointer<FcPattern> pattern(FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())),
                                               FcPatternDestroy);
    FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result = FcResultNoMatch;
    const FontconfigPointer<FcPattern> match(FcFontMatch(config.get(), pattern.get(), &result), FcPatternDestroy);

    FcChar8* path = nullptr;
    FcCharSet* characters = nullptr;
    int faceIndex = 0;
    if (!match || FcPatternGetCharSet(match.get(), FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcCharSetHasChar(characters, character) == FcFalse ||
        FcPatternGetString(match.get(), FC_FILE, 0, &path) != FcResultMatch) {
        return failure("no-font", ESCARP_TR("no installed font has this character"));
    }
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &faceIndex);
    return readFile(QFile::decodeName(reinterpret_cast<const char*>(path))).transform([&](const QByteArray& bytes) {
        return FontFile{bytes.toStdString(), faceIndex};
    });
}

} // namespace escarp
