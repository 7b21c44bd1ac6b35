#include "core/catalog/highlights.h"

#include "core/catalog/texts.h"
#include "core/model/metricid.h"
#include "core/model/text.h"

namespace clgauge {

bool Headline::covers(const QString& testId) const
{
    // One test's id may begin with another's, and it is no variant of that one.
    const bool namesAFamily = Catalog::builtIn().find(prefix) || factsOf(prefix).variants != Variants::None;
    return namesAFamily ? metric::family(testId) == prefix : metric::isWithin(testId, prefix);
}

QList<Headline> headlines()
{
    return {{"fp32", "fp32"},
            {"fp16", "fp16"},
            {"fp64", "fp64"},
            {"int32", "int.i32", true},
            {CatalogText::tr("Matrix fp16"), "matrix.fp16"},
            {CatalogText::tr("Memory"), "bandwidth.read"},
            {"SGEMM", "blas.sgemm"},
            {CatalogText::tr("To the device"), "transfer.write"},
            {CatalogText::tr("From the device"), "transfer.read", true},
            {CatalogText::tr("Launch"), "latency.dispatch"}};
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
    const bool isFloat = metric::isWithinAny(group, {"fp16", "bf16", "fp32", "fp64"});
    return isFloat ? CatalogText::tr("Floating point") : oneLine(Catalog::groupTitle(group), 80);
}

QList<TestSet> testSets(const Catalog& catalog)
{
    const auto within = [&](const QStringList& prefixes) {
        QStringList ids = catalog.allIds();
        ids.removeIf([&](const QString& id) { return !metric::isWithinAny(id, prefixes); });
        return ids;
    };
    return {{CatalogText::tr("Default"), CatalogText::tr("The tests to run before and after a driver update."),
             catalog.defaultIds()},
            {CatalogText::tr("Health check"),
             CatalogText::tr("Whether arithmetic, memory and the link reach their peaks."),
             within({"fp16", "fp32", "fp64", "bandwidth.read", "blas.sgemm.nn", "transfer.write.pinned",
                     "transfer.read.pinned", "latency.dispatch"})},
            {CatalogText::tr("AI"), CatalogText::tr("Low precision, matrix units, matrix products and memory."),
             within({"fp16", "bf16", "int.i8", "int.dot8", "matrix", "bandwidth.read", "blas.sgemm", "blas.sgemv",
                     "workload.quantized", "workload.prefill", "workload.attention", "transfer.write.file"})},
            {CatalogText::tr("Transfers"), CatalogText::tr("Every way between the host and the device."),
             within({"transfer", "latency.map", "latency.unmap", "sweep.transfer"})},
            {CatalogText::tr("All", "tests"), {}, catalog.allIds()},
            {CatalogText::tr("None", "tests"), {}, {}}};
}

} // namespace clgauge
