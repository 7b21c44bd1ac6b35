#include "core/runner/conformance/groups/atomics.h"
#include "core/runner/vulkan/suite/correctness/conformancetest.h"

namespace clgauge::vulkan {
namespace {

using namespace conformance;

Checks atomicChecks(const DeviceFacts&)
{
    using enum Atomic;
    const QMap<QString, Atomic> calls{{"atomicAdd(%1, y)", Add},
                                      {"atomicMin(%1, y)", Min},
                                      {"atomicMax(%1, y)", Max},
                                      {"atomicAnd(%1, y)", And},
                                      {"atomicOr(%1, y)", Or},
                                      {"atomicXor(%1, y)", Xor},
                                      {"atomicExchange(%1, y)", Exchange},
                                      {"atomicCompSwap(%1, z, y)", CompareExchange}};
    Checks checks;
    for (const auto& [call, operation] : calls.asKeyValueRange()) {
        for (const Type type : {Type::Int, Type::UInt}) {
            Function function = atomicFunction(operation, type);
            function.name = call.arg("memory");
            for (const bool isShared : {false, true}) {
                checks << Check::of(
                    function, (isShared ? "shared " : "buffer ") + nameOf(type), "atomic.comp",
                    Constants().with(Define("SIGNED"), isSigned(type)).with(Define("SHARED"), isShared));
            }
        }
        if (operation == Add || operation == Exchange || operation == CompareExchange) {
            const QString name = call.arg("counter");
            checks.append({name, "contention.comp", {}, name, [=] {
                               return QList{Contention{Type::UInt, 64}.trial(name)};
                           }});
        }
    }
    return checks;
}

} // namespace

void addAtomicChecks(Suite& suite)
{
    suite.add<ConformanceTest>("correctness.atomic", atomicChecks);
}

} // namespace clgauge::vulkan
