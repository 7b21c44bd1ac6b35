#include "core/runner/opencl/suite/shared/sweep.h"

namespace clgauge::benchmarks {
namespace {

TestInfo atPoint(TestInfo info, qint64 bytes)
{
    info.id += u'.' + QString::number(bytes);
    return info;
}

} // namespace

SizeSweep::SizeSweep(TestInfo info, qint64 bytes)
    : Benchmark(atPoint(std::move(info), bytes))
    , m_bytes(bytes)
{
}

Support SizeSweep::support(const DeviceFacts& facts) const
{
    return facts.hasCompiler ? supportOfBuffers(facts, 1) : Support::ofKernels(facts);
}

Support SizeSweep::supportOfBuffers(const DeviceFacts& facts, int count) const
{
    if (facts.fits(QList<qint64>(count, m_bytes)))
        return {};
    return Support::missing(QT_TRANSLATE_NOOP("Saved", "The device has too little memory for this size."));
}

} // namespace clgauge::benchmarks
