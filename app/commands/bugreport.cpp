#include "core/diagnosis/bugreport.h"
#include "app/commands/apioption.h"
#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/input.h"
#include "core/catalog/catalog.h"
#include "core/model/error.h"

namespace clgauge {
namespace {

class BugReportCommand
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    static void declare(QCommandLineParser& parser)
    {
        parser.addPositionalArgument(CommandText::tr("FILE"), tr("A run with a failed or slower test."));
        parser.addPositionalArgument(CommandText::tr("TEST"),
                                     tr("A test's id or its leading parts. By default, every such test."),
                                     CommandText::tr("[TEST]"));
        declareInputApiOption(parser);
        parser.addOption({"before",
                          tr("An earlier run. Tests that are slower or broken since then are written up too."),
                          CommandText::tr("FILE")});
        parser.addOption(
            {"program-code", tr("Of a program of your own, include its output and its worst kernel's code.")});
        parser.addOption({"output", tr("Where to make a folder for each cause. By default, the current folder."),
                          CommandText::tr("FOLDER"), "."});
    }

    static ExitStatus execute(const QCommandLineParser& parser)
    {
        const QStringList arguments = positionalArguments(parser, 1, 2);
        const QList<Api> apis = apiOption(parser);
        const Run run = runsIn(arguments.first(), apis).first();
        const auto before =
            parser.isSet("before") ? std::optional(runsIn(parser.value("before"), apis).first()) : std::nullopt;
        const QString wanted = arguments.value(1).toLower();
        const QList<BugReport> reports = BugReport::allOf(run, Catalog::builtIn(), before, wanted);
        for (BugReport report : reports) {
            if (parser.isSet("program-code"))
                report.include();
            printResult(report.saveIn(parser.value("output")).toUtf8() + '\n');
            if (!report.withheld.isEmpty())
                printMessage(tr("Left out, since they may be private work: %1. --program-code includes them.")
                                 .arg(report.withheld.keys().join(u", ")));
        }
        if (const BugReport first = reports.value(0); !first.tracker.isEmpty())
            printMessage(tr("Paste a folder's report.md at %1, and attach its .zip.").arg(first.tracker));
        if (reports.isEmpty() && before)
            throw Error(tr("There is no failed or slower test to write up in %1.").arg(arguments.first()));
        if (reports.isEmpty())
            throw Error(wanted.isEmpty() ? tr("No test failed in %1.").arg(arguments.first())
                                         : tr("No test \"%1\" failed in %2.").arg(wanted, arguments.first()));
        return ExitStatus::Done;
    }
};

} // namespace

Command bugReportCommand()
{
    return {"bug-report", QT_TRANSLATE_NOOP("Command", "Write a failed or slower test up for the driver's developers."),
            BugReportCommand::declare, BugReportCommand::execute};
}

} // namespace clgauge
