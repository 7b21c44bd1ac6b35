#include "ui/charts/pictures/chartfolder.h"

#include "core/formats/text/records.h"
#include "core/model/error.h"
#include "core/platform/filecontent.h"
#include "core/report/ranking.h"
#include "ui/charts/texts.h"

#include <QDir>
#include <QRegularExpression>

namespace clgauge {

QList<Row> chartedRows(const Report& report, const RowChoice& rows)
{
    const Report chosen = narrowed(report, rows);
    QList<Row> charted;
    for (const RowGroup& group : chosen.as<Results>() ? chosen.as<Results>()->groups : QList<RowGroup>()) {
        if (group.row->isSweep || deservesChart(*group.row))
            charted << group.row;
    }
    std::ranges::sort(charted, {}, &ReportRow::position);
    return charted;
}

qsizetype saveCharts(const Report& report, const QString& folder, PictureOptions options)
{
    const QList<Row> rows = chartedRows(report, options.rows);
    if (rows.isEmpty())
        throw Error(ChartText::tr("None of the chosen rows has figures to chart."));
    if (!QDir().mkpath(folder))
        throw Error(ChartText::tr("Cannot make the folder %1.").arg(folder));

    // A file's ids may hold anything.
    static const QRegularExpression unsafe(R"(\A[.-]|[^a-z0-9._-])");
    const Results& results = *report.as<Results>();
    QSet<QString> names;
    QList<Row> data;
    options.layout = PictureLayout::OneChart;
    for (const Row& row : rows) {
        QString name = row->id.toLower().replace(unsafe, "_").left(100);
        if (names.contains(name))
            name += u'~' + QString::number(names.size());
        names << name;
        options.chartId = row->id;
        savePicture(report, QDir(folder).filePath(name + ".png"), options);
        data << (row->isSweep ? std::ranges::find(results.groups, row, &RowGroup::row)->others : QList{row});
    }
    writeFile(QDir(folder).filePath("data.csv"), renderTable(recordsOfBars(results, data), TextFormat::Csv));
    return rows.size();
}

} // namespace clgauge
