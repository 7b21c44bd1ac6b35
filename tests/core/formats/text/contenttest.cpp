#include "core/formats/text/reporttext.h"
#include "core/formats/text/table.h"
#include "core/model/error.h"
#include "core/report/buildreport.h"
#include "tests/support/madeup.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"

#include <QJsonDocument>

using namespace clgauge;
using namespace clgauge::test;

class ContentTest : public QObject
{
    Q_OBJECT

    const Catalog m_catalog{{{"fp32.x1", "fp32"},
                             {"fp32.x4", "fp32"},
                             {"fp64.x1", "fp64"},
                             {"latency.dispatch", "Dispatch"},
                             {"blas.sdot", "SDOT"}}};
    QList<Run> m_runs;

    static TestResult steady(const QString& id, double value, const Unit& unit = Unit::gflops())
    {
        return okResult(id, {value, value * 1.001, value / 1.001, value * 1.002, value / 1.002}, unit);
    }

    QString comparison(TextFormat format) const { return renderReports({buildReport(m_runs, m_catalog)}, format); }

    static void addPostableFormats()
    {
        QTest::addColumn<int>("format");
        for (const char* name : enumNames(TextFormat{})) {
            if (!isForPrograms(textFormatNamed(name)))
                QTest::newRow(name) << static_cast<int>(textFormatNamed(name));
        }
    }

private slots:
    void init()
    {
        QLocale::setDefault(QLocale::c());
        m_runs = {madeUpRun("550.120", {steady("fp32.x1", 500), steady("fp32.x4", 1500.5), steady("fp64.x1", 90),
                                        steady("latency.dispatch", 8, Unit::microseconds())}),
                  madeUpRun("560.35", {steady("fp32.x1", 500), steady("fp32.x4", 1200.4),
                                       resultWithStatus("fp64.x1", Status::BuildFailed, "no doubles"),
                                       steady("latency.dispatch", 4, Unit::microseconds())})};
        m_runs[1].label = "beta";
        m_runs[0].system.kernel = m_runs[1].system.kernel = "6.11.4";
    }

    void aPostExplainsItself_data() { addPostableFormats(); }
    void aPostExplainsItself()
    {
        QFETCH(const int, format);
        const QString post = comparison(TextFormat(format)).replace("\\\n", "").simplified();
        for (const char* part :
             {"Example GPU 9000", "1 slower", "550.120", "560.35", "beta", "6.11.4", "20% slower", "TFLOPS",
              "Build failed", "no doubles", "clgauge run --device", "Not shown: 1 unchanged"})
            QVERIFY2(post.contains(part), qPrintable(part + ("\n" + post)));
    }

    void aShortPostFoldsTheRestWhereItCan()
    {
        const QString markdown = comparison(TextFormat::Markdown);
        QVERIFY(!markdown.section("<details>", 0, 0).contains("fp32 ×1"));
        QVERIFY(markdown.section("<details>", 1).contains("fp32 ×1"));
        QVERIFY(comparison(TextFormat::XenForo).section("[SPOILER", 1).contains("fp32 ×1"));
        const QString reddit = comparison(TextFormat::Reddit);
        QVERIFY(reddit.contains("\n\n    clgauge run") && !reddit.contains("```") && !reddit.contains("<details>"));
    }

    void discordGetsOneMessageWithTheWorstRows()
    {
        for (const int count : {2, maxReportRuns}) {
            QList<Run> runs;
            while (runs.size() < count) {
                const double factor = 1 + runs.size() / 5.0;
                runs << madeUpSuite(
                    QString::number(runs.size()),
                    {{"blas", factor}, {"int", factor}, {"transfer", 1 / factor}, {"fp64", runs.isEmpty() ? 1 : 0}});
            }
            runs.last().label = "``` @everyone";
            const Report report = buildReport(runs, madeUpCatalog());
            const QString post = renderReports({report}, TextFormat::Discord);
            QVERIFY2(post.size() <= 2000 && post.contains("Build failed") && post.contains("Not shown"),
                     qPrintable(post));
            QVERIFY(post.startsWith("```\n") && post.endsWith("\n```\n") && post.count("```") == 2);
            const QString whole = renderReports({report}, TextFormat::Discord, {{RowChoice::All}});
            QVERIFY(whole.size() <= 2000 && whole.endsWith("…\n```\n"));
        }
    }

    void anotherToolIsNamedBesideTheFigure_data() { addPostableFormats(); }
    void anotherToolIsNamedBesideTheFigure()
    {
        QFETCH(const int, format);
        m_runs[0].tool = {"clpeak", "1.x"};
        const QString post = comparison(TextFormat(format));
        QVERIFY2(post.contains("different") && post.contains("clpeak") && !post.contains("% faster"), qPrintable(post));
        QVERIFY(comparison(TextFormat::Csv)
                    .section('\n', 1, 1)
                    .section(",none,", 1)
                    .section(",2,", 0, 0)
                    .contains("clpeak"));
    }

    void inferredVersionsDifferOnlyIfTheyMust()
    {
        const auto post = [this](const char* before, const char* after) {
            m_runs[0].tool = {"clpeak", before};
            m_runs[1].tool = {"clpeak", after};
            return comparison(TextFormat::Text);
        };
        for (const auto& [before, after] : {std::pair{"1.x", "1.1.1 to 1.1.2"},
                                            {"2.1", "2.1.2"},
                                            {"2.0.7 to 2.1.2", "2.0.7 to 2.1.2"},
                                            {"1.1.0 or older", "1.x"}})
            QVERIFY2(post(before, after).contains("does not say which version"), before);
        for (const auto& [before, after] : {std::pair{"1.1.0 or older", "1.1.1 to 1.1.2"},
                                            {"1.x", "2.0.7 to 2.1.2"},
                                            {"2.0.18-76-gf76", "2.0.18-80-g123"},
                                            {"2.0.9", "2.1.2"},
                                            {"1.2 to 1.5", "1.6 or a later 1.x"}})
            QVERIFY2(post(before, after).contains("Different methods"), before);
        QVERIFY(!post("2.1.2", "2.1.2").contains("version"));
    }

    void aHistoryHasEveryFormat()
    {
        const Report history = buildHistoryReport({RunSummary::of(m_runs[0], {}), RunSummary::of(m_runs[1], {})},
                                                  "latency.dispatch", m_catalog);
        for (const char* name : enumNames(TextFormat{})) {
            const QString text = renderReports({history}, textFormatNamed(name));
            QVERIFY2(text.contains("550.120") && text.contains("560.35")
                         && text.contains(isForPrograms(textFormatNamed(name)) ? "faster" : "shorter"),
                     qPrintable(text));
        }
    }

    void recordsKeepTheContractInAnyLocale()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        const QStringList lines = comparison(TextFormat::Csv).split('\n');
        QVERIFY(lines[0].startsWith("metric,before,after,unit,change_percent,verdict,note,run,"));
        QVERIFY2(lines[2].startsWith("fp32.x4,1500.5,1200.4,GFLOPS,-20,slower,,2,"), qPrintable(lines[2]));
        QVERIFY2(lines[3].startsWith("fp64.x1,90,,GFLOPS,,broken,no doubles,2,"), qPrintable(lines[3]));
        QVERIFY2(lines[4].startsWith("latency.dispatch,8,4,us,100,faster,"), qPrintable(lines[4]));
        QVERIFY(comparison(TextFormat::Text).contains("1,50"));

        const QList<Report> singles{buildReport({m_runs[0]}, m_catalog), buildReport({m_runs[1]}, m_catalog)};
        const QStringList rows = QString(renderReports(singles, TextFormat::Csv)).split('\n');
        QVERIFY(rows[0].startsWith("run,device,driver,method,metric,status,value,unit,note,label,"));
        QVERIFY2(rows[6].startsWith("2,Example GPU 9000,560.35,clgauge r1,fp32.x4,ok,1200.4,GFLOPS,,beta,5,"),
                 qPrintable(rows[6]));
        const QJsonDocument json = QJsonDocument::fromJson(renderReports(singles, TextFormat::Json));
        QCOMPARE(json[5]["value"], 1200.4);
        QVERIFY(json[6]["value"].isNull());
    }

    void columnsLineUpInAnyScript()
    {
        const Table table{{{"name", "Name"}, {"hidden"}, {"n", "N"}}, {{"显卡", "x", 5.0}, {"Видео", "y", 12.25}}};
        QCOMPARE(QString(renderTable(table, TextFormat::Text)), "Name      N\n-----  ----\n显卡      5\nВидео  12.3\n");
        QVERIFY_THROWS_EXCEPTION(Error, textFormatNamed("xls"));
    }
};

CLGAUGE_TEST(ContentTest)
#include "contenttest.moc"
