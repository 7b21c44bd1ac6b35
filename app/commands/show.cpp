#include "app/commands/command.h"
#include "app/commands/output.h"
#include "app/commands/reportoptions.h"

namespace clgauge {
namespace {

class ShowCommand
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    static void declare(QCommandLineParser& parser)
    {
        parser.addPositionalArgument(
            CommandText::tr("FILE"),
            tr("A clgauge run, or any output that can be imported. FILE:N is its Nth run, and - is standard input."),
            CommandText::tr("FILE..."));
        ReportOptions::declare(parser);
    }

    static ExitStatus execute(const QCommandLineParser& parser)
    {
        const QStringList files = positionalArguments(parser, 1, std::numeric_limits<qsizetype>::max());
        const ReportOptions options(parser);
        const QList<Run> runs = options.load(files);
        options.saveChart(options.reportOn(runs));
        options.print(publicReportOnEach(runs));
        return ExitStatus::Done;
    }
};

} // namespace

Command showCommand()
{
    return {"show", QT_TRANSLATE_NOOP("Command", "Print runs, or the output of other benchmarks."),
            ShowCommand::declare, ShowCommand::execute, true};
}

} // namespace clgauge
