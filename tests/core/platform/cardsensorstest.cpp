#include "core/platform/cardsensors.h"
#include "tests/support/faketree.h"
#include "tests/support/testmain.h"

using namespace clgauge;

// Made-up sysfs folders, with the files that each kernel driver has for each generation of cards.
class CardSensorsTest : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("expected"); // Clock, temperature, power, power limit, highest memory clock.
        const auto row = [](const char* card, const QString& files, const char* expected) {
            QTest::newRow(card) << files << expected;
        };
        const QString amd = "vendor=0x1002;@temp1_input=51000;";
        const QString intel = "vendor=0x8086;";
        row("radeon", amd + "@freq1_input=850000000", "850 51 - - -");
        row("Polaris",
            amd
                + "@freq1_input=1100400000;@power1_average=90200000;@power1_cap=145000000;pp_dpm_mclk=0: 300Mhz *\n1: "
                  "2000Mhz ",
            "1100 51 90 145 2000");
        row("RDNA 2 asleep", amd + "@freq1_input=0;@power1_average=4000000;pp_dpm_mclk=0: 96Mhz *\n1: 1000Mhz ",
            "- 51 4 - 1000");
        row("RDNA 3", amd + "@freq1_input=2400000000;@temp2_input=80000;@temp3_input=70000;@power1_input=250000000",
            "2400 51 250 - -");
        row("APU", amd + "@freq1_input=400000000;@power1_input=9000000;@power1_average=7000000;@power1_cap=15000000",
            "400 51 7 15 -");
        row("i915",
            intel
                + "drm/card0/"
                  "gt_act_freq_mhz=2000;@temp1_input=60000;@energy1_input=5;@power1_max=75000000;@power1_rated_max=0",
            "2000 60 100 75 -");
        row("xe",
            intel
                + "tile0/gt0/freq0/"
                  "act_freq=2600;@temp2_input=62000;@temp3_input=70000;@energy1_input=0;@energy2_input=5",
            "2600 62 100 - -");
        row("integrated i915", intel + "drm/card0/gt_act_freq_mhz=350", "350 - - - -");
        row("NVIDIA", "vendor=0x10de", "- - - - -");
    }

    void reads()
    {
        QFETCH(const QString, files);
        const test::FakeTree tree;
        // An @ stands for the hwmon folder. Energy counters that have begun to count gain a second at 100 W.
        const auto write = [&](qint64 microjoules) {
            for (const QString& file : files.split(u';')) {
                const QString content = file.contains("energy") && !file.endsWith("=0")
                                            ? QString::number(5 + microjoules)
                                            : file.section(u'=', 1);
                tree.write("/sys/bus/pci/devices/0000:03:00.0/"
                               + file.section(u'=', 0, 0).replace(u'@', "hwmon/hwmon2/"),
                           content.toUtf8() + '\n');
            }
        };
        write(0);
        const auto sensors = platform::openSensors("0000:03:00.0", tree.folder.path());
        QVERIFY(sensors);
        sensors->sample(0);
        write(100'000'000);
        const SensorSample sample = sensors->sample(1);
        const Board board = sensors->board();
        QStringList read;
        for (const double value : {sample.clockMhz.value_or(-1), sample.celsius.value_or(-1), sample.watts.value_or(-1),
                                   board.powerLimitWatts, board.memoryClockMhz})
            read << (value > 0 ? QString::number(qRound(value)) : "-");
        QTEST(read.join(u' '), "expected");
        QVERIFY(sample.throttles.isEmpty() && !sample.otherLoad);
    }
};

CLGAUGE_TEST(CardSensorsTest)
#include "cardsensorstest.moc"
