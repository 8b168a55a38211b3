#include "app/storage/project/parallel.h"

#include <QThread>
#include <QThreadPool>

namespace escarp {

void runInParallel(int count, int threadCount, const WorkProgress& progress, const std::function<void(int)>& work,
                   const std::function<void(int, Diagnostic)>& onError) {
    std::atomic<int> nextIndex = 0;
    const auto runWorker = [&] {
        for (int index = nextIndex++; index < count && !progress.cancelled(); index = nextIndex++) {
            try {
                work(index);
            } catch (FormatError& error) {
                onError(index, std::move(error.diagnostic));
            } catch (const std::bad_alloc&) {
                onError(index, {"out-of-memory", ESCARP_TR("there is not enough memory for this file")});
            } catch (const std::exception& error) {
                onError(index, {"internal-error", "%1", {error.what()}});
            }
        }
    };
    const int workerCount = std::min(count, threadCount > 0 ? threadCount : QThread::idealThreadCount());
    QThreadPool pool; // Its destructor waits for the workers.
    pool.setMaxThreadCount(std::max(workerCount, 1));
    for (int worker = 1; worker < workerCount; ++worker) {
        pool.start(runWorker);
    }
    runWorker();
}

} // namespace escarp
