#include "core/report/comparison/runmatrix.h"

namespace clgauge {

Matrix matrixOf(const QList<ReportRun>& runs, const QList<ReportRow>& rows, bool showsBaseline)
{
    Matrix matrix;
    for (const ReportRun& run : runs.mid(showsBaseline ? 0 : 1))
        matrix.columns << run.tag;
    for (const ReportRow& row : rows) {
        QList<MatrixCell>& cells = matrix.rows.emplaceBack(MatrixRow{row.id, row.title}).cells;
        if (showsBaseline && !row.cells.isEmpty())
            cells << MatrixCell{row.figure(0)};
        for (const ReportCell& cell : row.cells.mid(1))
            cells << MatrixCell::of(cell.judgement, row.unit,
                                    cell.result ? std::optional(cell.status()) : std::nullopt);
    }
    return matrix;
}

} // namespace clgauge
