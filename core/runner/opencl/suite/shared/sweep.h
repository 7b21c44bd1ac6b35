#pragma once

#include "core/runner/opencl/suite/suite.h"

namespace clgauge::opencl {

// One point of a curve over the number of bytes. Smaller sizes serve only to probe.
class SizeSweep : public Benchmark
{
public:
    using Benchmark::Benchmark;

    Support support(const DeviceFacts& facts) const override
    {
        return facts.hasCompiler ? supportOfBuffers(facts, 1) : Benchmark::support(facts);
    }

protected:
    static constexpr qint64 smallestBytes = 4 * kibibyte;

    qint64 bytes() const { return metric::sweepPoint(info().id).value_or(smallestBytes); }

    Support supportOfBuffers(const DeviceFacts& facts, int count) const
    {
        return facts.fits(QList<qint64>(count, bytes())) ? Support{} : Support::missing(Phrase::TooLittleMemory);
    }
};

} // namespace clgauge::opencl
