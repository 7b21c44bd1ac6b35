#pragma once

#include <QCommandLineParser>

#include <functional>

namespace clgauge {

enum class ExitStatus { Done = 0, Failed = 1, BadUsage = 2, Untestable = 125, Interrupted = 130 };

// A subcommand. An Error that `execute` throws is printed, and ends the program with BadUsage.
struct Command {
    const char* name;
    const char* summary; // Marked with QT_TRANSLATE_NOOP("Command", ...).
    void (*declare)(QCommandLineParser& parser);
    ExitStatus (*execute)(const QCommandLineParser& parser);
    bool paints = false; // It gets a QApplication, on the offscreen platform.
};

// The translation context of all that commands say.
class CommandText
{
    Q_DECLARE_TR_FUNCTIONS(Command)
};

// In the order of the help text.
const QList<Command>& commands();

// One line for each, for the help text.
QString commandList();

Command devicesCommand();
Command testsCommand();
Command runCommand();
Command checkCommand();
Command stabilityCommand();
Command programCommand();
Command showCommand();
Command compareCommand();
Command historyCommand();
Command importCommand();
Command doctorCommand();
Command bugReportCommand();

// Throws an Error if the command was given more or fewer.
QStringList positionalArguments(const QCommandLineParser& parser, qsizetype least, qsizetype most);
// Throws an Error that names the option unless its value is a number in this range.
double numberOption(const QCommandLineParser& parser, const QString& name, double least, double most);

} // namespace clgauge
