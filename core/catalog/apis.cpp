#include "core/catalog/catalog.h"
#include "core/model/metricid.h"

namespace clgauge {
namespace {

// A shader changes apart from OpenCL's kernel, so Vulkan's tests have revisions of their own. See Family.
struct VulkanTests {
    const char* prefix;
    int revision = vulkanQueuesRevision;
    int oldestRevision = 1;
};

// OpenCL has every test. Vulkan has no mad24, and it maps memory once and for all. The first prefix that fits counts.
// clang-format off
constexpr auto vulkanTests = std::to_array<VulkanTests>({
    {"bandwidth"},
    {"fp16"}, {"bf16"}, {"fp32"}, {"fp64"},
    {"int.i8"}, {"int.i16"}, {"int.i32"}, {"int.i64"}, {"int.dot8"},
    {"transfer"},
    {"latency.dispatch"}, {"latency.roundtrip"}, {"latency.compile"},
    {"blas"},
    {"workload"},
    {"correctness.math", 1}, {"correctness.integer", 1}, {"correctness.convert", 1}, {"correctness.atomic", 1},
    {"correctness.subgroup", 1}, {"correctness.compiler", 1},
    {"matrix.fp16"}, {"matrix.bf16"}, {"matrix.fp8"}, {"matrix.int8"}, {"matrix.hgemm", fractionsRevision},
});
// clang-format on

Catalog vulkanCatalog()
{
    QList<TestInfo> tests;
    for (TestInfo test : Catalog::builtIn().tests()) {
        const auto* own = std::ranges::find_if(
            vulkanTests, [&](const VulkanTests& each) { return metric::isWithin(test.id, QString(each.prefix)); });
        if (own == vulkanTests.end() || metric::vectorWidth(test.id) > widestVulkanVector)
            continue;
        test.revision = own->revision;
        test.oldestRevision = own->oldestRevision;
        tests << test;
    }
    return Catalog(tests);
}

} // namespace

const Catalog& Catalog::of(Api api)
{
    static const Catalog vulkan = vulkanCatalog();
    return api == Api::Vulkan ? vulkan : builtIn();
}

const TestInfo* Catalog::find(const QString& id, Api api) const
{
    return api == Api::OpenCl || !find(id) || !program::nameOf(id).isEmpty() ? find(id) : of(api).find(id);
}

} // namespace clgauge
