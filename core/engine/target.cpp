#include "core/engine/target.h"

#include "core/model/error.h"
#include "core/store/drivernames.h"

#include <QSet>

namespace clgauge {
namespace {

bool isSelectedBy(const Target& target, const QString& selector)
{
    const QStringList names{target.device.name, target.device.platform, target.driver.version, target.driver.name,
                            target.source.title()};
    return !selector.isEmpty() && !names.filter(selector, Qt::CaseInsensitive).isEmpty();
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
    return QCoreApplication::translate("Target", "%1, driver %2").arg(device.name, driver.displayName());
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
                          .environment = listing.source.environment};
            if (driver.name.isEmpty())
                driver.name = givenNameOf(driver);
            targets.append({static_cast<int>(targets.size()), listing.source, indexInDriver++, listed.device, driver,
                            listed.capabilities, listed.board});
        }
    }
    return targets;
}

QList<Target> selectTargets(const QList<Target>& targets, const QStringList& selectors)
{
    QList<Target> selected;
    QSet<int> taken;
    for (const QString& selector : selectors) {
        // "4090" and "550" are parts of names, but a mistaken "7" must not pick whatever has a 7 in its name.
        bool isIndex = false;
        const int index = selector.toInt(&isIndex);
        isIndex = isIndex && selector.size() <= 2;
        bool matched = false;
        for (const Target& target : targets) {
            if (isIndex ? target.index != index : !isSelectedBy(target, selector))
                continue;
            matched = true;
            if (!taken.contains(target.index))
                selected << target;
            taken << target.index;
        }
        if (!matched) {
            throw Error(
                QCoreApplication::translate("Target", "No device matches \"%1\". \"clgauge devices\" lists them.")
                    .arg(selector));
        }
    }
    return selected;
}

QList<Target> defaultTargets(const QList<Target>& targets)
{
    QList<Target> preferred = targets;
    preferred.removeIf([](const Target& target) {
        return target.device.type != DeviceType::Gpu && target.device.type != DeviceType::Accelerator;
    });
    return preferred.isEmpty() ? targets : preferred;
}

} // namespace clgauge
