#pragma once

#include "core/runner/conformance/judging/function.h"
#include "core/runner/conformance/judging/trial.h"
#include "core/runner/vulkan/suite/suite.h"

namespace clgauge::vulkan {

// One CASE of a shader in kernels/vulkan/correctness, for one type.
struct Check {
    QString function; // "pow(x, y), float"
    QString file;
    Constants constants;
    QString expression; // Empty for a shader without cases.
    std::function<QList<conformance::Trial>()> trials;

    // Of a function whose name is the case's expression.
    static Check of(const conformance::Function& function, const QString& typeName, const QString& file,
                    const Constants& constants);
};

using Checks = QList<Check>;
using Operands = conformance::Arguments;

// Checks a family of functions against what Vulkan's specification fixes, and times nothing.
class ConformanceTest : public Test
{
public:
    using Family = std::function<Checks(const DeviceFacts& facts)>;

    ConformanceTest(const TestInfo& info, Family family);

    void run(Session& session, const protocol::Measure& request, protocol::Measured& measured) const override;
    void compile(Session& session, int revision) const override;

private:
    Family m_family;
};

// For a timed test whose own check cannot tell the last bits, since a driver must not gain speed by giving up accuracy.
// Throws a Failure unless this function of floats keeps its limit on everyday arguments. It uses the scratch buffers,
// so it must come before they are filled.
void expectAccurate(Session& session, const QString& function);

FunctionOutcome outcomeOf(Session& session, const Check& check);

// As GLSL has it: "uint8_t".
QString glslName(conformance::Type type);
// Those of the device.
QList<conformance::Type> numberTypesOf(const DeviceFacts& facts);
// The call as a check of math.comp or integer.comp, whichever is built for that type.
Check arithmeticCheck(const conformance::Function& function, conformance::Type type);

// Without the execution modes for it, a shader is promised nothing of infinities, NaNs or denormals.
bool isOrdinary(conformance::Type type, conformance::Real value);
// Vulkan's "correctly rounded" leaves the direction open.
void acceptRounded(conformance::Accepted& result, conformance::Real exact);

} // namespace clgauge::vulkan
