#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/driveroptions.h"
#include "app/commands/output.h"
#include "core/diagnosis/doctor.h"
#include "core/diagnosis/driverfindings.h"
#include "core/diagnosis/missinggpu.h"
#include "core/engine/device.h"
#include "core/formats/text/table.h"
#include "core/model/names.h"
#include "core/model/text.h"

namespace clgauge {
namespace {

class DevicesCommand
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    static void declare(QCommandLineParser& parser)
    {
        declareFormatOption(parser);
        declareDriverOptions(parser);
    }

    static ExitStatus execute(const QCommandLineParser& parser)
    {
        positionalArguments(parser, 0, 0);
        const TextFormat format = formatOption(parser);
        const auto language = languageOf(format);
        const QList<Api> apis = apisToSurvey(parser);
        const auto survey = surveyDrivers(parser, apis, Survey::Depth::Devices);
        const QList<DriverListing>& listings = survey->listings();

        // On a terminal, notes are too long for a column.
        const bool notesFollow = format == TextFormat::Text;
        Table table{{{"index", "#"},
                     {"device", tr("Device")},
                     {"driver", tr("Driver")},
                     {"platform", tr("Platform")},
                     {"type", tr("Type")},
                     {"status", tr("Status")},
                     {"note", notesFollow ? QString() : tr("Note")},
                     {"driver_name"},
                     {"card"},
                     {"driver_release"},
                     {"api"}}};
        const Table::Cell none;
        for (const Device& device : devicesOf(listings))
            table.rows << rowOf(device, listings, format);
        for (const DriverListing& listing : listings) {
            if (isForPrograms(format) ? listing.state != DriverState::Working : isNews(listing, listings)) {
                table.rows.append({none, none, listing.source.title(), listing.found.platforms.join(", "), none,
                                   statusId(listing.state), noteOf(findingOf(listing).value()), listing.source.name,
                                   none, none, idOf(listing.source.api)});
            }
        }
        for (const Api api : apis) {
            for (const Finding& finding : missingGpus(listings, {}, api))
                table.rows.append({none, finding.subject, none, none, idOf(DeviceType::Gpu),
                                   idOf(FindingKind::NoDriver), noteOf(finding), none, finding.subject, none,
                                   idOf(api)});
        }

        if (!notesFollow && !isForPrograms(format))
            makeSafeToPost(table, privacyOf(listings));
        if (!notesFollow || !table.rows.isEmpty())
            printResult(renderTable(table, format));
        for (const Finding& finding : notesFollow ? diagnose(listings, {}, apis) : QList<Finding>()) {
            if (finding.kind != FindingKind::NoDriver && finding.kind != FindingKind::NoHardware)
                printResult(printable(u'\n' + findingText(finding) + u'\n').toUtf8());
        }
        requireDevice(listings, apis);
        return ExitStatus::Done;
    }

private:
    static QList<Table::Cell> rowOf(const Device& device, const QList<DriverListing>& listings, TextFormat format)
    {
        const auto finding = findingOf(*std::ranges::find(listings, device.source, &DriverListing::source));
        const DeviceDescription& described = device.description;
        const QString reportedDriver = device.source.name.isEmpty() ? device.driver.version : device.source.name;
        return {static_cast<double>(device.index),
                isForPrograms(format) ? described.name : cardName(described),
                isForPrograms(format) ? reportedDriver : driverName(described, device.driver),
                described.platform,
                idOf(described.type),
                statusId(DriverState::Working),
                finding ? noteOf(*finding) : Table::Cell(),
                device.driver.name,
                cardName(described),
                driverRelease(described, device.driver),
                idOf(device.driver.api)};
    }

    static void makeSafeToPost(Table& table, const Privacy& privacy)
    {
        for (QList<Table::Cell>& row : table.rows) {
            for (Table::Cell& cell : row) {
                if (auto* text = std::get_if<QString>(&cell))
                    *text = privacy.sharedText(*text);
            }
        }
    }

    static Table::Cell noteOf(const Finding& finding)
    {
        return QStringList{finding.what, finding.output, finding.advice}.join(u' ').simplified();
    }
};

} // namespace

Command devicesCommand()
{
    return {"devices", QT_TRANSLATE_NOOP("Command", "List the devices, and the drivers that offer none."),
            DevicesCommand::declare, DevicesCommand::execute};
}

} // namespace clgauge
