#include "core/report/codewords.h"
#include "core/report/buildreport.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class CodeWordsTest : public QObject
{
    Q_OBJECT

    static TestResult resultWith(double value, const std::function<void(CodeRecord&, KernelCode&)>& change = {})
    {
        TestResult result = test::okResult("workload.blur", QList<double>(7, value));
        result.tuning = Tuning{SavedText("groups of 256")};
        CodeRecord record{.isSteady = true};
        record.kernels.append({.name = "blur",
                               .inputHash = "a",
                               .registers = 96,
                               .spillBytes = 0,
                               .codeBytes = 640,
                               .hash = "1",
                               .isMachineCode = true});
        if (change)
            change(record, record.kernels[0]);
        result.code = record;
        return result;
    }

    static QString lineBelow(const TestResult& before, const TestResult& after)
    {
        const QList<Run> runs{test::madeUpRun("1", {before}), test::madeUpRun("2", {after})};
        return buildReport(runs, Catalog::builtIn(), Audience::Owner)
            .as<Results>()
            ->tests.first()
            ->cells[1]
            .explanation;
    }

    static QString lineAfter(const std::function<void(CodeRecord&, KernelCode&)>& change)
    {
        return lineBelow(resultWith(100), resultWith(70, change));
    }

private slots:
    void changedRowSaysWhatBecameOfItsCode()
    {
        QCOMPARE(lineAfter({}), "same code");
        QCOMPARE(lineAfter([](CodeRecord&, KernelCode& kernel) { kernel.hash = "2"; }), "code changed");
        const auto spill = [](CodeRecord&, KernelCode& kernel) {
            kernel.registers = 128;
            kernel.spillBytes = 48;
            kernel.localBytes = 64; // The earlier driver did not tell.
        };
        QCOMPARE(lineAfter(spill), "registers 96 → 128, spills 0 → 48 bytes");
        QCOMPARE(lineBelow(resultWith(100), resultWith(100, spill)), "");
    }

    void claimsNothingOfADriverThatBuildsDifferentlyEachTime()
    {
        QCOMPARE(lineAfter([](CodeRecord& record, KernelCode&) { record.isSteady = false; }), "");
        QCOMPARE(lineAfter([](CodeRecord& record, KernelCode& kernel) {
                     record.isSteady = false;
                     kernel.hash = "2";
                     kernel.codeBytes = 700;
                 }),
                 "");
        QCOMPARE(lineBelow(test::okResult("workload.blur", QList<double>(7, 100)), resultWith(70)), "");
    }

    void sameIntermediateCodeIsNotSameCode()
    {
        const auto intermediate = [](CodeRecord&, KernelCode& kernel) { kernel.isMachineCode = false; };
        QCOMPARE(lineBelow(resultWith(100, intermediate), resultWith(70, intermediate)), "same intermediate code");
        QCOMPARE(lineAfter(intermediate), "");
    }

    void otherInputIsNotTheDriversDoing()
    {
        TestResult after = resultWith(70, [](CodeRecord&, KernelCode& kernel) {
            kernel = {.name = "blur", .inputHash = "b", .registers = 20, .hash = "2", .isMachineCode = true};
        });
        QCOMPARE(lineBelow(resultWith(100), after), "");
        after.tuning = Tuning{SavedText("groups of 32")};
        QCOMPARE(lineBelow(resultWith(100), after), "another kernel shape");
    }

    void ofSeveralKernelsTheOneThatSpillsIsNamed()
    {
        const auto withSecond = [](qint64 registers, qint64 spills) {
            return [=](CodeRecord& record, KernelCode& kernel) {
                kernel.registers = registers;
                record.kernels.append({.name = "total", .spillBytes = spills, .codeBytes = 8});
            };
        };
        const TestResult before = resultWith(100, withSecond(96, 0));
        QCOMPARE(lineBelow(before, resultWith(70, withSecond(90, 4))), "total: spills 0 → 4 bytes");
        QCOMPARE(lineBelow(before, resultWith(70, withSecond(96, 0))), "");
        QCOMPARE(CodeWords::facts({*before.code, {}}).first(), (QStringList{"blur: registers", "96", ""}));
    }
};

CLGAUGE_TEST(CodeWordsTest)
#include "codewordstest.moc"
