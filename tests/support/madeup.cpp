#include "tests/support/madeup.h"

namespace clgauge::test {

TestResult okResult(const QString& id, const QList<double>& passMedians, const Unit& unit)
{
    TestResult result{.id = id, .unit = unit, .revision = 1};
    for (const double median : passMedians) {
        result.readings << Reading{.pass = static_cast<int>(result.readings.size()) + 1,
                                   .samples = {median * 0.998, median * 0.999, median, median * 1.001, median * 1.002}};
    }
    return result;
}

TestResult resultWithStatus(const QString& id, Status status, const QString& note)
{
    return {.id = id,
            .unit = Unit::gflops(),
            .revision = 1,
            .readings = {Reading{.status = status, .note = SavedText(note)}}};
}

Run madeUpRun(const QString& driverVersion, const QList<TestResult>& results)
{
    static int count = 0;
    Run run;
    run.id.text = QStringLiteral("made-up-%1").arg(++count);
    run.created = QDateTime::fromSecsSinceEpoch(1'790'000'000 + 60 * count);
    run.tool = Tool::clgauge();
    run.device = {.name = "Example GPU 9000", .vendor = "Example", .type = DeviceType::Gpu};
    run.driver.version = driverVersion;
    run.results = results;
    for (const TestResult& result : results)
        run.passes = std::max(run.passes, static_cast<int>(result.readings.size()));
    return run;
}

QString awkwardText(QRandomGenerator& random)
{
    static const QStringList pieces{"a",
                                    "Zq",
                                    "7",
                                    " ",
                                    "|",
                                    "`",
                                    "```",
                                    "[/code]",
                                    "[b]",
                                    "<img src=x>",
                                    "&",
                                    "&amp;",
                                    "@name",
                                    "#12",
                                    "=",
                                    "+",
                                    "-",
                                    "*",
                                    "_",
                                    "\\",
                                    "\"",
                                    "'",
                                    ",",
                                    ";",
                                    "%1",
                                    "\n",
                                    "\r\n",
                                    "\t",
                                    "\x1b[31m",
                                    "\x07",
                                    QString(QChar(0)),
                                    "Жук",
                                    "驱动",
                                    "😀",
                                    "$(x)"};
    QString text;
    for (int count = random.bounded(9); count > 0; --count)
        text += pieces[random.bounded(pieces.size())];
    return text;
}

Run randomRun(QRandomGenerator& random)
{
    Run run = madeUpRun(awkwardText(random), {});
    run.label = awkwardText(random);
    run.device.name = awkwardText(random);
    run.device.memoryBytes = random.bounded(qint64{1} << 50);
    run.system.kernel = awkwardText(random);
    run.system.environment.insert("POCL_DEBUG", awkwardText(random));
    run.capabilities.rows << Capability{"Device", "Name", "CL_DEVICE_NAME", awkwardText(random)};
    run.sensors << SensorSample{.seconds = random.generateDouble(), .watts = 300, .throttles = {Throttle::Power}};
    run.passes = 1 + random.bounded(8);
    for (int test = random.bounded(6); test >= 0; --test) {
        QList<double> medians;
        while (medians.size() < run.passes)
            medians << 1 + random.bounded(1000.0);
        TestResult result = okResult(QStringLiteral("fp32.x%1").arg(1 << test), medians);
        result.tuning = Tuning{
            .shape = SavedText(awkwardText(random)), .size = 1024, .trials = {{SavedText("first"), Status::Ok, 5.0}}};
        if (random.bounded(3) == 0) {
            result.readings.last() = {.pass = run.passes,
                                      .status = static_cast<Status>(1 + random.bounded(9)),
                                      .note = SavedText(awkwardText(random)),
                                      .log = awkwardText(random)};
        }
        run.results << result;
    }
    return run;
}

} // namespace clgauge::test
