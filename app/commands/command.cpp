#include "app/commands/command.h"

#include "core/model/error.h"

#include <QRegularExpression>

#include <cstdio>

namespace clgauge {

const QList<Command>& commands()
{
    static const QList<Command> all{
        devicesCommand(), testsCommand(),  runCommand(),    showCommand(),
        compareCommand(), importCommand(), doctorCommand(), bugReportCommand(),
    };
    return all;
}

QString commandList()
{
    QString text = QCoreApplication::translate("Command", "Commands, each with a --help of its own:");
    for (const Command& command : commands())
        text +=
            "\n  " + QString(command.name).leftJustified(12) + QCoreApplication::translate("Command", command.summary);
    return text;
}

void printResult(const QByteArray& bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        throw Error(
            QCoreApplication::translate("Command", "Cannot write to standard output: %1.").arg(qt_error_string()));
}

QString printable(QString text)
{
    static const QRegularExpression control(R"([^\P{Cc}\n\t])");
    return text.replace(control, " ");
}

void printMessage(const QString& message)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(printable(message)));
}

QStringList positionalArguments(const QCommandLineParser& parser, qsizetype least, qsizetype most)
{
    QStringList arguments = parser.positionalArguments();
    if (arguments.size() > most)
        throw Error(
            QCoreApplication::translate("Command", "Unexpected argument \"%1\". See --help.").arg(arguments[most]));
    if (arguments.size() < least)
        throw Error(QCoreApplication::translate("Command", "Name a FILE. See --help."));
    return arguments;
}

double numberOption(const QCommandLineParser& parser, const QString& name, double least, double most)
{
    bool isNumber = false;
    const double value = parser.value(name).toDouble(&isNumber);
    if (isNumber && value >= least && value <= most)
        return value;
    throw Error(QCoreApplication::translate("Command", "--%1 takes a number from %2 to %3, not \"%4\".")
                    .arg(name, QString::number(least), QString::number(most), parser.value(name)));
}

} // namespace clgauge
