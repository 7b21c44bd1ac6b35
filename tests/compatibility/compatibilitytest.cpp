#include "core/model/files.h"
#include "core/model/runjson.h"
#include "tests/support/testmain.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

using namespace clgauge;

// The files beside this one are real runs of format 1 and what the commands printed for them. Never change them.
class CompatibilityTest : public QObject
{
    Q_OBJECT

    static QString pathOf(const QString& name) { return CLGAUGE_SOURCE_DIR "/tests/compatibility/" + name; }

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
        QProcess clgauge;
        clgauge.start(CLGAUGE_BIN_DIR "/clgauge",
                      {command, pathOf("format1-cpu.json"), pathOf("format1-gpu.json"), "--format", "csv"});
        QVERIFY(clgauge.waitForFinished(120'000));
        QCOMPARE(clgauge.exitCode(), 0);
        const QByteArrayList printed = clgauge.readAllStandardOutput().trimmed().split('\n');
        const QByteArrayList expected = readFile(pathOf(command + ".csv")).trimmed().split('\n');
        QCOMPARE(printed.size(), expected.size());
        // Columns may be added on the right.
        for (qsizetype i = 0; i < expected.size(); ++i)
            QVERIFY2(printed[i].startsWith(expected[i].trimmed()), printed[i].constData());
    }
};

CLGAUGE_TEST(CompatibilityTest)
#include "compatibilitytest.moc"
