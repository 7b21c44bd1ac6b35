// Spoils a real compiler with each fault of tests/faults/miscompilations.cpp in turn, runs the test of its family, and
// says whether the comparison with an unspoiled run is "broken" and names the function.
//
//   benchmark_miscompilations PATH/TO/clgauge TEST,... [OPTIONS OF run...]
#include "tests/faults/miscompilations.h"
#include "core/analysis/functionchanges.h"
#include "core/model/files.h"
#include "core/model/json/runjson.h"
#include "core/model/metricid.h"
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

bool isCaught(const Run& before, const Run& after, const QString& function)
{
    const TestSummary first = before.results.first().summary();
    const TestSummary second = after.results.first().summary();
    const auto faultIn = [&](const TestSummary& test) {
        const auto found = std::ranges::find(test.faults, function, &FunctionFault::function);
        return found == test.faults.end() ? nullptr : &*found;
    };
    // A fault that does not even build proves nothing.
    return judge(before, &first, after, &second).verdict == Verdict::Broken && faultIn(second)
           && faultIn(second)->hasRun()
           && changeBetween(faultIn(first), faultIn(second)) <= FunctionChange::FailingMore;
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
    for (const Miscompilation& fault : miscompilations()) {
        const QString test = "correctness." + fault.test;
        if (!metric::isWithinAny(test, arguments[2].split(u',')))
            continue;
        if (!baselines.contains(test))
            baselines[test] =
                std::async(std::launch::deferred, runOf, arguments, test, QProcessEnvironment::systemEnvironment());
        pool.start([&, fault, test, baseline = baselines[test]] {
            const InjectedFault injected(Fault::Miscompile, {.prelude = fault.prelude, .buildOptions = fault.options});
            const Run spoiled = runOf(arguments, test, injected.environment());
            const bool isFound = injected.fired() && isCaught(baseline.get(), spoiled, fault.function);
            tried += injected.fired();
            caught += isFound;
            const char* otherwise = injected.fired() ? "MISSED" : "not run";
            std::printf("%-8s%-10s %s: %s\n", isFound ? "caught" : otherwise, qPrintable(fault.test),
                        qPrintable(fault.function), qPrintable(fault.what));
            std::fflush(stdout);
        });
    }
    pool.waitForDone();
    std::printf("Caught %d of %d.\n", caught.load(), tried.load());
    return caught == tried ? 0 : 1;
}
