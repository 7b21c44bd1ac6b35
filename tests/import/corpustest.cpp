#include "tests/import/samples.h"
#include "tests/support/testmain.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace clgauge;
using namespace clgauge::test;

// Real users' files, which are no part of the project.
class CorpusTest : public QObject
{
    Q_OBJECT

    const QDir m_corpus{qEnvironmentVariable("CLGAUGE_CORPUS", CLGAUGE_SOURCE_DIR "/../shared/corpus")};

    // Counted by layout, which these unedited files keep and the readers ignore.
    static qsizetype countFigures(QString text)
    {
        static const QRegularExpression otherBackend("(?s)<run backend=\"(?!OpenCL|Vulkan).*?</run>");
        static const QRegularExpression figure("(?m)^ +(?!Driver|API|Compute|Clock)\\S[^:\\n]*: (-?\\d+\\.\\S+|inf)( "
                                               "us)?\\s*$|>[-+.\\de]+</|\"value\":|,\"ok\","
                                               "| (GB|GFLOPs)/s( \\|)?$|T(FL|I)OPs/s \\(");
        return text.remove(otherBackend).split(figure).size() - 1;
    }

private slots:
    void initTestCase()
    {
        if (!m_corpus.exists())
            QSKIP("There is no corpus.");
    }

    void givesTheExpectedRows_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("cases") << "cases/";
        QTest::newRow("pasted") << "pasted/";
        QTest::newRow("pasted-2") << "pasted-2/";
    }

    void givesTheExpectedRows()
    {
        QFETCH(const QString, folder);
        static const QRegularExpression row("(?m)^([^,\\n]+),(\\d+),\"?(.*?)\"?,([\\w.]+),([a-z-]+),([\\d.]*)\\r?$");
        const QString expected = readFile(m_corpus.filePath(folder + "expected.csv"));
        int count = 0;
        for (const QRegularExpressionMatch& match : row.globalMatch(expected)) {
            const Run run = loadRuns(m_corpus.filePath(folder + match.captured(1) + ':' + match.captured(2))).runs[0];
            const QString value = QString::number(match.captured(6).toDouble(), 'g', 12);
            QCOMPARE(run.driver.version, match.captured(3));
            QCOMPARE(outcome(run, match.captured(4)), match.captured(5) == "ok" ? value : match.captured(5));
            ++count;
        }
        QCOMPARE(count, expected.trimmed().count('\n'));
        QVERIFY(refusal(readFile(m_corpus.filePath("cases/abort-at-load.txt"))).contains("aborted while loading"));
    }

    void accountsForEveryValue_data()
    {
        QTest::addColumn<QString>("path");
        for (QDirIterator files(m_corpus.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString name = m_corpus.relativeFilePath(files.next());
            if (name.contains(u'/') && !name.startsWith("cases/") && !name.startsWith("pasted"))
                QTest::newRow(qPrintable(name)) << files.filePath();
        }
    }

    void accountsForEveryValue()
    {
        QFETCH(const QString, path);
        const QByteArray text = readFile(path);
        if (const QString reason = refusal(text); !reason.isEmpty()) {
            QVERIFY2(reason.contains("not OpenCL"), qPrintable(reason));
            QCOMPARE(countFigures(text), 0);
            return;
        }
        qsizetype figures = 0;
        for (const Run& run : importBytes(text).runs) {
            QVERIFY(!run.device.name.isEmpty());
            figures += std::ranges::count_if(run.results, [](const TestResult& result) {
                return result.value() || result.note().english.startsWith("Printed as");
            });
        }
        QCOMPARE(figures, countFigures(text));
    }
};

CLGAUGE_TEST(CorpusTest)
#include "corpustest.moc"
