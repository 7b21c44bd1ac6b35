#include "core/catalog/highlights.h"

#include "core/model/metricid.h"
#include "core/model/text.h"

namespace clgauge {
namespace {

class Highlights
{
    Q_DECLARE_TR_FUNCTIONS(Highlights)
};

} // namespace

QList<Headline> headlines()
{
    return {{"fp32", "fp32"},
            {"fp16", "fp16"},
            {"fp64", "fp64"},
            {"int32", "int.i32", true},
            {Highlights::tr("Matrix fp16"), "matrix.fp16"},
            {Highlights::tr("Memory"), "bandwidth.read"},
            {"SGEMM", "blas.sgemm"},
            {Highlights::tr("To the device"), "transfer.write"},
            {Highlights::tr("From the device"), "transfer.read", true},
            {Highlights::tr("Launch"), "latency.dispatch"}};
}

bool leadsItsGroup(const QString& testId)
{
    static const QStringList families{"bandwidth.read",   "fp16",           "int.i32",        "transfer.write.pinned",
                                      "latency.dispatch", "blas.sgemm.nn",  "workload.nbody", "matrix.fp16",
                                      "clblast.sgemm",    "sweep.bandwidth"};
    return families.contains(metric::family(testId));
}

QString sectionOf(const QString& testId)
{
    const QString group = metric::group(testId);
    const Bound bound = factsOf(group).bound;
    const bool isFloat = bound == Bound::Fp16 || bound == Bound::Fp32 || bound == Bound::Fp64;
    return isFloat ? Highlights::tr("Floating point") : oneLine(Catalog::groupTitle(group), 80);
}

QList<TestSet> testSets(const Catalog& catalog)
{
    const auto within = [&](const QStringList& prefixes) {
        QStringList ids = catalog.allIds();
        ids.removeIf([&](const QString& id) { return !metric::isWithinAny(id, prefixes); });
        return ids;
    };
    return {{Highlights::tr("Default"), Highlights::tr("The tests to run before and after a driver update."),
             catalog.defaultIds()},
            {Highlights::tr("Health check"),
             Highlights::tr("Whether arithmetic, memory and the link reach their peaks."),
             within({"fp16", "fp32", "fp64", "bandwidth.read", "blas.sgemm.nn", "transfer.write.pinned",
                     "transfer.read.pinned", "latency.dispatch"})},
            {Highlights::tr("AI"), Highlights::tr("Low precision, matrix units, matrix products and memory."),
             within({"fp16", "int.i8", "int.dot8", "matrix", "bandwidth.read", "blas.sgemm", "blas.sgemv",
                     "workload.quantized"})},
            {Highlights::tr("Transfers"), Highlights::tr("Every way between the host and the device."),
             within({"transfer", "latency.map", "latency.unmap", "sweep.transfer"})},
            {Highlights::tr("All", "tests"), {}, catalog.allIds()},
            {Highlights::tr("None", "tests"), {}, {}}};
}

} // namespace clgauge
