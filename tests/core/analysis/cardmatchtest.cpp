#include "core/model/json/runjson.h"
#include "core/report/privacy.h"
#include "core/store/cards.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class CardMatchTest : public QObject
{
    Q_OBJECT

    static RunSummary runOn(const DeviceDescription& device)
    {
        Run run = test::madeUpRun("1", {});
        run.device = device;
        return RunSummary::of(run, {});
    }

    static DeviceDescription radeon(const QString& model, int units, int pciDeviceId)
    {
        return {.name = "AMD Radeon " + model + " (radeonsi, LLVM 19.1.7)",
                .platform = "rusticl",
                .type = DeviceType::Gpu,
                .vendorId = 0x1002,
                .computeUnits = units,
                .uuid = "of the slot",
                .pciAddress = "0000:03:00.0",
                .pciDeviceId = pciDeviceId};
    }

    // Release 1.0.0 saved neither a board's name nor the host's processor with the device.
    static Run savedByRelease1(const DeviceDescription& device, const Capabilities& capabilities,
                               const QString& cpu = "CPU")
    {
        Run run = test::madeUpRun("1", {});
        run.device = device;
        run.capabilities = capabilities;
        run.system.cpu = cpu;
        return runFromJson(runToJson(run));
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
        QTEST(isSameCard(runOn({.name = before}), runOn({.name = after})), "same");
    }

    void theChipInBracketsTellsCardsApart_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<bool>("same");
        const auto row = [](const QString& model, const char* first, const char* second, bool same) {
            QTest::addRow("%s %s", first, second) << model + first << model + second << same;
        };
        const QString intel = "Intel(R) Graphics ";
        row(intel, "(BMG G21)", "(RPL-S)", false);
        row(intel, "(BMG G21)", "(BMG G31)", false);
        row(intel, "[0xe20b]", "[0xa780]", false);
        row(intel, "[0xe20b]", "[0xe20c]", false);
        row(intel, "[0xe20b]", "(RPL-S)", false);
        row(intel, "[0x7d67]", "(BMG G21)", false);
        row(intel, "[0xe20b]", "(BMG G21)", true);
        row(intel, "[0x7d67]", "(ARL)", true);
        row(intel, "(BMG G21)", "", true);
        const QString radeon = "AMD Radeon Graphics ";
        row(radeon, "(RADV GFX1201)", "(RADV GFX1200)", false);
        row(radeon, "(RADV GFX1100)", "(RADV PHOENIX)", false);
        row(radeon, "(RADV RENOIR)", "(radeonsi, rembrandt, LLVM 19.1.7, DRM 3.61)", false);
        row(radeon, "(RADV GFX1100)", "(RADV NAVI31)", true);
        row(radeon, "(RADV GFX1103_R1)", "(radeonsi, phoenix, ACO, DRM 3.61)", true);
        row(radeon, "(SIENNA_CICHLID, DRM 3.40.0, LLVM 11.0.1)", "(RADV NAVI21)", true);
        row(radeon, "(RADV GFX1300)", "(RADV NAMED_LATER)", true);
        row(radeon, "(RADV ACO POLARIS10)", "(RADV POLARIS10)", true);
        row("NVIDIA Graphics Device ", "(NVK GB202)", "(NVK GB206)", false);
        row("llvmpipe ", "(LLVM 15.0.6, 256 bits)", "(LLVM 20.1.2, 128 bits)", true);
    }

    void theChipInBracketsTellsCardsApart()
    {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        QFETCH(const bool, same);
        QCOMPARE(isSameCard(runOn({.name = first}), runOn({.name = second})), same);
        QCOMPARE(isSameCard(runOn({.name = second}), runOn({.name = first})), same);
        const CardKey key = CardIdentity::of(DeviceDescription{.name = first}).key();
        QCOMPARE(CardIdentity::fromKey(key).matches(CardIdentity::of(DeviceDescription{.name = second})), same);
    }

    void aMeasuredCardDrawsOnlyLogsOfItsChip()
    {
        DeviceDescription rocm{.name = "gfx1036",
                               .vendorId = 0x1002,
                               .pciAddress = "0000:0e:00.0",
                               .boardName = "AMD Radeon Graphics",
                               .pciDeviceId = 0x164e};
        QVERIFY(isSameCard(runOn(rocm), runOn({.name = "AMD Radeon Graphics (RADV RAPHAEL_MENDOCINO)"})));
        QVERIFY(!isSameCard(runOn(rocm), runOn({.name = "AMD Radeon Graphics (RADV GFX1200)"})));
        // Users make ROCm take their chip for one that it supports.
        DeviceDescription disguised = rocm;
        disguised.name = "gfx1030";
        QVERIFY(isSameCard(runOn(rocm), runOn(disguised)));
    }

    void aNameWithoutAChipDoesNotJoinTwoCards()
    {
        const Cards cards({runOn({.name = "Intel(R) Graphics"}), runOn({.name = "Intel(R) Graphics (BMG G21)"}),
                           runOn({.name = "Intel(R) Graphics (RPL-S)"})});
        QCOMPARE(cards.all().size(), 2);
    }

    void slotIdentifiesACardUnderAnotherStack()
    {
        const DeviceDescription rocm{
            .name = "gfx1030", .platform = "ROCm", .vendorId = 0x1002, .uuid = "a", .pciAddress = "0000:03:00.0"};
        DeviceDescription mesa{.name = "Radeon RX 6800",
                               .platform = "rusticl",
                               .vendorId = 0x1002,
                               .uuid = "b",
                               .pciAddress = rocm.pciAddress};
        QVERIFY(isSameCard(runOn(rocm), runOn(mesa)));
        mesa.vendorId = 0x8086;
        QVERIFY(!isSameCard(runOn(rocm), runOn(mesa)));
    }

    void anotherCardInTheSameSlotIsAnotherDevice()
    {
        DeviceDescription first{
            .name = "GPU", .platform = "OpenCL", .vendorId = 0x10de, .uuid = "a", .pciAddress = "0000:00:06.0"};
        DeviceDescription second = first;
        second.uuid = "b";
        QVERIFY(!isSameCard(runOn(first), runOn(second)));
        const Cards cards({runOn(first), runOn(second)});
        QCOMPARE(cards.all().size(), 2);
        QVERIFY(cards.placeOf(cards.all()[0]) != cards.placeOf(cards.all()[1]));

        // A new version of Intel's driver may derive another UUID for the same card.
        first.vendorId = second.vendorId = 0x8086;
        QVERIFY(isSameCard(runOn(first), runOn(second)));
    }

    void aNewRadeonInTheOldSlotIsAnotherCard()
    {
        const auto areSame = [](const DeviceDescription& first, const DeviceDescription& second) {
            return isSameCard(runOn(first), runOn(second)) || isSameCard(runOn(second), runOn(first));
        };
        QVERIFY(!areSame(radeon("RX 6800", 60, 0x73bf), radeon("RX 7800 XT", 60, 0x747e)));
        QVERIFY(!areSame(radeon("RX 6800", 60, 0x73bf), radeon("RX 6900 XT", 80, 0x73bf)));
        QVERIFY(!areSame(radeon("RX 6800", 60, 0), radeon("RX 9070", 56, 0x7550)));
        DeviceDescription successor = radeon("", 60, 0x747e);
        DeviceDescription old = radeon("", 60, 0);
        successor.name = "AMD Radeon RX 7800 XT (radeonsi, navi32, LLVM 19.1.7)";
        old.name = "AMD Radeon RX 6800 (radeonsi, navi21, LLVM 15.0.6)";
        QVERIFY(!areSame(old, successor));
        QVERIFY(areSame(radeon("RX 6800", 60, 0), radeon("RX 6800", 60, 0x73bf)));
        QVERIFY(areSame(radeon("Graphics", 56, 0), radeon("RX 9070", 56, 0x7550)));
    }

    void runsOfRelease1StayWithTheirCards()
    {
        const DeviceDescription gfx1030{
            .name = "gfx1030", .platform = "AMD", .vendorId = 0x1002, .computeUnits = 30, .pciAddress = "0000:03:00.0"};
        const Run rocm =
            savedByRelease1(gfx1030, {{{.query = "CL_DEVICE_BOARD_NAME_AMD", .value = "AMD Radeon RX 6800"}}});
        QCOMPARE(cardName(rocm.device), "AMD Radeon RX 6800");
        QVERIFY(isSameCard(rocm, runOn(radeon("RX 6800", 60, 0x73bf))));
        QVERIFY(!isSameCard(rocm, runOn(radeon("RX 6900 XT", 80, 0x73bf))));
        QVERIFY(CardIdentity::fromKey({"|0000:03:00.0|AMD|4098|30|0|gfx1030"}).matches(CardIdentity::of(rocm)));

        DeviceDescription arc{.name = "Intel(R) Arc(TM) A380 Graphics",
                              .platform = "Intel",
                              .vendorId = 0x8086,
                              .computeUnits = 128,
                              .pciAddress = "0000:03:00.0"};
        const Run neo = savedByRelease1(arc, {});
        arc.name = "Mesa Intel(R) Arc(tm) A380 Graphics (DG2)";
        arc.platform = "rusticl";
        arc.computeUnits = 8;
        QVERIFY(isSameCard(neo, runOn(arc)));
    }

    void sharedRunsOfOtherPeopleAreOtherCards()
    {
        DeviceDescription geforce{
            .name = "RTX 4090", .platform = "CUDA", .vendorId = 0x10de, .uuid = "a", .pciAddress = "0000:01:00.0"};
        const auto shared = [](const Run& run) { return runFromJson(runToJson(anonymized(run))); };
        const Run mine = savedByRelease1(geforce, {});
        geforce.uuid = "b";
        const Run theirs = savedByRelease1(geforce, {});
        QVERIFY(!isSameCard(shared(mine), shared(theirs)) && !isSameCard(mine, shared(theirs)));
        QVERIFY(isSameCard(shared(mine), shared(shared(mine))) && isSameCard(mine, shared(mine)));

        // A Radeon's UUID is only its slot, and release 1.0.0 left nothing of any.
        DeviceDescription device = radeon("RX 6800", 60, 0x73bf);
        const Run own = savedByRelease1(device, {});
        QVERIFY(isSameCard(own, savedByRelease1(device, {}, "New CPU")));
        QVERIFY(!isSameCard(own, shared(savedByRelease1(device, {}, "Their CPU"))));
        device.uuid.clear();
        const Capabilities hasUuid{.extensions = {"cl_khr_device_uuid"}};
        QVERIFY(isSameCard(own, savedByRelease1(device, hasUuid)));
        QVERIFY(!isSameCard(own, savedByRelease1(device, hasUuid, "Their CPU")));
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

    void likeCardsOfALogAreNumbered()
    {
        const Cards cards({runOn({.name = "GPU", .ordinal = 1}), runOn({.name = "GPU"}), runOn({.name = "Other"})});
        QStringList places;
        for (const Card& card : cards.all())
            places << cards.placeOf(card);
        QCOMPARE(places, (QStringList{"card 2", "card 1", ""}));
    }

    void userCorrectsAMatch()
    {
        const RunSummary card = runOn({.name = "Radeon RX Vega"});
        RunSummary moved = runOn({.name = "gfx900"});
        moved.chosenCard = CardIdentity::of(card).key();
        QVERIFY(isSameCard(card, moved));
        QCOMPARE(Cards({moved, card}).all().first().name, "Radeon RX Vega");

        RunSummary parted = card;
        parted.chosenCard = CardIdentity::unique().key();
        QVERIFY(!isSameCard(card, parted));
    }
};

CLGAUGE_TEST(CardMatchTest)
#include "cardmatchtest.moc"
