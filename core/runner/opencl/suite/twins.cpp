#include "core/runner/problems/twins/twins.h"
#include "core/runner/opencl/suite/correctness/accuracy.h"
#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/suite.h"
#include "core/runner/problems/kinds/stream.h"

namespace clgauge::opencl {
namespace define {
constexpr Define streams{"STREAMS"};
} // namespace define

namespace {

class ShapedStream : public problems::Stream<Session>
{
public:
    using problems::Stream<Session>::Stream;

    QList<Shape> shapes(const DeviceFacts& facts) const override;
};

QList<Shape> ShapedStream::shapes(const DeviceFacts&) const
{
    const auto shape = [this](Shape::Use use, int groupSize, int vectorBytes, int itemBytes) {
        const int width = traffic().width > 0 ? traffic().width : vectorBytes / traffic().scalarBytes;
        const int streams = groupSize == 1 ? 8 / traffic().buffers : 1;
        return Shape::inGroups(SavedText(Phrase::BytesAnItem, itemBytes), use, groupSize,
                               {{define::width, width},
                                {define::run, itemBytes / (width * traffic().scalarBytes)},
                                {define::streams, streams}});
    };
    using enum Shape::Use;
    const int shortRun = traffic().sums ? 128 : 16;
    // Even where no loop is unrolled, that stays below the 65,535 iterations at which llvmpipe ends them.
    const int longRun = traffic().width == 1 ? 128 * kibibyte : 256 * kibibyte;
    return {shape(Gpu, 256, 16, shortRun), shape(Gpu, 256, 16, 4 * shortRun), shape(Cpu, 1, 64, longRun),
            shape(Fallback, 32, 16, 4 * shortRun)};
}

struct Binding {
    using Session = opencl::Session;
    using Stream = ShapedStream;
    using Smallest = quint8;

    static constexpr int widestVector = 16;
    static constexpr int smallestGroup = 1;
    // A driver refuses a kernel that needs too much of it.
    static constexpr bool declaresLocalMemory = false;

    static Program build(Session& session, const Recipe& recipe)
    {
        BuildOptions options;
        for (const auto& option : recipe.options)
            options << std::visit([](const auto& each) { return optionsOf(each); }, option);
        return session.build(recipe.file + ".cl", options);
    }

    static Kernel kernel(Session& session, const Program& program, const char* entry, problems::Launch launch,
                         const auto&... arguments)
    {
        Range range{{launch.groups * launch.groupSize}, {launch.groupSize}};
        if (launch.rows > 0) {
            range.global << launch.rows;
            range.local << 1;
        }
        return session.kernel(program, entry, range, arguments...);
    }

    static void setFirstNumber(const Kernel& kernel, int buffersBefore, quint32 number)
    {
        kernel.setArgument(buffersBefore, number);
    }

    static std::optional<qint64> memoryBudgetOf(const Session&) { return std::nullopt; }

    static void expectAccurate(Session& session, const Program& program, const QStringList& functions)
    {
        opencl::expectAccurate(session, program, functions);
    }

private:
    static BuildOptions optionsOf(const Shape& shape) { return {shape}; }
    static BuildOptions optionsOf(const Constant& constant) { return {{constant.define, constant.value}}; }
    static BuildOptions optionsOf(Scalar scalar)
    {
        if (scalar == Scalar::Word)
            return {{define::scalar, "uint"}};
        const bool isDouble = scalar == Scalar::Double;
        return {{define::scalar, isDouble ? "double" : "float"}, {define::bits, isDouble ? 64 : 32}};
    }
};

} // namespace

void addTwins(Suite& suite)
{
    addTwinsOf<Binding>(suite);
}

} // namespace clgauge::opencl
