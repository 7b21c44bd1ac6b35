#include "core/model/json/runjson.h"
#include "tests/core/formats/import/samples.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace clgauge;
using namespace clgauge::test;

class PastingTest : public QObject
{
    Q_OBJECT

    static const char* oneOf(QRandomGenerator& random, const QList<const char*>& choices)
    {
        return choices[random.bounded(choices.size())];
    }

    static QString withOtherLayout(QString text, QRandomGenerator& random)
    {
        if (random.bounded(2))
            text.replace(QRegularExpression("(?m)^ +"), oneOf(random, {"", "\t", "        "}));
        if (random.bounded(2))
            text.replace(QRegularExpression(" {2,}"), oneOf(random, {" ", "\t", "\u00a0\u00a0"}));
        if (random.bounded(3) == 0) {
            text.replace(QRegularExpression(R"((\.\d\d)\n)"),
                         oneOf(random, {"\\1\n64 warnings generated.\n", "\\1\nMESA: warning: slow path\n"}));
        }
        if (random.bounded(4) == 0)
            text.replace("9000", QString("9000") + QChar());
        return text;
    }

    static QByteArray pasted(QString text, bool isText, QRandomGenerator& random)
    {
        if (isText)
            text = withOtherLayout(text, random);
        if (random.bounded(3) == 0)
            text.replace('\n', "\n\n");
        const bool joins = isText && random.bounded(4) == 0;
        if (const int fence = random.bounded(4); fence < 3)
            text = std::array{"```\n", "~~~text\n", "[code]"}.at(fence) + text
                   + std::array{"```\n", "~~~\n", "[/code]\n"}.at(fence);
        if (random.bounded(2))
            text = "Hello,\nmy Device: is slow, see:\nme@box:~$ ./bench\n" + text + "me@box:~$\nAny idea?\n";
        if (random.bounded(3) == 0)
            text.replace(QRegularExpression("(?m)^"), oneOf(random, {"> ", ">> ", "> > ", " AB> "}));
        if (joins)
            text = text.replace("AB>", ">").simplified();
        if (random.bounded(3) == 0)
            text.replace('\n', "\r\n");
        const auto encoding =
            std::array{QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}.at(random.bounded(3));
        if (encoding == QStringEncoder::Utf8 && random.bounded(2))
            return text.toUtf8();
        return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text);
    }

    static void addSamples()
    {
        QTest::addColumn<QByteArray>("text");
        for (const QString& name : QDir(CLGAUGE_SOURCE_DIR "/tests/core/formats/import/samples").entryList(QDir::Files))
            QTest::newRow(qPrintable(name)) << sample(name);
    }

private slots:
    void pastingChangesNothing_data() { addSamples(); }
    void pastingChangesNothing()
    {
        QFETCH(const QByteArray, text);
        const QStringList expected = digest(importBytes(text).runs);
        QRandomGenerator random(1);
        for (int i = 0; i < 80; ++i) {
            const QByteArray variant = pasted(text, QByteArray(QTest::currentDataTag()).endsWith(".txt"), random);
            QVERIFY2(refusal(variant).isEmpty(), QByteArray(variant).replace('\0', ""));
            const QList<Run> runs = importBytes(variant).runs;
            if (digest(runs) != expected)
                qWarning().noquote() << runs.first().originalText;
            QCOMPARE(digest(runs), expected);
        }
    }

    void reflowingChangesNothing()
    {
        for (const char* name : {"clpeak-1.txt", "clpeak-2.1.txt", "clpeak-2.1-vulkan.txt", "clpeak-3.txt",
                                 "viennacl.txt", "opencl-benchmark-2.txt", "vkpeak.txt"}) {
            const QStringList expected = digest(importBytes(sample(name)).runs);
            for (int width = 60; width <= 80; ++width) {
                const QRegularExpression line(QString("(.{1,%1})(?: |$)").arg(width));
                const QString flowed = QString(sample(name)).simplified().replace(line, "\\1\n");
                QCOMPARE(digest(importBytes(flowed.toUtf8()).runs), expected);
            }
            QCOMPARE(digest(importBytes(sample(name).replace('\n', "")).runs), expected);
        }
    }

    void aPrefixOnEachLineChangesNoValue()
    {
        for (const char* name : {"clpeak-2.1-vulkan.txt", "opencl-benchmark-2.txt", "vkpeak.txt"}) {
            for (const char* prefix : {"2024-01-01T10:00:00.1234567Z ", "[  12.345678] ", "# ", "- "}) {
                const QString text = QString(sample(name)).replace(QRegularExpression("(?m)^"), prefix);
                QCOMPARE(digest(importBytes(text.toUtf8()).runs), digest(importBytes(sample(name)).runs));
            }
        }
        const QString logged = QString(sample("clpeak-1.txt")).replace(QRegularExpression("(?m)^"), "I/clpeak: ");
        const QList<Run> runs = importBytes(logged.toUtf8()).runs;
        QCOMPARE(runs.size(), 1);
        QCOMPARE(outcome(runs.first(), "latency.dispatch"), "7.25");
    }

    void aCutNeverChangesAValue_data() { addSamples(); }
    void aCutNeverChangesAValue()
    {
        QFETCH(const QByteArray, text);
        const QList<Run> whole = importBytes(text).runs;
        int values = 0;
        for (qsizetype length = text.size(); length > 0; length -= 3) {
            const QByteArray cut = text.left(length) + (length % 2 == 0 ? "" : "\n");
            if (!refusal(cut).isEmpty())
                continue;
            const QList<Run> runs = importBytes(cut).runs;
            for (qsizetype i = 0; i < runs.size(); ++i) {
                for (const TestResult& result : runs[i].results) {
                    if (!result.value())
                        continue;
                    QCOMPARE(outcome(runs[i], result.id), outcome(whole.value(i), result.id));
                    ++values;
                }
            }
        }
        QVERIFY(values > 0);
    }

    void cutOffXmlGivesWhatItHolds()
    {
        const QByteArray xml = sample("clpeak-1.xml");
        const Imported imported = importBytes(xml.left(xml.indexOf("7.25") + 2));
        QCOMPARE(outcome(imported.runs.first(), "transfer.write.pageable"), "11.1");
        QCOMPARE(outcome(imported.runs.first(), "latency.dispatch"), "absent");
        QVERIFY(imported.skipped.join(' ').contains("cut off"));
    }

    void whateverIsImportedCanBeSaved_data() { addSamples(); }
    void whateverIsImportedCanBeSaved()
    {
        QFETCH(const QByteArray, text);
        QRandomGenerator random(2);
        for (int i = 0; i < 60; ++i) {
            QByteArray damaged = text;
            for (int edits = random.bounded(1, 4); edits > 0; --edits)
                damaged.replace(random.bounded(damaged.size()), random.bounded(12), awkwardText(random).toUtf8());
            if (!refusal(damaged).isEmpty())
                continue;
            for (const Run& run : importBytes(damaged).runs)
                QCOMPARE(digest({runFromJson(runToJson(run))}), digest({run}));
        }
    }
};

CLGAUGE_TEST(PastingTest)
#include "pastingtest.moc"
