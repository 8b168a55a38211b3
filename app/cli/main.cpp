#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "app/storage/user_directories.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace {

/// Page faults take a third of the time of a command on a large level. This extends the heap's address range ahead of
/// use, and asks for transparent huge pages beyond its first megabytes, which are all that a small level touches.
void requestHugePageHeap() {
#ifdef __GLIBC__
    constexpr int mebibyte = 1 << 20;
    constexpr std::ptrdiff_t smallPageBytes = std::ptrdiff_t{2} * mebibyte;
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; getrlimit(resource, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY) {
            return; // Unused addresses would count against the limit.
        }
    }
    mallopt(M_TOP_PAD, 128 * mebibyte);
    mallopt(M_MMAP_THRESHOLD, 32 * mebibyte);
    char* const oldEnd = static_cast<char*>(sbrk(0));
    void* volatile const block = std::malloc(mebibyte);
    std::free(block);
    if (const std::ptrdiff_t addedBytes = static_cast<char*>(sbrk(0)) - oldEnd; addedBytes > smallPageBytes) {
        madvise(oldEnd + smallPageBytes, addedBytes - smallPageBytes, MADV_HUGEPAGE);
    }
#endif
}

} // namespace

int main(int argc, char** argv) {
    escarp::cli::configureConsole();
    requestHugePageHeap();
    escarp::setApplicationIdentity();
    return escarp::cli::runCommandLine(argc, argv);
}
