#include "core/model/privacy/identity.h"

#include <QDir>
#include <QSysInfo>

namespace clgauge {

Identity Identity::ofThisComputer()
{
    const QString host = QSysInfo::machineHostName();
    Identity identity;
    identity.add(
        {.users = {qEnvironmentVariable("USER"), qEnvironmentVariable("LOGNAME"), qEnvironmentVariable("SUDO_USER"),
                   qEnvironmentVariable("USERNAME"), QFileInfo(QDir::homePath()).owner()},
         .hosts = {host, host.section(u'.', 0, 0)},
         .homes = {QDir::homePath(), QDir::home().canonicalPath()}});
    return identity;
}

void Identity::add(const Identity& other)
{
    for (const auto part : {&Identity::users, &Identity::hosts, &Identity::homes, &Identity::secrets}) {
        QStringList& names = this->*part;
        names << other.*part;
        names.removeAll(QString());
        names.removeDuplicates();
    }
}

} // namespace clgauge
