#include "core/engine/device.h"

#include "core/analysis/ratedpeaks.h"
#include "core/engine/texts.h"
#include "core/model/error.h"
#include "core/model/names.h"
#include "core/store/drivernames.h"

#include <QSet>

namespace clgauge {
namespace {

// Names that drivers do not report count only when no other fits, so that they never add a device to a script's choice.
QList<Device> devicesNamed(const QString& part, const QList<Device>& devices)
{
    QList<Device> byReportedName;
    QList<Device> byUsualName;
    for (const Device& device : devices) {
        const QStringList reported{device.description.name, device.description.platform, device.driver.version,
                                   device.driver.name, device.source.title()};
        const QStringList usual{cardName(device.description), plainDeviceName(device.description.name),
                                driverRelease(device.description, device.driver)};
        if (!reported.filter(part, Qt::CaseInsensitive).isEmpty())
            byReportedName << device;
        // An old command may hold the versions that the driver then added to the name.
        if (!usual.filter(plainDeviceName(part), Qt::CaseInsensitive).isEmpty())
            byUsualName << device;
    }
    return byReportedName.isEmpty() ? byUsualName : byReportedName;
}

} // namespace

DeviceKey Device::key() const
{
    return {QStringList{source.icdPath, source.library, source.addedAs, source.name,
                        source.environment.keys().join(u','), source.environment.values().join(u','),
                        QString::number(indexInDriver)}
                .join(u'|')};
}

QString Device::title() const
{
    return EngineText::tr("%1, driver %2").arg(cardName(description), driverName(description, driver));
}

QList<Device> devicesOf(const QList<DriverListing>& listings)
{
    QList<Device> devices;
    for (const DriverListing& listing : listings) {
        int indexInDriver = 0;
        for (const protocol::ListedDevice& listed : listing.found.devices) {
            Driver driver{.version = listed.driverVersion,
                          .buildId = listing.found.buildId,
                          .library = listing.found.libraryPath,
                          .name = listing.source.name,
                          .added = listing.source.isAdded(),
                          .environment = listing.source.environment,
                          .api = listing.source.api};
            if (driver.name.isEmpty())
                driver.name = givenNameOf(driver);
            devices.append({static_cast<int>(devices.size()), listing.source, indexInDriver++, listed.device, driver,
                            listed.capabilities, listed.board});
            devices.last().capabilities.peaks = ratedPeaks(listed.device, listed.capabilities, listed.board);
        }
    }
    return devices;
}

QList<Device> gpusAmong(QList<Device> devices)
{
    devices.removeIf([](const Device& device) {
        return device.description.type != DeviceType::Gpu && device.description.type != DeviceType::Accelerator;
    });
    return devices;
}

// "4090" and "550" are parts of names, but a mistaken "7" must not pick whatever has a 7 in its name.
bool isIndex(const QString& selector)
{
    bool isNumber = false;
    selector.toInt(&isNumber);
    return isNumber && selector.size() <= 2;
}

QList<Device> devicesSelectedBy(const QString& selector, const QList<Device>& devices)
{
    if (!isIndex(selector))
        return selector.isEmpty() ? QList<Device>() : devicesNamed(selector, devices);
    const auto found = std::ranges::find(devices, selector.toInt(), &Device::index);
    return found == devices.end() ? QList<Device>() : QList{*found};
}

} // namespace clgauge
