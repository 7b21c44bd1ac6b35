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
        parser.addOption({"fail-on-slower", tr("Exit with status 1 if a test is slower or broken.")});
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
        return parser.isSet("fail-on-slower") && report.hasSlowerOrBroken() ? ExitStatus::Failed : ExitStatus::Done;
    }
};

} // namespace

Command compareCommand()
{
    return {"compare", QT_TRANSLATE_NOOP("Command", "Say what got faster, slower or broken between runs."),
            CompareCommand::declare, CompareCommand::execute, true};
}

} // namespace clgauge
