#include "app/commands/command.h"
#include "app/commands/measuring.h"
#include "app/commands/output.h"
#include "app/commands/runplan.h"
#include "core/store/programlist.h"

namespace clgauge {
namespace {

class RunCommand
{
public:
    static void declare(QCommandLineParser& parser)
    {
        declareTestOptions(parser);
        declareMeasuringOptions(parser);
        declareSourceOptions(parser);
    }

    static ExitStatus execute(const QCommandLineParser& parser)
    {
        positionalArguments(parser, 0, 0);
        const TextFormat format = formatOption(parser);
        const Catalog catalog = Catalog::builtIn().with(ProgramList::load());
        const auto model = parser.isSet("like") ? std::optional(modelIn(parser.value("like"))) : std::nullopt;
        const auto print = [&](const QList<Run>& runs) { printReports(publicReportOnEach(runs), format); };
        const Measured measured = carryOut(parser, planFromOptions(parser, catalog, model), print);
        const ExitStatus status = statusOf(measured.runs, parser.isSet("tests"));
        const bool isWhole = measured.areSaved && std::ranges::none_of(measured.runs, hasCancelledTest);
        return !measured.areCopied || (!isWhole && status == ExitStatus::Done) ? ExitStatus::BadUsage : status;
    }

private:
    static bool hasCancelledTest(const Run& run)
    {
        const auto lacksAPass = [](const TestResult& result) {
            return !program::isFollower(result.id)
                   && (result.readings.isEmpty()
                       || std::ranges::count(result.readings, Status::Cancelled, &Reading::status) > 0);
        };
        return run.state == RunState::GivenUp || std::ranges::any_of(run.results, lacksAPass);
    }

    // Many drivers have old conformance faults, which must not fail a script that never asked for those tests.
    static ExitStatus statusOf(const QList<Run>& runs, bool wereTestsNamed)
    {
        if (std::ranges::count(runs, RunState::Cancelled, &Run::state) > 0)
            return ExitStatus::Interrupted;
        const auto counts = [=](const TestResult& result) {
            return isFailure(result.status()) && (wereTestsNamed || !result.unit.isOfConformance());
        };
        const auto hasFailed = [&](const Run& run) { return std::ranges::any_of(run.results, counts); };
        return std::ranges::any_of(runs, hasFailed) ? ExitStatus::Failed : ExitStatus::Done;
    }
};

} // namespace

Command runCommand()
{
    return {"run", QT_TRANSLATE_NOOP("Command", "Measure, and save the run."), RunCommand::declare,
            RunCommand::execute};
}

} // namespace clgauge
