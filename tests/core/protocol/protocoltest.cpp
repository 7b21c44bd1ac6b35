#include "core/protocol/messages.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class ProtocolTest : public QObject
{
    Q_OBJECT

private slots:
    void anyReplyIsOneLineAndOnlyTheWholeLineDecodes()
    {
        QRandomGenerator random(3);
        for (int i = 0; i < 300; ++i) {
            const Run run = test::randomRun(random);
            const TestResult& result = run.results.first();
            const QList<protocol::Reply> replies{
                protocol::Measured{result.id, result.readings.last(), result.tuning, run.label, true},
                protocol::Devices{{run.label}, {{run.device, run.driver.version, run.capabilities}}},
                protocol::Progress{Attempt{.source = run.label, .globalSize = {qint64{1} << 40}}},
                protocol::Refused{SavedText(run.label)},
                protocol::Opened{},
                run.sensors.first()};
            for (const protocol::Reply& reply : replies) {
                const QByteArray line = protocol::encode(reply);
                QCOMPARE(line.indexOf('\n'), line.size() - 1);
                QCOMPARE(protocol::decodeReply(line).value().index(), reply.index());
                QCOMPARE(protocol::encode(protocol::decodeReply(line).value()), line);
                QVERIFY(!protocol::decodeReply(line.left(random.bounded(line.size() - 1))));
                QVERIFY(!protocol::decodeRequest(line));
            }
        }
    }

    void requestsKeepTheirTuning()
    {
        const auto request =
            protocol::decodeRequest(protocol::encode(protocol::Measure{"fp32.x1", Tuning{SavedText("wide"), 64}}));
        QCOMPARE(std::get<protocol::Measure>(request.value()).tuning->size, 64);
    }

    void longLogsKeepBothEnds()
    {
        const QString log = protocol::capLog("cause" + QString(1'000'000, u'x') + "end");
        QVERIFY(log.size() <= protocol::maxLogCharacters && log.startsWith("cause") && log.endsWith("end"));
    }
};

CLGAUGE_TEST(ProtocolTest)
#include "protocoltest.moc"
