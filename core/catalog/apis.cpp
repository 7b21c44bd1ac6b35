#include "core/catalog/catalog.h"
#include "core/model/metricid.h"

namespace clgauge {
namespace {

// OpenCL has every test. Vulkan's vectors end at four lanes, it has no mad24, and it maps memory once and for all.
bool vulkanHas(const QString& id)
{
    static const QStringList tests{"bandwidth",
                                   "fp16",
                                   "fp32",
                                   "fp64",
                                   "int.i8",
                                   "int.i16",
                                   "int.i32",
                                   "int.i64",
                                   "int.dot8",
                                   "transfer",
                                   "latency.dispatch",
                                   "latency.roundtrip",
                                   "latency.compile",
                                   "blas",
                                   "workload.nbody",
                                   "workload.fft",
                                   "workload.sort",
                                   "workload.quantized",
                                   "workload.atomics",
                                   "workload.subgroup",
                                   "correctness.math",
                                   "correctness.integer",
                                   "correctness.convert",
                                   "correctness.atomic",
                                   "correctness.subgroup",
                                   "matrix.fp16",
                                   "matrix.bf16",
                                   "matrix.int8",
                                   "matrix.hgemm"};
    return metric::isWithinAny(id, tests) && metric::vectorWidth(id).value_or(1) <= 4;
}

} // namespace

const Catalog& Catalog::of(Api api)
{
    static const Catalog vulkan = [] {
        QList<TestInfo> tests = builtIn().tests();
        tests.removeIf([](const TestInfo& test) { return !vulkanHas(test.id); });
        return Catalog(tests);
    }();
    return api == Api::Vulkan ? vulkan : builtIn();
}

} // namespace clgauge
