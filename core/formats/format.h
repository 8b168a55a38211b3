#pragma once

#include "core/art/asset_source.h"
#include "core/formats/read_context.h"
#include "core/model/level.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>

namespace escarp {

struct Problem;

struct LoadedLevel {
    Level level{};
    std::vector<Diagnostic> warnings{};
};

struct FontFile {
    std::string bytes{};
    int faceIndex = 0;
};

/// What a writer may query about its output path.
struct WriteContext {
    std::string name{}; ///< Of the file, without its directory and extension.
    /// The bytes of the file that will be replaced. Empty if there is none.
    std::function<Result<std::string>()> readExisting = [] { return std::string(); };
    /// The guid of the Unity project's `LevelData` script. Empty if it is not known.
    std::function<Result<std::string>()> findUnityScriptGuid = [] { return std::string(); };
    /// The bytes of another file in the same directory. Empty if there is none.
    std::function<Result<std::string>(const std::string& name)> readSibling = [](const std::string& /*name*/) {
        return std::string();
    };
    /// An installed font that has a glyph for `character`.
    std::function<Result<FontFile>(char32_t character)> findFont = [](char32_t /*character*/) {
        return failure("no-font", ESCARP_TR("no installed font has this character"));
    };
    AssetSource assets{};
    bool showsArt = true; ///< False for the greybox variant of an image or a report.
    /// The absolute directory of the file. If it is empty, asset paths are written as they are.
    std::string directory{};
    /// Optional: appends the problems that a project's own checks find, for a report.
    std::function<void(const Level& level, std::vector<Problem>& problems)> runProjectChecks{};
};

/// A further file of an export, in the same directory.
struct SidecarFile {
    std::string name{};
    std::string bytes{};
    /// True if the main file holds this file's hash, and `name` is either unused or matches the hash in the existing
    /// main file. Otherwise the file gets a checksum record of its own.
    bool isTrackedByMainFile = false;
};

/// The code of a `WrittenLevel::updateError` whose bytes keep the rest of the existing file, but replace data that the
/// level was not imported from. The overwrite policy allows that if this level's last update wrote that data.
constexpr std::string_view sourceMismatch = "source-mismatch";

struct WrittenLevel {
    std::string bytes{};
    std::vector<Diagnostic> warnings{}; ///< What the format cannot hold.
    std::vector<SidecarFile> sidecarFiles{};
    /// True if `bytes` are `WriteContext::readExisting` with only the level's own data changed, and all else kept. The
    /// overwrite policy then needs no consent. A writer never fails merely to protect the existing file.
    bool updatesInPlace = false;
    /// Why `updatesInPlace` is false, if the writer tried. `bytes` are then what replaces the file given consent.
    std::optional<Diagnostic> updateError{};
    /// A hash of the content that the level was imported from in this format. 0 if it was not, or the format has no
    /// record of that. It ties a game's file to the one level that may update it.
    std::uint64_t sourceId = 0;
};

/// A game's own map as it is on disk, for `Format::update`.
struct OriginalMap {
    std::string_view bytes;     ///< UTF-8 with no byte order mark. Storage restores the file's encoding and mark.
    const Level& level;         ///< What `Format::read` gives for `bytes` and `context`.
    const ReadContext& context; ///< Of the original's location, with the link's choices.
};

/// Where storage puts the checksum that shows a file to be unedited output. Writers do not compute it.
enum class ChecksumLocation : std::uint8_t {
    RecordFile,     ///< A hidden file beside the output, for formats that have no room or that other programs rewrite.
    JsonWhitespace, ///< 64 spaces and tabs before the last `}`, which adds no field for a strict schema to reject.
    XmlComment,     ///< A comment after the root element.
    PngChunk,       ///< A `tEXt` chunk before `IEND`.
    GlbExtras,      ///< In place of `glbChecksumPlaceholder`, which the writer puts into `asset.extras`.
    None,           ///< The file is a user's document and never disposable output.
};

constexpr std::string_view glbChecksumKey = "escarpChecksum";
constexpr std::string_view glbChecksumPlaceholder = "0000000000000000";

/// The format of level files, and the extension of shared rules.
constexpr std::string_view levelFormatId = "escarp";
constexpr std::string_view rulesFileExtension = ".escarp-rules";

/// A kind of file, for a `FormatRegistry`. Its functions are called from any thread, and may be empty. Readers and
/// writers leave `Location::file` empty for the file itself.
struct Format {
    std::string id{};
    std::string name{};                    ///< For display; marked for translation.
    std::vector<std::string> extensions{}; ///< With the dot, in lower case. The first is the default.
    /// False where the reader makes up the rules, so that the level's terrain says only what is open and closed.
    bool bringsRules = false;
    /// A quick test of content that need not be valid. Without it, only the extension identifies the format.
    std::function<bool(std::string_view bytes)> matchesContent{};
    std::function<Result<LoadedLevel>(std::string_view bytes, const ReadContext& context)> read{};
    std::function<Result<WrittenLevel>(const Level& level, const WriteContext& context)> write{};

    ChecksumLocation checksumLocation = ChecksumLocation::RecordFile;
    /// The id of a format whose output this one may replace, and the reverse.
    std::string variantOf{};
    /// Optional: whether `replacement` loses nothing of `existing` but the data that a level replaces. Called only if
    /// no checksum decides, so it may be slow. `existing` has LF line endings.
    std::function<bool(std::string_view existing, std::string_view replacement, const WriteContext& context)>
        isLosslessReplacement{};
    /// Optional, for a writer that keeps the rest of a file: the part that it replaces. The checksum covers only that.
    std::function<std::string_view(std::string_view bytes)> findManagedSection{};
    /// Optional: whether `level` was imported in this format. That decides among formats that share an extension.
    std::function<bool(const Level& level)> isSourceOf{};
    /// Optional, for a writer whose level holds all of the imported file: the `WrittenLevel::sourceId` of a level
    /// imported from `bytes`. Called only if no checksum decides.
    std::function<std::uint64_t(std::string_view bytes)> readSourceId{};
    /// Optional, for a format that is edited in place: `original.bytes` with only the differences between
    /// `original.level` and `level` spliced in, and relative paths rebased if `destination.directory` is another. Only
    /// `bytes` and `warnings` of the result are used. It skips what the map cannot hold: storage reads the result
    /// back, keeps what differs in the linked level file, and reports that. A warning gives a cause that the designer
    /// could not guess. Reading the result must give each written entity the id that it has in `level`.
    std::function<Result<WrittenLevel>(const OriginalMap& original, const Level& level,
                                       const WriteContext& destination)>
        update{};
    /// Formats with the same non-empty family accept each other's files as the original of `update`.
    std::string family{};

    /// A variant of this format, which writes the level without its art.
    Format createGreyboxVariant(std::string variantName) const {
        Format variant = *this;
        variant.id += "-greybox";
        variant.name = std::move(variantName);
        variant.variantOf = id;
        variant.update = nullptr;
        variant.write = [writeWithArt = write](const Level& level, WriteContext context) {
            context.showsArt = false;
            return writeWithArt(level, context);
        };
        return variant;
    }
    bool hasExtension(std::string_view extension) const { return std::ranges::contains(extensions, extension); }
};

} // namespace escarp
