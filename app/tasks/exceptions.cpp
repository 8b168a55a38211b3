#include "app/tasks/exceptions.h"

#include <exception>
#include <new>

namespace escarp {

Diagnostic describeCurrentException() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return {"out-of-memory", ESCARP_TR("there is not enough memory")};
    } catch (const std::exception& exception) {
        return {"internal-error", ESCARP_TR("an internal error occurred (%1)"), {exception.what()}};
    } catch (...) {
        return {"internal-error", ESCARP_TR("an internal error occurred")};
    }
}

} // namespace escarp
