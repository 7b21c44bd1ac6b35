#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/window.h"
#include "core/language/language.h"
#include "core/model/error.h"
#include "core/platform/desktop/bundledqt.h"
#include "core/platform/filecontent.h"
#include "core/platform/files.h"

#include <QApplication>
#include <QRegularExpression>

using namespace clgauge;

namespace {

const Command* findCommand(QByteArrayView name)
{
    const auto found = std::ranges::find_if(commands(), [&](const Command& command) { return name == command.name; });
    return found == commands().end() ? nullptr : &*found;
}

std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv, const Command* command)
{
    if (command && command->paints) {
        // A picture must not depend on the desktop, and Qt must not take the command's options for its own.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Nor is its complaint about a missing desktop of any concern here.
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
                if (type != QtWarningMsg)
                    printMessage(text);
            });
        const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });
        static int programNameOnly = 1;
        return std::make_unique<QApplication>(programNameOnly, argv);
    }
    if (!command && hasDisplay())
        return std::make_unique<QApplication>(argc, argv);
    return std::make_unique<QCoreApplication>(argc, argv);
}

ExitStatus execute(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    const QString summary = QCoreApplication::translate("Command", command.summary);
    parser.setApplicationDescription(command.name ? summary : summary + "\n\n" + commandList());
    const QCommandLineOption help({"h", "help"}, CommandText::tr("Show this help."));
    parser.addOption(help);
    command.declare(parser);
    const QString invocation = (QStringLiteral("clgauge ") + command.name).trimmed();
    if (!parser.parse(arguments))
        throw Error(parser.errorText() + u' ' + CommandText::tr("See \"%1 --help\".").arg(invocation));
    if (!parser.isSet(help))
        return command.execute(parser);
    QString text = parser.helpText();
    const QString program = QCoreApplication::arguments().first();
    printResult(text.replace(text.indexOf(program), program.size(), invocation).toUtf8());
    return ExitStatus::Done;
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("clgauge");
    QCoreApplication::setApplicationName("clgauge");

    platform::outliveFileSizeLimit();
    useBundledQt();

    const Command* command = argc > 1 ? findCommand(argv[1]) : nullptr;
    QStringList arguments;
    std::error_code ignored;
    for (int i = 1; i < argc; ++i)
        arguments << (std::filesystem::exists(argv[i], ignored) ? pathText(argv[i]) : QString::fromLocal8Bit(argv[i]));
    // The parser would take "-:2", the second run of standard input, for an option.
    arguments.replaceInStrings(QRegularExpression("^-(?=:[0-9]+$)"), platform::standardInputPath());
    const auto application = makeApplication(argc, argv, command);
    installTranslations();
    try {
        return static_cast<int>(command ? execute(*command, arguments)
                                        : execute(windowCommand(), QCoreApplication::arguments()));
    } catch (const Error& error) {
        printMessage("clgauge: " + error.message());
        return static_cast<int>(ExitStatus::BadUsage);
    }
}
