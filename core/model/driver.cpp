#include "core/model/driver.h"

#include <QRegularExpression>
#include <QStringList>

namespace clgauge {

QString Driver::bareVersion() const
{
    return version.startsWith(u"Mesa ") ? version.mid(5) : version;
}

bool Driver::isSameBuild(const Driver& other) const
{
    // Imported runs have no build id, so their version string has to do.
    return api == other.api && bareVersion() == other.bareVersion()
           && (buildId == other.buildId || buildId.isEmpty() || other.buildId.isEmpty());
}

QVersionNumber Driver::versionNumber() const
{
    static const QRegularExpression number(R"(\d+(\.\d+)*)");
    return QVersionNumber::fromString(number.match(version).captured());
}

DriverKey Driver::setupKey() const
{
    QStringList parts =
        QStringList{buildId.isEmpty() ? bareVersion() : version, buildId} + environment.keys() + environment.values();
    // Settings hold keys from the time when there was only OpenCL.
    if (api != Api::OpenCl)
        parts << idOf(api);
    return {parts.join(u'|')};
}

} // namespace clgauge
