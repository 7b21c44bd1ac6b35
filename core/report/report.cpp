#include "core/report/report.h"

#include "core/model/metricid.h"

#include <QCoreApplication>

namespace clgauge {

Verdict ReportRow::worstVerdict() const
{
    Verdict worst = Verdict::None;
    for (const ReportCell& cell : cells)
        worst = std::min(worst, cell.judgement.verdict);
    return worst;
}

bool ReportRow::isNotable() const
{
    return isChange(worstVerdict())
           || std::ranges::any_of(cells, [](const ReportCell& cell) { return cell.hasFailed() || cell.hidesShape; });
}

bool Report::hasSlowerOrBroken() const
{
    return std::ranges::any_of(metrics, isWorse, &ReportRow::worstVerdict);
}

Report narrowed(Report report, const RowChoice& choice)
{
    const auto isChosen = [&](const QString& id) { return metric::isWithinAny(id, choice.ids); };
    if (choice.kind == RowChoice::Default) {
        const int count =
            report.rows.removeIf([](const ReportRow& row) { return !row.isBestWidth && !row.isNotable(); });
        if (count > 0)
            report.leftOut =
                QCoreApplication::translate("Report", "Rows left out: %1 (other vector widths).").arg(count);
    } else if (choice.kind == RowChoice::Chosen) {
        const int count = report.rows.removeIf([&](const ReportRow& row) { return !isChosen(row.id); })
                          + report.sweeps.removeIf([&](const ReportSweep& sweep) { return !isChosen(sweep.id); });
        if (count > 0)
            report.leftOut = QCoreApplication::translate("Report", "Rows left out: %1 (not chosen).").arg(count);
    }
    return report;
}

} // namespace clgauge
