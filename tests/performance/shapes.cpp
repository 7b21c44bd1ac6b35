// For tuning kernels: measures tests on the first OpenCL device, in this process, and prints every shape's figure and
// how long each test took. Later passes reuse the first one's choices, as in a run.
//
//   benchmark_shapes [PASSES [ID,...]]
#include "core/runner/opencl/suite/suite.h"

#include <QElapsedTimer>

#include <cstdio>

using namespace clgauge;

namespace {

void print(const protocol::Measured& measured, qint64 milliseconds, bool withTrials)
{
    const Reading& reading = measured.reading;
    const Tuning tuning = measured.tuning.value_or(Tuning{});
    std::printf("%-26s %-12s %10.2f %5lld ms  %s; size %lld, %lld iterations, %d launches. %s\n",
                qPrintable(measured.id), qPrintable(idOf(reading.status)), reading.median(), milliseconds,
                qPrintable(tuning.shape.english), tuning.size, tuning.iterations, tuning.launches,
                qPrintable((reading.note.english + u' ' + reading.log.left(600)).trimmed()));
    if (withTrials && tuning.trials.size() > 1) {
        for (const ShapeTrial& trial : tuning.trials)
            std::printf("%39s %10.2f  %s\n", qPrintable(idOf(trial.status)), trial.value.value_or(0),
                        qPrintable(trial.shape.english));
    }
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv)
{
    const Catalog& catalog = Catalog::builtIn();
    const int passes = argc > 1 ? QByteArray(argv[1]).toInt() : 1;
    const QStringList ids = argc > 2 ? catalog.select(QString(argv[2]).split(u',')) : catalog.defaultIds();
    std::vector<cl::Device> devices;
    cl::Platform::get().getDevices(CL_DEVICE_TYPE_ALL, &devices);
    const cl::Device device = devices.at(0);
    std::printf("%s\n", device.getInfo<CL_DEVICE_NAME>().c_str());

    QMap<QString, std::optional<Tuning>> tunings;
    for (int pass = 1; pass <= passes; ++pass) {
        QElapsedTimer passTimer;
        passTimer.start();
        opencl::Measurer measurer(device, [](const protocol::Progress&) {});
        for (const QString& id : ids) {
            const qint64 before = passTimer.elapsed();
            const protocol::Measured measured = measurer.measure({id, tunings.value(id)});
            tunings.insert(id, measured.tuning);
            print(measured, passTimer.elapsed() - before, pass == 1);
        }
        std::printf("Pass %d took %lld ms.\n", pass, passTimer.elapsed());
    }
}
