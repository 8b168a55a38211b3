#pragma once

#include "core/base/diagnostic.h"
#include "core/model/art_tile.h"
#include "core/model/properties.h"

#include <functional>
#include <optional>

namespace escarp {

/// The answers to a reader's choices, by key: `axes` = `xyz`, `layer:Rocks` = `blocked`.
using Mapping = std::map<std::string, std::string>;

struct Alternative {
    std::string value{}; ///< As mapping files and the command line give it, in any letter case.
    std::string label{};
};

/// Something about a file that its bytes do not settle.
struct ImportOption {
    std::string key{};
    std::string label{};
    std::vector<Alternative> alternatives{}; ///< None: a number.
    /// What holds without an answer. Empty: the file cannot be read without one.
    std::string usual{};
    std::string group{};               ///< A heading for the choices of one kind.
    std::optional<Colour> swatch{};    ///< Of the subject of the choice.
    std::vector<Diagnostic> reasons{}; ///< What the reader inferred for the subject of the choice, and from what.
    ArtTile tile{};                    ///< The subject, if it is a tile.
    std::string artLayerId{};          ///< The subject, if it is a tile layer.
    /// The file, relative to the one being read, that stores the answer for all maps that use the same tileset. An
    /// answer from that file is `usual`. Empty: there is no such file.
    std::string answersPath{};
};

/// What a reader may ask about the place that its bytes came from, and of the person who opens them.
struct ReadContext {
    /// Gives the bytes of a file that this one names, by a path relative to it.
    std::function<Result<std::string>(const std::string& path)> resolve = [](const std::string& /*path*/) {
        return failure("cannot-read", ESCARP_TR("there is no such file"));
    };
    Mapping mapping{};
    /// Hears of each choice as the reader comes to it, so also of one at which it fails.
    std::function<void(const ImportOption&)> onChoice = [](const ImportOption& /*choice*/) {};
    /// The absolute directory of a file that `resolve` gives, or for an empty `path` that of the file being read. Empty
    /// if there is none, and asset paths then stay as they are written.
    std::function<std::string(const std::string& path)> resolveDirectory = [](const std::string& /*path*/) {
        return std::string();
    };
    /// The sorted names of the entries of a directory, hidden ones too. `path` is relative to the file being read, and
    /// empty for its own directory.
    std::function<std::vector<std::string>(const std::string& path)> listDirectory = [](const std::string& /*path*/) {
        return std::vector<std::string>();
    };

    /// The value of one of the alternatives. Throws a `FormatError` that lists them if the answer is none of them, with
    /// the code `choiceNeeded` if there is neither an answer nor a usual one.
    std::string choose(const ImportOption& choice) const;
    /// The same for a number, which may have a decimal comma.
    double chooseNumber(const ImportOption& choice, double least, double most) const;
};

constexpr std::string_view choiceNeeded = "choice-needed";

/// `xzy (y is the height), xyz (z is the height)`
std::string listOfAlternatives(const ImportOption& choice);

Result<Mapping> readMappingFile(std::string_view bytes);
std::string writeMappingFile(const Mapping& mapping);

} // namespace escarp
