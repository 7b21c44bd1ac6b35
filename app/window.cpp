#include "app/window.h"

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/model/error.h"
#include "core/platform/desktop/menuentry.h"
#include "core/platform/interrupts.h"
#include "ui/widgets/appearance.h"
#include "ui/window/mainwindow.h"

#include <QApplication>
#include <QFileInfo>

namespace clgauge {
namespace {

class WindowCommand
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    static void declare(QCommandLineParser& parser)
    {
        parser.addOption({"version", tr("Show the version.")});
        parser.addOption({"add-to-menu", tr("Put this copy of clgauge in the desktop's menu.")});
        parser.addOption({"remove-from-menu", tr("Take it out of that menu again.")});
        parser.addPositionalArgument(CommandText::tr("FILE"),
                                     tr("Runs, or other tools' results, to open in the window."),
                                     CommandText::tr("[FILE...]"));
    }

    static ExitStatus execute(const QCommandLineParser& parser)
    {
        if (parser.isSet("version")) {
            printResult("clgauge " + Tool::clgauge().version.toUtf8() + '\n');
            return ExitStatus::Done;
        }
        if (parser.isSet("add-to-menu") || parser.isSet("remove-from-menu")) {
            printMessage(parser.isSet("add-to-menu") ? MenuEntry::add() : MenuEntry::remove());
            return ExitStatus::Done;
        }
        const QStringList files = parser.positionalArguments();
        for (const QString& file : files) {
            if (file != u"-" && !QFileInfo::exists(file) && !QFileInfo::exists(file.section(u':', 0, -2)))
                throw Error(tr("\"%1\" is neither a command nor a file. See \"clgauge --help\".").arg(file));
        }
        if (!hasDisplay())
            throw Error(tr("There is no display for the window. The commands need none: see \"clgauge --help\"."));

        QApplication::setDesktopFileName("clgauge");
        installAppearance();
        MainWindow window;
        window.show();
        if (!files.isEmpty())
            window.openFiles(files);
        const Interrupts interrupts([] { QApplication::exit(); });
        QApplication::exec();
        return interrupts.happened() ? ExitStatus::Interrupted : ExitStatus::Done;
    }
};

} // namespace

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

Command windowCommand()
{
    return {
        nullptr,
        QT_TRANSLATE_NOOP("Command", "Benchmark OpenCL and Vulkan devices, and see what a driver change did to them."),
        WindowCommand::declare, WindowCommand::execute};
}

} // namespace clgauge
