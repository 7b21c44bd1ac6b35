#pragma once

#include "core/runner/harness/devicelimits.h"
#include "core/runner/problems/periods.h"

namespace clgauge::problems {

// The source of a transfer repeats a period of random words, and every transfer starts at another offset in it, so
// whatever a transfer leaves uncopied differs from what is expected.
class TransferPattern
{
public:
    static constexpr qint64 lastOffset = 6 * 4096;

    qint64 nextOffset() { return ++m_transfers * 4096 % (lastOffset + 4096); }
    void fill(std::byte* source, qint64 bytes) const;
    // That the target holds the source's bytes from this offset.
    void expectArrived(const QString& name, const std::byte* target, qint64 bytes, qint64 offset) const;

private:
    std::vector<quint32> m_period = randomWords(1);
    qint64 m_transfers = 0;
};

// For Job::review: throws a Failure if these bytes cannot have been copied in this time.
double requireRealCopy(const harness::DeviceLimits& limits, qint64 bytes, double seconds);

} // namespace clgauge::problems
