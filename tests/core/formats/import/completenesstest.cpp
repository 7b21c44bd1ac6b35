#include "tests/core/formats/import/samples.h"
#include "tests/support/testmain.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace clgauge;
using namespace clgauge::test;

// No figure of a file is lost. CLGAUGE_LOGS may name a folder of other unedited logs, to try in place of the samples.
class CompletenessTest : public QObject
{
    Q_OBJECT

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
    void accountsForEveryValue_data()
    {
        QTest::addColumn<QString>("path");
        const QString folder =
            qEnvironmentVariable("CLGAUGE_LOGS", CLGAUGE_SOURCE_DIR "/tests/core/formats/import/samples");
        // The other samples are awkward on purpose, or of layouts that the count does not know.
        const QStringList names = qEnvironmentVariableIsSet("CLGAUGE_LOGS")
                                      ? QStringList()
                                      : QStringList{"clpeak-1.txt",  "clpeak-2.xml", "clpeak-2.1*",
                                                    "clpeak-4.json", "opencl-*",     "viennacl.txt"};
        for (QDirIterator files(folder, names, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            QTest::newRow(qPrintable(QDir(folder).relativeFilePath(path))) << path;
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

CLGAUGE_TEST(CompletenessTest)
#include "completenesstest.moc"
