#include "core/runner/problems/gemmproblem.h"
#include "core/catalog/catalog.h"

namespace clgauge::problems {
namespace {

constexpr qint64 rowPeriod = 29;
constexpr qint64 innerPeriod = 31;
constexpr qint64 columnPeriod = 37;
constexpr harness::Define fractions{"FRACTIONS"};

} // namespace

QList<harness::Shape> withFractions(const QList<harness::Shape>& shapes)
{
    QList<harness::Shape> all;
    for (harness::Shape shape : shapes) {
        shape.until = fractionsRevision - 1;
        if (shape.since <= shape.until)
            all << shape;
    }
    for (const harness::Shape& shape : shapes)
        all << shape.varied(Phrase::RandomFractions, fractions, 1, std::max(shape.since, fractionsRevision));
    return all;
}

GemmNumbers numbersOf(const harness::Shape& shape)
{
    return shape[fractions] ? GemmNumbers::Fractions : GemmNumbers::Whole;
}

GemmProblem::GemmProblem(qint64 n, GemmLayout layout, int largest)
    : GemmProblem(n, layout, 1, largest)
{
}

GemmProblem GemmProblem::ofFractions(qint64 n, GemmLayout layout, int bits)
{
    return {n, layout, qint64{1} << bits, (qint64{2} << bits) - 1};
}

GemmProblem::GemmProblem(qint64 n, GemmLayout layout, qint64 smallest, qint64 largest)
    : m_n(n)
    , m_largest(static_cast<double>(largest) / static_cast<double>(smallest))
    , m_layout(layout)
    , m_a(randomTable(rowPeriod, innerPeriod, smallest, largest))
    , m_b(randomTable(innerPeriod, columnPeriod, smallest, largest))
    , m_c{rowPeriod, columnPeriod, std::vector<long double>(rowPeriod * columnPeriod)}
{
    for (qint64 k = 0; k < innerPeriod; ++k) {
        const qint64 occurrences = (n + innerPeriod - 1 - k) / innerPeriod;
        for (qint64 column = 0; column < columnPeriod; ++column) {
            for (qint64 row = 0; row < rowPeriod; ++row) {
                m_c.values[column * rowPeriod + row] += static_cast<long double>(occurrences)
                                                        * m_a.values[k * rowPeriod + row]
                                                        * m_b.values[column * innerPeriod + k];
            }
        }
    }
}

double GemmProblem::largestSum(int depth) const
{
    const auto [lowest, highest] = std::ranges::minmax(m_c.values);
    return static_cast<double>(std::max(-lowest, highest)) + depth * m_largest * m_largest;
}

GemmProblem::Table GemmProblem::randomTable(qint64 rows, qint64 columns, qint64 smallest, qint64 largest)
{
    Table table{rows, columns, {}};
    const std::vector<quint32> words = randomWords(rows, 2 * rows * columns);
    for (qint64 i = 0; i < rows * columns; ++i) {
        // Only a double's fraction needs a second word.
        const qint64 high = largest >> 31 == 0 ? 0 : words[rows * columns + i];
        const qint64 size = (high << 31 | words[i] / 2) % (largest - smallest + 1) + smallest;
        table.values.push_back(static_cast<long double>(words[i] % 2 == 0 ? size : -size)
                               / static_cast<long double>(smallest));
    }
    return table;
}

} // namespace clgauge::problems
