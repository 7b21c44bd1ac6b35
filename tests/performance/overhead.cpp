// benchmark_overhead DEVICE [ROUNDS]
// What sampling the sensors and repainting the Run page cost: passes with both, in turn with passes with neither.

#include "core/model/error.h"
#include "ui/pages/run/runpage.h"
#include "ui/workspace/runcontroller.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cstdio>

using namespace clgauge;

namespace {

void waitFor(const auto* sender, auto signal)
{
    QEventLoop loop;
    QObject::connect(sender, signal, &loop, &QEventLoop::quit);
    loop.exec();
}

void compareOverhead(const QString& selector, int rounds)
{
    Workspace workspace;
    waitFor(&workspace.survey(), &Survey::finished);
    const Device device = devicesSelectedBy(selector, workspace.devices()).at(0);
    const QStringList ids = workspace.catalog().select(
        {"bandwidth.read.x4", "bandwidth.copy", "fp32.x4", "fp64.x4", "int.i32.x4", "blas.saxpy", "blas.sgemm.nn"});

    RunController controller(workspace);
    RunPage page(workspace);
    page.resize(940, 700);
    page.show();
    page.setMeasuring(true);
    QObject::connect(&controller, &RunController::progressed, &page, &RunPage::showProgress);
    Measurement bare(workspace.library().store());

    std::array<QMap<QString, QList<double>>, 2> medians; // Bare, then watched.
    qsizetype sensorSamples = 0;
    const auto keep = [&](const Run& run, bool isWatched) {
        sensorSamples += run.sensors.size();
        for (const TestResult& result : run.results)
            medians.at(isWatched ? 1 : 0)[result.id] << result.passMedians();
    };
    QObject::connect(&bare, &Measurement::finished,
                     [&](const QList<RunSnapshot>& runs) { keep(runs.first().run, false); });
    constexpr int passesARound = 3;
    for (int round = 0; round < rounds; ++round) {
        controller.run({device}, ids, passesARound);
        waitFor(&controller, &RunController::finished);
        keep(workspace.library().load(workspace.library().runs().first().id), true);
        bare.start({.runs = {plannedRun(device, workspace.catalog(), ids, passesARound)}, .sensors = false});
        waitFor(&bare, &Measurement::finished);
    }

    std::printf("%s; %d passes each way; %lld sensor samples\n\n", qPrintable(device.title()), rounds * passesARound,
                sensorSamples);
    std::puts("| Test | Bare | Watched | Change, % |\n|---|---|---|---|");
    for (const QString& id : ids) {
        const double without = PassStatistics::of(medians[0][id]).geometricMean();
        const double with = PassStatistics::of(medians[1][id]).geometricMean();
        std::printf("| `%s` | %.1f | %.1f | %+.2f |\n", qPrintable(id), without, with, (with / without - 1) * 100);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    try {
        if (arguments.size() < 2)
            throw Error("Usage: benchmark_overhead DEVICE [ROUNDS]");
        compareOverhead(arguments[1], std::max(1, arguments.value(2, "4").toInt()));
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
