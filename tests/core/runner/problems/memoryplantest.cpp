#include "core/runner/problems/stability/memoryplan.h"
#include "core/runner/problems/stability/findings.h"
#include "core/runner/problems/stability/words.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class MemoryPlanTest : public QObject
{
    Q_OBJECT

    static constexpr qint64 gib = 1 << 30;

    // The host has 6 GiB free.
    static qint64 takenOf(const protocol::Stress& request, std::optional<qint64> budget, bool hasOwnMemory = true)
    {
        harness::DeviceLimits limits;
        limits.maxAllocation = 2 * gib;
        limits.memoryBytes = 80 * gib;
        limits.hasOwnMemory = hasOwnMemory;
        const auto plan = problems::MemoryPlan::of(limits, request, budget, 6 * gib);
        return plan.pieceBytes * plan.pieces;
    }

private slots:
    void aCardKeepsRoomForItsDesktop()
    {
        for (const qint64 free : {2 * gib, 8 * gib, 15 * gib, 79 * gib}) {
            const qint64 taken = takenOf({.freeBytes = free}, std::nullopt);
            QVERIFY(free - taken >= 400 << 20 && (free < 15 * gib || taken > free / 100 * 95));
        }
    }

    void theSmallestLimitCounts()
    {
        QVERIFY(takenOf({.freeBytes = 16 * gib}, 4 * gib) < 4 * gib);
        QVERIFY(takenOf({.memoryLimitBytes = gib, .freeBytes = 16 * gib}, std::nullopt) <= gib);
        QVERIFY(takenOf({}, std::nullopt, false) <= 3 * gib);
    }

    void aWordThatReadsRightAgainWasDamagedOnItsWay()
    {
        using namespace problems;
        VectorHistory history{.round = 3};
        for (quint32 lane = 0; lane < 4; ++lane)
            history.reread.at(lane) = stabilityWord(40 + lane, stabilityKey(7, 3));
        WrongVector wrong{7, 10, history.reread};
        wrong.found[2] ^= 0x300;
        QCOMPARE(faultOf(wrong, history).kind, StabilityFault::Kind::InTransit);
        history.reread = wrong.found;
        QCOMPARE(faultOf(wrong, history).kind, StabilityFault::Kind::SeveralBits);
        wrong.found = history.reread = {};
        QCOMPARE(faultOf(wrong, history).kind, StabilityFault::Kind::Blank);
    }
};

CLGAUGE_TEST(MemoryPlanTest)

#include "memoryplantest.moc"
