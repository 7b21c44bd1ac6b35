#include "core/platform/desktop/sleepinhibitor.h"

#include <QDBusConnection>
#include <QDBusPendingCall>

namespace clgauge {

// The lock is a descriptor in logind's reply, which closes with it.
SleepInhibitor::SleepInhibitor()
    : m_lock(QDBusConnection::systemBus().asyncCall(
        QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                       "org.freedesktop.login1.Manager", "Inhibit")
        << "sleep:idle"
        << "clgauge" << tr("A benchmark is running") << "block"))
{
}

} // namespace clgauge
