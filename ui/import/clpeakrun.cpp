#include "ui/import/clpeakrun.h"

#include "core/drivers/driverisolation.h"
#include "core/formats/import/importer.h"
#include "core/model/error.h"
#include "core/model/metricid.h"
#include "ui/import/texts.h"

#include <QStandardPaths>

namespace clgauge {
namespace {

constexpr qsizetype maxClpeakOutput = 1 << 20;

struct TestOption {
    const char* metrics;
    const char* inVersion1;
    const char* inVersion2;
};

// The first that fits a metric counts.
constexpr std::array testOptions{
    TestOption{"bandwidth.read", "--global-bandwidth", "--global-memory-bandwidth"},
    TestOption{"fp32", "--compute-sp", "--single-precision-compute"},
    TestOption{"fp16.mixed", "--compute-mp", "--mixed-precision-compute"},
    TestOption{"fp16", "--compute-hp", "--half-precision-compute"},
    TestOption{"fp64", "--compute-dp", "--double-precision-compute"},
    TestOption{"int.i32", "--compute-integer", "--integer-compute"},
    TestOption{"int.i24", "--compute-intfast", "--integer-compute-fast"},
    TestOption{"int.i8", "--compute-char", "--integer-compute-char"},
    TestOption{"int.i16", "--compute-short", "--integer-compute-short"},
    TestOption{"transfer", "--transfer-bandwidth", "--transfer-bandwidth"},
    TestOption{"latency", "--kernel-latency", "--kernel-launch-latency"},
};

QString clpeakPath()
{
    return QStandardPaths::findExecutable("clpeak");
}

QStringList clpeakArguments(const Device& device, const QStringList& testIds, const QString& help)
{
    const bool isVersion2 = help.contains(u"--cl-device");
    const QStringList selector = isVersion2 ? QStringList{"--opencl", "--cl-device"} : QStringList{"--device"};
    QStringList tests;
    for (const QString& id : testIds) {
        const auto* option = std::ranges::find_if(
            testOptions, [&](const TestOption& known) { return metric::isWithin(id, QString(known.metrics)); });
        const QString name =
            option == testOptions.end() ? QString() : (isVersion2 ? option->inVersion2 : option->inVersion1);
        if (name.isEmpty() || !help.contains(name + u' ')) {
            tests.clear();
            break;
        }
        tests << name;
    }
    tests.removeDuplicates();
    return selector + QStringList{QString::number(device.indexInDriver)} + tests;
}

Run importClpeakOutput(const QByteArray& output, const Device& device)
{
    const QList<Run> runs = importBytes(output).runs;
    const auto found =
        std::ranges::find(runs, device.description.name.simplified(), [](const Run& run) { return run.device.name; });
    if (found == runs.end())
        throw Error(ImportWindowText::tr("clpeak measured \"%1\", which is not the device that was meant.")
                        .arg(runs.first().device.name));
    Run run = *found;
    run.device = device.description;
    run.driver = device.driver;
    run.capabilities = device.capabilities;
    return run;
}

} // namespace

bool isClpeakInstalled()
{
    return !clpeakPath().isEmpty();
}

Run measureWithClpeak(const Device& device, const QStringList& testIds, const std::stop_token& stop,
                      const std::function<void(const QString&)>& onPrinted)
{
    const QDateTime started = QDateTime::currentDateTimeUtc();
    const DriverIsolation isolation({device.source}, clpeakPath());
    const auto outputOf = [&](const QStringList& arguments, bool isShown) {
        QByteArray output;
        ChildProcess clpeak(clpeakPath(), arguments, isolation.environment(), stop, [&](const QByteArray& bytes) {
            const QByteArray piece = bytes.left(maxClpeakOutput - output.size());
            output += piece;
            if (isShown && !piece.isEmpty())
                onPrinted(QString::fromUtf8(piece));
        });
        const Ending::Cause cause = clpeak.waitForEnd(QDeadlineTimer::Forever).cause;
        if (cause == Ending::Cause::FailedToStart)
            throw Error(ImportWindowText::tr("Cannot start clpeak: %1.").arg(clpeak.startError()));
        // As a shell would have shown it, in the place of the value that was being measured.
        if (cause != Ending::Cause::Exited)
            output += cause == Ending::Cause::Stopped ? "^C\n" : "Killed by a signal\n";
        return output;
    };
    // Its options have changed from version to version.
    const QByteArray output = outputOf(clpeakArguments(device, testIds, outputOf({"--help"}, false)), true);

    const bool wasStopped = stop.stop_requested();
    try {
        Run run = importClpeakOutput(output, device);
        run.created = started;
        run.state = wasStopped ? RunState::Cancelled : RunState::Finished;
        if (!wasStopped
            || std::ranges::any_of(run.results, [](const TestResult& result) { return result.value().has_value(); }))
            return run;
    } catch (const Error&) {
        if (!wasStopped)
            throw;
    }
    throw Error(ImportWindowText::tr("clpeak was stopped before it had measured anything."));
}

} // namespace clgauge
