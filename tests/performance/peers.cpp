#include "core/formats/import/importer.h"
#include "core/formats/text/table.h"
#include "core/model/error.h"
#include "core/model/metricid.h"
#include "core/platform/filecontent.h"
#include "core/runner/opencl/capabilities/capabilities.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cstdio>

// Runs clgauge, clpeak and CLBlast in turn on one device, and prints their best figures side by side as Markdown.
//   benchmark_peers DEVICE [PASSES]      DEVICE is as for "clgauge run --device", and must match just one.
namespace {

using namespace clgauge;

// The figure of a row is the best of the tests within its id. So is the peer's, whose id is the same unless given.
struct Row {
    const char* title;
    const char* id;
    const char* peerId = nullptr;
};

constexpr std::array rows{
    Row{"fp32", "fp32"},
    Row{"fp64", "fp64"},
    Row{"fp16", "fp16"},
    Row{"int32", "int.i32"},
    Row{"int8 dot product", "int.dot8"},
    Row{"Memory read", "bandwidth.read"},
    Row{"Memory write", "bandwidth.write"},
    Row{"Memory copy", "bandwidth.copy"},
    Row{"Local memory", "bandwidth.local"},
    Row{"Host to device, pageable", "transfer.write.pageable"},
    Row{"Device to host, pageable", "transfer.read.pageable"},
    Row{"Host to device, pinned", "transfer.write.pinned"},
    Row{"Device to host, pinned", "transfer.read.pinned"},
    Row{"SAXPY", "blas.saxpy"},
    Row{"SDOT", "blas.sdot"},
    Row{"SGEMV N", "blas.sgemv.n"},
    Row{"SGEMV T", "blas.sgemv.t"},
    Row{"SGEMM NN", "blas.sgemm.nn", "clblast.sgemm"},
    Row{"SGEMM NT", "blas.sgemm.nt", "clblast.sgemm"},
    Row{"SGEMM TN", "blas.sgemm.tn", "clblast.sgemm"},
    Row{"SGEMM TT", "blas.sgemm.tt", "clblast.sgemm"},
    Row{"DGEMM, best layout", "blas.dgemm", "clblast.dgemm"},
    Row{"Matrix units, fp16", "matrix.fp16"},
    Row{"Matrix units, fp64", "matrix.fp64"},
    Row{"Matrix units, HGEMM", "matrix.hgemm"},
    Row{"Matrix units, DGEMM", "matrix.dgemm"},
};

QByteArray outputOf(const QString& name, const QStringList& arguments)
{
    const QString here = QCoreApplication::applicationDirPath();
    const QString beside = QStandardPaths::findExecutable(name, {here, here + "/../bin"});
    std::fprintf(stderr, "%s %s\n", qPrintable(name), qPrintable(arguments.join(u' ')));
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(beside.isEmpty() ? name : beside, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        throw Error(name + ": " + process.errorString());
    // After 1, some test failed but the others have figures.
    if (process.exitCode() > 1)
        throw Error(QStringLiteral("%1 ended with status %2.").arg(name).arg(process.exitCode()));
    return process.readAllStandardOutput();
}

Run runClgauge(const QStringList& arguments, const QString& tests, const QString& file)
{
    outputOf("clgauge", QStringList{"run", "--format", "csv", "--tests", tests, "--output", file} + arguments);
    if (!QFile::exists(file))
        throw Error("The device must match exactly one of those that \"clgauge devices\" lists.");
    return importFile(file).runs.first();
}

// Leaves the loader only this run's driver, for this process and those that it starts.
void isolateDriver(const Run& run, const QTemporaryDir& folder)
{
    writeFile(folder.filePath("driver.icd"), run.driver.library.toUtf8() + '\n');
    qputenv("OCL_ICD_VENDORS", folder.path().toUtf8());
    qunsetenv("OCL_ICD_FILENAMES");
    for (const auto& [name, value] : run.driver.environment.asKeyValueRange())
        qputenv(qPrintable(name), value.toUtf8());
}

QStringList clpeakArgumentsFor(const DeviceDescription& device)
{
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    int namesakes = 0;
    for (size_t p = 0; p < platforms.size(); ++p) {
        std::vector<cl::Device> devices;
        platforms[p].getDevices(CL_DEVICE_TYPE_ALL, &devices);
        for (size_t d = 0; d < devices.size(); ++d) {
            if (opencl::identify(devices[d]()).name == device.name && namesakes++ == device.ordinal)
                return {"--platform", QString::number(p), "--device", QString::number(d)};
        }
    }
    throw Error("The loader does not list " + device.name);
}

const TestResult* bestWithin(const Run& run, const QString& id)
{
    const TestResult* best = nullptr;
    for (const TestResult& result : run.results) {
        if (metric::isWithin(result.id, id) && result.value() && (!best || result.value() > best->value()))
            best = &result;
    }
    return best;
}

QList<Table::Cell> cellsOf(const Row& row, const TestResult* own, const TestResult* peer,
                           const Capabilities& capabilities)
{
    const double value = own ? own->value().value_or(0) : 0;
    const double theirs = peer ? peer->value().value_or(0) : 0;
    const double peak = capabilities.peakOf(row.id).value_or(0);
    const DisplayUnit unit = displayUnit((own ? own : peer)->unit, std::max(value, theirs));
    const auto figure = [&](double number) { return number > 0 ? unit.number(number, QLocale::c()) : QString(); };
    const QString peerName = row.peerId && peer ? peer->library : QStringLiteral("clpeak");
    return {QString(row.title),
            unit.symbol,
            own ? figure(value) : QStringLiteral("no figure"),
            own && peak > 0 ? QString::number(100 * value / peak, 'f', 0) + u'%' : QString(),
            peer ? peerName : QString(),
            figure(theirs),
            own && peer ? QString::number(value / theirs, 'f', 2) : QString()};
}

Table comparison(const Run& ours, const Run& clpeak, const Run& clblast)
{
    Table table{{{"test", "Test"},
                 {"unit", "Unit"},
                 {"clgauge", "clgauge"},
                 {"share", "Of the limit"},
                 {"peer", "Peer"},
                 {"value", "Its figure"},
                 {"ratio", "Ratio"}}};
    for (const Row& row : rows) {
        const TestResult* own = bestWithin(ours, row.id);
        const TestResult* peer = row.peerId ? bestWithin(clblast, row.peerId) : bestWithin(clpeak, row.id);
        if (own || peer)
            table.rows << cellsOf(row, own, peer, ours.capabilities);
    }
    return table;
}

void comparePeers(const QString& device, const QString& passes)
{
    const QTemporaryDir folder;
    qputenv("XDG_DATA_HOME", folder.path().toUtf8());
    QStringList ids;
    for (const Row& row : rows)
        ids << row.id;
    const QStringList arguments{"--device", device, "--passes", passes};
    const Run ours = runClgauge(arguments, ids.join(u','), folder.filePath("clgauge.json"));
    const Run clblast = runClgauge(arguments, "clblast", folder.filePath("clblast.json"));
    isolateDriver(ours, folder);
    const Run clpeak = importBytes(outputOf("clpeak", clpeakArgumentsFor(ours.device))).runs.first();

    const QString heading =
        QStringLiteral("%1, driver %2. clgauge %3 and CLBlast (NN) with --passes %4; one run of %5.\n\n")
            .arg(ours.device.name, ours.driver.version, ours.tool.version, passes,
                 QString::fromUtf8(outputOf("clpeak", {"--version"})).simplified());
    std::fputs((heading.toUtf8() + renderTable(comparison(ours, clpeak, clblast), TextFormat::Markdown)).constData(),
               stdout);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        if (arguments.size() < 2 || arguments.size() > 3)
            throw Error("Usage: benchmark_peers DEVICE [PASSES]");
        comparePeers(arguments[1], arguments.value(2, "3"));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
