#include "tests/core/formats/import/madeuplogs.h"
#include "tests/core/formats/import/samples.h"
#include "tests/support/testmain.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace clgauge;
using namespace clgauge::test;

// Cuts, joins, quotes, reorders and diffs logs. No figure may then stand under the wrong driver, device or test, and
// each must be either used or reported.
class ManglingTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random;

    bool oneIn(int count) { return m_random.bounded(count) == 0; }
    qsizetype below(qsizetype count) { return m_random.bounded(count); }

    QStringList cut(MadeUpLog log)
    {
        if (oneIn(4))
            std::shuffle(log.sections.begin(), log.sections.end(), m_random);
        while (oneIn(2) && log.sections.size() > 1)
            log.sections.remove(below(log.sections.size()));
        if (QStringList& section = log.sections[below(log.sections.size())]; oneIn(4) && section.size() > 1)
            section.removeFirst();
        QStringList lines = log.lines();
        // Only what tells of itself can be noticed: a gap in the middle is marked, and the header keeps a row.
        const qsizetype firstRow = log.header.size() + std::min<qsizetype>(2, log.sections[0].size());
        if (const qsizetype from = firstRow + 1 + below(lines.size()); oneIn(3) && from < lines.size()) {
            lines.remove(from, below(lines.size() - from));
            lines.insert(from, oneIn(2) ? "[...]" : "<snip>");
        }
        if (const qsizetype last = firstRow + 1 + below(lines.size()); oneIn(2) && last < lines.size()) {
            lines.resize(last + 1);
            lines.last().chop(below(8));
        }
        return oneIn(2) ? lines.mid(below(lines.size())) : lines;
    }

    // As two logs of one layout are, line for line.
    QStringList diff(const QStringList& before, const QStringList& after)
    {
        const bool isSideBySide = oneIn(2);
        QStringList lines = isSideBySide ? QStringList() : QStringList{"--- old", "+++ new", "@@ -1,30 +1,30 @@"};
        for (qsizetype i = 0; i < before.size(); ++i) {
            if (isSideBySide) {
                lines << before[i].leftJustified(64) + (before[i] == after[i] ? "   " : "|  ") + after[i];
            } else if (i > 8 && oneIn(8)) {
                lines << "@@ -40,5 +40,5 @@";
                i += below(5);
            } else {
                lines << (before[i] == after[i] ? QStringList{' ' + before[i]}
                                                : QStringList{'-' + before[i], '+' + after[i]});
            }
        }
        return lines;
    }

    QString mangledText(LogWriter& writer)
    {
        static const QRegularExpression figure(R"((\d{4}\.75))");
        QString text;
        for (qsizetype count = 1 + below(3); count > 0; --count) {
            const auto layout = static_cast<LogWriter::Layout>(below(LogWriter::LayoutCount));
            const MadeUpLog log = writer.write(layout);
            const bool isDiff = oneIn(5);
            QStringList lines = isDiff ? diff(log.lines(), writer.write(layout).lines()) : cut(log);
            if (!isDiff && oneIn(4))
                lines[below(lines.size())].replace(figure, "**\\1**");
            if (oneIn(4))
                lines.replaceInStrings(QRegularExpression("^"), oneIn(2) ? "> " : ">> ");
            const std::array<QString, 5> frames{"```\n%1\n```\n", "Second try:\n%1\n", "\nAfter the update\n\n%1\n",
                                                "me@box:~$ ./bench\n%1\n", "%1\n"};
            const bool isWhole = !isDiff && lines.first().endsWith(log.header.first()) && !text.contains(u'@');
            text += frames.at(below(isWhole && !text.contains("  |  ") ? 5 : 4)).arg(lines.join('\n'));
        }
        return text;
    }

    static QString firstFault(const QString& text, const LogWriter& writer, int& placedCount)
    {
        const QString reason = refusal(text.toUtf8());
        const Imported imported = reason.isEmpty() ? importBytes(text.toUtf8()) : Imported{{}, {reason}};
        QString accounted = imported.skipped.join('\n');
        for (const Run& run : imported.runs) {
            for (const TestResult& result : run.results) {
                if (!result.value())
                    continue;
                const QString figure = outcome(run, result.id);
                const LogWriter::Truth truth = writer.truths.value(figure);
                if (truth.metricId != result.id || !QStringList{"", truth.device}.contains(run.device.name)
                    || !QStringList{"", truth.driver}.contains(run.driver.version))
                    return QStringList{figure, "is under", run.device.name, run.driver.version, result.id}.join(' ');
                placedCount += run.device.name.isEmpty() ? 0 : 1;
                accounted += ' ' + figure;
            }
        }
        int onlyCounted = accounted.section("besides these: ", 1).section('.', 0, 0).toInt();
        // What follows CUDA's results without a header is taken for more of them.
        const qsizetype cudaStart =
            accounted.contains("CUDA") ? text.indexOf(QRegularExpression("CUDA|Toolkit")) : text.size();
        for (const QString& figure : writer.truths.keys()) {
            if (text.left(cudaStart).contains(figure) && !accounted.contains(figure) && --onlyCounted < 0)
                return figure + " is neither used nor reported";
        }
        return {};
    }

private slots:
    void wholeLogsLoseNothing()
    {
        LogWriter writer;
        QString text;
        for (int layout = 0; layout < LogWriter::LayoutCount; ++layout) {
            if (layout != LogWriter::ClpeakCuda)
                text += writer.write(static_cast<LogWriter::Layout>(layout)).lines().join('\n') + '\n';
        }
        int placedCount = 0;
        QCOMPARE(firstFault(text, writer, placedCount), "");
        QCOMPARE(placedCount, writer.truths.size());
    }

    void noFigureIsMisplacedOrLost()
    {
        const int count = std::max(qEnvironmentVariableIntValue("CLGAUGE_SEEDS"), 1000);
        int placedCount = 0;
        for (int seed = 0; seed < count; ++seed) {
            m_random.seed(seed);
            LogWriter writer;
            const QString text = mangledText(writer);
            const QString fault = firstFault(text, writer, placedCount);
            if (!fault.isEmpty())
                qWarning().noquote() << "Seed" << seed << '\n' + text;
            QCOMPARE(fault, "");
        }
        // Leaving everything out would pass too.
        QVERIFY2(placedCount > 5 * count, qPrintable(QString::number(placedCount)));
    }
};

CLGAUGE_TEST(ManglingTest)
#include "manglingtest.moc"
