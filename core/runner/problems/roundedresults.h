#pragma once

#include "core/runner/problems/expectations.h"
#include "core/runner/problems/periods.h"

namespace clgauge::problems {

// One period of results that a device may round in its own way.
struct RoundedResults {
    std::vector<double> expected;
    double tolerance = 0;

    template<typename Real>
    void judge(const QString& name, const std::vector<Real>& found) const
    {
        expectEach(
            name, found, [this](qint64 i) { return expected[i]; }, tolerance);
    }
};

} // namespace clgauge::problems
