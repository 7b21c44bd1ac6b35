#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/driveroptions.h"
#include "app/commands/measuring.h"
#include "app/commands/output.h"
#include "app/commands/runplan.h"
#include "core/analysis/runsummary.h"
#include "core/model/metricid.h"
#include "core/report/buildreport.h"
#include "core/store/programlist.h"

namespace clgauge {
namespace {

class CheckCommand
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    static void declare(QCommandLineParser& parser)
    {
        parser.addPositionalArgument(
            CommandText::tr("BASELINE"),
            tr("A run of at least five passes. The exit status is 1 if a test is slower or broken, else 125 if the "
               "device is not there or a test's verdict is unclear or missing, else 0."));
        declareTestOptions(parser);
        declareMeasuringOptions(parser);
    }

    static ExitStatus execute(const QCommandLineParser& parser)
    {
        const QString file = positionalArguments(parser, 1, 1).first();
        const TextFormat format = formatOption(parser);
        const Run baseline = modelIn(file);
        if (!areEnoughPasses(RunSummary::of(baseline, {}).passesMade()))
            throw Error(tr("%1 has fewer than five passes, which verdicts need. Make a Standard run for a baseline.")
                            .arg(file));
        try {
            return check(parser, baseline, format);
        } catch (const NoDevice& absence) {
            printMessage("clgauge: " + absence.message());
            return ExitStatus::Untestable;
        }
    }

private:
    static ExitStatus check(const QCommandLineParser& parser, Run baseline, TextFormat format)
    {
        const Catalog catalog = Catalog::builtIn().with(ProgramList::load());
        const Plan plan = planFromOptions(parser, catalog, baseline);
        const Run& planned = plan.runs.first().run;
        const QStringList asked = metric::listedIn(parser.values("tests").join(u','));
        const auto wasAskedFor = [&](const TestResult& result) {
            return asked.isEmpty() || planned.find(program::testOf(result.id))
                   || std::ranges::any_of(
                       asked, [&](const QString& part) { return metric::isWithin(result.id, part.toLower()); });
        };
        baseline.results.removeIf(std::not_fn(wasAskedFor));
        if (baseline.readingCount() == 0)
            throw Error(tr("The baseline has measured none of these tests."));
        if (!areEnoughPasses(planned.passes))
            printMessage(tr("With fewer than five passes, only a broken test can be found, and no slower one."));

        const auto print = [&](const QList<Run>& runs) {
            printReports({publicReportOn(QList{baseline} + runs)}, format);
        };
        const QList<Run> runs = carryOut(parser, plan, print).runs;
        if (std::ranges::count(runs, RunState::Cancelled, &Run::state) > 0)
            return ExitStatus::Interrupted;
        const Comparison comparison = compare(QList{baseline} + runs, catalog);
        if (comparison.hasSlowerOrBroken())
            return ExitStatus::Failed;
        return comparison.leavesOpen() ? ExitStatus::Untestable : ExitStatus::Done;
    }
};

} // namespace

Command checkCommand()
{
    return {"check",
            QT_TRANSLATE_NOOP("Command", "Measure a baseline's tests again, and compare. Suits git bisect run."),
            CheckCommand::declare, CheckCommand::execute};
}

} // namespace clgauge
