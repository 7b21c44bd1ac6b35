#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/output.h"
#include "core/formats/text/table.h"
#include "core/model/error.h"
#include "core/report/repeatcommand.h"
#include "core/store/programlist.h"

namespace clgauge {
namespace {

void declareProgram(QCommandLineParser& parser)
{
    parser.addPositionalArgument("add|list|remove", CommandText::tr("Then: clgauge run --tests program.NAME"));
    parser.addPositionalArgument(CommandText::tr("NAME"), CommandText::tr("Letters, digits and hyphens."),
                                 CommandText::tr("[NAME]"));
    parser.addPositionalArgument(CommandText::tr("COMMAND"),
                                 CommandText::tr("It will be started in the current folder, without a shell."),
                                 CommandText::tr("[-- COMMAND...]"));
    parser.addOptions({
        {"figure", CommandText::tr("A regular expression for a figure in its output, with the number in brackets."),
         CommandText::tr("PATTERN")},
        {"lower-is-better", CommandText::tr("Of that figure.")},
        {"same-output",
         CommandText::tr("A file that it writes, or - for its standard output. Another content is then broken."),
         CommandText::tr("FILE")},
    });
    declareFormatOption(parser);
}

void listPrograms(TextFormat format)
{
    const auto language = languageOf(format);
    Table table{{{"name", CommandText::tr("Name")},
                 {"folder", CommandText::tr("Folder")},
                 {"command", CommandText::tr("Command")}}};
    for (const UserProgram& added : ProgramList::load()) {
        QStringList words;
        std::ranges::transform(added.command, std::back_inserter(words), shellWord);
        table.rows.append({added.name, added.folder, words.join(u' ')});
    }
    printResult(renderTable(table, format));
}

ExitStatus changePrograms(const QCommandLineParser& parser)
{
    const QStringList words = parser.positionalArguments();
    const QString action = words.value(0);
    if (action == u"list" && words.size() == 1) {
        listPrograms(formatOption(parser));
    } else if (action == u"remove" && words.size() == 2) {
        ProgramList::remove(words[1]);
    } else if (action == u"add" && words.size() > 2) {
        if (parser.isSet("lower-is-better") && !parser.isSet("figure"))
            throw Error(CommandText::tr("--lower-is-better needs --figure."));
        const UserProgram added = ProgramList::add({words[1],
                                                    words.mid(2),
                                                    {},
                                                    parser.value("figure"),
                                                    parser.isSet("lower-is-better"),
                                                    parser.value("same-output")});
        printMessage(CommandText::tr("To measure it: clgauge run --tests program.%1").arg(added.name));
    } else {
        throw Error(CommandText::tr("Give \"add NAME -- COMMAND\", \"list\" or \"remove NAME\". See --help."));
    }
    return ExitStatus::Done;
}

} // namespace

Command programCommand()
{
    return {"program", QT_TRANSLATE_NOOP("Command", "Add a program of your own as a test."), declareProgram,
            changePrograms};
}

} // namespace clgauge
