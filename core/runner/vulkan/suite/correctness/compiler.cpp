#include "core/runner/conformance/programs/vectorprograms.h"
#include "core/runner/vulkan/suite/correctness/conformancetest.h"

namespace clgauge::vulkan {
namespace {

// The build has turned these into shaders: see app/writeshaders.
Checks generatedChecks(const DeviceFacts& facts)
{
    Checks checks;
    for (const conformance::VectorProgram& each : conformance::vectorPrograms()) {
        if (each.program.lanes > widestVulkanVector || !numberTypesOf(facts).contains(each.program.type))
            continue;
        const QString name =
            QStringLiteral("%1, %2 x %3").arg(each.name).arg(each.program.lanes).arg(glslName(each.program.type));
        checks.append({name, each.name + ".comp", {}, {}, [=] { return QList{trialOf(name, each.program)}; }});
    }
    return checks;
}

} // namespace

void addCompilerChecks(Suite& suite)
{
    suite.add<ConformanceTest>("correctness.compiler", generatedChecks);
}

} // namespace clgauge::vulkan
