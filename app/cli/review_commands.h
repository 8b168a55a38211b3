#pragma once

#include "app/cli/console.h"

namespace escarp::cli {

struct DiffRequest {
    std::vector<std::string> files{}; ///< OLD and NEW, or one file with `revision`.
    std::string revision{};
    std::string path{}; ///< The path that the files are copies of. Empty: their own.
    std::string image{};
    bool force = false;
    std::optional<bool> comparesPlay{}; ///< None: only on boards of up to `maxPlayTileCount`.

    static constexpr std::size_t maxPlayTileCount = 65536;
};

struct MergeRequest {
    std::string base{};
    std::string ours{};
    std::string theirs{};
    std::string path{}; ///< Of the file in the working tree. May be empty.
};

ExitStatus runDiff(const DiffRequest& request, bool json);
ExitStatus runMerge(const MergeRequest& request, bool json);
/// `program` is the first argument of this process.
ExitStatus runGitSetup(const std::string& directory, const std::string& program);

} // namespace escarp::cli
