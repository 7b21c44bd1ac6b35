#include "app/commands/command.h"

#include "core/model/error.h"

namespace clgauge {

const QList<Command>& commands()
{
    static const QList<Command> all{
        devicesCommand(), testsCommand(),   runCommand(),     checkCommand(),  stabilityCommand(), programCommand(),
        showCommand(),    compareCommand(), historyCommand(), importCommand(), doctorCommand(),    bugReportCommand(),
    };
    return all;
}

QString commandList()
{
    QString text = CommandText::tr("Commands, each with a --help of its own:");
    for (const Command& command : commands())
        text +=
            "\n  " + QString(command.name).leftJustified(12) + QCoreApplication::translate("Command", command.summary);
    return text;
}

QStringList positionalArguments(const QCommandLineParser& parser, qsizetype least, qsizetype most)
{
    QStringList arguments = parser.positionalArguments();
    if (arguments.size() > most)
        throw Error(CommandText::tr("Unexpected argument \"%1\". See --help.").arg(arguments[most]));
    if (arguments.size() < least)
        throw Error(CommandText::tr("Name a FILE. See --help."));
    return arguments;
}

double numberOption(const QCommandLineParser& parser, const QString& name, double least, double most)
{
    bool isNumber = false;
    const double value = parser.value(name).toDouble(&isNumber);
    if (isNumber && value >= least && value <= most)
        return value;
    throw Error(CommandText::tr("--%1 takes a number from %2 to %3, not \"%4\".")
                    .arg(name, QString::number(least), QString::number(most), parser.value(name)));
}

} // namespace clgauge
