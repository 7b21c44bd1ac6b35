#include "app/commands/apioption.h"
#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/input.h"
#include "app/commands/output.h"
#include "core/formats/import/corrections.h"
#include "core/formats/import/importer.h"
#include "core/formats/text/table.h"
#include "core/model/error.h"
#include "core/model/names.h"
#include "core/model/text.h"
#include "core/store/runstore.h"

namespace clgauge {
namespace {

class ImportCommand
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    static void declare(QCommandLineParser& parser)
    {
        parser.addPositionalArgument(CommandText::tr("FILE"), tr("A file as for \"show\", or a folder of them."),
                                     CommandText::tr("FILE..."));
        declareFormatOption(parser);
        declareInputApiOption(parser);
        parser.addOptions({
            {"driver", tr("The driver's version. ViennaCL's output names none."), CommandText::tr("TEXT")},
            {"device", tr("The device's name, in place of the one in the text."), CommandText::tr("TEXT")},
            {"label", tr("A label for the runs."), CommandText::tr("TEXT")},
            {"date", tr("When they were measured: 2024-07-29, or 2024-07-29T14:30."), CommandText::tr("DATE")},
        });
    }

    static ExitStatus execute(const QCommandLineParser& parser)
    {
        const QStringList arguments = positionalArguments(parser, 1, std::numeric_limits<qsizetype>::max());
        const TextFormat format = formatOption(parser);
        const auto language = languageOf(format);
        ImportCommand command({parser.value("device").simplified(), parser.value("driver").simplified(),
                               parser.value("label"), Corrections::dateFrom(parser.value("date"))},
                              format);
        const QList<Api> apis = apiOption(parser);
        for (const QString& argument : arguments) {
            command.attempt([&] {
                for (const QString& file : filesToImport(argument))
                    command.attempt([&] { command.importFile(file, apis); });
            });
        }
        if (!command.m_table.rows.isEmpty())
            printResult(renderTable(command.m_table, format));
        return command.m_hasFailed ? ExitStatus::BadUsage : ExitStatus::Done;
    }

private:
    ImportCommand(Corrections corrections, TextFormat format)
        : m_corrections(std::move(corrections))
        , m_format(format)
    {
    }

    // One bad file does not stop the others.
    void attempt(const std::function<void()>& step)
    {
        try {
            step();
        } catch (const Error& error) {
            printMessage("clgauge: " + error.message());
            m_hasFailed = true;
        }
    }

    void importFile(const QString& file, const QList<Api>& apis)
    {
        for (const Run& found : runsIn(file, apis)) {
            RunStore::Saved saved = m_store.add(found);
            const bool isCorrected = !m_corrections.isEmpty();
            if (isCorrected)
                saved.run = m_store.edit(saved.path, [this](Run& edited) { m_corrections.applyTo(edited); });
            const auto& [run, path, arrival, damagedCode] = saved;
            for (const QString& code : damagedCode)
                printMessage(tr("The file of generated code %1 is damaged.").arg(code));
            if (!isCorrected)
                sayWhatWasNotTaken(file, found, run);
            if (run.driver.version.isEmpty())
                printMessage(tr("%1 names no driver. To name it, import the file again with --driver.").arg(file));
            const QString status = isCorrected && arrival == Arrival::AlreadySaved ? "corrected" : idOf(arrival);
            m_table.rows.append({status, isForPrograms(m_format) ? run.device.name : cardName(run.device),
                                 isForPrograms(m_format) ? run.driver.version : driverName(run),
                                 run.tool.name + u' ' + run.tool.version, static_cast<double>(run.results.size()), path,
                                 file, cardName(run.device), driverRelease(run.device, run.driver)});
        }
    }

    // Nothing tells which of the user's two choices is the later, so the saved one stays.
    static void sayWhatWasNotTaken(const QString& file, const Run& copy, const Run& saved)
    {
        for (const auto& [theirs, ours] : {std::pair(copy.label, saved.label), {copy.driver.name, saved.driver.name}}) {
            if (!theirs.isEmpty() && theirs != ours) {
                printMessage(
                    tr("%1 says \"%2\", but the saved run keeps \"%3\".").arg(file, oneLine(theirs), oneLine(ours)));
            }
        }
    }

    Corrections m_corrections;
    TextFormat m_format;
    RunStore m_store;
    Table m_table{{{"status", tr("Status")},
                   {"device", tr("Device")},
                   {"driver", tr("Driver")},
                   {"tool", tr("Tool")},
                   {"tests", tr("Tests")},
                   {"path", tr("Saved as")},
                   {"file"},
                   {"card"},
                   {"driver_release"}}};
    bool m_hasFailed = false;
};

} // namespace

Command importCommand()
{
    return {"import", QT_TRANSLATE_NOOP("Command", "Add runs, or the output of other benchmarks, to the saved runs."),
            ImportCommand::declare, ImportCommand::execute};
}

} // namespace clgauge
