#include "app/commands/command.h"
#include "app/commands/output.h"
#include "app/commands/reportoptions.h"
#include "core/model/error.h"
#include "core/model/text.h"
#include "core/report/buildreport.h"
#include "core/store/cards.h"

namespace clgauge {
namespace {

void declareHistory(QCommandLineParser& parser)
{
    parser.addPositionalArgument(CommandText::tr("FILE"),
                                 CommandText::tr("Files as for \"show\", with runs of one card."),
                                 CommandText::tr("FILE..."));
    ReportOptions::declare(parser);
}

ExitStatus printHistory(const QCommandLineParser& parser)
{
    const QStringList files = positionalArguments(parser, 1, std::numeric_limits<qsizetype>::max());
    for (const char* option : {"charts", "values", "name", "highlight", "keep-order"}) {
        if (parser.isSet(option))
            throw Error(CommandText::tr("A heat map has no bars, so --%1 needs \"clgauge compare\".").arg(option));
    }
    const ReportOptions options(parser);
    QList<RunSummary> runs;
    QSet<RunId> seen;
    for (const Run& run : options.load(files)) {
        if (!seen.contains(run.id))
            runs << RunSummary::of(run, {});
        seen << run.id;
    }
    if (const Cards cards(runs); cards.all().size() > 1) {
        throw Error(CommandText::tr("A history is of one card, but these runs are of %1 and of %2.")
                        .arg(oneLine(cards.all()[0].name, 80), oneLine(cards.all()[1].name, 80)));
    }
    const auto report = [&] { return buildHeatMapReport(runs, Catalog::builtIn(), Audience::Public); };
    options.saveChart(report);
    options.print({report});
    return ExitStatus::Done;
}

} // namespace

Command historyCommand()
{
    return {"history", QT_TRANSLATE_NOOP("Command", "Show which of a card's drivers changed each test."),
            declareHistory, printHistory, true};
}

} // namespace clgauge
