#include "core/model/restate.h"

#include "core/model/packedversion.h"

namespace clgauge {
namespace {

void restateVkpeakRows(Run& run)
{
    // vkpeak counts a copy's bytes once, and bandwidth.copy counts them as read and as written.
    if (TestResult* copy = run.find(QStringLiteral("bandwidth.copy"))) {
        for (Reading& reading : copy->readings) {
            for (double& sample : reading.samples)
                sample *= 2;
        }
    }
    // It sums in fp16 wherever the driver offers that, which a GeForce does twice as fast as in fp32.
    constexpr std::array halfSums{
        std::pair{"matrix.fp16", QT_TRANSLATE_NOOP("Catalog", "Matrix fp16 with fp16 sums")},
        std::pair{"matrix.fp8.e4m3", QT_TRANSLATE_NOOP("Catalog", "Matrix fp8 E4M3 with fp16 sums")},
        std::pair{"matrix.fp8.e5m2", QT_TRANSLATE_NOOP("Catalog", "Matrix fp8 E5M2 with fp16 sums")}};
    for (const auto& [id, title] : halfSums) {
        const QString newId = QLatin1String(id) + QLatin1String(".half");
        if (TestResult* result = run.find(QLatin1String(id)); result && !run.find(newId)) {
            result->id = newId;
            result->title = QLatin1String(title);
        }
    }
}

} // namespace

void restateImport(Run& run)
{
    if (run.tool.name == u"vkpeak")
        restateVkpeakRows(run);
    // A version that is not in the text is the user's correction.
    if (run.originalText.isEmpty() || run.originalText.contains(run.driver.version))
        mendPackedVersion(run);
    run.tool.restated = 1;
}

} // namespace clgauge
