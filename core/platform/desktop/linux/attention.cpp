#include "core/platform/desktop/attention.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace clgauge {

void notifyUser(const QString& title, const QString& text)
{
    const QString service = QStringLiteral("org.freedesktop.Notifications");
    // Many desktops take the text for markup.
    QDBusConnection::sessionBus().send(
        QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify")
        << "clgauge" << 0U << "clgauge" << title << text.toHtmlEscaped().replace("&quot;", "\"") << QStringList()
        << QVariantMap{{"desktop-entry", "clgauge"}} << -1);
}

// Unity's interface, which Plasma and GNOME's docks have taken over.
void showTaskProgress(std::optional<double> fraction)
{
    QDBusConnection::sessionBus().send(
        QDBusMessage::createSignal("/org/clgauge/Launcher", "com.canonical.Unity.LauncherEntry", "Update")
        << "application://clgauge.desktop"
        << QVariantMap{{"progress", fraction.value_or(0)}, {"progress-visible", fraction.has_value()}});
}

} // namespace clgauge
