#include "core/formats/import/metrics.h"

#include "core/model/metricid.h"

namespace clgauge::importing {

TestInfo metricInfo(const QString& id)
{
    const Unit bytes = Unit::gigabytesPerSecond();
    const Unit flops = Unit::gflops();
    static const Catalog foreign({
        {"bandwidth.misaligned.read", QT_TRANSLATE_NOOP("Catalog", "Misaligned read"), {}, bytes},
        {"bandwidth.misaligned.write", QT_TRANSLATE_NOOP("Catalog", "Misaligned write"), {}, bytes},
        {"transfer.map", QT_TRANSLATE_NOOP("Catalog", "Map for reading"), {}, bytes},
        {"transfer.unmap", QT_TRANSLATE_NOOP("Catalog", "Unmap after writing"), {}, bytes},
        {"transfer.host", QT_TRANSLATE_NOOP("Catalog", "Host to host"), {}, bytes},
        {"int.i4", QT_TRANSLATE_NOOP("Catalog", "int4, emulated"), {}, Unit::giops()},
        {"int.atomic.global", QT_TRANSLATE_NOOP("Catalog", "Global atomics"), {}, Unit::giops()},
        {"int.atomic.local", QT_TRANSLATE_NOOP("Catalog", "Local atomics"), {}, Unit::giops()},
        {"bf16.dot", QT_TRANSLATE_NOOP("Catalog", "bf16 dot product"), {}, flops},
        {"matrix.fp32", QT_TRANSLATE_NOOP("Catalog", "Matrix fp32"), {}, flops},
        {"matrix.fp8.e5m2", QT_TRANSLATE_NOOP("Catalog", "Matrix fp8 E5M2"), {}, flops},
        {"matrix.fp6.e2m3", QT_TRANSLATE_NOOP("Catalog", "Matrix fp6 E2M3"), {}, flops},
        {"matrix.fp6.e3m2", QT_TRANSLATE_NOOP("Catalog", "Matrix fp6 E3M2"), {}, flops},
        {"matrix.fp4", QT_TRANSLATE_NOOP("Catalog", "Matrix fp4"), {}, flops},
    });
    for (const Catalog* catalog : {&Catalog::builtIn(), &foreign}) {
        for (const QString& key : {id, metric::family(id)}) {
            if (const TestInfo* known = catalog->find(key))
                return {id, known->title, {}, known->unit};
        }
    }
    return {id};
}

double ceilingOf(const TestInfo& metric)
{
    constexpr std::array ceilings{std::pair{u"latency", 1e7},         std::pair{u"matrix", 1e8},
                                  std::pair{u"int.dot8", 1e7},        std::pair{u"int.i4", 1e7},
                                  std::pair{u"bandwidth.local", 1e6}, std::pair{u"transfer.map", 1e3},
                                  std::pair{u"transfer.unmap", 1e3},  std::pair{u"transfer", 5e3}};
    for (const auto& [prefix, ceiling] : ceilings) {
        if (metric::isWithin(metric.id, prefix))
            return ceiling;
    }
    return metric.unit == Unit::gigabytesPerSecond() ? 5e4 : 2e6;
}

} // namespace clgauge::importing
