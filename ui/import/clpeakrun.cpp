#include "ui/import/clpeakrun.h"

#include "core/formats/import/importer.h"
#include "core/model/error.h"
#include "core/model/metricid.h"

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

} // namespace

bool ClpeakProcess::isInstalled()
{
    return !clpeakPath().isEmpty();
}

ClpeakProcess::ClpeakProcess(Target target, const Run& baseline)
    : m_target(std::move(target))
    , m_testIds(baseline.testIds())
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
    connect(&m_process, &QProcess::readyRead, this, &ClpeakProcess::takeOutput);
    connect(
        &m_process, &QProcess::finished, this, [this](int, QProcess::ExitStatus status) { takeEnd(status); },
        Qt::QueuedConnection);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit failed(tr("Cannot start clpeak: %1.").arg(m_process.errorString()));
    });
}

ClpeakProcess::~ClpeakProcess()
{
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished(1000);
}

void ClpeakProcess::start()
{
    try {
        m_isolation = std::make_unique<DriverIsolation>(QList{m_target.source});
    } catch (const Error& error) {
        emit failed(error.message());
        return;
    }
    m_started = QDateTime::currentDateTimeUtc();
    m_process.setProcessEnvironment(m_isolation->environment());
    // Its options have changed from version to version.
    m_process.start(clpeakPath(), {"--help"});
}

void ClpeakProcess::stop()
{
    m_isStopped = true;
    m_process.kill();
}

QStringList ClpeakProcess::argumentsFor(const QString& help) const
{
    const bool isVersion2 = help.contains(u"--cl-device");
    const QStringList device = isVersion2 ? QStringList{"--opencl", "--cl-device"} : QStringList{"--device"};
    QStringList tests;
    for (const QString& id : m_testIds) {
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
    return device + QStringList{QString::number(m_target.indexInDriver)} + tests;
}

void ClpeakProcess::takeOutput()
{
    const QByteArray piece = m_process.readAll().left(maxClpeakOutput - m_output.size());
    m_output += piece;
    if (!m_isAskingForHelp && !piece.isEmpty())
        emit printed(QString::fromUtf8(piece));
}

void ClpeakProcess::takeEnd(QProcess::ExitStatus status)
{
    if (std::exchange(m_isAskingForHelp, false) && !m_isStopped) {
        m_process.start(clpeakPath(), argumentsFor(QString::fromUtf8(std::exchange(m_output, {}))));
        return;
    }
    // As a shell would have shown it, in the place of the value that was being measured.
    if (m_isStopped || status == QProcess::CrashExit)
        m_output += m_isStopped ? "^C\n" : "Killed by a signal\n";
    try {
        emit measured(importOutput());
    } catch (const Error& error) {
        emit failed(m_isStopped ? tr("clpeak was stopped before it had measured anything.") : error.message());
    }
}

Run ClpeakProcess::importOutput() const
{
    const QList<Run> runs = importBytes(m_output).runs;
    const auto found =
        std::ranges::find(runs, m_target.device.name.simplified(), [](const Run& run) { return run.device.name; });
    if (found == runs.end())
        throw Error(
            tr("clpeak measured \"%1\", which is not the device that was meant.").arg(runs.first().device.name));
    if (m_isStopped
        && std::ranges::none_of(found->results, [](const TestResult& result) { return result.value().has_value(); }))
        throw Error(tr("clpeak was stopped before it had measured anything."));
    Run run = *found;
    run.device = m_target.device;
    run.driver = m_target.driver;
    run.capabilities = m_target.capabilities;
    run.created = m_started;
    run.state = m_isStopped ? RunState::Cancelled : RunState::Finished;
    return run;
}

} // namespace clgauge
