#include "core/runner/problems/twins/twins.h"
#include "core/runner/vulkan/suite/correctness/conformancetest.h"
#include "core/runner/vulkan/suite/shared/pattern.h"
#include "core/runner/vulkan/suite/shared/stream.h"

namespace clgauge::vulkan {
namespace {

struct Binding {
    using Session = vulkan::Session;
    using Stream = vulkan::Stream;

    static constexpr int widestVector = 4;
    static constexpr int smallestGroup = 32;
    // Vulkan does not say what becomes of a shader that needs too much of it.
    static constexpr bool declaresLocalMemory = true;

    static Program build(Session& session, const problems::Recipe& recipe)
    {
        Constants constants;
        for (const auto& option : recipe.options) {
            if (const auto* shape = std::get_if<Shape>(&option))
                constants = *shape;
        }
        for (const auto& option : recipe.options) {
            if (const auto* constant = std::get_if<problems::Constant>(&option))
                constants = constants.with(constant->define, constant->value);
            if (const auto* scalar = std::get_if<problems::Scalar>(&option))
                constants = constants.with(define::bits, *scalar == problems::Scalar::Double ? 64 : 32);
        }
        return session.build((recipe.shader.isEmpty() ? recipe.file : recipe.shader) + ".comp", constants);
    }

    static Kernel kernel(Session& session, const Program& program, const char* /*entry*/, problems::Launch launch,
                         const auto&... arguments)
    {
        return session.kernel(program, launch.groups, inAWord(arguments)...);
    }

    static void setFirstNumber(const Kernel& kernel, int /*buffersBefore*/, quint32 number)
    {
        kernel.setNumber(0, number);
    }

    static void expectAccurateRsqrt(Session& session, const Program& /*program*/)
    {
        expectAccurate(session, "inversesqrt(x)");
    }

private:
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
