#include "core/runner/problems/gemmproblem.h"

namespace clgauge::problems {
namespace {

constexpr qint64 rowPeriod = 29;
constexpr qint64 innerPeriod = 31;
constexpr qint64 columnPeriod = 37;

} // namespace

GemmProblem::GemmProblem(qint64 n, GemmLayout layout, int largest)
    : GemmProblem(n, layout, 1, largest)
{
}

GemmProblem GemmProblem::ofFractions(qint64 n, GemmLayout layout, int bits)
{
    return {n, layout, 1 << bits, (2 << bits) - 1};
}

GemmProblem::GemmProblem(qint64 n, GemmLayout layout, int smallest, int largest)
    : m_n(n)
    , m_largest(largest)
    , m_scale(1.0 / smallest)
    , m_layout(layout)
    , m_a(randomTable(rowPeriod, innerPeriod, smallest, largest))
    , m_b(randomTable(innerPeriod, columnPeriod, smallest, largest))
    , m_c{rowPeriod, columnPeriod, std::vector<qint64>(rowPeriod * columnPeriod)}
{
    for (qint64 k = 0; k < innerPeriod; ++k) {
        const qint64 occurrences = (n + innerPeriod - 1 - k) / innerPeriod;
        for (qint64 column = 0; column < columnPeriod; ++column) {
            for (qint64 row = 0; row < rowPeriod; ++row) {
                m_c.values[column * rowPeriod + row] +=
                    occurrences * m_a.values[k * rowPeriod + row] * m_b.values[column * innerPeriod + k];
            }
        }
    }
}

RoundedResults GemmProblem::roundedC(int depth) const
{
    const auto [lowest, highest] = std::ranges::minmax(m_c.values);
    const auto largestSum = static_cast<double>(std::max(-lowest, highest) + qint64{depth} * m_largest * m_largest);
    return {c<double>(), std::ldexp(largestSum, -22) * m_scale * m_scale * static_cast<double>(m_n) / depth};
}

GemmProblem::Table GemmProblem::randomTable(qint64 rows, qint64 columns, int smallest, int largest)
{
    Table table{rows, columns, {}};
    for (const quint32 word : randomWords(rows, rows * columns))
        table.values.push_back((qint64{word / 2} % (largest - smallest + 1) + smallest) * (word % 2 == 0 ? 1 : -1));
    return table;
}

} // namespace clgauge::problems
