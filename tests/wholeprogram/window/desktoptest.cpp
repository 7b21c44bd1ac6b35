#include "core/platform/filecontent.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/colors.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QStandardPaths>

using namespace clgauge;

// Stands in for a desktop, on a real bus.
class SettingsPortal : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the portal's name.
    QDBusVariant Read(const QString& group, const QString& key) const
    {
        const bool isScheme = group == u"org.freedesktop.appearance" && key == u"color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(isScheme ? 1U : 0U)));
    }
};

class DesktopTest : public QObject
{
    Q_OBJECT

private slots:
    void followsTheDarkPreference()
    {
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--print-address", "--nofork"});
        if (!daemon.waitForReadyRead())
            QSKIP("dbus-daemon is not installed.");
        const auto end = qScopeGuard([&] { daemon.kill(), daemon.waitForFinished(); });
        const QByteArray address = daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        const QString path = "/org/freedesktop/portal/desktop";
        SettingsPortal portal;
        QVERIFY(desktop.registerObject(path, &portal, QDBusConnection::ExportAllSlots));
        QVERIFY(desktop.registerService("org.freedesktop.portal.Desktop"));
        const auto announce = [&](const char* key, uint value) {
            desktop.send(QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged")
                         << "org.freedesktop.appearance" << key << QVariant::fromValue(QDBusVariant(value)));
        };

        installAppearance();
        QTRY_VERIFY(isDark(QApplication::palette()));
        setChosenAppearance(Appearance::Light);
        QVERIFY(!isDark(QApplication::palette()));
        setChosenAppearance(Appearance::System);
        QVERIFY(isDark(QApplication::palette()));
        announce("color-scheme", 0);
        announce("contrast", 1);
        QTRY_VERIFY(!isDark(QApplication::palette()));
        QTest::qWait(100);
        QVERIFY(!isDark(QApplication::palette()));
    }

    void joinsTheMenuFromAnyFolderAndLeavesIt()
    {
        const QTemporaryDir folder;
        const QString place = folder.filePath("my \"100%\" $tools");
        QVERIFY(QDir().mkpath(place) && QFile::copy(CLGAUGE_BIN_DIR "/clgauge", place + "/clgauge"));
        QCOMPARE(QProcess::execute(place + "/clgauge", {"--add-to-menu"}), 0);
        const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
        const QStringList files{data + "/applications/clgauge.desktop",
                                data + "/icons/hicolor/scalable/apps/clgauge.svg"};
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc cannot read it raw.
        const QString quoted = "/my \\\\\"100%%\\\\\" \\\\$tools/clgauge\" %F";
        const QString entry = QString::fromUtf8(readFile(files[0]));
        QVERIFY2(entry.contains("\nExec=\"" + folder.path() + quoted), qPrintable(entry));
        QVERIFY(entry.contains("\nTryExec=" + place + "/clgauge\n") && readFile(files[1]).contains("<svg"));

        for (int time = 0; time < 2; ++time)
            QCOMPARE(test::Invocation({"--remove-from-menu"}).exitStatus(), 0);
        QVERIFY(!QFile::exists(files[0]) && !QFile::exists(files[1]));
    }
};

CLGAUGE_TEST(DesktopTest)
#include "desktoptest.moc"
