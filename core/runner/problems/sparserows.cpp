#include "core/runner/problems/sparserows.h"

namespace clgauge::problems {

SparseRows::SparseRows()
{
    for (quint32& column : columns)
        column %= 8 * blockRows;
    // Each pair of rows has the mean length, and shares it at random.
    for (const quint32 word : randomWords(20, blockRows / 2)) {
        const auto first = static_cast<quint32>(spans.size() / 2 * meanLength);
        const auto middle = static_cast<quint32>(first + 1 + word % (2 * meanLength - 1));
        spans.insert(spans.end(), {first, middle, middle, first + quint32{2 * meanLength}});
    }
    for (qint64 row = 0; row < blockRows; ++row) {
        for (quint32 i = spans[2 * row]; i < spans[2 * row + 1]; ++i)
            y.expected[row] += double{values[i]} * x[columns[i] % blockRows];
    }
}

} // namespace clgauge::problems
