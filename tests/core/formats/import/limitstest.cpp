#include "core/formats/import/limits.h"
#include "core/model/json/runjson.h"
#include "tests/core/formats/import/samples.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <QTemporaryDir>

using namespace clgauge;
using namespace clgauge::importing;
using namespace clgauge::test;

class LimitsTest : public QObject
{
    Q_OBJECT

    const QByteArray m_run = "Device: D\nDriver version : 1\nKernel launch latency : 1.00 us\n";

private slots:
    void refusesWhatIsPastALimit()
    {
        QVERIFY(refusal(QByteArray(maxFileBytes + 1, ' ')).contains("16 MiB"));
        QVERIFY(refusal(m_run + QByteArray(maxLinesPerFile, '\n')).contains("lines"));
        QVERIFY(refusal(m_run.repeated(maxRunsPerFile + 1)).contains("runs"));
        QVERIFY(refusal(QByteArray("int:").repeated(maxRowsPerFile + 1)).contains("rows"));
        QVERIFY(refusal("<clpeak>" + QByteArray("<a>").repeated(maxXmlDepth)).contains("nested"));
        QVERIFY(refusal("<clpeak" + QByteArray(" a=''").repeated(maxXmlAttributes + 1)).contains("attributes"));
        QVERIFY(refusal("platform,test,metric,value" + QByteArray(maxCsvColumns, ',')).contains("columns"));
        const Run longId = madeUpRun("1", {okResult(QString(maxTestIdLength + 1, 'a'), {1})});
        QVERIFY(refusal(runToJson(longId)).contains("id is longer"));
    }

    void keepsABoundedAmountOfText()
    {
        const QList<Run> runs = importBytes(m_run.repeated(maxRunsPerFile)).runs;
        QCOMPARE(runs.size(), maxRunsPerFile);
        QVERIFY(runs.first().originalText.size() <= maxKeptTextLength / maxRunsPerFile);
        QVERIFY(runs.last().originalText.contains(m_run));
        const QByteArray longName = QByteArray(m_run).replace(": D", ": " + QByteArray(100'000, 'D'));
        QCOMPARE(importBytes(longName).runs.first().device.name.size(), maxNameLength);
    }

    void controlCharactersDoNotSwellTheRun()
    {
        for (const char filler : {'\0', '\1'}) {
            const Run run = importBytes(m_run + QByteArray(3'000'000, filler)).runs.first();
            QCOMPARE(run.originalText, m_run);
            QCOMPARE(run.id, importBytes(m_run).runs.first().id);
        }
    }

    void whatIsNotQuotedIsCounted()
    {
        QByteArray text = m_run;
        for (int i = 0; i < maxMentions + 7; ++i)
            text += "other" + QByteArray::number(i) + " : 1.25\n";
        const QStringList skipped = importBytes(text).skipped;
        QCOMPARE(skipped.size(), maxMentions + 1);
        QVERIFY(skipped.last().endsWith(": 7."));
    }

    void entitiesAreNeverExpanded()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("value"), "1234.5");
        const QByteArray external = "SYSTEM 'file://" + folder.filePath("value").toUtf8() + '\'';
        for (const QByteArray& definition : {external, QByteArray("'1234.5'")}) {
            QByteArray xml = sample("clpeak-2.xml").replace("4100.2500", "&e;");
            xml.replace("<clpeak ", "<!DOCTYPE clpeak [<!ENTITY e " + definition + ">]><clpeak ");
            QVERIFY2(refusal(xml).contains("XML is damaged"), qPrintable(refusal(xml)));
        }
    }
};

CLGAUGE_TEST(LimitsTest)
#include "limitstest.moc"
