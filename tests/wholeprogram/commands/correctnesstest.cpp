#include "core/analysis/verdict.h"
#include "core/reproducer/cprogram.h"
#include "core/reproducer/reducedprogram.h"
#include "tests/faults/faults.h"
#include "tests/faults/miscompilations.h"
#include "tests/support/invocation.h"
#include "tests/support/reproduction.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/commands/savedruns.h"

using namespace clgauge;
using namespace clgauge::test;

// The correctness tests, through the real programs, on a real compiler that a layer spoils.
class CorrectnessTest : public QObject
{
    Q_OBJECT

    Vendors m_vendors;

    Run measure(const InjectedFault& fault, const QString& tests, int expectedExit, const QStringList& more = {})
    {
        clearSavedRuns();
        Invocation clgauge(QStringList{"run", "--tests", tests} + more, fault.environment(m_vendors.environment()));
        QTest::qVerify(clgauge.exitStatus(800'000) == expectedExit && fault.fired(), "exit status",
                       qPrintable(clgauge.errors()), __FILE__, __LINE__);
        return savedRuns().value(0);
    }

    static QMap<QString, FunctionOutcome> outcomesOf(const TestResult& result)
    {
        QMap<QString, FunctionOutcome> outcomes;
        for (const FunctionOutcome& outcome : result.readings.value(0).functions)
            outcomes.insert(outcome.function, outcome);
        return outcomes;
    }

    // Which they are depends on PoCL's version, and on the processor.
    QSet<QString> ownFaultsOfPocl(const QString& tests) const
    {
        clearSavedRuns();
        Invocation({"run", "--tests", tests}, m_vendors.environment()).exitStatus(800'000);
        const Run run = savedRuns().value(0);
        QSet<QString> functions;
        for (const TestResult& result : run.results) {
            for (const FunctionFault& fault : result.summary().faults)
                functions << fault.function;
        }
        return functions;
    }

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
    }

    void findsOneFaultInEachFamilyAndNothingElse()
    {
        QMap<QString, Miscompilation> faults;
        QString prelude;
        for (const Miscompilation& fault : miscompilations()) {
            // PoCL 3.1 has neither.
            if (faults.contains("correctness." + fault.test) || fault.test == u"math.fp16" || fault.test == u"subgroup")
                continue;
            faults.insert("correctness." + fault.test, fault);
            prelude += fault.prelude;
        }
        const QSet<QString> known = ownFaultsOfPocl(faults.keys().join(u','));
        const Run run = measure(InjectedFault(Fault::Miscompile, {.prelude = prelude}), faults.keys().join(u','), 1);
        QCOMPARE(run.results.size(), 8);
        const QRegularExpression alsoSpoiled(
            R"(^(atomic_max\(__global uint\)|denseSwitch|vstore_halfn?_rtz\(double)|CLK_ADDRESS_MIRRORED_REPEAT)");
        for (const TestResult& result : run.results) {
            QCOMPARE(result.status(), Status::WrongResult);
            const QMap<QString, FunctionOutcome> outcomes = outcomesOf(result);
            QCOMPARE(outcomes.size(), result.readings.first().functions.size());
            const QString culprit = faults.value(result.id).function;
            QVERIFY2(outcomes.value(culprit).wrong > 0 && !known.contains(culprit), qPrintable(culprit));
            for (const FunctionOutcome& outcome : outcomes) {
                const bool mayFail = outcome.function == culprit || known.contains(outcome.function)
                                     || alsoSpoiled.match(outcome.function).hasMatch();
                QVERIFY2(mayFail || (outcome.checked > 0 && !outcome.hasFailed()),
                         qPrintable(outcome.failure().english));
                QCOMPARE(outcome.reduced.has_value(), outcome.hasFailed());
            }
        }

        const FunctionOutcome exp = outcomesOf(*run.find("correctness.math.fp32")).value("exp(float)");
        QVERIFY(exp.worstError > 4 && exp.worstError < 7);
        QVERIFY2(exp.failure().english.contains(
                     QRegularExpression(R"(^exp\(float\) of 8[\d.]+: expected .*, found .* limit is 3 ulp)")),
                 qPrintable(exp.failure().english));
        QCOMPARE(exp.reduced->source.count("case "), 1);
        QCOMPARE(exp.reduced->input.size(), 4);
        QCOMPARE(exp.reduced->expectation->accepted.size(), 1);
    }

    void aWrongVectorShiftIsReducedAndSparesAnOlderRevision()
    {
        const InjectedFault fault(Fault::WrongVectorShift, {.only = "uint3* arguments"});
        const Run run = measure(fault, "correctness.compiler", 1);
        int failed = 0;
        for (const FunctionOutcome& outcome : outcomesOf(run.results.first())) {
            if (!outcome.hasFailed() || !outcome.function.endsWith("(uint3)"))
                continue;
            ++failed;
            const QString& source = outcome.reduced.value().source;
            QVERIFY2(source.count("<< 1) |") == 1 && source.count(QRegularExpression("[+^]= ")) <= 2,
                     qPrintable(source));
            Reproduction reproduction(
                reproducer::headed(reproducer::bodyOf(*outcome.reduced), run.device, Api::OpenCl, {}));
            QCOMPARE(reproduction.run(fault.environment(m_vendors.environment())), 1);
            QCOMPARE(reproduction.run(m_vendors.environment()), 0);
        }
        QVERIFY(failed > 0);

        // A baseline that never ran these programs cannot tell since when they fail.
        const TestSummary now = run.results.first().summary();
        TestSummary baseline = now;
        baseline.faults.clear();
        baseline.status = Status::Ok;
        baseline.passes = PassStatistics::of({1});
        const RunSummary summary = RunSummary::of(run, {});
        QCOMPARE(judge(summary, &baseline, summary, &now).verdict, Verdict::Broken);
        baseline.revision = 1;
        QCOMPARE(judge(summary, &baseline, summary, &now).verdict, Verdict::None);
    }

    void runsInTheFirstPassOnly()
    {
        const Run run = measure(InjectedFault(Fault::Observe), "correctness.half,latency.map", 0, {"--passes", "2"});
        QCOMPARE(run.state, RunState::Finished);
        QCOMPARE(run.find("latency.map")->readings.size(), 2);
        const TestResult& result = *run.find("correctness.half");
        QCOMPARE(result.readings.size(), 1);
        ResultCounts counts;
        counts.add(result.readings.first().functions);
        QCOMPARE(result.value(), counts.checked);
        QVERIFY(counts.checked > 100'000 && counts.wrong == 0);
    }

    void oneFunctionHidesNoOther()
    {
        const QString prelude = redefined("vstorea_half4_rtn", "x, i, p", "missing_name")
                                + redefined("vload_half8", "i, p", "(__builtin_debugtrap(), REAL(i, p))")
                                + redefined("vstore_half_rtp", "x, i, p", "vstore_half_rtn(x, i, p)");
        const Run run = measure(InjectedFault(Fault::Miscompile, {.prelude = prelude}), "correctness.half", 1);
        QCOMPARE(run.results.first().status(), Status::WrongResult);
        const QMap<QString, FunctionOutcome> outcomes = outcomesOf(run.results.first());
        QCOMPARE(outcomes.size(), 44);
        const QMap<QString, Status> failures{{"vstorea_halfn_rtn(floatn)", Status::BuildFailed},
                                             {"vstorea_halfn_rtn(doublen)", Status::BuildFailed},
                                             {"vload_half(half)", Status::Crashed},
                                             {"vstore_half_rtp(float)", Status::WrongResult},
                                             {"vstore_half_rtp(double)", Status::WrongResult}};
        for (const FunctionOutcome& outcome : outcomes)
            QVERIFY2(outcome.status == failures.value(outcome.function, Status::Ok), qPrintable(outcome.function));
        QVERIFY(outcomes.value("vstorea_halfn_rtn(floatn)").log.contains("missing_name"));
    }

    void aFunctionThatCrashesOnlyAmongOthersIsNotBlamed()
    {
        const QString prelude = redefined("vstore_half4_rtz", "x, i, p",
                                          "(__LINE__ > 120 ? __builtin_debugtrap() : (void)0, REAL(x, i, p))");
        const InjectedFault fault(Fault::Miscompile, {.prelude = prelude});
        const Run run = measure(fault, "correctness.half", 0);
        QCOMPARE(outcomesOf(run.results.first()).size(), 44);
        // Without a crash, there would be a program or two.
        QVERIFY(fault.firings().count("clCreateProgramWithSource") > 4);
    }

    void aCrashOfTheCompilerIsPinnedOnItsFunction()
    {
        const Run run =
            measure(InjectedFault(Fault::AbortInCompiler, {.only = "vloada_half16("}), "correctness.half", 1);
        const TestSummary summary = run.results.first().summary();
        QCOMPARE(summary.status, Status::Crashed);
        QCOMPARE(summary.faults.size(), 1);
        QCOMPARE(summary.faults.first().function, "vloada_halfn(halfn)");
        QCOMPARE(outcomesOf(run.results.first()).size(), 44);
    }

    void noFunctionIsBlamedIfNothingBuilds()
    {
        const TestResult result = measure(InjectedFault(Fault::FailBuild), "correctness.convert", 1).results.value(0);
        QCOMPARE(result.status(), Status::BuildFailed);
        QVERIFY(result.readings.first().functions.isEmpty());
    }

    void aTimedTestMayNotGiveUpAccuracy_data()
    {
        QTest::addColumn<QString>("test");
        QTest::addColumn<QString>("prelude");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("function");
        QTest::newRow("math") << "workload.math" << redefined("tanh", "x", "(REAL(x) * 1.000002f)") << ""
                              << "tanh(float)";
        QTest::newRow("denormals") << "workload.nbody"
                                   << ""
                                   << "-cl-denorms-are-zero"
                                   << "x * y (float)";
    }

    void aTimedTestMayNotGiveUpAccuracy()
    {
        QFETCH(const QString, test);
        QFETCH(const QString, prelude);
        QFETCH(const QString, options);
        QFETCH(const QString, function);
        const TestResult result =
            measure(InjectedFault(Fault::Miscompile, {.prelude = prelude, .buildOptions = options}), test, 1)
                .results.value(0);
        QCOMPARE(result.status(), Status::WrongResult);
        QVERIFY2(result.note().english.startsWith(function), qPrintable(result.note().english));
    }
};

CLGAUGE_TEST(CorrectnessTest)
#include "correctnesstest.moc"
