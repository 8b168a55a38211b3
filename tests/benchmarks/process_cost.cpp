#include "tests/benchmarks/process_cost.h"

#include <sys/resource.h>

#include <chrono>

namespace escarp::test {
namespace {

double secondsOfChildren() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

} // namespace

ProcessCost costOfProcess(const TemporaryDirectory& folder, const QString& program, const QString& arguments,
                          int maxRuns) {
    ProcessCost least;
    const double start = secondsOfChildren();
    for (int round = 0; round < maxRuns && secondsOfChildren() - start < maxRuns / 4.0; ++round) {
        const double before = secondsOfChildren();
        const auto startTime = std::chrono::steady_clock::now();
        // A child of this process would count its parent's memory as its own, so GNU time stands between.
        ProgramRun run =
            folder.run("time", QStringList{"-q", "-o", "peak", "-f", "%M", program} + arguments.split(' '));
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - startTime;
        const double wallSeconds = round == 0 ? elapsed.count() : std::min(least.wallSeconds, elapsed.count());
        if (const double seconds = secondsOfChildren() - before; round == 0 || seconds < least.seconds) {
            least = {seconds, folder.read("peak").toDouble() / 1024, std::move(run)};
        }
        least.wallSeconds = wallSeconds;
    }
    return least;
}

} // namespace escarp::test
