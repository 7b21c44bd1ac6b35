#include "tests/support/madeupsuite.h"

#include "core/model/metricid.h"
#include "tests/support/madeup.h"

namespace clgauge::test {
namespace {

struct UsualResult {
    TestInfo info;
    double value = 0;
    double scatter = 0.004;
};

QList<UsualResult> usualResults()
{
    QList<UsualResult> results;
    const auto add = [&](const QString& id, const QString& title, const Unit& unit, double value,
                         double scatter = 0.004) {
        results << UsualResult{{id, title, "What " + title + " measures.", unit}, value, scatter};
    };
    const auto addWidths = [&](const QString& family, const QString& title, const Unit& unit, double value) {
        for (const int width : {1, 2, 4, 8, 16})
            add(family + ".x" + QString::number(width), title, unit,
                value * (1 - 0.03 * std::abs(std::log2(width) - 2)));
    };
    const Unit rate = Unit::gigabytesPerSecond();
    addWidths("bandwidth.read", "Memory read", rate, 712);
    add("bandwidth.write", "Memory write", rate, 680);
    add("bandwidth.copy", "Memory copy", rate, 655);
    add("bandwidth.image", "Image read", rate, 590);
    for (const auto& [bits, value] : {std::pair{"16", 31000}, {"32", 30500}, {"64", 980}})
        addWidths(QString("fp") + bits, QString("fp") + bits, Unit::gflops(), value);
    for (const auto& [bits, value] : {std::pair{"8", 12000}, {"16", 13500}, {"24", 15000}, {"32", 15200}, {"64", 3100}})
        addWidths(QString("int.i") + bits, QString("int") + bits, Unit::giops(), value);
    for (const auto& [way, title] : {std::pair{"write", "Host to device, "}, {"read", "Device to host, "}}) {
        for (const auto& [kind, value] : {std::pair{"pageable", 9}, {"async", 10}, {"pinned", 25}, {"mapped", 12}})
            add(QString("transfer.%1.%2").arg(way, kind), QString(title) + kind, rate, value, 0.06);
    }
    for (const auto& [kind, value] : {std::pair{"dispatch", 4.2}, {"roundtrip", 11.0}, {"compile", 84000.0}})
        add(QString("latency.") + kind, QString("Latency of ") + kind, Unit::microseconds(), value, 0.05);
    for (const QString precision : {"s", "d"}) {
        for (const QString routine :
             {"copy", "axpy", "dot", "gemv.n", "gemv.t", "gemm.nn", "gemm.nt", "gemm.tn", "gemm.tt"}) {
            const bool isGemm = routine.startsWith("gemm");
            const double flops = precision == "s" ? 21400 : 910;
            add("blas." + precision + routine, (precision + routine).toUpper().replace('.', ' '),
                isGemm ? Unit::gflops() : rate, isGemm ? flops : 660);
        }
    }
    for (int power = 12; power <= 30; ++power) {
        add("sweep.bandwidth." + QString::number(1 << power), "Bandwidth by working set", rate,
            700 + 2300 / (1 + std::exp2(2 * (power - 25))) + 9000 / (1 + std::exp2(2 * (power - 17))));
    }
    return results;
}

} // namespace

Catalog madeUpCatalog()
{
    QList<TestInfo> tests;
    for (const UsualResult& usual : usualResults())
        tests << usual.info;
    return Catalog(tests);
}

Run madeUpSuite(const QString& driverVersion, const QMap<QString, double>& factors, int passes)
{
    QRandomGenerator random(qChecksum(driverVersion.toUtf8()));
    QList<TestResult> results;
    for (const auto& [info, value, scatter] : usualResults()) {
        double factor = 1;
        for (const auto& [prefix, given] : factors.asKeyValueRange())
            factor = metric::isWithin(info.id, prefix) ? given : factor;
        if (factor == 0) {
            results << resultWithStatus(info.id, Status::BuildFailed, "The program did not build.");
            results.last().readings.first().log = "error: undefined symbol __subdf3";
        } else {
            QList<double> medians;
            while (medians.size() < passes)
                medians << value * std::pow(factor, info.unit.isTime() ? -1 : 1)
                               * (1 + scatter * (random.bounded(4.0) - 2));
            results << okResult(info.id, medians);
            results.last().tuning = Tuning{.shape = SavedText("wide"),
                                           .trials = {{SavedText("narrow"), Status::Ok, 0.8 * medians.first()},
                                                      {SavedText("wide"), Status::Ok, medians.first()}}};
        }
        results.last().title = info.title;
        results.last().unit = info.unit;
    }
    Run run = madeUpRun(driverVersion, results);
    run.capabilities.peaks = {{"fp32", 31200}, {"fp64", 1000}, {"bandwidth.read", 760}};
    run.system = {
        .kernel = "Linux 6.8", .distribution = "Debian 12", .cpu = "Example CPU", .memoryBytes = qint64{32} << 30};
    run.system.board = {.pcieGeneration = 4, .pcieWidth = 16, .powerLimitWatts = 320};
    for (int second = 0; second < 90; ++second) {
        run.sensors << SensorSample{.seconds = second * 1.0,
                                    .clockMhz = 1900 - random.bounded(60),
                                    .celsius = 72 - 30 * std::exp(-second / 20.0),
                                    .watts = 150 + random.bounded(150)};
    }
    return run;
}

QList<Run> madeUpUpdate()
{
    Run after = madeUpSuite("560.35", {{"fp64.x4", 0},
                                       {"blas.sgemm.nt", 0.88},
                                       {"blas.sgemm.tn", 0.971},
                                       {"latency.roundtrip", 0.66},
                                       {"int.i8.x16", 1.21},
                                       {"sweep.bandwidth.8388608", 0.8},
                                       {"sweep.bandwidth.16777216", 0.7}});
    after.system.kernel = "Linux 6.11";
    after.system.board.powerLimitWatts = 300;
    Run before = madeUpSuite("550.120", {{"bandwidth.image", 0}});
    std::swap(before.created, after.created);
    return {before, after};
}

} // namespace clgauge::test
