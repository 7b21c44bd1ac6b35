#include "core/engine/target.h"

#include "core/analysis/ratedpeaks.h"
#include "core/model/error.h"
#include "core/model/names.h"
#include "core/store/drivernames.h"

#include <QSet>

namespace clgauge {
namespace {

// Names that drivers do not report count only when no other fits, so that they never add a device to a script's choice.
QList<Target> targetsNamed(const QString& part, const QList<Target>& targets)
{
    QList<Target> byReportedName;
    QList<Target> byUsualName;
    for (const Target& target : targets) {
        const QStringList reported{target.device.name, target.device.platform, target.driver.version,
                                   target.driver.name, target.source.title()};
        const QStringList usual{cardName(target.device), plainDeviceName(target.device.name),
                                driverRelease(target.device, target.driver)};
        if (!reported.filter(part, Qt::CaseInsensitive).isEmpty())
            byReportedName << target;
        // An old command may hold the versions that the driver then added to the name.
        if (!usual.filter(plainDeviceName(part), Qt::CaseInsensitive).isEmpty())
            byUsualName << target;
    }
    return byReportedName.isEmpty() ? byUsualName : byReportedName;
}

} // namespace

TargetKey Target::key() const
{
    return {QStringList{source.icdPath, source.library, source.addedAs, source.name,
                        source.environment.keys().join(u','), source.environment.values().join(u','),
                        QString::number(indexInDriver)}
                .join(u'|')};
}

QString Target::title() const
{
    return QCoreApplication::translate("Target", "%1, driver %2").arg(cardName(device), driverName(device, driver));
}

QList<Target> targetsOf(const QList<DriverListing>& listings)
{
    QList<Target> targets;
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
            targets.append({static_cast<int>(targets.size()), listing.source, indexInDriver++, listed.device, driver,
                            listed.capabilities, listed.board});
            targets.last().capabilities.peaks = ratedPeaks(listed.device, listed.capabilities, listed.board);
        }
    }
    return targets;
}

QList<Target> gpusAmong(QList<Target> targets)
{
    targets.removeIf([](const Target& target) {
        return target.device.type != DeviceType::Gpu && target.device.type != DeviceType::Accelerator;
    });
    return targets;
}

// "4090" and "550" are parts of names, but a mistaken "7" must not pick whatever has a 7 in its name.
bool isIndex(const QString& selector)
{
    bool isNumber = false;
    selector.toInt(&isNumber);
    return isNumber && selector.size() <= 2;
}

QList<Target> targetsSelectedBy(const QString& selector, const QList<Target>& targets)
{
    if (!isIndex(selector))
        return selector.isEmpty() ? QList<Target>() : targetsNamed(selector, targets);
    const auto found = std::ranges::find(targets, selector.toInt(), &Target::index);
    return found == targets.end() ? QList<Target>() : QList{*found};
}

} // namespace clgauge
