#include "core/store/cards.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class DeviceMatchTest : public QObject
{
    Q_OBJECT

    static RunSummary runOn(const Device& device)
    {
        Run run = test::madeUpRun("1", {});
        run.device = device;
        return RunSummary::of(run, {});
    }

private slots:
    void namesChangeWithTheDriver_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("same");
        QTest::newRow("PoCL") << "pthread-skylake-avx512-Intel(R) Xeon(R) CPU"
                              << "cpu-cascadelake-Intel(R) Xeon(R) CPU" << true;
        QTest::newRow("PoCL and Intel") << "pthread-znver3-AMD EPYC"
                                        << "AMD EPYC " << true;
        QTest::newRow("ROCm") << "gfx906"
                              << "gfx906:sramecc+:xnack-" << true;
        QTest::newRow("Mesa") << "AMD Radeon RX 580 (POLARIS10, DRM 3.40.0, 5.10.0, LLVM 11.0.1)"
                              << "Radeon RX 580 (radeonsi, polaris10, LLVM 15.0.6, DRM 3.49, 6.1.0)" << true;
        QTest::newRow("NVIDIA") << "GeForce GTX 1070"
                                << "NVIDIA GeForce GTX 1070" << true;
        QTest::newRow("another model") << "GeForce GTX 1070"
                                       << "GeForce GTX 1070 Ti" << false;
    }

    void namesChangeWithTheDriver()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QTEST(isSameDevice(runOn({.name = before}), runOn({.name = after})), "same");
    }

    void slotIdentifiesACardUnderAnotherStack()
    {
        const Device rocm{
            .name = "gfx1030", .platform = "ROCm", .vendorId = 0x1002, .uuid = "a", .pciAddress = "0000:03:00.0"};
        Device mesa{.name = "Radeon RX 6800",
                    .platform = "rusticl",
                    .vendorId = 0x1002,
                    .uuid = "b",
                    .pciAddress = rocm.pciAddress};
        QVERIFY(isSameDevice(runOn(rocm), runOn(mesa)));
        mesa.vendorId = 0x8086;
        QVERIFY(!isSameDevice(runOn(rocm), runOn(mesa)));
    }

    void anotherCardInTheSameSlotIsAnotherDevice()
    {
        Device first{
            .name = "GPU", .platform = "OpenCL", .vendorId = 0x10de, .uuid = "a", .pciAddress = "0000:00:06.0"};
        Device second = first;
        second.uuid = "b";
        QVERIFY(!isSameDevice(runOn(first), runOn(second)));
        const Cards cards({runOn(first), runOn(second)});
        QCOMPARE(cards.all().size(), 2);
        QVERIFY(cards.placeOf(cards.all()[0]) != cards.placeOf(cards.all()[1]));

        // A new version of Intel's driver may derive another UUID for the same card.
        first.vendorId = second.vendorId = 0x8086;
        QVERIFY(isSameDevice(runOn(first), runOn(second)));
    }

    void twoCardsOfOneNameStayApartWhenTheirOrderFlips()
    {
        const QList<RunSummary> runs{runOn({.name = "GPU"}), runOn({.name = "GPU", .uuid = "a", .ordinal = 0}),
                                     runOn({.name = "GPU", .uuid = "b", .ordinal = 1}),
                                     runOn({.name = "GPU", .uuid = "b", .ordinal = 0})};
        const Cards cards(runs);
        QCOMPARE(cards.all().size(), 2);
        QCOMPARE(cards.all()[1].runIds, (RunIds{runs[2].id, runs[3].id}));
    }

    void userCorrectsAMatch()
    {
        const RunSummary card = runOn({.name = "Radeon RX Vega"});
        RunSummary moved = runOn({.name = "gfx900"});
        moved.deviceKey = CardIdentity::of(card).key();
        QVERIFY(isSameDevice(card, moved));
        QCOMPARE(Cards({moved, card}).all().first().name, "Radeon RX Vega");

        RunSummary parted = card;
        parted.deviceKey = CardIdentity::unique().key();
        QVERIFY(!isSameDevice(card, parted));
    }
};

CLGAUGE_TEST(DeviceMatchTest)
#include "devicematchtest.moc"
