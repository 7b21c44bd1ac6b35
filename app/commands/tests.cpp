#include "app/commands/apioption.h"
#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/output.h"
#include "core/catalog/catalog.h"
#include "core/formats/text/table.h"
#include "core/model/metricid.h"
#include "core/store/programlist.h"

namespace clgauge {
namespace {

class TestsCommand
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    static void declare(QCommandLineParser& parser)
    {
        declareFormatOption(parser);
        declareApiOption(parser, tr("Whose tests to list. By default all."));
    }

    static ExitStatus execute(const QCommandLineParser& parser)
    {
        positionalArguments(parser, 0, 0);
        const TextFormat format = formatOption(parser);
        const auto language = languageOf(format);
        const QList<Api> apis = apiOption(parser);
        const Catalog catalog =
            (apis.size() == 1 ? Catalog::of(apis.first()) : Catalog::builtIn()).with(ProgramList::load());
        Table table{{{"id", tr("Id")}, {"group", {}}, {"unit", tr("Unit")}, {"description", tr("Description")}}};
        for (const TestInfo& test : catalog.tests())
            table.rows.append({test.id, metric::group(test.id), test.unit.symbol, catalog.description(test.id)});
        printResult(renderTable(table, format));
        return ExitStatus::Done;
    }
};

} // namespace

Command testsCommand()
{
    return {"tests", QT_TRANSLATE_NOOP("Command", "List the tests."), TestsCommand::declare, TestsCommand::execute};
}

} // namespace clgauge
