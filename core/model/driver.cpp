#include "core/model/driver.h"

#include <QCoreApplication>

namespace clgauge {

QString Driver::displayName() const
{
    if (!name.isEmpty())
        return name;
    return version.isEmpty() ? QCoreApplication::translate("Driver", "unknown driver") : version;
}

bool Driver::isSameBuild(const Driver& other) const
{
    // Imported runs have no build id, so their version string has to do.
    return version == other.version && (buildId == other.buildId || buildId.isEmpty() || other.buildId.isEmpty());
}

DriverKey Driver::setupKey() const
{
    return {(QStringList{version, buildId} + environment.keys() + environment.values()).join(u'|')};
}

} // namespace clgauge
