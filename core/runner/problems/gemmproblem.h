#pragma once

#include "core/runner/problems/roundedresults.h"

namespace clgauge::problems {

// Which operands are stored transposed. As in BLAS, matrices are stored column by column.
struct GemmLayout {
    bool transposeA = false;
    bool transposeB = false;
};

// Whole numbers make a product exact. Fractions switch as many bits as real data does, and so draw as much power.
enum class GemmNumbers { Whole, Fractions };

// C = op(A) op(B) on n x n matrices. The numbers repeat along every axis, with periods that no tile shares, so the host
// knows all of C without computing it.
class GemmProblem
{
public:
    // Of whole numbers, so that the product is exact in any order of summing. No element is 0 or larger than `largest`.
    // The sums' type must hold n * largest^2 exactly; n is a multiple of 16.
    GemmProblem(qint64 n, GemmLayout layout, int largest);
    // Of either sign and between 1 and 2 in size, with so many random bits after the point. At most 23.
    static GemmProblem ofFractions(qint64 n, GemmLayout layout, int bits);

    // One period of each matrix as it is stored, for fillPeriodic and expectPeriodic.
    template<typename T>
    std::vector<T> a() const
    {
        return periodOf<T>(m_a, m_layout.transposeA, m_scale);
    }
    template<typename T>
    std::vector<T> b() const
    {
        return periodOf<T>(m_b, m_layout.transposeB, m_scale);
    }
    template<typename T>
    std::vector<T> c() const
    {
        return periodOf<T>(m_c, false, m_scale * m_scale);
    }
    // For floats that take `depth` products at a time, and may be off by a few ulps each time. One such step that is
    // left out still shows.
    RoundedResults roundedC(int depth) const;

private:
    struct Table {
        qint64 rows;
        qint64 columns;
        std::vector<qint64> values; // Column by column.
    };

    GemmProblem(qint64 n, GemmLayout layout, int smallest, int largest);

    static Table randomTable(qint64 rows, qint64 columns, int smallest, int largest);

    template<typename T>
    std::vector<T> periodOf(const Table& table, bool transposed, double scale) const
    {
        const qint64 lines = transposed ? table.rows : table.columns;
        const qint64 repeat = transposed ? table.columns : table.rows;
        std::vector<T> period(lines * m_n);
        for (qint64 line = 0; line < lines; ++line) {
            T* out = &period[line * m_n];
            for (qint64 i = 0; i < std::min(repeat, m_n); ++i)
                out[i] = static_cast<T>(
                    scale
                    * static_cast<double>(table.values[transposed ? i * table.rows + line : line * table.rows + i]));
            for (qint64 i = repeat; i < m_n; ++i)
                out[i] = out[i - repeat];
        }
        return period;
    }

    qint64 m_n;
    int m_largest;
    double m_scale; // Tables hold whole numbers, and this makes the smallest of them 1.
    GemmLayout m_layout;
    Table m_a;
    Table m_b;
    Table m_c;
};

} // namespace clgauge::problems
