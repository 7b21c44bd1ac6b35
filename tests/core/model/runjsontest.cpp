#include "core/model/json/runjson.h"
#include "core/model/error.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class RunJsonTest : public QObject
{
    Q_OBJECT

    static QString refusal(const QByteArray& json)
    {
        try {
            runFromJson(json);
        } catch (const Error& error) {
            return error.message();
        }
        return {};
    }

    static QByteArray example() { return runToJson(test::madeUpRun("1.0", {test::okResult("fp32.x1", {1000})})); }

private slots:
    void randomRunsSurviveTheRoundTrip()
    {
        QRandomGenerator random(1);
        for (int i = 0; i < 200; ++i) {
            const Run run = test::randomRun(random);
            const Run read = runFromJson(runToJson(run));
            QCOMPARE(runToJson(read), runToJson(run));
            QCOMPARE(read.label, run.label);
            QCOMPARE(read.created, run.created);
            QCOMPARE(read.device.memoryBytes, run.device.memoryBytes);
            QCOMPARE(read.results.last().value(), run.results.last().value());
        }
    }

    void damageIsRefusedOrLeavesUsableValues()
    {
        QRandomGenerator random(2);
        for (int i = 0; i < 1000; ++i) {
            QByteArray json = runToJson(test::randomRun(random));
            QVERIFY(refusal(json.left(random.bounded(json.size() - 1))).contains("damaged"));
            json[random.bounded(json.size())] = "-0e\"[{,:x"[random.bounded(9)];
            if (!refusal(json).isEmpty())
                continue;
            for (const TestResult& result : runFromJson(json).results)
                QVERIFY(result.status() != Status::Ok || (*result.value() > 0 && std::isfinite(*result.value())));
        }
    }

    void unknownFieldsAndTestsSurvive()
    {
        QByteArray json = example();
        json.replace(R"("tool":{)", R"("later":[1],"tool":{"flavour":"x",)");
        json.replace(R"("pass":1)", R"("pass":1,"joules":2.5)");
        json.replace(R"("results":[)", R"("results":[{"id":"future.test","unit":"rays/s"},)");
        const QByteArray saved = runToJson(runFromJson(json));
        for (const char* part : {R"("later":[1])", R"("flavour":"x")", R"("joules":2.5)", "future.test", "rays/s"})
            QVERIFY2(saved.contains(part), part);
    }

    void refusalsNameTheCause()
    {
        QVERIFY(refusal(example().replace(R"("$clgauge":1)", R"("$clgauge":2)")).contains("newer clgauge"));
        QVERIFY(refusal(example().replace("[998,", "[-998,")).contains("samples"));
        QVERIFY(refusal(example().replace("made-up", "../up")).contains("\"id\""));
        QVERIFY(refusal("{}").contains("not a clgauge run"));
        QVERIFY(refusal(QByteArray(100'000, '[')).contains("nested"));
    }
};

CLGAUGE_TEST(RunJsonTest)
#include "runjsontest.moc"
