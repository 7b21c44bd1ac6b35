#include "core/report/ranking.h"
#include "core/formats/text/reporttext.h"
#include "core/report/buildreport.h"
#include "tests/support/madeup.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class RankingTest : public QObject
{
    Q_OBJECT

    static TestResult steady(const QString& id, double value, const Unit& unit = Unit::gflops())
    {
        return test::okResult(id, {value, value * 1.001, value / 1.001, value, value}, unit);
    }

    static Run card(const QString& name, const QList<TestResult>& results)
    {
        Run run = test::madeUpRun("1", results);
        run.device = {.name = name};
        return run;
    }

    static Results resultsOf(const QList<Run>& runs, const QList<BarChoice>& bars = {})
    {
        return *buildReport(runs, Catalog::builtIn(), Audience::Owner, {}, bars).as<Results>();
    }

    static QString barsOf(const Ranking& ranking)
    {
        QStringList bars;
        for (const Bar& bar : ranking.bars)
            bars << QStringList{bar.name, bar.figure, bar.words}.join(u' ').trimmed();
        return bars.join("; ");
    }

    static QString barsOf(const Results& results, const QString& id)
    {
        return barsOf(Ranking::of(results, *results.find(id)));
    }

private slots:
    void cardsAreSortedByResultAndLeadOverTheRunnerUp()
    {
        const auto of = [](const QString& name, double rate, double time) {
            return card(name, {steady("fp32.x1", rate), steady("latency.dispatch", time, Unit::microseconds())});
        };
        const QList<Run> runs{of("Slow", 1, 5), of("Best", 80, 20), of("Next", 40, 5.01)};
        QCOMPARE(barsOf(resultsOf(runs), "fp32.x1"), "Best 80.0 100%; Next 40.0 50%; Slow 1.00 1.3%");
        QCOMPARE(barsOf(resultsOf(runs), "latency.dispatch"), "Slow 5.00 100%; Next 5.01 100%; Best 20.0 25%");
        QVERIFY(buildReport(runs, Catalog::builtIn())
                    .heading.summary.first()
                    .contains(QRegularExpression("^Best leads in 1 of 2 .* 2.0× over the runner-up")));
        QCOMPARE(barsOf(resultsOf(runs, {{"Mine", 0}, {{}, 2}, {{}, 1}}), "fp32.x1"),
                 "Mine 1.00 1.3%; Next 40.0 50%; Best 80.0 100%");
    }

    void aLeadIsCreditedOnlyToWhoHasIt()
    {
        const auto summaryOf = [](const QList<Run>& runs) {
            return buildReport(runs, Catalog::builtIn()).heading.summary.first();
        };
        const auto of = [](const QString& name, double floats, double doubles) {
            return card(name, {steady("fp32.x1", floats), steady("fp64.x1", doubles)});
        };
        QList<Run> runs{of("Twin", 2, 2), of("Twin", 3, 4), of("Other", 1, 1)};
        runs[0].label = "slow";
        runs[1].label = "fast";
        QCOMPARE(summaryOf(runs), "Twin (fast) leads in 2 of 2 test(s), by up to 4.0× over the runner-up (fp64 ×1).");
        runs[0].results = of("Twin", 3.5, 2).results;
        runs[0].results << steady("fp16.x1", 1);
        runs[1].results << steady("fp16.x1", 2);
        QCOMPARE(summaryOf(runs), "Twin leads in 2 of 2 test(s), by up to 4.0× over the runner-up (fp64 ×1).");
        QCOMPARE(resultsOf(runs).find("fp16.x1")->lead, "Twin (fast), 2.0×");
        QCOMPARE(summaryOf({of("A", 3, 1), of("B", 1, 2), of("C", 1, 1)}), "A and B each lead in 1 of 2 test(s).");
    }

    void aWidthThatIsUnsupportedWasStillRun()
    {
        const Results results = resultsOf({card("A", {steady("fp16.x1", 1)}), card("B", {steady("fp16.x1", 2)}),
                                           card("C", {test::resultWithStatus("fp16.x16", Status::Unsupported)})});
        QCOMPARE(barsOf(results, "fp16"), "B 2.00 100%; A 1.00 50%; C Unsupported");
    }

    void aShortTextSaysWhichRunLostAnExtension()
    {
        QList<Run> runs;
        for (int i = 0; i < maxReportRuns; ++i) {
            Run& run = runs.emplaceBack(test::madeUpSuite(QString::number(500 + i), {{"blas", 1 + 0.1 * i}}));
            run.capabilities.extensions = i == 3 ? QStringList{"cl_a"} : QStringList{"cl_a", "cl_b"};
        }
        const QString text = renderReports({buildReport(runs, test::madeUpCatalog())}, TextFormat::Reddit);
        QVERIFY2(text.contains("Also changed in 503: 1 extension"), qPrintable(text));
    }

    void driversAreSortedByVersionAndJudgedAgainstTheFirst()
    {
        const auto of = [](const QString& version, double rate) {
            return test::madeUpRun(version, {steady("fp32.x1", rate)});
        };
        const Results results = resultsOf({of("9.5", 100), of("10.1", 80), of("9.10", 100)});
        QCOMPARE(barsOf(results, "fp32.x1"), "9.5 100; 9.10 100 unchanged; 10.1 80.0 20% slower");
        // Student's 4.604 for four degrees of freedom, times a deviation of 0.0707%, over the root of five.
        QVERIFY(std::abs(Ranking::of(results, *results.tests.first()).bars.first().margin.value() - 0.001456) < 1e-5);
    }

    void amongRunsOfOneVersionTheWorstLeads()
    {
        const auto of = [](double rate) { return test::madeUpRun("1", {steady("fp32.x1", rate)}); };
        QVERIFY(compare({of(100), of(50), of(100)}, Catalog::builtIn()).lead().endsWith(": 1 slower."));
    }

    void aMeanNamesWhatItLeavesOut()
    {
        const Run before = test::madeUpRun("1", {steady("fp16.x1", 1), steady("fp32.x1", 1), steady("fp64.x1", 1),
                                                 steady("bf16.x1", 1), steady("fp16.mixed", 1),
                                                 steady("latency.map", 10, Unit::microseconds())});
        Run after = test::madeUpRun("2", {steady("fp16.x1", 0.25), steady("fp32.x1", 1),
                                          test::resultWithStatus("fp64.x1", Status::Crashed), steady("fp16.mixed", 9),
                                          steady("latency.map", 8, Unit::microseconds())});
        after.find("fp16.mixed")->revision += 7;
        const Means means = Means::of(resultsOf({before, after}));
        QCOMPARE(means.table().rows, QList<QStringList>({{"Floating point", "−50%"}, {"Latency", "+25%"}}));
        QVERIFY2(means.failures.contains("fp64 ("), qPrintable(means.failures));
        QCOMPARE(
            means.leftOut,
            "In no mean, since their method changed: fp16 with fp32 sums. In no mean, since a run lacks them: bf16.");
    }

    void layoutsThatMovedTogetherAreOneFindingAndTheLargestGainLeads()
    {
        const auto of = [](double gemm, double other) {
            return test::madeUpRun("1", {steady("fp32.x1", other), steady("blas.sgemm.nn", gemm),
                                         steady("blas.sgemm.nt", gemm), steady("blas.sgemm.tn", gemm),
                                         steady("blas.dgemm.nn", gemm), steady("blas.dgemm.nt", gemm),
                                         steady("blas.dgemm.tt", 1)});
        };
        QStringList titles;
        for (const RowGroup& group : resultsOf({of(1, 1), of(1.5, 1.2)}).groups)
            titles << group.title;
        QCOMPARE(titles, QStringList({"SGEMM, all layouts", "DGEMM NN NT", "fp32 ×1", "DGEMM TT"}));
    }

    void everyDefaultTextIsShort()
    {
        QList<Run> runs;
        for (int i = 0; i < maxReportRuns; ++i)
            runs << test::madeUpSuite(
                QString::number(500 + i),
                {{"blas", 1 + 0.1 * i}, {"int", 1 + 0.2 * i}, {"transfer", i == 3 ? 0 : 1.0 / (1 + i)}});
        QList<QList<Report>> posts;
        for (const qsizetype count : {1, 2, 5, maxReportRuns}) {
            posts << QList{buildReport(runs.last(count), test::madeUpCatalog())};
            QList<Report>& each = posts.emplaceBack();
            for (const Run& run : runs.last(count))
                each << buildReport({run}, test::madeUpCatalog());
        }
        for (const QList<Report>& reports : std::as_const(posts)) {
            for (const TextFormat format : everyValueOf<TextFormat>()) {
                const QString text = renderReports(reports, format);
                if (const auto limit = letterLimit(format)) {
                    QVERIFY2(text.size() <= *limit && text.contains("Made with"), qPrintable(idOf(format)));
                    QVERIFY2(text.section(QRegularExpression("<details>|\\[SPOILER"), 0, 0).size() <= 4000,
                             qPrintable(idOf(format)));
                }
            }
        }
    }
};

CLGAUGE_TEST(RankingTest)
#include "rankingtest.moc"
