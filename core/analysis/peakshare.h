#pragma once

#include "core/catalog/testfacts.h"
#include "core/model/run.h"

namespace clgauge {

struct PeakShare {
    double peak = 0; // In the test's unit.
    double share = 0; // At most 1.
    QStringList hints; // Translated sentences on what the run shows of the usual causes of a low figure.
};

// A run's theoretical peaks: those of arithmetic at the clock that the card held under load, or else at its rated one.
// A peak that any of the run's results exceeds rests on a wrong fact, and is withdrawn.
class Peaks
{
public:
    explicit Peaks(const Run& run);

    bool isEmpty() const { return m_peaks.isEmpty(); }
    std::optional<double> of(Bound bound) const;
    std::optional<PeakShare> shareOf(const TestResult& result) const;
    // During arithmetic, if the sensors saw the card under load.
    std::optional<double> heldClockMhz() const { return m_heldClockMhz; }
    // The usual causes of a slow kernel, as far as the run shows them.
    const QStringList& kernelHints() const { return m_kernelHints; }

private:
    QMap<Bound, double> m_peaks;
    std::optional<double> m_heldClockMhz;
    QStringList m_transferHints;
    QStringList m_kernelHints;
};

} // namespace clgauge
