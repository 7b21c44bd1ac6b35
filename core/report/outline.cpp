#include "core/report/outline.h"

#include "core/model/metricid.h"

#include <QHash>

namespace clgauge {

QList<Branch> outlineOf(const QList<ReportRow>& rows)
{
    QList<Branch> branches;
    QHash<QString, QList<qsizetype>> folded;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (rows[i].isBestWidth || rows[i].isNotable())
            branches << Branch{i};
        else
            folded[metric::family(rows[i].id)] << i;
    }
    for (Branch& branch : branches) {
        if (rows[branch.row].isBestWidth)
            branch.children = folded.value(metric::family(rows[branch.row].id));
        std::ranges::sort(branch.children, {}, [&](qsizetype child) { return rows[child].position; });
    }
    return branches;
}

} // namespace clgauge
