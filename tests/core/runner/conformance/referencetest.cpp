#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/groups/collective.h"
#include "core/runner/conformance/judging/tally.h"
#include "tests/support/testmain.h"

#include <QFloat16>

#include <bit>

namespace clgauge::conformance {

// What the correctness tests accept, apart from any driver.
class ReferenceTest : public QObject
{
    Q_OBJECT

    static Accepted acceptedOf(const QString& name, Type type, const QList<Real>& arguments,
                               const Profile& profile = {})
    {
        const Functions functions =
            approximateFunctions(type, profile) + exactFunctions(type, profile) + floatExpressions(type, profile);
        Function function = *std::ranges::find(functions, name, &Function::name);
        function.inputs = [=] {
            Rows rows;
            for (const Real argument : arguments)
                rows.push_back(Number::rounded(type, argument).bits);
            return rows;
        };
        return Table::of(function, profile).results.at(0);
    }

    static bool holds(const Accepted& accepted, Real value)
    {
        return accepted.holds(Number::rounded(accepted.type(), value).bits);
    }

    // A sub_group_scan_inclusive_max in sub-groups of eight, which may forget a lane's own value.
    static FunctionOutcome scanned(bool isInclusive)
    {
        const Collectives all = basicCollectives(Type::UInt);
        const Collective& scan = *std::ranges::find(all, "sub_group_scan_inclusive_max(x)", &Collective::call);
        const Trial trial = scan.trials("scan", {}).first();
        QByteArray output(trial.outputBytes, 0);
        for (Bits item = 0; item < static_cast<Bits>(trial.items); ++item) {
            Bits largest = 0;
            for (Bits other = item / 8 * 8; other < item + isInclusive; ++other)
                largest = std::max(largest, Number::at(Type::UInt, trial.input, other * Collective::inputBytes).bits);
            qint64 offset = item * Collective::outputBytes;
            for (const Bits word : Rows{largest, 0, 0, 0, item % 8, 8, 8, item / 8, 16})
                Number{Type::UInt, word}.storeAt(output, std::exchange(offset, offset + 4));
        }
        Tally tally("scan");
        tally.judge(trial, output);
        return tally.outcome();
    }

private slots:
    void roundsLikeTheHost()
    {
        Dice dice(1);
        for (int i = 0; i < 20'000; ++i) {
            const Real value = dice.scaled(-160, 130);
            QCOMPARE(Number::rounded(Type::Float, value).bits, std::bit_cast<quint32>(static_cast<float>(value)));
            QCOMPARE(Number::rounded(Type::Double, value).bits, std::bit_cast<quint64>(static_cast<double>(value)));
            QVERIFY(Number::rounded(Type::Float, value, Rounding::Down).real() <= value);
            QVERIFY(Number::rounded(Type::Half, value, Rounding::Up).real() >= value);
        }
        for (quint16 bits = 0; bits < 0x7c00; ++bits)
            QVERIFY((Number{Type::Half, bits}.real() == static_cast<float>(std::bit_cast<qfloat16>(bits))));
    }

    void aLimitIsMetExactly()
    {
        // The square root of 9 is exact, and floats near 3 are 2^-22 apart.
        const Accepted root = acceptedOf("sqrt", Type::Float, {9});
        QVERIFY(holds(root, 3 + 3 * 0x1p-22L) && holds(root, 3 - 3 * 0x1p-22L));
        QVERIFY(!holds(root, 3 + 4 * 0x1p-22L) && !holds(root, 3 - 4 * 0x1p-22L));
        QVERIFY(holds(acceptedOf("sqrt", Type::Float, {9}, {.isEmbedded = true}), 3 + 4 * 0x1p-22L));
        QVERIFY(!holds(acceptedOf("sqrt", Type::Double, {9}), 3 + 0x1p-51L));
    }

    void specialValuesHaveNoLeeway()
    {
        QVERIFY(!holds(acceptedOf("sin", Type::Float, {-0.0L}), 0));
        QVERIFY(!holds(acceptedOf("cos", Type::Double, {0}), 1 - 0x1p-53L));
        QVERIFY(holds(acceptedOf("powr", Type::Half, {1, notANumber}), -notANumber));
        // Nothing is listed for this one.
        QVERIFY(holds(acceptedOf("erfc", Type::Float, {0}), 1 - 0x1p-24L));
    }

    void anFmaIsRoundedOnce()
    {
        const Accepted sum = acceptedOf("fma", Type::Double, {1 + 0x1p-26L, 1 + 0x1p-27L, 0x1p-200L});
        QVERIFY(holds(sum, 1 + 0x1p-26L + 0x1p-27L + 0x1p-52L) && !holds(sum, 1 + 0x1p-26L + 0x1p-27L));
    }

    void aDeviceIsHeldOnlyToWhatItPromises()
    {
        const Profile flushing{.floats = {.hasDenormals = false}};
        QVERIFY(!holds(acceptedOf("x * y", Type::Float, {0x1p-100L, 0x1p-30L}), 0));
        QVERIFY(holds(acceptedOf("x * y", Type::Float, {0x1p-100L, 0x1p-30L}, flushing), -0.0L));
        QVERIFY(holds(acceptedOf("log", Type::Float, {0x1p-130L}, flushing), -infinity));
        QVERIFY(!holds(acceptedOf("log", Type::Float, {0x1p-126L}, flushing), -infinity));
        QVERIFY(!holds(acceptedOf("x + y", Type::Float, {1, 0x1.8p-24L}), 1));
        QVERIFY(holds(acceptedOf("x + y", Type::Float, {1, 0x1.8p-24L}, {.floats = {.roundsToNearest = false}}), 1));
    }

    void subGroupsAreJudgedAsTheyWereFormed()
    {
        QCOMPARE(scanned(true).checked, 128);
        QCOMPARE(scanned(true).wrong, 0);
        QVERIFY(scanned(false).wrong >= 16);
    }
};

CLGAUGE_TEST(ReferenceTest)

} // namespace clgauge::conformance

#include "referencetest.moc"
