#include "core/runner/problems/basics/transfers.h"

#include "core/model/notes/phrase.h"
#include "core/runner/harness/failure.h"
#include "core/runner/problems/expectations.h"

#include <cstring>
#include <thread>

namespace clgauge::problems {

void TransferPattern::fill(std::byte* source, qint64 bytes) const
{
    for (qint64 at = 0; at < bytes; at += 4 * patternPeriod)
        std::memcpy(source + at, m_period.data(), std::min(4 * patternPeriod, bytes - at));
}

void TransferPattern::expectArrived(const QString& name, const std::byte* target, qint64 bytes, qint64 offset) const
{
    std::vector<quint32> expected(patternPeriod);
    std::ranges::rotate_copy(m_period, m_period.begin() + offset / 4 % patternPeriod, expected.begin());
    const auto* words = reinterpret_cast<const quint32*>(target);
    const qint64 count = bytes / 4;
    for (qint64 first = 0; first < count; first += patternPeriod) {
        const qint64 length = std::min(patternPeriod, count - first);
        if (std::memcmp(words + first, expected.data(), 4 * length) == 0)
            continue;
        const auto [found, wanted] = std::mismatch(words + first, words + first + length, expected.begin());
        failAt(name, found - words, count, *wanted, *found);
    }
}

double requireRealCopy(const harness::DeviceLimits& limits, qint64 bytes, double seconds)
{
    // Well above what this host's memory, or any link to it, can copy. It must shrink with the host, or the calls of a
    // slow one that copies nothing would pass for a fast copy.
    const double byCores = 50.0 * std::thread::hardware_concurrency();
    const double ceiling = limits.isCpu ? std::clamp(byCores, 100.0, 500.0) : std::clamp(byCores, 300.0, 1000.0);
    if (static_cast<double>(bytes) / seconds <= ceiling * 1e9)
        return seconds;
    throw harness::Failure(Status::ZeroCopy,
                           SavedText(Phrase::ZeroCopy, bytes, QString::number(seconds * 1e6, 'f', 1)));
}

} // namespace clgauge::problems
