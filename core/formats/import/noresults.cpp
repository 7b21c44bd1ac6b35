#include "core/formats/import/noresults.h"

#include "core/formats/import/findings.h"
#include "core/model/text.h"

#include <QRegularExpression>

namespace clgauge::importing {
namespace {

struct KnownCause {
    QRegularExpression pattern;
    const char* meaning;
};

QString causeOf(const QString& text, const QStringList& skipped)
{
    static const std::array knownCauses{
        KnownCause{QRegularExpression("registered more than once|inconsistency in registered CommandLine"),
                   QT_TRANSLATE_NOOP(
                       "Import", "A driver aborted while loading, probably in a clash with another driver that "
                                 "brings its own LLVM. clgauge loads each driver alone, and \"clgauge doctor\" tells "
                                 "which ones clash.")},
        KnownCause{QRegularExpression(
                       R"((?i)no platforms found|clGetPlatformIDs ?\(-1001\)|There are no OpenCL devices available)"),
                   QT_TRANSLATE_NOOP("Import",
                                     "The tool found no OpenCL platform: no driver was installed, or none could be "
                                     "loaded. On that machine, \"clgauge doctor\" tells why.")},
        KnownCause{QRegularExpression(R"(cl(?:CreateContextFromType|GetDeviceIDs) ?\(-1\))"),
                   QT_TRANSLATE_NOOP("Import",
                                     "A driver was loaded, but found no device that it supports or may open. On that "
                                     "machine, \"clgauge doctor\" tells why.")},
        KnownCause{QRegularExpression(R"(-- ?\| ?:?--)"),
                   QT_TRANSLATE_NOOP("Import", "The text is a table. Paste the tool's own output instead.")},
    };

    if (skipped.isEmpty() && QStringView(text).trimmed().isEmpty())
        return Findings::tr("The text is empty.");
    for (const KnownCause& cause : knownCauses) {
        if (text.contains(cause.pattern))
            return Findings::tr(cause.meaning);
    }
    if (!skipped.isEmpty())
        return {};
    return Findings::tr("clgauge reads its own runs, clpeak's text, XML, JSON and CSV, and the output of "
                        "vkpeak, of OpenCL-Benchmark and of ViennaCL's dense_blas-bench-opencl.");
}

} // namespace

QString explainNoResults(const QString& text, const QStringList& skipped)
{
    return joined(
        QStringList{Findings::tr("No OpenCL or Vulkan results were found."), causeOf(text, skipped)} + skipped, " ");
}

} // namespace clgauge::importing
