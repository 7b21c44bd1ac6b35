#include "core/formats/text/reporttext.h"
#include "core/report/buildreport.h"
#include "tests/core/report/parts.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class HeatMapTest : public QObject
{
    Q_OBJECT

    using Factors = QMap<QString, double>;

    static Report reportOn(const QList<Factors>& drivers, int passes = 7)
    {
        QList<RunSummary> runs;
        for (const Factors& factors : drivers)
            runs << RunSummary::of(test::madeUpSuite(QString::number(500 + runs.size()), factors, passes), {});
        return buildHeatMapReport(runs, test::madeUpCatalog());
    }

    // The sign of each cell, or a dot.
    static QStringList sketch(const Report& report)
    {
        QStringList lines;
        for (const MatrixRow& row : report.as<HeatMapBody>()->changed.rows) {
            lines << row.title + u' ';
            for (const MatrixCell& cell : row.cells)
                lines.last() += cell.sign == Sign::None || cell.sign == Sign::Unclear ? "." : glyphOf(cell.sign);
        }
        return lines;
    }

private slots:
    void theNewestAndWorstChangeLeads()
    {
        const Report report = reportOn({{},
                                        {{"blas.sgemm.nn", 1.4}, {"fp64", 0.5}},
                                        {{"blas.sgemm.nn", 1.4}},
                                        {{"blas.sgemm.nn", 1.4}, {"int.i8.x4", 0.8}, {"bandwidth.copy", 0}}});
        QCOMPARE(sketch(report),
                 (QStringList{"Memory copy ...✕", "int8 ×4 ...▼", "fp64, all widths .▼▲.", "SGEMM NN .▲.."}));
        QVERIFY2(report.heading.summary.first().endsWith("503: 1 broken, 1 slower."),
                 qPrintable(report.heading.summary.first()));
        QCOMPARE(report.as<HeatMapBody>()->changed.rows[2].cells[2].mark, MatrixCell::Mark::Recovered);
        QVERIFY(report.as<HeatMapBody>()->restWords.startsWith(QString::number(report.as<HeatMapBody>()->rest.size())));
    }

    void aRunOfAnotherApiHidesNoChange()
    {
        QList<Run> runs{test::madeUpSuite("550", {}), test::madeUpSuite("550", {}),
                        test::madeUpSuite("560", {{"fp32", 0.5}})};
        runs[1].driver.api = Api::Vulkan;
        QList<RunSummary> summaries;
        for (const Run& run : std::as_const(runs))
            summaries << RunSummary::of(run, {});
        const Report report = buildHeatMapReport(summaries, test::madeUpCatalog());
        QCOMPARE(sketch(report), QStringList{"fp32, all widths ..▼"});
        for (const HeatMapStep& step : report.as<HeatMapBody>()->steps)
            QCOMPARE(std::pair(step.previous, step.driver), (std::pair<qsizetype, qsizetype>(0, 2)));
    }

    void aTimeReadsAsPeopleReckonIt()
    {
        const Conclusion slower{.status = Status::Ok,
                                .judgement = {.verdict = Verdict::Slower, .change = 7.3 / 9.9 - 1}};
        QCOMPARE(MatrixCell::of(slower, Unit::microseconds()).text(), "▼36%");
        QCOMPARE(MatrixCell::of(slower, Unit::gflops()).text(), "▼26%");
    }

    void smallStepsAreNotFoldedAway()
    {
        const Report report =
            reportOn({{}, {{"bandwidth.copy", 0.98}}, {{"bandwidth.copy", 0.955}}, {{"bandwidth.copy", 0.935}}});
        QCOMPARE(sketch(report), QStringList{"Memory copy ..Σ."});
    }

    void singlePassesShowDifferencesButNoVerdict()
    {
        const Report report = reportOn({{}, {{"bandwidth.copy", 0.5}}}, 1);
        QVERIFY(sketch(report).contains("Memory copy .▽"));
        QVERIFY(report.heading.summary.first().startsWith("Too few passes"));
    }

    void textAndCsvHaveTheSteps()
    {
        const Report report = reportOn({{}, {}, {{"fp64", 0}}});
        QVERIFY(QString(renderReports({report}, TextFormat::Csv, {}))
                    .contains(QRegularExpression("fp64.x8,.*502,.*501,,broken")));
        QVERIFY(QString(renderReports({report}, TextFormat::Markdown, {})).contains("without a clear change"));
    }
};

CLGAUGE_TEST(HeatMapTest)
#include "heatmaptest.moc"
