// Spoils a real compiler with each fault of tests/faults/miscompilations.cpp in turn, runs the test of its family, and
// says whether the comparison with an unspoiled run is "broken" and names the function.
//
//   benchmark_miscompilations PATH/TO/clgauge TEST,... [OPTIONS OF run...]
#include "tests/faults/miscompilations.h"
#include "core/analysis/functionchanges.h"
#include "core/model/json/runjson.h"
#include "core/model/metricid.h"
#include "core/platform/filecontent.h"
#include "tests/faults/faults.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <cstdio>
#include <future>

using namespace clgauge;
using namespace clgauge::test;

namespace {

Run runOf(const QStringList& arguments, const QString& test, QProcessEnvironment environment)
{
    const QTemporaryDir folder;
    environment.insert("XDG_DATA_HOME", folder.path());
    QProcess clgauge;
    clgauge.setProcessEnvironment(environment);
    clgauge.start(arguments[1],
                  QStringList{"run", "--tests", test, "--output", folder.filePath("run.json")} + arguments.mid(3));
    clgauge.waitForFinished(-1);
    return runFromJson(readFile(folder.filePath("run.json")));
}

struct Detection {
    bool isCaught = false;
    QString remark;
};

// Compilers differ in what an option spoils, so any function may show one. A macro must be traced to its own.
Detection detectionOf(const Run& before, const Run& after, const Miscompilation& fault)
{
    const TestSummary first = before.results.first().summary();
    const TestSummary second = after.results.first().summary();
    QStringList worse;
    QStringList notRun;
    for (const FunctionFault& now : second.faults) {
        const auto earlier = std::ranges::find(first.faults, now.function, &FunctionFault::function);
        if (changeBetween(earlier == first.faults.end() ? nullptr : &*earlier, &now) <= FunctionChange::FailingMore)
            (now.hasRun() ? worse : notRun) << now.function;
    }
    // A fault that does not even build proves nothing.
    const bool isNamed = worse.contains(fault.function) || (!fault.options.isEmpty() && !worse.isEmpty());
    const Judgement judgement = judge(RunSummary::of(before, {}), &first, RunSummary::of(after, {}), &second);
    return {isNamed && judgement.verdict == Verdict::Broken, QStringLiteral("%1; %2 worse, %3 not run; %4")
                                                                 .arg(idOf(second.status))
                                                                 .arg(worse.size())
                                                                 .arg(notRun.size())
                                                                 .arg((worse + notRun).mid(0, 2).join("; "))};
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3)
        qFatal("Usage: benchmark_miscompilations PATH/TO/clgauge TEST,... [OPTIONS OF run...]");
    QMap<QString, std::shared_future<Run>> baselines;
    std::atomic<int> tried = 0;
    std::atomic<int> caught = 0;
    QThreadPool pool;
    pool.setMaxThreadCount(2); // Each clgauge starts a runner for every core.
    for (const Miscompilation& fault : miscompilations()) {
        const QString test = "correctness." + fault.test;
        if (!metric::isWithinAny(test, arguments[2].split(u',')))
            continue;
        if (!baselines.contains(test))
            baselines[test] =
                std::async(std::launch::deferred, runOf, arguments, test, QProcessEnvironment::systemEnvironment());
        // On a CPU that is busy otherwise, work-items hardly ever meet.
        const bool needsAllCores = fault.function.endsWith("contended");
        if (needsAllCores)
            pool.waitForDone();
        pool.start([&, fault, test, baseline = baselines[test]] {
            const InjectedFault injected(Fault::Miscompile, {.prelude = fault.prelude, .buildOptions = fault.options});
            const Run spoiled = runOf(arguments, test, injected.environment());
            const auto [isFound, remark] = injected.fired() ? detectionOf(baseline.get(), spoiled, fault) : Detection();
            tried += injected.fired();
            caught += isFound;
            const char* otherwise = injected.fired() ? "MISSED" : "not run";
            std::printf("%-8s%-10s %s: %s [%s]\n", isFound ? "caught" : otherwise, qPrintable(fault.test),
                        qPrintable(fault.function), qPrintable(fault.what), qPrintable(remark));
            std::fflush(stdout);
        });
        if (needsAllCores)
            pool.waitForDone();
    }
    pool.waitForDone();
    std::printf("Caught %d of %d.\n", caught.load(), tried.load());
    return caught == tried ? 0 : 1;
}
