#include "core/formats/format_families.h"
#include "core/formats/report/report_page.h"

namespace escarp {

std::vector<Format> makeReportFormats() {
    const Format report{.id = "report",
                        .name = ESCARP_TR("Report as a web page"),
                        .extensions = {".html"},
                        .matchesContent = isReportPage,
                        .write = writeReportPage,
                        .checksumLocation = ChecksumLocation::XmlComment};
    return {report, report.createGreyboxVariant(ESCARP_TR("Report as a web page, without art"))};
}

} // namespace escarp
