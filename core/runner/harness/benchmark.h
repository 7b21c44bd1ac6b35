#pragma once

#include "core/catalog/catalog.h"
#include "core/model/savedtext.h"
#include "core/runner/harness/failure.h"
#include "core/runner/harness/sampler.h"

namespace clgauge::benchmarks {

using opencl::DeviceFacts;
using opencl::Failure;
using opencl::Job;
using opencl::Kernel;
using opencl::Program;
using opencl::Session;

inline constexpr qint64 kibibyte = 1 << 10;
inline constexpr qint64 mebibyte = 1 << 20;
inline constexpr qint64 gibibyte = 1 << 30;

// Whether a device can run a test. Its texts are saved: see savedtext.h.
struct Support {
    enum class Level { Present, Unadvertised, Missing };
    Level level = Level::Present;
    QString feature; // What is optional in OpenCL, if anything: "Double precision".
    QString reason; // Why it is missing, as a sentence.

    static Support missing(const QString& reason) { return {Level::Missing, {}, reason}; }
    // All of these need a compiler.
    static Support ofKernels(const DeviceFacts& facts);
    static Support ofFeature(const DeviceFacts& facts, const QString& feature, bool advertised);
    static Support ofDoubles(const DeviceFacts& facts);
    static Support ofHalves(const DeviceFacts& facts);
};

// One way to arrange a test's work.
struct Shape {
    // Where it is worth trying. A fallback is tried only if all the others were refused, or were too slow to reach the
    // preferred size. An optional shape asks more than OpenCL promises, so a driver may decline to build it.
    enum class Use { Anywhere, Gpu, Cpu, Fallback, Optional };

    QString name = QT_TRANSLATE_NOOP("Saved", "plain");
    Use use = Use::Anywhere;
    int groupSize = 1; // The kernel sees it as GROUP.
    QMap<QString, int> defines;
    qint64 localBytes = 0;

    // Its name is `what` and the size of its groups.
    static Shape inGroups(const QString& what, Use use, int groupSize, const QMap<QString, int>& defines = {},
                          qint64 localBytes = 0);

    int operator[](const char* define) const { return defines.value(QLatin1String(define)); }
    QString options() const;
    bool fits(const DeviceFacts& facts) const;
};

// An amount of work. Each benchmark gives the two numbers their meaning.
struct Scale {
    qint64 size = 1;
    qint64 iterations = 1;

    bool operator==(const Scale&) const = default;
};

// The amounts to choose from. The probe takes the first at which a launch lasts targetSeconds and the size is at
// least preferredSize, unless the ladder ends before, or a launch would last over 100 ms.
struct Ladder {
    QList<Scale> rungs{Scale{}}; // In rising order. The first is tiny, so that even a simulator gets through it.
    double targetSeconds = 0.004;
    qint64 preferredSize = 0;
    qint64 requiredSize = 0; // A smaller one would be another test. To reach it, a launch may last four times as long.

    // Sizes from `first`, doubling up to `last` while the device has room for `buffers` of that many bytes.
    static Ladder ofBytes(const DeviceFacts& facts, qint64 first, qint64 last, int buffers);
};

class Benchmark
{
public:
    explicit Benchmark(TestInfo info);
    virtual ~Benchmark() = default;
    Q_DISABLE_COPY_MOVE(Benchmark)

    const TestInfo& info() const { return m_info; }

    virtual Support support(const DeviceFacts& facts) const;
    // Name and version of a library that does the work. Asked only where the test is supported.
    virtual QString library() const;
    // A near tie goes to the earlier one.
    virtual QList<Shape> shapes(const DeviceFacts& facts) const;
    virtual Ladder ladder(const DeviceFacts& facts, const Shape& shape) const;
    // What one launch does: bytes, operations or items for a rate; for a time, how many of the timed things.
    virtual double work(const Shape& shape, Scale scale) const = 0;
    virtual Job prepare(Session& session, const Shape& shape, Scale scale) const = 0;

    // In the test's unit.
    double value(const Shape& shape, Scale scale, double secondsPerLaunch) const;

private:
    TestInfo m_info;
};

using Benchmarks = std::vector<std::unique_ptr<const Benchmark>>;

} // namespace clgauge::benchmarks
