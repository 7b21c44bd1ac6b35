#include "core/analysis/families.h"
#include "core/formats/import/importer.h"
#include "core/formats/text/reporttext.h"
#include "core/model/metricid.h"
#include "core/report/buildreport.h"
#include "tests/core/report/parts.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"

using namespace clgauge;

// A conclusion has one owner, so no two pages, posts or columns tell another story of the same runs.
class AgreementTest : public QObject
{
    Q_OBJECT

    // Widths move with their family or alone, and some tests fail.
    static Run randomDriver(QRandomGenerator& random, const QString& version)
    {
        const Catalog catalog = test::madeUpCatalog();
        QMap<QString, double> factors;
        for (const QString& id : catalog.allIds()) {
            const int choice = random.bounded(40);
            if (choice < 4)
                factors.insert(choice < 2 ? metric::family(id) : id, 0.5 + random.bounded(1.0));
            else if (choice == 4)
                factors.insert(id, 0);
        }
        return test::madeUpSuite(version, factors);
    }

    static void expectHistoryToAgree(const QList<Run>& runs, const Catalog& catalog)
    {
        const Report report = buildReport(runs, catalog);
        const Report history = buildHeatMapReport({RunSummary::of(runs[0], {}), RunSummary::of(runs[1], {})}, catalog);
        QList<RowGroup> changed = report.as<Results>()->groups;
        changed.removeIf([](const RowGroup& group) { return !isChange(group.row->worstVerdict()); });
        QStringList inCompare;
        for (const MatrixRow& row : Matrix::of(report.as<Results>()->runs, changed, false).rows)
            inCompare << row.title + u' ' + row.cells.last().text();
        QStringList inHistory;
        for (const MatrixRow& row : history.as<HeatMapBody>()->changed.rows) {
            if (isChange(row.cells.last().verdict))
                inHistory << row.title + u' ' + row.cells.last().text();
        }
        QVERIFY(!inCompare.isEmpty());
        QCOMPARE(inHistory, inCompare);

        QList<StandingCount> counts = report.as<Comparison>()->counts;
        counts.removeIf([](const StandingCount& count) { return !isChange(count.verdict()); });
        QVERIFY2(history.heading.summary.first().endsWith(": " + inWords(counts) + u'.'),
                 qPrintable(history.heading.summary.first()));
    }

    static QList<Run> example()
    {
        QList<Run> runs;
        for (const QFileInfo& file :
             QDir(CLGAUGE_SOURCE_DIR "/resources/examples").entryInfoList({"h100-*"}, QDir::Files, QDir::Name))
            runs << importFile(file.filePath()).runs;
        return runs;
    }

private slots:
    void historyHasComparesRowsInComparesOrder()
    {
        QRandomGenerator random(25);
        for (int round = 0; round < 20 && !QTest::currentTestFailed(); ++round)
            expectHistoryToAgree({randomDriver(random, "1"), randomDriver(random, "2")}, test::madeUpCatalog());
        expectHistoryToAgree(example(), Catalog::builtIn());
    }

    void theSentenceTheListTheColumnsAndTheStatusNameOneWorst()
    {
        QRandomGenerator random(26);
        for (int round = 0; round < 20; ++round) {
            const QList<Run> runs{randomDriver(random, "1"), randomDriver(random, "2")};
            const Report report = buildReport(runs, test::madeUpCatalog(), Audience::Public);
            const RowGroup first = report.as<Results>()->groups.first();
            const bool isAnyWorse = isWorse(first.row->worstVerdict());
            QCOMPARE(report.heading.summary.first().contains("Worst: " + first.title + u','), isAnyWorse);
            QCOMPARE(narrowed(report, {}).as<Results>()->groups.first().title, first.title);
            QCOMPARE(compare(runs, test::madeUpCatalog()).hasSlowerOrBroken(), isAnyWorse);
            const QByteArray csv = renderReports({report}, TextFormat::Csv);
            QCOMPARE(csv.contains(",slower,") || csv.contains(",broken,"), isAnyWorse);
        }
    }

    void tilesRowsAndCardsHaveOneBestWidth()
    {
        QRandomGenerator random(27);
        for (int round = 0; round < 20; ++round) {
            const Run run = randomDriver(random, "1");
            Run otherCard = randomDriver(random, "1");
            otherCard.device = {.name = "Another card"};
            const Report report = buildReport({run}, test::madeUpCatalog());
            const Report cards = buildReport({run, otherCard}, test::madeUpCatalog());
            QHash<QString, Row> best;
            for (const Row& row : report.as<Results>()->tests) {
                if (row->isBestWidth && row->cells.first().value)
                    best.insert(metric::family(row->id), row);
            }
            for (const Tile& tile : report.as<RunBody>()->overview.tiles)
                QVERIFY(tile.hasFailed || best.value(metric::family(tile.testId))->id == tile.testId);
            for (const RowGroup& group : cards.as<CardsBody>()->groupsButSweeps())
                QCOMPARE(group.row->cells.first().value,
                         best.value(metric::family(group.row->id))->cells.first().value);
        }
    }

    void aHealthyRunsPostSaysSoAndHasNoFailedTest()
    {
        const Report report = buildReport({example().first()}, Catalog::builtIn(), Audience::Public);
        const Overview& overview = report.as<RunBody>()->overview;
        QCOMPARE(overview.level, Health::Level::Healthy);
        const QString post = renderReports({report}, TextFormat::Markdown);
        QVERIFY(post.contains(overview.sentence) && !overview.counts.contains("failed"));
    }
};

CLGAUGE_TEST(AgreementTest)
#include "agreementtest.moc"
