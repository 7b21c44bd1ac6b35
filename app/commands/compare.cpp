#include "app/commands/command.h"
#include "app/commands/reportoptions.h"
#include "core/model/error.h"

namespace clgauge {
namespace {

class CompareCommand
{
    Q_DECLARE_TR_FUNCTIONS(CompareCommand)

public:
    static void declare(QCommandLineParser& parser)
    {
        parser.addPositionalArgument(
            ValueName::tr("FILE"),
            tr("Files as for \"show\". Their first run is the baseline, and each other is compared with it."),
            ValueName::tr("BEFORE AFTER [MORE...]"));
        ReportOptions::declare(parser);
        parser.addOption({"fail-on-slower", tr("Exit with status 1 if a test is slower or broken, and with 125 if the "
                                               "runs are of different APIs or have no test in common.")});
    }

    static ExitStatus execute(const QCommandLineParser& parser)
    {
        const QStringList files = positionalArguments(parser, 1, std::numeric_limits<qsizetype>::max());
        const ReportOptions options(parser);
        const QList<Run> runs = options.load(files);
        if (runs.size() < 2)
            throw Error(tr("%1 holds one run, and a comparison needs two.").arg(files.first()));
        options.saveChart(runs);
        const Report report = options.print({runs}).first();
        return parser.isSet("fail-on-slower") ? statusOf(report) : ExitStatus::Done;
    }

private:
    static ExitStatus statusOf(const Report& report)
    {
        if (report.hasSlowerOrBroken())
            return ExitStatus::Failed;
        for (qsizetype run = 1; run < report.runs.size(); ++run) {
            const auto isShared = [&](const ReportRow& row) {
                return row.cells.first().status() != Status::Cancelled && row.cells[run].status() != Status::Cancelled;
            };
            if (report.runs[run].header.driver.api != report.runs.first().header.driver.api
                || std::ranges::none_of(report.metrics, isShared))
                return ExitStatus::Untestable;
        }
        return ExitStatus::Done;
    }
};

} // namespace

Command compareCommand()
{
    return {"compare", QT_TRANSLATE_NOOP("Command", "Say what got faster, slower or broken between runs."),
            CompareCommand::declare, CompareCommand::execute, true};
}

} // namespace clgauge
