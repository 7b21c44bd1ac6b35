#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/devicechoice.h"
#include "app/commands/driveroptions.h"
#include "app/commands/measuring.h"
#include "app/commands/output.h"
#include "core/analysis/steadiness.h"

namespace clgauge {
namespace {

void declareStability(QCommandLineParser& parser)
{
    parser.addOptions({
        {"minutes", CommandText::tr("How long to test, by default 10. It may have a fraction. 0 goes on until Ctrl+C."),
         "N", "10"},
        {"memory", CommandText::tr("Take no more memory than this. By default, nearly all that is free."), "GIB"},
    });
    declareMeasuringOptions(parser);
}

ExitStatus statusOfStability(const QList<Run>& runs)
{
    const auto anyIs = [&](Steadiness::Answer answer) {
        return std::ranges::any_of(runs, [&](const Run& run) { return Steadiness::of(run).answer == answer; });
    };
    if (anyIs(Steadiness::Answer::Unstable))
        return ExitStatus::Failed;
    if (std::ranges::count(runs, RunState::Cancelled, &Run::state) > 0)
        return ExitStatus::Interrupted;
    return anyIs(Steadiness::Answer::Untested) ? ExitStatus::Untestable : ExitStatus::Done;
}

ExitStatus testStability(const QCommandLineParser& parser)
try {
    positionalArguments(parser, 0, 0);
    const TextFormat format = formatOption(parser);
    const double seconds = 60 * numberOption(parser, "minutes", 0, stability::mostSeconds / 60);
    const double gibibytes = parser.isSet("memory") ? numberOption(parser, "memory", 0.01, 1 << 16) : 0;
    Plan plan{.timeout = timeoutOption(parser, defaultTestTimeout)};
    for (const Device& device : chosenDevices(parser, std::nullopt))
        plan.runs << plannedStability(device, seconds, std::llround(gibibytes * (1 << 30)));
    if (seconds == 0 && plan.runs.size() > 1)
        throw Error(CommandText::tr("Only one device can be tested until it is stopped. Name it with --device."));

    const Measured measured =
        carryOut(parser, plan, [&](const QList<Run>& runs) { printReports(publicReportOnEach(runs), format); });
    return measured.areCopied ? statusOfStability(measured.runs) : ExitStatus::BadUsage;
} catch (const NoDevice& absence) {
    printMessage("clgauge: " + absence.message());
    return ExitStatus::Untestable;
}

} // namespace

Command stabilityCommand()
{
    return {"stability", QT_TRANSLATE_NOOP("Command", "Fill a card's memory, heat it, and check every result."),
            declareStability, testStability};
}

} // namespace clgauge
