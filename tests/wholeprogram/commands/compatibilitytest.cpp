#include "core/model/json/runjson.h"
#include "core/platform/filecontent.h"
#include "tests/faults/faults.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace clgauge;

// tests/compatibility holds real runs of format 1, what the commands printed for them, and the names that scripts use.
// Add to it, but never change what is there.
class CompatibilityTest : public QObject
{
    Q_OBJECT

    static QString pathOf(const QString& name) { return CLGAUGE_SOURCE_DIR "/tests/compatibility/" + name; }

    static QStringList linesOf(const QString& name) { return QString(readFile(pathOf(name))).trimmed().split(u'\n'); }

    // Later versions may add fields, but must keep each that was there.
    static bool contains(const QJsonValue& whole, const QJsonValue& part)
    {
        if (part.isObject())
            return std::ranges::all_of(part.toObject().keys(),
                                       [&](const QString& key) { return contains(whole[key], part[key]); });
        for (qsizetype i = 0; i < part.toArray().size(); ++i) {
            if (!contains(whole[i], part[i]))
                return false;
        }
        return part.isArray() || whole == part;
    }

private slots:
    void savedRunsOpenWhole()
    {
        for (const char* name : {"format1-cpu.json", "format1-gpu.json"}) {
            const QByteArray stored = readFile(pathOf(name));
            QJsonObject expected = QJsonDocument::fromJson(stored).object();
            expected.remove("$clgauge");
            QVERIFY2(contains(QJsonDocument::fromJson(runToJson(runFromJson(stored))).object(), expected), name);
        }
    }

    void commandsKeepTheirColumns_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("show") << "show";
        QTest::newRow("compare") << "compare";
    }

    void commandsKeepTheirColumns()
    {
        QFETCH(QString, command);
        test::Invocation clgauge({command, pathOf("format1-cpu.json"), pathOf("format1-gpu.json"), "--format", "csv"});
        QCOMPARE(clgauge.exitStatus(), 0);

        const QByteArrayList printed = clgauge.output().toUtf8().trimmed().split('\n');
        const QByteArrayList expected = readFile(pathOf(command + ".csv")).trimmed().split('\n');
        QCOMPARE(printed.size(), expected.size());
        // Columns may be added on the right.
        for (qsizetype i = 0; i < expected.size(); ++i)
            QVERIFY2((printed[i] + ',').startsWith(expected[i].trimmed() + ','), printed[i].constData());
    }

    void testsKeepTheirIdsGroupsAndUnits()
    {
        const QString printed = u'\n' + test::Invocation({"tests", "--format", "csv"}).output();
        for (const QString& line : linesOf("tests.csv"))
            QVERIFY2(printed.contains(u'\n' + line + u','), qPrintable(line));
    }

    void commandsKeepTheirOptions()
    {
        for (const QString& line : linesOf("options.txt")) {
            QStringList options = line.split(u' ');
            const QString help = test::Invocation({options.takeFirst(), "--help"}).output();
            for (const QString& option : std::as_const(options))
                QVERIFY2(help.contains("  " + option + u' '), qPrintable(line + ": " + option));
        }
    }

    void commandsKeepTheirStatusesAndHeaders_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("header");
        QTest::newRow("devices --format csv") << 0 << "index,device,driver,platform,type,status,note";
        QTest::newRow("import format1-gpu.json --format csv") << 0 << "status,device,driver,tool,tests,path,file";
        QTest::newRow("run --tests latency.map --passes 1 --format csv")
            << 0 << "run,device,driver,method,metric,status,value,unit,note,label";
        QTest::newRow("compare format1-gpu.json format1-gpu.json --fail-on-slower") << 0 << "";
        QTest::newRow("compare format1-gpu.json format1-cpu.json") << 0 << "";
        QTest::newRow("compare format1-gpu.json format1-cpu.json --fail-on-slower") << 1 << "";
        QTest::newRow("show absent.json") << 2 << "";
        QTest::newRow("run --device absent") << 2 << "";
        QTest::newRow("tests --absent") << 2 << "";
    }

    // FaultsTest and SurvivalTest hold the statuses of a failed and of an interrupted run.
    void commandsKeepTheirStatusesAndHeaders()
    {
        CLGAUGE_NEED_POCL();
        QFETCH(const QString, header);
        test::Vendors vendors;
        vendors.addPocl();
        test::Invocation clgauge(QString(QTest::currentDataTag()).split(u' '), vendors.environment(), pathOf({}));
        QTEST(clgauge.exitStatus(), "status");
        QVERIFY2(header.isEmpty() || (clgauge.output().section(u'\n', 0, 0) + u',').startsWith(header + u','),
                 qPrintable(clgauge.output()));
    }
};

CLGAUGE_TEST(CompatibilityTest)
#include "compatibilitytest.moc"
