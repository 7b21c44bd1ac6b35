#include "core/platform/cardsensors.h"
#include "core/platform/filecontent.h"
#include "core/runner/sensors/nvmlsensors.h"
#include "core/runner/sensors/sensorloop.h"
#include "tests/support/testmain.h"

#include <QTemporaryDir>

#include <atomic>

using namespace clgauge;

namespace {

// The files of a machine with one card, as Linux's documentation of hwmon, PCI and DRM usage statistics gives them.
class MadeUpMachine
{
public:
    struct Port {
        QString vendor;
        QString speed;
        QString width;
    };
    static constexpr auto address = "0000:03:00.0";

    // From the root port down to the card.
    MadeUpMachine(const QString& driver, const QList<Port>& ports)
    {
        for (const auto& [vendor, speed, width] : ports) {
            m_card += "/0000:00:01.0";
            set({{"vendor", vendor}, {"max_link_speed", speed}, {"max_link_width", width}});
        }
        link(QStringLiteral("sys/bus/pci/devices/") + address, m_root.filePath(m_card));
        link(m_card + "/driver", m_root.filePath("sys/bus/pci/drivers/" + driver));
    }

    void write(const QString& path, const QString& content) { writeFile(prepared(path), content.toUtf8() + '\n'); }

    void set(const QMap<QString, QString>& attributes)
    {
        for (const auto& [name, value] : attributes.asKeyValueRange())
            write(m_card + u'/' + name, value);
    }

    void setClient(qint64 pid, int descriptor, const QString& usage, const QString& card = address)
    {
        link(QStringLiteral("proc/%1/fd/%2").arg(pid).arg(descriptor), "/dev/dri/renderD128");
        write(QStringLiteral("proc/%1/fdinfo/%2").arg(pid).arg(descriptor),
              QStringLiteral("pos:\t0\ndrm-client-id:\t%1\ndrm-pdev:\t%2\n%3").arg(QString::number(pid), card, usage));
    }

    std::unique_ptr<CardSensors> card(const QString& at = address) const
    {
        return platform::openSensors(at, m_root.path());
    }

private:
    QString prepared(const QString& path) const
    {
        QDir(m_root.path()).mkpath(path.section(u'/', 0, -2));
        return m_root.filePath(path);
    }

    void link(const QString& path, const QString& target) const { QFile::link(target, prepared(path)); }

    QTemporaryDir m_root;
    QString m_card = "sys/devices/pci0000:00";
};

const MadeUpMachine::Port integrated{"0x8086", "Unknown", "255"};

} // namespace

class SensorsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsARadeonInANarrowSlot()
    {
        const MadeUpMachine::Port radeon{"0x1002", "16.0 GT/s PCIe", "16"};
        MadeUpMachine machine("amdgpu", {{"0x1022", "8.0 GT/s PCIe", "4"}, radeon, radeon, radeon});
        machine.write("sys/module/amdgpu/version", "6.8.5");
        machine.set({{"hwmon/hwmon3/freq1_input", "2450000000"},
                     {"hwmon/hwmon3/temp1_input", "61500"},
                     {"hwmon/hwmon3/temp2_input", "80000"},
                     {"hwmon/hwmon3/temp2_crit", "110000"},
                     {"hwmon/hwmon3/power1_average", "201000000"},
                     {"hwmon/hwmon3/power1_cap", "250000000"},
                     {"hwmon/hwmon3/power1_cap_default", "303000000"}});
        const auto card = machine.card();
        const Board board = card->board();
        QCOMPARE(board.kernelDriver, "amdgpu 6.8.5");
        QCOMPARE((QList{board.pcieGeneration, board.pcieWidth, board.cardPcieGeneration, board.cardPcieWidth}),
                 (QList{3, 4, 4, 16}));
        QCOMPARE(board.powerLimitWatts, 250);
        QCOMPARE(board.defaultPowerLimitWatts, 303);

        const SensorSample sample = card->sample(0);
        QCOMPARE(sample.clockMhz, 2450);
        QCOMPARE(sample.celsius, 61.5);
        QCOMPARE(sample.watts, 201);
        QVERIFY(sample.throttles.isEmpty());
        machine.set({{"hwmon/hwmon3/power1_average", "249000000"}, {"hwmon/hwmon3/temp2_input", "110000"}});
        QCOMPARE(card->sample(1).throttles, (QList{Throttle::Power, Throttle::Thermal}));
    }

    void readsAnArcBehindItsOwnSwitch()
    {
        const MadeUpMachine::Port inner{"0x8086", "2.5 GT/s PCIe", "1"};
        MadeUpMachine machine("xe",
                              {{"0x8086", "32.0 GT/s PCIe", "16"}, {"0x8086", "16.0 GT/s PCIe", "8"}, inner, inner});
        machine.set({{"tile0/gt0/freq0/act_freq", "2850"},
                     {"tile0/gt0/freq0/throttle/status", "1"},
                     {"tile0/gt0/freq0/throttle/reason_pl1", "1"},
                     {"hwmon/hwmon12/energy1_input", "5000000"},
                     {"hwmon/hwmon12/temp2_input", "55000"}});
        const auto card = machine.card();
        QCOMPARE(card->board().kernelDriver, "xe");
        QCOMPARE(card->board().pcieGeneration, 4);
        QCOMPARE(card->board().pcieWidth, 8);
        QVERIFY(!card->sample(1).watts);
        machine.set({{"hwmon/hwmon12/energy1_input", "80000000"}});
        const SensorSample sample = card->sample(1.5);
        QCOMPARE(sample.watts, 150);
        QCOMPARE(sample.clockMhz, 2850);
        QCOMPARE(sample.celsius, 55);
        QCOMPARE(sample.throttles, QList{Throttle::Power});
    }

    void takesWhicheverOfXesSensorsWork()
    {
        MadeUpMachine machine("xe", {integrated});
        machine.set({{"hwmon/hwmon4/energy1_input", "0"},
                     {"hwmon/hwmon4/energy2_input", "1000000"},
                     {"hwmon/hwmon4/power1_max", "0"},
                     {"hwmon/hwmon4/power2_max", "55000000"}});
        const auto card = machine.card();
        QCOMPARE(card->board().powerLimitWatts, 55);
        card->sample(0);
        machine.set({{"hwmon/hwmon4/energy2_input", "41000000"}});
        QCOMPARE(card->sample(1).watts, 40);
    }

    void theLinkIsTheNarrowestOnTheWayWhileTheCardIsBusy()
    {
        // An Arc in a Thunderbolt case, whose bridges are Intel's too.
        const MadeUpMachine::Port inner{"0x8086", "2.5 GT/s PCIe", "1"};
        const MadeUpMachine::Port thunderbolt{"0x8086", "8.0 GT/s PCIe", "4"};
        MadeUpMachine machine("i915", {thunderbolt, thunderbolt, {"0x8086", "16.0 GT/s PCIe", "16"}, inner, inner});
        const auto card = machine.card();
        QCOMPARE(card->board().pcieLink(), "3.0 x4");
        QCOMPARE(card->board().cardPcieWidth, 16);

        const auto sampleAt = [&](const char* clock, const char* speed, const char* width) {
            machine.set({{"drm/card0/gt_act_freq_mhz", clock},
                         {"current_link_speed", inner.speed},
                         {"current_link_width", inner.width},
                         {"../../current_link_speed", speed},
                         {"../../current_link_width", width}});
            return machine.card()->sample(0);
        };
        QList<SensorSample> samples(5, sampleAt("300", "2.5 GT/s PCIe", "1"));
        QVERIFY(!linkUnderLoad(samples, 2400).isKnown());
        samples << QList<SensorSample>(3, sampleAt("2400", "8.0 GT/s PCIe", "2")) << samples.first();
        QVERIFY(linkUnderLoad(samples, 2400) == (PcieLink{3, 2}));
    }

    void anApuHasNoLinkAndNoMemoryOfItsOwn()
    {
        MadeUpMachine machine("amdgpu", {{"0x1022", "16.0 GT/s PCIe", "16"}, {"0x1002", "16.0 GT/s PCIe", "16"}});
        machine.set({{"pp_dpm_mclk", "0: 400Mhz\n1: 1000Mhz *"},
                     {"pp_dpm_pcie", "0: 2.5GT/s, x1 81Mhz *\n1: 8.0GT/s, x8 619Mhz"}});
        QCOMPARE(machine.card()->board().pcieLink(), "3.0 x8");
        QCOMPARE(machine.card()->board().memoryClockMhz, 1000);
        machine.set({{"hwmon/hwmon2/in1_label", "vddnb"}});
        const Board board = machine.card()->board();
        QVERIFY(board.pcieLink().isEmpty() && board.cardPcieWidth == 0 && board.memoryClockMhz == 0);
    }

    void theDesktopIsNoOtherLoad()
    {
        const qint64 other = QCoreApplication::applicationPid() + 1;
        for (const QString name : {"kwin_wayland", ".gnome-shell-wr", "Xorg", "clgauge", "clgauge-runner", "blender"}) {
            MadeUpMachine machine("amdgpu", {integrated});
            machine.write(QStringLiteral("proc/%1/comm").arg(other), name);
            const auto card = machine.card();
            machine.setClient(other, 3, "drm-engine-gfx:\t0 ns");
            card->sample(0);
            machine.setClient(other, 3, "drm-engine-gfx:\t500000000 ns");
            QCOMPARE(card->sample(1).otherLoad, name == u"clgauge-runner" || name == u"blender");
        }
    }

    void doesNotTakeSleepForThrottling()
    {
        MadeUpMachine machine("i915", {integrated});
        machine.set({{"drm/card1/gt_act_freq_mhz", "1300"},
                     {"drm/card1/gt/gt0/throttle_reason_status", "1"},
                     {"drm/card1/gt/gt0/throttle_reason_thermal", "1"}});
        const auto card = machine.card();
        QCOMPARE(card->board().pcieWidth, 0);
        QCOMPARE(card->sample(0).throttles, QList{Throttle::Thermal});
        machine.set({{"drm/card1/gt_act_freq_mhz", "0"}});
        QVERIFY(!card->sample(1).clockMhz);
        QVERIFY(card->sample(2).throttles.isEmpty());
    }

    void missingSensorsAreNoError()
    {
        MadeUpMachine machine("nouveau", {integrated});
        machine.set({{"hwmon/hwmon0/temp1_input", "N/A"}});
        const SensorSample sample = machine.card()->sample(0);
        QVERIFY(!sample.clockMhz && !sample.celsius && !sample.watts && !sample.otherLoad);
        QVERIFY(!machine.card("0000:04:00.0"));
        QVERIFY(!machine.card(""));
    }

    void seesOnlyOthersLoadOnThisCard()
    {
        MadeUpMachine machine("i915", {integrated});
        const qint64 self = QCoreApplication::applicationPid();
        const auto setBusyMs = [&](int mine, int elsewhere, int others) {
            const QString usage = "drm-engine-capacity-video:\t2\ndrm-engine-render:\t%1000000 ns";
            const auto usageOf = [&](int ms) { return QString(usage).replace("%1", QString::number(ms)); };
            machine.setClient(self, 3, usageOf(mine));
            machine.setClient(self + 1, 3, usageOf(elsewhere), "0000:04:00.0");
            machine.setClient(self + 2, 3, usageOf(others));
            machine.setClient(self + 2, 4, usageOf(others));
        };
        const auto card = machine.card();
        setBusyMs(0, 0, 9000);
        QVERIFY(!card->sample(0).otherLoad);
        setBusyMs(900, 900, 9060);
        QVERIFY(!card->sample(1).otherLoad);
        setBusyMs(900, 900, 9400);
        QVERIFY(card->sample(2).otherLoad);
    }

    void tellsWhoHoldsTheCardsTimeAndMemory()
    {
        MadeUpMachine machine("amdgpu", {integrated});
        const qint64 other = QCoreApplication::applicationPid() + 1;
        machine.write(QStringLiteral("proc/%1/comm").arg(other), "ollama");
        const auto card = machine.card();
        machine.setClient(other - 1, 3, "drm-memory-vram:\t2048 MiB");
        machine.setClient(other, 3, "drm-engine-compute:\t0 ns");
        card->sample(0);
        machine.setClient(other, 3, "drm-engine-compute:\t250000000 ns\ndrm-memory-vram:\t1048576 KiB");
        card->sample(1);
        const CardUse use = card->useByOthers();
        QCOMPARE(use.share, 0.25);
        QCOMPARE(use.bytes, 1 << 30);
        QCOMPARE(use.programs.value(0).name, "ollama");
    }

    void readsHowARadeonIsTuned()
    {
        MadeUpMachine machine("amdgpu", {integrated});
        QVERIFY(!machine.card()->board().settings);
        machine.set({{"power_dpm_force_performance_level", "manual"},
                     {"pp_power_profile_mode", " 0 BOOTUP_DEFAULT :\n 5        COMPUTE*:\n 6 CUSTOM :"},
                     {"pp_od_clk_voltage", "OD_SCLK:\n0: 500Mhz\n1: 2700Mhz\nOD_MCLK:\n0: 97Mhz\n1: 1250MHz\n"
                                           "OD_VDDGFX_OFFSET:\n-50mV\nOD_RANGE:\nSCLK: 500Mhz 5000Mhz"}});
        const CardSettings settings = machine.card()->board().settings.value_or(CardSettings{});
        QCOMPARE(settings.clockLimitMhz, 2700);
        QCOMPARE(settings.memoryLimitMhz, 1250);
        QCOMPARE(settings.voltageOffsetMv, -50);
        QCOMPARE(settings.powerProfile, "COMPUTE");
        QVERIFY(!settings.clockOffsetMhz);
    }

    void countsLoadInCyclesOnXe()
    {
        MadeUpMachine machine("xe", {integrated});
        const qint64 other = QCoreApplication::applicationPid() + 1;
        const auto card = machine.card();
        machine.setClient(other, 3, "drm-cycles-ccs:\t100\ndrm-total-cycles-ccs:\t1000");
        QVERIFY(!card->sample(0).otherLoad);
        machine.setClient(other, 3, "drm-cycles-ccs:\t600\ndrm-total-cycles-ccs:\t2000");
        QVERIFY(card->sample(1).otherLoad);
    }

    void namesNvidiasReasons()
    {
        QCOMPARE(throttlesOfNvml(0x1 | 0x4), QList<Throttle>());
        QCOMPARE(throttlesOfNvml(0x2), QList<Throttle>());
        QCOMPARE(throttlesOfNvml(0x4), QList{Throttle::Power});
        QCOMPARE(throttlesOfNvml(0x8 | 0x40), QList{Throttle::Thermal});
        QCOMPARE(throttlesOfNvml(0x8), QList{Throttle::Other});
    }

    void reportsFromItsOwnThread()
    {
        MadeUpMachine machine("i915", {integrated});
        machine.set({{"drm/card0/gt_act_freq_mhz", "1300"}});
        std::atomic<double> clock = 0;
        const SensorLoop loop(machine.card(), [&](const SensorSample& sample) { clock = sample.clockMhz.value_or(0); });
        QTRY_COMPARE(clock.load(), 1300);
    }
};

CLGAUGE_TEST(SensorsTest)
#include "sensorstest.moc"
