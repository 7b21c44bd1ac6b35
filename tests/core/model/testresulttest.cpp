#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class TestResultTest : public QObject
{
    Q_OBJECT

private slots:
    void valueIsTheGeometricMeanOfMedians()
    {
        TestResult result = test::okResult("fp32.x1", {2});
        result.readings << Reading{.pass = 2, .samples = {900, 7, 9, 1}};
        QCOMPARE(*result.value(), 4.0);
    }

    void laterSuccessDoesNotEraseAFailure()
    {
        TestResult result = test::okResult("fp32.x1", {1, 2, 3});
        result.readings[1] = {.pass = 2, .status = Status::Crashed, .note = SavedText("SIGABRT")};
        QCOMPARE(result.status(), Status::Crashed);
        QCOMPARE(result.note().english, "SIGABRT");
        QVERIFY(!result.value());
    }

    void unreachedTestIsCancelled() { QCOMPARE(TestResult().status(), Status::Cancelled); }

    void valuesReadWithThreeDigits()
    {
        QCOMPARE(formatValue(65512, Unit::gflops(), QLocale::c()), "65.5 TFLOPS");
        QCOMPARE(formatValue(3136.4, Unit::gigabytesPerSecond(), QLocale::c()), "3136 GB/s");
        QCOMPARE(formatValue(99.97, Unit::microseconds(), QLocale::c()), "100 µs");
        QCOMPARE(formatNumber(0.01234, QLocale(QLocale::German)), "0,0123");
    }
};

CLGAUGE_TEST(TestResultTest)
#include "testresulttest.moc"
