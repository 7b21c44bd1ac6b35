// How often verdicts are wrong: Standard runs of one driver against each other, against runs that the fault layer
// slows, and against runs beside a neighbour (see neighbour.cpp).
#include "core/analysis/runsummary.h"
#include "core/analysis/verdict.h"
#include "core/model/error.h"
#include "core/model/json/runjson.h"
#include "core/model/metricid.h"
#include "core/platform/filecontent.h"
#include "tests/faults/faultkinds.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <numeric>

using namespace clgauge;

namespace {

constexpr int plainRunCount = 7; // These make 21 pairs among themselves, and 21 with three others.
constexpr auto spreadOfTests =
    "bandwidth.read.x4,bandwidth.copy,fp16.x2,fp32.x4,fp64.x4,int.i32.x4,transfer.write.pageable,"
    "transfer.read.pinned,latency.roundtrip,blas.saxpy,blas.sgemv.t,blas.sgemm.nn,workload.nbody,"
    "workload.fft,workload.sort,workload.quantized,workload.atomics";
constexpr auto onlyInOpenCl = ",workload.hash,workload.spmv,workload.particles,workload.resample";

bool isComputeMemoryOrBlas(const QString& id)
{
    return metric::group(id) != u"transfer" && metric::group(id) != u"latency";
}

struct Setup {
    QString device;
    QString api;
    QString tests;
    QDir folder;
    int repeats = 3;
};

// What one kind of run is put through.
struct Ordeal {
    QString neighbour;
    double slowdown = 1;

    // "host", or "host:1.2".
    static Ordeal of(const QString& text)
    {
        return {text.section(u':', 0, 0), std::max(1.0, text.section(u':', 1).toDouble())};
    }
    QString name() const
    {
        const QString kind = slowdown > 1 ? "slowed" : "plain";
        return neighbour.isEmpty() ? kind : kind + u'-' + neighbour;
    }
};

QString besideThisProgram(const QString& path)
{
    return QCoreApplication::applicationDirPath() + u'/' + path;
}

void measure(const Setup& setup, double slowdown, const QString& path)
{
    const QTemporaryDir scratch;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", scratch.path());
    if (slowdown > 1) {
        environment.insert("OPENCL_LAYERS", besideThisProgram("libfaultlayer.so"));
        environment.insert("VK_ADD_LAYER_PATH", besideThisProgram("vulkan-layers"));
        environment.insert("VK_INSTANCE_LAYERS", "VK_LAYER_CLGAUGE_faults");
        environment.insert(test::variable::fault, idOf(test::Fault::Slowdown));
        environment.insert(test::variable::amount, QString::number(slowdown));
        environment.insert(test::variable::log, scratch.filePath("fired"));
    }
    QProcess clgauge;
    clgauge.setProcessEnvironment(environment);
    clgauge.start(besideThisProgram("../bin/clgauge"),
                  {"run", "--api", setup.api, "--device", setup.device, "--tests", setup.tests, "--output", path});
    // A test that fails beside a neighbour is for the tally to count.
    if (!clgauge.waitForFinished(-1) || !QFile::exists(path))
        throw Error("clgauge failed: " + QString::fromUtf8(clgauge.readAllStandardError()));
    if (slowdown > 1 && readAttribute(scratch.filePath("fired")).isEmpty())
        throw Error("The fault layer did not slow anything.");
}

class Series
{
public:
    Series(const Setup& setup, Ordeal ordeal)
        : m_setup(setup)
        , m_ordeal(std::move(ordeal))
    {
    }
    ~Series()
    {
        m_neighbour.kill();
        m_neighbour.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Series)

    void addRun()
    {
        const QString path =
            m_setup.folder.filePath(QStringLiteral("%1-%2.json").arg(m_ordeal.name()).arg(runs.size()));
        if (!QFile::exists(path)) {
            startNeighbour();
            measure(m_setup, m_ordeal.slowdown, path);
        }
        const Run run = runFromJson(readFile(path));
        double end = 0;
        for (const TestResult& result : run.results)
            end = std::max(end, result.readings.isEmpty() ? 0 : result.readings.last().seconds);
        seconds << end;
        runs << RunSummary::of(run, path);
    }

    QList<RunSummary> runs;
    QList<double> seconds;

private:
    void startNeighbour()
    {
        if (m_ordeal.neighbour.isEmpty() || m_neighbour.state() == QProcess::Running)
            return;
        m_neighbour.start(besideThisProgram("benchmark_neighbour"), {m_ordeal.neighbour, m_setup.device});
        if (!m_neighbour.waitForReadyRead())
            throw Error("The neighbour did not begin: " + QString::fromUtf8(m_neighbour.readAllStandardError()));
    }

    const Setup& m_setup;
    Ordeal m_ordeal;
    QProcess m_neighbour;
};

struct Tally {
    QMap<Verdict, int> rows;
    QMap<Verdict, int> kernelRows; // Of compute, memory, BLAS and workloads.
    QMap<QString, int> surprises; // By test and verdict.
    int pairs = 0;
    int pairsWithAChange = 0;

    void add(const RunSummary& before, const RunSummary& after, bool isSlowed)
    {
        bool hasChange = false;
        for (const TestSummary& test : before.tests) {
            if (test.status != Status::Ok)
                continue;
            const Verdict verdict = judge(before, &test, after, after.find(test.id)).verdict;
            ++rows[verdict];
            kernelRows[verdict] += isComputeMemoryOrBlas(test.id) ? 1 : 0;
            if (isSlowed ? isComputeMemoryOrBlas(test.id) && verdict != Verdict::Slower : isChange(verdict))
                ++surprises[test.id + u' ' + idOf(verdict)];
            hasChange = hasChange || isChange(verdict);
        }
        ++pairs;
        pairsWithAChange += hasChange ? 1 : 0;
    }
};

// Each run of the series is judged against each calm one, and a series of one driver among itself.
void printRow(const Ordeal& ordeal, const Series& series, const Series& calm)
{
    const bool isSlowed = ordeal.slowdown > 1;
    Tally tally;
    for (qsizetype i = 0; i < series.runs.size(); ++i) {
        for (const RunSummary& before : &series == &calm ? calm.runs.first(i) : calm.runs)
            tally.add(before, series.runs[i], isSlowed);
    }
    QStringList surprises;
    for (const auto& [what, count] : tally.surprises.asKeyValueRange())
        surprises << QStringLiteral("%1 (%2)").arg(what).arg(count);
    const auto sum = [](const QMap<Verdict, int>& counts) { return std::reduce(counts.begin(), counts.end()); };
    std::printf("| %s | %g | %.1f | %d of %d | %d of %d | %d of %d | %s |\n", qPrintable(ordeal.neighbour),
                ordeal.slowdown, medianOf(series.seconds), tally.pairsWithAChange, tally.pairs,
                tally.rows[Verdict::Unchanged], sum(tally.rows), tally.kernelRows[Verdict::Slower],
                sum(tally.kernelRows), qPrintable(surprises.join(", ")));
    std::fflush(stdout);
}

void calibrate(const Setup& setup, double slowdown, const QStringList& neighbours)
{
    Series calm(setup, {});
    Series slowed(setup, {.slowdown = slowdown});
    while (calm.runs.size() < plainRunCount) {
        calm.addRun();
        if (calm.runs.size() % 2 == 0 && slowed.runs.size() < setup.repeats)
            slowed.addRun();
    }
    std::printf("%s, driver %s\n\n", qPrintable(calm.runs[0].device.name), qPrintable(calm.runs[0].driver.version));
    std::puts("| Beside | Slowed by | Seconds a run | Pairs with a change | Rows unchanged | Kernels' rows slower | "
              "False, or missed |\n|---|---|---|---|---|---|---|");
    printRow({}, calm, calm);
    printRow({.slowdown = slowdown}, slowed, calm);
    for (const QString& text : neighbours) {
        Series series(setup, Ordeal::of(text));
        while (series.runs.size() < setup.repeats)
            series.addRun();
        printRow(Ordeal::of(text), series, calm);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser options;
    options.addHelpOption();
    options.addPositionalArgument("DEVICE", "Part of its name.");
    options.addPositionalArgument("SLOWDOWN", "The fault layer's factor; 1.1 by default.");
    options.addPositionalArgument("FOLDER", "Keeps the runs. Those found there are not repeated.");
    options.addPositionalArgument("API", "opencl or vulkan.");
    options.addOptions(
        {{"beside", "Neighbours, such as card-5,memory,host,fitful. host:1.2 also slows the driver.", "LIST"},
         {"repeats", "Runs of each kind but the calm one.", "N", "3"},
         {"tests", "Instead of a spread of all kinds.", "LIST"}});
    options.process(application);
    const QStringList arguments = options.positionalArguments();
    const double slowdown = arguments.value(1, "1.1").toDouble();
    if (arguments.isEmpty() || slowdown <= 1)
        options.showHelp(2);
    const QTemporaryDir temporary;
    Setup setup{arguments[0], arguments.value(3, "opencl"), options.value("tests"),
                arguments.value(2, temporary.path()), options.value("repeats").toInt()};
    if (setup.tests.isEmpty())
        setup.tests = QString(spreadOfTests) + (setup.api == u"opencl" ? onlyInOpenCl : "");
    try {
        setup.folder.mkpath(".");
        calibrate(setup, slowdown, options.value("beside").split(u',', Qt::SkipEmptyParts));
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
