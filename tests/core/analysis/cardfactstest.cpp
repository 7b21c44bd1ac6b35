#include "core/analysis/differences.h"
#include "core/platform/cardsensors.h"
#include "core/report/privacy.h"
#include "tests/support/faketree.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class CardFactsTest : public QObject
{
    Q_OBJECT

    static Board described(GpuVendor vendor, const QString& kernelDriver, const QMap<QString, QByteArray>& files)
    {
        const test::FakeTree tree;
        const QString card = "/sys/bus/pci/devices/0000:03:00.0/";
        tree.write(card + "vendor", "0x" + QByteArray::number(qToUnderlying(vendor), 16));
        for (const auto& [path, content] : files.asKeyValueRange())
            tree.write(path.startsWith(u'/') ? path : card + path, content);
        QFile::link("../../drivers/" + kernelDriver, tree.folder.path() + card + "driver");
        tree.write("/usr/share/hwdata/pci.ids",
                   "1002  Some Devices, Inc. [AMD/ATI]\n\t7448  Other chip\n\t\t1da2 e471  Other board\n"
                   "\t744c  Navi 31 [Radeon RX 7900 XT/7900 XTX]\n# A comment\n\t\t1da2 e471  Nitro XTX\n"
                   "1da2  Sapphire Technology Limited\n\t744c  No card\n");
        Board board;
        platform::describeCard(board, {.vendorId = qToUnderlying(vendor), .pciAddress = "0000:03:00.0"},
                               tree.folder.path());
        return board;
    }

    static Board radeon(const QByteArray& boardId, const QByteArray& barEnd, const QByteArray& smc,
                        const QByteArray& timeout)
    {
        return described(GpuVendor::Amd, "amdgpu",
                         {{"device", "0x744c\n"},
                          {"subsystem_vendor", "0x1da2\n"},
                          {"subsystem_device", boardId},
                          {"resource", "0x1000000000 " + barEnd + " 0x14220c\n0x0 0x0 0x0\n"},
                          {"vbios_version", "113-D70401XT-N11\n"},
                          {"fw_version/smc_fw_version", smc},
                          {"fw_version/mes_fw_version", "0x00000000\n"},
                          {"/sys/module/amdgpu/parameters/lockup_timeout", timeout}});
    }

private slots:
    void namesTheChipTheBoardAndItsMaker()
    {
        const Board board = radeon("0xe471", "0x17ffffffff", "0x004e7e00", "\n");
        QCOMPARE((QStringList{board.chip, board.model, board.maker, board.firmware, board.gpuTimeout}),
                 (QStringList{"Navi 31", "Nitro XTX", "Sapphire Technology Limited", "SMC 0x4e7e00", "default"}));
        QCOMPARE(board.barBytes, qint64{32} << 30);
        QCOMPARE(radeon("0xffff", {}, {}, {}).model, "Radeon RX 7900 XT/7900 XTX");
    }

    void takesIntelsHighestClockFromEitherKernelDriver()
    {
        QCOMPARE(
            described(GpuVendor::Intel, "i915", {{"device", "0x56a5"}, {"drm/card1/gt_RP0_freq_mhz", "2450"}}).clockMhz,
            2450);
        const Board board = described(GpuVendor::Intel, "xe",
                                      {{"device", "0xe20b"},
                                       {"tile0/gt0/freq0/rp0_freq", "2850"},
                                       {"tile0/gt0/engines/ccs/job_timeout_ms", "5000"}});
        QCOMPARE(board.clockMhz, 2850);
        QCOMPARE(board.gpuTimeout, "5000");
    }

    void alsoChangedNamesThemInPublicToo()
    {
        QList<Run> runs{test::madeUpRun("Mesa 25.0.7 (LLVM 15.0.6)", {}),
                        test::madeUpRun("Mesa 26.1.6 (LLVM 19.1.7)", {})};
        runs[0].system.board = radeon("0xe471", "0x17ffffffff", "0x004e7e00", "\n");
        runs[1].system.board = radeon("0xe471", "0x100fffffff", "0x004e8000", "2000");
        runs[1].system.board.vbios = "96.00.74.00.01";
        runs[1].measuredBy.hosts = {"nitro"};
        runs = anonymized(runs);
        QStringList lines;
        for (const Difference& difference : alsoChanged(runs[0], runs[1]))
            lines << difference.label + ": " + difference.after;
        QCOMPARE(lines, (QStringList{"compiler: LLVM 19.1.7", "VBIOS: 96.00.74.00.01", "firmware: SMC 0x4e8000",
                                     "Resizable BAR: off", "GPU timeout: 2000 ms"}));
        QCOMPARE(runs[1].system.board.model, "Nitro XTX");
    }
};

CLGAUGE_TEST(CardFactsTest)
#include "cardfactstest.moc"
