#include "app/commands/command.h"
#include "app/commands/output.h"
#include "app/commands/reportoptions.h"
#include "core/model/error.h"
#include "core/report/buildreport.h"

namespace clgauge {
namespace {

class CompareCommand
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    static void declare(QCommandLineParser& parser)
    {
        parser.addPositionalArgument(
            CommandText::tr("FILE"),
            tr("Files as for \"show\". Their first run is the baseline, and each other is compared with it."),
            CommandText::tr("BEFORE AFTER [MORE...]"));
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
        options.saveChart(options.reportOn(runs));
        options.print({options.reportOn(runs)});
        if (!parser.isSet("fail-on-slower"))
            return ExitStatus::Done;
        const Comparison comparison = compare(runs, Catalog::builtIn());
        if (comparison.hasSlowerOrBroken())
            return ExitStatus::Failed;
        return comparison.isOfLikeWithLike() ? ExitStatus::Done : ExitStatus::Untestable;
    }
};

} // namespace

Command compareCommand()
{
    return {"compare", QT_TRANSLATE_NOOP("Command", "Say what got faster, slower or broken between runs."),
            CompareCommand::declare, CompareCommand::execute, true};
}

} // namespace clgauge
