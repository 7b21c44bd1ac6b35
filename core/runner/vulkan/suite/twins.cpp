#include "core/runner/problems/twins/twins.h"
#include "core/runner/vulkan/suite/correctness/conformancetest.h"
#include "core/runner/vulkan/suite/shared/pattern.h"
#include "core/runner/vulkan/suite/shared/stream.h"

namespace clgauge::vulkan {
namespace {

struct Binding {
    using Session = vulkan::Session;
    using Stream = vulkan::Stream;
    using Smallest = quint32;

    static constexpr int widestVector = widestVulkanVector;
    static constexpr int smallestGroup = 32;
    // Vulkan does not say what becomes of a shader that needs too much of it.
    static constexpr bool declaresLocalMemory = true;

    static Program build(Session& session, const problems::Recipe& recipe)
    {
        Constants constants;
        for (const auto& option : recipe.options)
            constants = std::visit([&](const auto& each) { return with(constants, each); }, option);
        return session.build((recipe.shader.isEmpty() ? recipe.file : recipe.shader) + ".comp", constants);
    }

    static Kernel kernel(Session& session, const Program& program, const char* /*entry*/, problems::Launch launch,
                         const auto&... arguments)
    {
        return session.kernel(program, launch.groups * std::max<qint64>(launch.rows, 1), inAWord(arguments)...);
    }

    static void setFirstNumber(const Kernel& kernel, int /*buffersBefore*/, quint32 number)
    {
        kernel.setNumber(0, number);
    }

    static std::optional<qint64> memoryBudgetOf(const Session& session)
    {
        const LogicalDevice& device = session.device();
        const std::uint32_t heap =
            device.memory.memoryTypes[memoryTypeOf(device.memory, Memory::Device).value()].heapIndex;
        return device.withBudget ? std::optional(device.roomIn(heap)) : std::nullopt;
    }

    static void expectAccurate(Session& session, const Program& /*program*/, const QStringList& functions)
    {
        // The others' limits are those of a card's fastest instructions, so a driver has no accuracy left to trade.
        static const QMap<QString, QString> inGlsl{{"rsqrt", "inversesqrt(x)"}, {"exp", "exp(x)"}};
        for (const QString& function : functions) {
            if (inGlsl.contains(function))
                vulkan::expectAccurate(session, inGlsl[function]);
        }
    }

private:
    static Constants with(const Constants& constants, const Shape& shape) { return constants.with(shape); }
    static Constants with(const Constants& constants, const Constant& constant)
    {
        return constants.with(constant.define, constant.value);
    }
    static Constants with(const Constants& constants, Scalar scalar)
    {
        return constants.with(define::bits, scalar == Scalar::Double ? 64 : 32);
    }

    // Push constants have 32 bits, which hold our factors exactly.
    static float inAWord(double number) { return static_cast<float>(number); }
    static auto inAWord(const auto& argument) { return argument; }
};

} // namespace

void addTwins(Suite& suite)
{
    problems::addTwinsOf<Binding>(suite);
}

} // namespace clgauge::vulkan
