#include "core/model/reading.h"

#include <algorithm>
#include <numeric>

namespace clgauge {

double medianOf(QList<double> values)
{
    if (values.isEmpty())
        return 0;
    std::ranges::sort(values);
    return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

} // namespace clgauge
