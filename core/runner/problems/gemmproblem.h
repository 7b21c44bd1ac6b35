#pragma once

#include "core/runner/harness/shape.h"
#include "core/runner/problems/roundedresults.h"

namespace clgauge::problems {

// Which operands are stored transposed. As in BLAS, matrices are stored column by column.
struct GemmLayout {
    bool transposeA = false;
    bool transposeB = false;
};

// Whole numbers make a product exact. Fractions switch as many bits as real data does, and so draw as much power.
enum class GemmNumbers { Whole, Fractions };

// The shapes of a GEMM on matrix units. The older revisions keep theirs, on whole numbers.
QList<harness::Shape> withFractions(const QList<harness::Shape>& shapes);
GemmNumbers numbersOf(const harness::Shape& shape);

// C = op(A) op(B) on n x n matrices. The numbers repeat along every axis, with periods that no tile shares, so the host
// knows all of C without computing it.
class GemmProblem
{
public:
    // Of whole numbers, so that the product is exact in any order of summing. No element is 0 or larger than `largest`.
    // The sums' type must hold n * largest^2 exactly; n is a multiple of 16.
    GemmProblem(qint64 n, GemmLayout layout, int largest);
    // Of either sign and between 1 and 2 in size, with so many random bits after the point. At most 52.
    static GemmProblem ofFractions(qint64 n, GemmLayout layout, int bits);

    // One period of each matrix as it is stored, for fillPeriodic and expectPeriodic.
    template<typename T>
    std::vector<T> a() const
    {
        return periodOf<T>(m_a, m_layout.transposeA);
    }
    template<typename T>
    std::vector<T> b() const
    {
        return periodOf<T>(m_b, m_layout.transposeB);
    }
    template<typename T>
    std::vector<T> c() const
    {
        return periodOf<T>(m_c, false);
    }
    // For sums that take `depth` products at a time, and may be off by a few ulps each time. One such step that is
    // left out still shows.
    template<typename Sum>
    RoundedResults roundedC(int depth) const
    {
        return {c<double>(),
                2 * std::numeric_limits<Sum>::epsilon() * largestSum(depth) * static_cast<double>(m_n) / depth};
    }

private:
    struct Table {
        qint64 rows;
        qint64 columns;
        std::vector<long double> values; // Column by column.
    };

    GemmProblem(qint64 n, GemmLayout layout, qint64 smallest, qint64 largest);
    // Of whole numbers between those two, divided by the smallest.
    static Table randomTable(qint64 rows, qint64 columns, qint64 smallest, qint64 largest);
    double largestSum(int depth) const;

    template<typename T>
    std::vector<T> periodOf(const Table& table, bool transposed) const
    {
        const qint64 lines = transposed ? table.rows : table.columns;
        const qint64 repeat = transposed ? table.columns : table.rows;
        std::vector<T> period(lines * m_n);
        for (qint64 line = 0; line < lines; ++line) {
            T* out = &period[line * m_n];
            for (qint64 i = 0; i < std::min(repeat, m_n); ++i)
                out[i] = static_cast<T>(
                    static_cast<double>(table.values[transposed ? i * table.rows + line : line * table.rows + i]));
            for (qint64 i = repeat; i < m_n; ++i)
                out[i] = out[i - repeat];
        }
        return period;
    }

    qint64 m_n;
    double m_largest;
    GemmLayout m_layout;
    Table m_a;
    Table m_b;
    Table m_c;
};

} // namespace clgauge::problems
