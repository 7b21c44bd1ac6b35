#include "core/analysis/disturbance.h"
#include "core/analysis/runsummary.h"
#include "core/analysis/verdict.h"
#include "core/engine/retakes.h"
#include "core/model/json/runjson.h"
#include "core/model/notes/phrase.h"
#include "core/report/buildreport.h"
#include "core/report/machinewords.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

// What the machine could explain is not laid at the driver's door, and nothing else is let off.
class ExcusesTest : public QObject
{
    Q_OBJECT

    static constexpr qint64 gibibyte = qint64{1} << 30;

    static Run runAt(double value, const std::optional<Conditions>& conditions = Conditions{},
                     const QString& id = "blas.sgemm.nn")
    {
        Run run = test::madeUpRun("1.0", {test::okResult(id, QList<double>(7, value))});
        run.device.memoryBytes = 16 * gibibyte;
        run.device.clockMhz = 2000;
        for (Reading& reading : run.results[0].readings) {
            reading.conditions = conditions;
            reading.seconds = 10 * reading.pass;
        }
        return run;
    }

    // By way of their files, which must hold all the evidence.
    static Judgement between(const Run& before, const Run& after)
    {
        const RunSummary first = RunSummary::of(runFromJson(runToJson(before)), {});
        const RunSummary second = RunSummary::of(runFromJson(runToJson(after)), {});
        return judge(first, &first.tests.first(), second, &second.tests.first());
    }

    static bool isExcused(const Run& fast, const Run& slow, Excuse excuse)
    {
        return std::ranges::all_of(QList{between(fast, slow), between(slow, fast)}, [&](const Judgement& judgement) {
            return judgement.verdict == Verdict::Unclear && judgement.excuse == excuse;
        });
    }

private slots:
    void loadExplainsAsMuchAsItTook()
    {
        const Conditions shared{.otherLoad = 0.2};
        QVERIFY(isExcused(runAt(100), runAt(85, shared), Excuse::SharedCard));
        QCOMPARE(between(runAt(100), runAt(60, shared)).verdict, Verdict::Slower);
        QCOMPARE(between(runAt(100), runAt(99, shared)).verdict, Verdict::Unchanged);
        // Another program on the card makes no kernel faster.
        QCOMPARE(between(runAt(100), runAt(115, shared)).verdict, Verdict::Faster);

        QVERIFY(isExcused(runAt(100), runAt(59, Conditions{.waitShare = 0.45}), Excuse::BusyHost));
        QCOMPARE(between(runAt(100), runAt(80, Conditions{.hostLoad = 1})).verdict, Verdict::Slower);
        const QString upload = "transfer.write.pageable";
        QVERIFY(isExcused(runAt(100, Conditions{}, upload), runAt(55, Conditions{.hostLoad = 1}, upload),
                          Excuse::BusyHost));
    }

    void loadOfUnrecordedSizeExplainsTwofold()
    {
        const auto loaded = [](double value) {
            Run run = runAt(value, std::nullopt);
            for (int second = 0; second < 80; ++second)
                run.sensors << SensorSample{.seconds = 1.0 * second, .otherLoad = true};
            return run;
        };
        QVERIFY(isExcused(runAt(100, std::nullopt), loaded(52), Excuse::SharedCard));
        QCOMPARE(between(runAt(100, std::nullopt), loaded(45)).verdict, Verdict::Slower);
    }

    void aControlShowsAVirtualMachinesNeighbours()
    {
        const auto onCpu = [](double value, double control) {
            Run run = runAt(value, Conditions{.control = HostControl{control, 0.01}});
            run.device.type = DeviceType::Cpu;
            return run;
        };
        QVERIFY(isExcused(onCpu(100, 0.002), onCpu(65, 0.003), Excuse::BusyHost));
        QCOMPARE(between(onCpu(100, 0.002), onCpu(65, 0.002)).verdict, Verdict::Slower);
    }

    void aSizeThatWasCutMakesNoVerdictButOneThatFollowsFromSpeedDoes()
    {
        Run before = runAt(100, std::nullopt);
        Run after = runAt(90, std::nullopt);
        before.results[0].tuning = Tuning{.size = 8192};
        after.results[0].tuning = Tuning{.size = 1024};
        QCOMPARE(between(before, after).verdict, Verdict::Slower);
        after.results[0].readings[0].note = {Phrase::Refused, SavedText(Phrase::LargerSize),
                                             SavedText("CL_OUT_OF_RESOURCES")};
        QVERIFY(isExcused(before, after, Excuse::SmallerSize));
        QVERIFY(isExcused(runAt(100), runAt(10, Conditions{.otherBytes = 15 * gibibyte}), Excuse::FullMemory));
        QCOMPARE(between(runAt(100), runAt(90, Conditions{.otherBytes = 2 * gibibyte})).verdict, Verdict::Slower);
    }

    void aShapeThatWonByNoiseMakesNoVerdict()
    {
        const auto tuned = [](double value, const char* winner, double wide, double tall) {
            Run run = runAt(value);
            run.results[0].tuning =
                Tuning{.shape = SavedText(winner),
                       .trials = {{SavedText("wide"), Status::Ok, wide}, {SavedText("tall"), Status::Ok, tall}}};
            return run;
        };
        QVERIFY(isExcused(tuned(100, "wide", 100, 88), tuned(88, "tall", 99, 101), Excuse::OtherShape));
        QCOMPARE(between(tuned(100, "wide", 100, 88), tuned(88, "tall", 60, 88)).verdict, Verdict::Slower);
    }

    void aLowerClockIsExcusedOnlyByWhatNoDriverDoes()
    {
        const auto clocked = [](double megahertz, double celsius, const std::function<void(System&)>& change = {}) {
            Run run = runAt(megahertz / 20, Conditions{.clockMhz = megahertz});
            run.sensors << SensorSample{.celsius = celsius};
            run.system.board.powerLimitWatts = run.system.board.defaultPowerLimitWatts = 300;
            if (change)
                change(run.system);
            return run;
        };
        const Run calm = clocked(2000, 40);
        QVERIFY(isExcused(calm, clocked(1880, 57), Excuse::Heat));
        QVERIFY(isExcused(calm, clocked(1880, 40, [](System& system) { system.powerSource = PowerSource::Battery; }),
                          Excuse::Battery));
        QVERIFY(isExcused(calm, clocked(1880, 40, [](System& system) { system.board.powerLimitWatts = 250; }),
                          Excuse::Settings));
        QVERIFY(isExcused(
            calm,
            clocked(1880, 40, [](System& system) { system.board.settings = CardSettings{.clockOffsetMhz = -120}; }),
            Excuse::Settings));

        const Run newDefault = clocked(
            1880, 41, [](System& system) { system.board.powerLimitWatts = system.board.defaultPowerLimitWatts = 250; });
        QCOMPARE(between(calm, newDefault).verdict, Verdict::Slower);
        QCOMPARE(buildReport({calm, newDefault}, Catalog::builtIn()).heading.causes.size(), 1);
        QVERIFY(buildReport({calm, clocked(1880, 57)}, Catalog::builtIn())
                    .heading.causes.value(0)
                    .startsWith("The card ran 6% slower, and was 17 °C hotter."));
        QCOMPARE(between(calm, runAt(70, Conditions{.clockMhz = 1880})).clockChange, std::nullopt);
    }

    void onlyRunsThatTookTurnsArePaired()
    {
        const QList<double> drifting{100, 97, 93, 90, 86, 83, 80};
        Run first = test::madeUpRun("1.0", {test::okResult("fp32.x4", drifting)});
        Run second = test::madeUpRun("2.0", {test::okResult("fp32.x4", {94, 91.3, 87.3, 84.7, 80.8, 78.1, 75.1})});
        QCOMPARE(between(first, second).verdict, Verdict::Unclear);
        first.turnsOf = first.id;
        second.turnsOf = second.id;
        QCOMPARE(between(first, second).verdict, Verdict::Unclear);
        second.turnsOf = first.id;
        QCOMPARE(between(first, second).verdict, Verdict::Slower);
    }

    void retakesGoByConditionsAndWithinTheirTime()
    {
        Run run = runAt(100);
        run.results[0].readings.last().samples = {1};
        Retakes retakes;
        retakes.noteFirstTake("blas.sgemm.nn", 2);
        QCOMPARE(retakes.next(run, 7), "");

        run.results << runAt(100, Conditions{.otherLoad = 0.3}, "fp32.x1").results
                    << runAt(100, Conditions{.otherLoad = 0.5}, "fp32.x2").results;
        retakes.noteFirstTake("fp32.x1", 1);
        retakes.noteFirstTake("fp32.x2", 1);
        QCOMPARE(retakes.next(run, 7), "fp32.x2");
        retakes.noteRetake(run, "fp32.x2", 3.5);
        QCOMPARE(retakes.next(run, 7), "");
    }

    void onlyProgramsThatMatterAreNamed()
    {
        const DeviceDescription card = runAt(1).device;
        const auto words = [&](const QList<Neighbour>& programs) {
            return MachineWords::neighbours(inTheWay(programs, card), card);
        };
        QCOMPARE(words({{"firefox", 0.01, gibibyte}, {"indexer", 0, 0, 0.1}}), "");
        QCOMPARE(words({{"ollama", 0, 11 * gibibyte}, {"firefox", 0.2, gibibyte / 4}, {"firefox", 0.04}}),
                 "firefox is using 24% of this card, and ollama holds 11 of this card's 16 GiB.");
    }
};

CLGAUGE_TEST(ExcusesTest)
#include "excusestest.moc"
