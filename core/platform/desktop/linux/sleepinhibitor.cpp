#include "core/platform/desktop/sleepinhibitor.h"

#include <QDBusConnection>

namespace clgauge {

SleepInhibitor::SleepInhibitor()
    : m_request(QDBusConnection::systemBus().asyncCall(
        QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                       "org.freedesktop.login1.Manager", "Inhibit")
        << "sleep:idle"
        << "clgauge" << tr("A benchmark is running") << "block"))
{
}

} // namespace clgauge
