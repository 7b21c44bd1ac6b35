#include "core/model/json/journal.h"
#include "core/model/json/runjson.h"
#include "core/report/buildreport.h"
#include "core/report/programwords.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <random>

using namespace clgauge;
using namespace clgauge::test;

class ProgramReportTest : public QObject
{
    Q_OBJECT

    static Run runOf(const QList<std::pair<QString, double>>& kernels)
    {
        Run run = madeUpRun("1", {okResult(program::timeId("secret"), QList<double>(7, 2), Unit::seconds())});
        for (const auto& [name, seconds] : kernels) {
            TestResult& row = run.results.emplaceBack(
                okResult(program::kernelId("secret", name), QList<double>(7, seconds), Unit::seconds()));
            row.title = name;
            row.kernel = KernelRecord{448};
        }
        return run;
    }

private slots:
    void kernelsAreRankedByTheTimeLostAndTheRestFolded()
    {
        const Run before = runOf({{"small", 0.001}, {"large", 1}, {"a", 0.3}, {"b", 0.2}, {"c", 0.1}, {"gone", 0.1}});
        const Run after = runOf({{"small", 0.005}, {"large", 1.3}, {"a", 0.3}, {"b", 0.2}, {"c", 0.1}, {"new", 0.1}});
        const Comparison comparison = compare({before, after}, {});
        QStringList titles;
        for (const RowGroup& group : comparison.groups)
            titles << group.title;
        QCOMPARE(titles.mid(0, 2), (QStringList{"secret: large", "secret: small"}));
        QVERIFY2(titles.contains("secret: a, and 2 other kernel(s)"), qPrintable(titles.join(u'|')));
        QVERIFY(comparison.groups.first().row->cells.last().explanation.startsWith("99% of the loss"));
        QVERIFY(comparison.causes().join(u' ').contains(QRegularExpression("Before.*: gone.*After.*: new")));
    }

    void hundredsOfNoisyKernelsGiveNoFalseVerdict()
    {
        QRandomGenerator random(28);
        std::lognormal_distribution<double> noise(0, 0.3);
        const auto noisy = [&] {
            Run run = runOf({});
            for (int kernel = 0; kernel < 300; ++kernel) {
                QList<double> passes(7);
                std::ranges::generate(passes, [&] { return noise(random); });
                run.results << okResult(program::kernelId("secret", "k" + QString::number(kernel)), passes,
                                        Unit::seconds());
            }
            return run;
        };
        for (int round = 0; round < 10; ++round)
            QVERIFY(std::ranges::none_of(compare({noisy(), noisy()}, {}).tests, isChange, &ReportRow::worstVerdict));
    }

    void namesCanBeLeftOut()
    {
        const QList<Run> runs =
            ProgramAliases().appliedTo({runOf({{"private", 1}, {"b", 1}}), runOf({{"b", 1}, {"private", 2}})});
        QVERIFY(!runToJson(runs.last()).contains("secret") && !runToJson(runs.last()).contains("private"));
        QCOMPARE(compare(runs, {}).groups.first().title, "program-1: kernel-1");
    }

    void aJournalKeepsRowsThatCameLate()
    {
        Run earlier = runOf({});
        Run later = earlier;
        later.results << runOf({{"late", 1}}).results.last();
        QVERIFY(replayJournal(journalEntry(earlier, later) + journalEnding(later), earlier).isEmpty());
        QCOMPARE(runToJson(earlier), runToJson(later));
    }
};

CLGAUGE_TEST(ProgramReportTest)

#include "programreporttest.moc"
