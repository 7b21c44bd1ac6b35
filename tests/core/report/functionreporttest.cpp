#include "core/catalog/catalog.h"
#include "core/formats/text/reporttext.h"
#include "core/model/json/runjson.h"
#include "core/report/buildreport.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

// Verdicts and words for the tests that check functions.
class FunctionReportTest : public QObject
{
    Q_OBJECT

    static FunctionOutcome outcome(const QString& function, double worstError, qint64 wrong = 0,
                                   qint64 wrongSpecial = 0)
    {
        FunctionOutcome result{function,  wrong > 0 ? Status::WrongResult : Status::Ok, 1000, wrong, wrongSpecial, 4,
                               worstError};
        if (wrong > 0)
            result.example = {function, "35", "1.5", "1.75", 4, {}, worstError};
        return result;
    }

    static Run runWith(const QList<FunctionOutcome>& outcomes)
    {
        const TestResult result{.id = "correctness.math.fp32",
                                .unit = Unit::resultsChecked(),
                                .revision = 1,
                                .readings = {Reading::of(outcomes)}};
        return runFromJson(runToJson(test::madeUpRun("1.0", {result})));
    }

    static Report reportOf(const QList<Run>& runs) { return buildReport(runs, Catalog::builtIn()); }

    static Verdict verdictOf(const FunctionOutcome& before, const FunctionOutcome& after)
    {
        return reportOf({runWith({before}), runWith({after})}).as<Results>()->tests.first()->cells[1].judgement.verdict;
    }

private slots:
    void onlyANewFaultIsNews()
    {
        QCOMPARE(verdictOf(outcome("sin", 1), outcome("sin", 3)), Verdict::Unchanged);
        QCOMPARE(verdictOf(outcome("sin", 1), outcome("sin", 5, 1)), Verdict::Broken);
        QCOMPARE(verdictOf(outcome("sin", 5, 1), outcome("sin", 1)), Verdict::Fixed);
        QCOMPARE(verdictOf(outcome("sin", 5, 10), outcome("sin", 6, 12)), Verdict::None);
        QCOMPARE(verdictOf(outcome("sin", 5, 10), outcome("sin", 50, 10)), Verdict::Broken);
        QCOMPARE(verdictOf(outcome("sin", 1, 2, 2), outcome("sin", 5, 3, 2)), Verdict::Broken);
        QCOMPARE(verdictOf(outcome("sin", 1, 2, 2), outcome("sin", 1, 3, 3)), Verdict::Broken);
        QCOMPARE(verdictOf(outcome("sin", 1e7, 384, 84), outcome("sin", 3, 142, 142)), Verdict::None);
        QCOMPARE(verdictOf(outcome("sin", 5, 1), {"sin", Status::BuildFailed}), Verdict::Broken);
    }

    void oldFaultsFoldAwayWithTheUnchanged()
    {
        const Run faulty = runWith({outcome("sin", 5, 1)});
        const Report report = reportOf({faulty, runWith({outcome("sin", 5, 1)})});
        QVERIFY(report.as<Results>()->groups.first().row->isQuiet());
        QCOMPARE(inWords(report.as<Comparison>()->counts), "1 unchanged");
        QVERIFY(reportOf({faulty}).as<Results>()->groups.first().row->isNotable());

        Run otherApi = runWith({outcome("cos", 5, 1)});
        otherApi.driver.api = Api::Vulkan;
        QVERIFY(!reportOf({faulty, otherApi}).as<Results>()->groups.first().row->isQuiet());
    }

    void aBaselineWithoutTheseTestsIsNotBroken()
    {
        const Report report =
            reportOf({test::madeUpRun("0.9", {test::okResult("fp32.x1", {1})}), runWith({outcome("sin", 5, 1)})});
        QVERIFY(!report.as<Comparison>()->hasSlowerOrBroken());
        QVERIFY(!renderReports({report}, TextFormat::Text, {}).contains("Newly"));
    }

    void namesWhatChangedThoughBothRunsFailed()
    {
        const Report report =
            reportOf({runWith({outcome("tgamma", 137, 9), outcome("exp", 0.8), outcome("cos", 20, 3)}),
                      runWith({outcome("tgamma", 137, 9), outcome("exp", 6.5, 2), outcome("cos", 1.25)})});
        QVERIFY(report.as<Comparison>()->hasSlowerOrBroken());
        for (const TextFormat format : {TextFormat::Text, TextFormat::Csv}) {
            const QString text = QString::fromUtf8(renderReports({report}, format, {})).simplified();
            QVERIFY2(text.contains(
                         "Newly failing: exp [0.8 ulp → 6.5 ulp, 2 wrong]. Mended: cos [20 ulp, 3 wrong → 1.25 ulp]."),
                     qPrintable(text));
            QVERIFY(text.contains("exp of 35: expected 1.5, found 1.75."));
            QVERIFY(format == TextFormat::Text || !text.contains("tgamma"));
        }
    }

    void oneRunTellsOfEveryFailingFunction()
    {
        QList<FunctionOutcome> outcomes;
        for (int i = 0; i < 20; ++i)
            outcomes << outcome(QStringLiteral("f%1").arg(i), 9, 1);
        for (const TextFormat format : {TextFormat::Text, TextFormat::Json}) {
            const QString text =
                QString::fromUtf8(renderReports({reportOf({runWith(outcomes)})}, format, {.rows = {RowChoice::All}}))
                    .simplified();
            QVERIFY2(text.contains("f19 of 35: expected 1.5"), qPrintable(text));
        }
    }

    void aReducedCaseSurvivesSaving()
    {
        FunctionOutcome saved = outcome("sin", 5, 1);
        saved.reduced = ReducedCase{.input = QByteArray("\0\xff", 2),
                                    .image = ReducedImage{.pixels = "\x80"},
                                    .expectation = Expectation{.accepted = {{1, ~quint64{0}}}}};
        const ReducedCase read = runWith({saved}).results.first().readings.first().functions.first().reduced.value();
        QCOMPARE(read.input, saved.reduced->input);
        QCOMPARE(read.image->pixels, "\x80");
        QVERIFY(read.expectation->accepted == saved.reduced->expectation->accepted);
    }
};

CLGAUGE_TEST(FunctionReportTest)
#include "functionreporttest.moc"
