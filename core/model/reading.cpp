#include "core/model/reading.h"

#include <algorithm>

namespace clgauge {

double Reading::median() const
{
    if (samples.isEmpty())
        return 0;
    QList<double> sorted = samples;
    std::ranges::sort(sorted);
    return sorted[(sorted.size() - 1) / 2] / 2 + sorted[sorted.size() / 2] / 2;
}

} // namespace clgauge
