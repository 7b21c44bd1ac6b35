#include "core/platform/cardsensors.h"
#include "core/platform/filecontent.h"
#include "tests/support/testmain.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>

using namespace clgauge;

// On the sysfs files of real cards, which are no part of the project. They lack the bridges above each card.
class RealSensorsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_cards;

    // Lays the card's folders out as in a running system, and returns its address.
    static QString install(const QString& card, const QString& root)
    {
        QString address = readAttribute(card + "/device/uevent").section("PCI_SLOT_NAME=", 1).left(12);
        const QString device = root + "/sys/bus/pci/devices/" + address;
        QDir().mkpath(QFileInfo(device).path());
        QDir().rename(card + "/device", device);
        QDir(device + "/drm").removeRecursively();
        QDir().mkpath(device + "/drm");
        QDir().rename(card, device + "/drm/card0");
        writeFile(device + "/vendor",
                  "0x" + readAttribute(device + "/uevent").section("PCI_ID=", 1).left(4).toLower().toLatin1());
        return address;
    }

    // One second at 100 W, on each counter that has ever counted.
    static void spendEnergy(const QString& root)
    {
        for (QDirIterator files(root, {"energy*_input"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (const qint64 microjoules = readAttribute(files.next()).toLongLong(); microjoules > 0)
                writeFile(files.filePath(), QByteArray::number(microjoules + 100'000'000));
        }
    }

private slots:
    void initTestCase()
    {
        const QString corpus = qEnvironmentVariable("CLGAUGE_CORPUS", CLGAUGE_SOURCE_DIR "/../shared/corpus");
        if (!QFile::exists(corpus + "/cards.tar.xz"))
            QSKIP("There is no corpus.");
        QCOMPARE(QProcess::execute("tar", {"-xf", corpus + "/cards.tar.xz", "-C", m_cards.path()}), 0);
    }

    void reads_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* card, const char* expected) { QTest::newRow(card) << expected; };
        // Clock, temperature, power, power limit, highest memory clock, link.
        row("amd/hd7870", "300 27 - - -");
        row("amd/phoenix", "800 25 3 - -");
        row("amd/r7-240", "400 52 - - - 3.0 x8");
        row("amd/r9-280", "300 37 - - -");
        row("amd/rx5500xt", "31 48 16 130 875 3.0 x8");
        row("amd/rx5700xt", "10 58 29 220 875 3.0 x16");
        row("amd/rx580", "798 44 41 155 1750 3.0 x16");
        row("amd/rx6600", "20 28 3 120 925 3.0 x8");
        row("amd/rx6600xt", "- 35 3 100 875 3.0 x8");
        row("amd/rx6900xt", "500 56 36 289 1000 4.0 x16");
        row("amd/rx7600s", "- 53 1 95 1000 4.0 x8");
        row("amd/rx7700s", "- 34 1 100 1124 4.0 x8");
        row("amd/rx7800xt", "2011 24 32 236 1218 4.0 x16");
        row("amd/rx7900xtx", "31 53 68 290 1249 4.0 x16");
        row("amd/rx9070", "900 48 49 200 1258 4.0 x16");
        row("amd/rx9070xt", "167 42 55 120 1258 4.0 x16");
        row("amd/strixpoint", "848 38 9 - -");
        row("amd/vangogh", "200 56 3 15 -");
        row("amd/vega56", "26 38 8 260 920 3.0 x16");
        row("intel/a380-i915", "600 55 100 55 -");
        row("intel/a380-xe", "- 56 100 55 -");
        row("intel/b580", "- 54 100 190 -");
        row("intel/b580-6.16", "400 46 100 - -");
        row("intel/cometlake", "300 - - - -");
        row("intel/tigerlake", "- - - - -");
        row("nvidia/rtx4080", "- - - - -");
    }

    void reads()
    {
        const QDir snapshot(m_cards.filePath(QTest::currentDataTag()));
        const QString root = snapshot.filePath("root");
        const auto sensors =
            platform::openSensors(install(snapshot.filePath(snapshot.entryList({"card?"}).first()), root), root);
        QVERIFY(sensors);
        sensors->sample(0);
        spendEnergy(root);
        const SensorSample sample = sensors->sample(1);
        const Board board = sensors->board();
        QStringList read;
        for (const double value : {sample.clockMhz.value_or(-1), sample.celsius.value_or(-1), sample.watts.value_or(-1),
                                   board.powerLimitWatts, board.memoryClockMhz})
            read << (value > 0 ? QString::number(qRound(value)) : "-");
        QTEST((read << board.pcieLink()).join(u' ').trimmed(), "expected");
        QVERIFY(sample.throttles.isEmpty() && !sample.otherLoad);
    }
};

CLGAUGE_TEST(RealSensorsTest)
#include "realsensorstest.moc"
