#include "core/model/error.h"
#include "core/platform/filecontent.h"
#include "core/report/buildreport.h"
#include "tests/support/madeup.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"
#include "tests/ui/charts/awkwardruns.h"
#include "ui/charts/pictures/cardframe.h"
#include "ui/charts/pictures/chartfolder.h"
#include "ui/charts/pictures/png.h"
#include "ui/charts/pictures/poster.h"

#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace clgauge;

class PictureTest : public QObject
{
    Q_OBJECT

    static Report reportOf(const QList<Run>& runs) { return buildReport(runs, test::madeUpCatalog()); }

    static QList<Run> otherCards(int count)
    {
        QList<Run> runs;
        for (int i = 0; i < count; ++i) {
            runs << test::madeUpSuite("1", {{"fp32", std::pow(40, i)}, {"bandwidth", 1.0 / (i + 1)}});
            runs.last().device = {.name = "Example GPU " + QString::number(9000 + i)};
        }
        return runs;
    }

    static Report historyOf(int drivers, int runsEach, const QString& prefix)
    {
        QList<RunSummary> runs;
        QRandomGenerator random(5);
        for (int i = 0; i < drivers * runsEach; ++i) {
            QList<double> medians(7);
            std::ranges::generate(medians,
                                  [&] { return (i / runsEach > drivers / 2 ? 18800 : 21400) + random.bounded(500); });
            const TestResult result = i == 4 ? test::resultWithStatus("blas.sgemm.nt", Status::Crashed)
                                             : test::okResult("blas.sgemm.nt", medians);
            runs << RunSummary::of(test::madeUpRun(prefix + QString::number(535 + 5 * (i / runsEach)), {result}), {});
        }
        return buildHistoryReport(runs, "blas.sgemm.nt", test::madeUpCatalog());
    }

    // The last two drivers are builds of one version.
    static Report heatMapOf(int drivers)
    {
        QList<RunSummary> runs;
        for (int i = 0; i < drivers; ++i) {
            Run run = test::madeUpSuite(QStringLiteral("%1.124.06").arg(500 + 5 * std::min(i, drivers - 2)),
                                        {{"transfer", i % 3 == 1 ? 0.4 : 1}, {"fp64", i + 1 == drivers ? 0 : 1}});
            run.driver.buildId = QString::number(0xabcdef0 + i, 16);
            runs << RunSummary::of(run, {});
        }
        return buildHeatMapReport(runs, test::madeUpCatalog());
    }

    static Report randomReport(QRandomGenerator& random)
    {
        const auto name = [&] {
            QString text;
            for (int letters = 1 + random.bounded(random.bounded(2) ? 12 : 50); letters > 0; --letters)
                text += QStringLiteral("WMilaex -Ж更")[random.bounded(11)];
            return u'A' + text + u'z';
        };
        const bool areCards = random.bounded(2);
        const Run pattern = test::madeUpSuite("1");
        const double spread = std::pow(10, random.bounded(3.0) - 2);
        const double size = std::pow(10, random.bounded(12.0) - 9);
        QList<Run> runs;
        QList<BarChoice> bars;
        for (int count = 1 + random.bounded(random.bounded(2) ? 3 : maxReportRuns); count > 0; --count) {
            QList<TestResult> results;
            for (const TestResult& like : pattern.results) {
                QList<double> passes(7, like.value().value_or(1) * size
                                            * std::pow(10, spread * (random.bounded(0.6) - 0.3)));
                for (double& pass : passes)
                    pass *= 1 + random.bounded(0.03);
                if (const int fate = random.bounded(40); fate > 0)
                    results << (fate == 1 ? test::resultWithStatus(like.id, Status::Crashed)
                                          : test::okResult(like.id, passes, like.unit));
            }
            runs << test::madeUpRun(name(), results);
            runs.last().device = {.name = areCards ? name() : QString("One card")};
            bars.append({name(), std::nullopt, random.bounded(8) == 0});
        }
        return buildReport(runs, test::madeUpCatalog(), Audience::Owner, {}, bars);
    }

    // Empty if all text is whole, on the sheet, and clear of other text.
    static QString flawOf(const Sheet& sheet)
    {
        auto texts = sheet.over().texts();
        std::ranges::sort(texts, {}, [](const Drawing::PlacedText& text) { return text.bounds.top(); });
        for (auto text = texts.cbegin(); text != texts.cend(); ++text) {
            if (!sheet.sceneRect().contains(text->bounds))
                return "Off the sheet: " + text->text;
            for (auto other = text + 1; other != texts.cend() && other->bounds.top() < text->bounds.bottom(); ++other) {
                if (text->bounds.intersects(other->bounds))
                    return "Overlap: " + text->text + " and " + other->text;
            }
        }
        return {};
    }

    static QString textOf(const QByteArray& svg)
    {
        QString text;
        QXmlStreamReader reader(svg);
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
                text += reader.readElementText() + '\n';
        }
        return reader.hasError() ? QString() : text;
    }

private slots:
    void nothingIsCutOffOrOverlaps_data()
    {
        QTest::addColumn<Report>("report");
        QTest::addColumn<PictureOptions>("options");
        const QList<Run> update = test::madeUpUpdate();
        const PictureOptions values{.chart = ChartKind::Values};
        Run log = test::madeUpSuite("550.120", {{"fp32", 0.3}, {"int", 0.8}}, 1);
        log.tool = {"clpeak", "1.1.2"};
        log.results = log.results.mid(8, 25);
        QTest::newRow("update") << reportOf(update) << PictureOptions{};
        QTest::newRow("update-values") << reportOf(update) << values;
        QTest::newRow("update-all-dark") << reportOf(update) << PictureOptions{{RowChoice::All}, true, "Новый драйвер"};
        QTest::newRow("one-row") << reportOf(update) << PictureOptions{{RowChoice::Chosen, {"blas.sgemm.nt"}}};
        QTest::newRow("one-run") << reportOf({update.last()}) << PictureOptions{};
        QTest::newRow("no-rows") << reportOf({test::madeUpRun("1", {})}) << PictureOptions{};
        QTest::newRow("other-tool") << reportOf({log, update.last()}) << PictureOptions{};
        QTest::newRow("versus") << reportOf(otherCards(2)) << PictureOptions{};
        QTest::newRow("versus-five") << reportOf(otherCards(5)) << PictureOptions{{RowChoice::All}};
        QTest::newRow("versus-values") << reportOf(otherCards(2)) << values;
        QTest::newRow("eight") << reportOf(test::eightAwkwardRuns(8)) << PictureOptions{};
        QTest::newRow("eight-values") << reportOf(test::eightAwkwardRuns(8)) << values;
        QTest::newRow("eight-all") << reportOf(test::eightAwkwardRuns(100)) << PictureOptions{{RowChoice::All}};
        QTest::newRow("one-run-all") << reportOf({update.last()}) << PictureOptions{{RowChoice::All}};
        QTest::newRow("heat-map") << heatMapOf(8) << PictureOptions{};
        QTest::newRow("history") << historyOf(6, 3, {}) << PictureOptions{};
        QTest::newRow("history-long") << historyOf(24, 10, QString("Mesa devel ").repeated(10)) << PictureOptions{};
    }

    // With CLGAUGE_PICTURES set to a folder, it also saves them there to be looked at.
    void nothingIsCutOffOrOverlaps()
    {
        QFETCH(const Report, report);
        QFETCH(const PictureOptions, options);
        if (const QString folder = qEnvironmentVariable("CLGAUGE_PICTURES"); !folder.isEmpty()) {
            for (const char* extension : enumNames(PictureFormat{}))
                savePicture(report, folder + '/' + QTest::currentDataTag() + '.' + extension, options);
        }
        // Column heads shorten long names, which the legend has in full.
        const bool mayCut = report.as<HistoryBody>() || (report.as<Results>() && report.as<Results>()->runs.size() > 2);
        const auto sheet = layOutPicture(report, options);
        QCOMPARE(flawOf(*sheet), QString());
        for (const auto& [text, bounds] : sheet->over().texts())
            QVERIFY2(mayCut || !text.contains(u'…'), qPrintable(text));
    }

    void aCardFitsAPhoneAndAForum_data()
    {
        QTest::addColumn<Report>("report");
        QTest::addColumn<QString>("words");
        const QList<Run> update = test::madeUpUpdate();
        QTest::newRow("update") << reportOf(update) << "Build failed";
        const Run steady = test::madeUpRun("1", {test::okResult("fp32.x1", {1, 1, 1, 1, 1})});
        QTest::newRow("nothing changed") << reportOf({steady, steady}) << "within";
        QTest::newRow("quick") << reportOf({test::madeUpSuite("1", {}, 1), test::madeUpSuite("2", {{"fp32", 0.6}}, 1)})
                               << "too few passes";
        QTest::newRow("eight") << reportOf(test::eightAwkwardRuns(100)) << "1 broken";
        QTest::newRow("versus") << reportOf(otherCards(2)) << "40×";
        QTest::newRow("one-run") << reportOf({update.first()}) << "Power limit";
        QTest::newRow("short-run") << reportOf({test::madeUpSuite("1", {{"fp32", 0.5}, {"bandwidth", 0.5}})})
                                   << "Falls short";
        QTest::newRow("device") << buildDeviceReport(update.last()) << "300 W";
        QTest::newRow("heat-map") << heatMapOf(8) << "1 broken";
        QTest::newRow("heat-map-long") << heatMapOf(14) << "earlier";
        QTest::newRow("history") << historyOf(6, 3, {}) << "last changed";
        QTest::newRow("versus-eight") << reportOf(otherCards(8)) << "Memory read";
    }

    void aCardFitsAPhoneAndAForum()
    {
        QFETCH(const Report, report);
        QFETCH(const QString, words);
        const PictureOptions card{.layout = PictureLayout::Card};
        if (const QString folder = qEnvironmentVariable("CLGAUGE_PICTURES"); !folder.isEmpty())
            savePicture(report, folder + "/card-" + QTest::currentDataTag() + ".png", card);
        const auto sheet = layOutPicture(report, card);
        QCOMPARE(flawOf(*sheet), QString());
        QVERIFY(sheet->em() * 360 / sheet->width() > 9);
        QVERIFY(textOf(renderPicture(report, PictureFormat::Svg, card)).contains(words));
        const QByteArray png = renderPicture(report, PictureFormat::Png, card);
        const QSize size = QImage::fromData(png).size();
        QVERIFY(size.width() == 1380 && size.height() <= 1000 && png.size() < forumPngBytes);
    }

    void aCardNamesEachOfSixteenDrivers()
    {
        QList<Run> runs;
        for (int i = 0; i < maxReportRuns; ++i)
            runs << test::madeUpSuite(QString("%1.124.06").arg(500 + i), {{"fp32", 1 + 0.1 * i}});
        const auto sheet = layOutPicture(reportOf(runs), {.layout = PictureLayout::Card});
        QCOMPARE(flawOf(*sheet), QString());
        QStringList texts;
        for (const auto& [text, bounds] : sheet->over().texts())
            texts << text;
        QVERIFY2(texts.contains("501") && texts.contains("515"), qPrintable(texts.join('|')));
    }

    void anyTextStaysText()
    {
        QRandomGenerator random(6);
        for (int trial = 0; trial < 15; ++trial) {
            QList<Run> runs(1 + random.bounded(maxReportRuns));
            std::ranges::generate(runs, [&] { return test::randomRun(random); });

            const PictureOptions options{.title = test::awkwardText(random), .chart = ChartKind(trial % 2)};
            QCOMPARE(flawOf(*layOutPicture(reportOf(runs), options)), QString());
            const auto card = layOutPicture(reportOf(runs), {.title = options.title, .layout = PictureLayout::Card});
            QCOMPARE(flawOf(*card), QString());
            QVERIFY(card->height() * 3 <= (runs.size() > 8 ? 2000 : 1000));
            QVERIFY(
                textOf(renderPicture(reportOf(runs), PictureFormat::Svg, {.title = "<b>&amp;", .chart = options.chart}))
                    .contains("<b>&amp;"));
        }
    }

    // Names have no digits here, so an ellipsis beside one has cut a number.
    void randomRunsFitAndKeepTheirNumbers()
    {
        static const QRegularExpression cutNumber(R"([\d.]…|…[\d.%×])");
        QRandomGenerator random(30);
        for (int trial = 0; trial < 40; ++trial) {
            const Report report = randomReport(random);
            const QList<Row> charted = chartedRows(report, {RowChoice::Best});
            QList<PictureOptions> all{{}, {.chart = ChartKind::Values}, {.layout = PictureLayout::Card}};
            for (const Row& row : charted.mid(0, 4))
                all.append({.layout = PictureLayout::OneChart, .chartId = row->id});
            for (const PictureOptions& options : std::as_const(all)) {
                const auto sheet = layOutPicture(report, options);
                const QString place = QString("trial %1, layout %2: ").arg(trial).arg(qToUnderlying(options.layout));
                QVERIFY2(flawOf(*sheet).isEmpty(), qPrintable(place + flawOf(*sheet)));
                QVERIFY2(sheet->height() * options.width / sheet->width() <= 2000, qPrintable(place));
                for (const auto& [text, bounds] : sheet->over().texts())
                    QVERIFY2(!text.contains(cutNumber), qPrintable(place + text));
            }
        }
    }

    void aFolderHasAChartForEachTestAndTheirFigures()
    {
        const QTemporaryDir folder;
        QList<Run> runs = otherCards(3);
        for (Run& run : runs)
            run.results << test::okResult("../up", {1});
        QCOMPARE(saveCharts(reportOf(runs), folder.filePath("new"), {{RowChoice::Chosen, {"fp32.x4", "../up"}}}), 2);
        QCOMPARE(QDir(folder.filePath("new")).entryList(QDir::Files),
                 QStringList({"_._up.png", "data.csv", "fp32.x4.png"}));
        QVERIFY(readFile(folder.filePath("new/data.csv"))
                    .split('\n')
                    .at(1)
                    .startsWith("fp32.x4,fp32 ×4,3,Example GPU 9002,ok,"));
        QVERIFY_THROWS_EXCEPTION(Error, saveCharts(heatMapOf(3), folder.path(), {}));
    }

    void extremeValuesStayOnTheSheet()
    {
        const auto run = [](double value) {
            return test::madeUpRun("1", {test::okResult("fp32.x1", {value, 1, 2, 3, 4}),
                                         test::okResult("sweep.latency.64", {value}, Unit::nanoseconds())});
        };
        for (const ChartKind kind : {ChartKind::Change, ChartKind::Values})
            QCOMPARE(flawOf(*layOutPicture(reportOf({run(1e-300), run(1e300)}), {.chart = kind})), QString());
    }

    void explainsItself()
    {
        const QByteArray svg = renderPicture(reportOf(test::madeUpUpdate()), PictureFormat::Svg);
        QVERIFY(QSvgRenderer(svg).isValid());
        const QString text = textOf(svg);
        for (const char* part :
             {"Example GPU 9000", "550.120", "560.35", "7 passes", "2026-", "3 slower", "TFLOPS",
              "power limit 320 W → 300 W", "Right is better", "Build failed", "Not shown: ", "from 8 MiB to 16 MiB"})
            QVERIFY2(text.contains(part), part);
        QVERIFY(text.contains("clgauge " + Tool::clgauge().version.toUtf8()));
    }

    void barsStartAtZero()
    {
        const auto run = [](double value) { return test::madeUpRun("1", {test::okResult("fp32.x1", {value})}); };
        const QImage image = paintPicture(reportOf({run(90), run(60)}), {.chart = ChartKind::Values});
        const auto longestStretch = [&](const QColor& color) {
            qsizetype longest = 0;
            for (int y = 0; y < image.height(); ++y) {
                const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
                longest = std::max<qsizetype>(longest, std::count(line, line + image.width(), color.rgb()));
            }
            return static_cast<double>(longest);
        };
        const double ratio = longestStretch(ChartTheme::light().neutral) / longestStretch(ChartTheme::light().accent);
        QVERIFY2(std::abs(ratio - 1.5) < 0.01, qPrintable(QString::number(ratio)));
    }

    void ignoresTheDesktop()
    {
        const Report report = reportOf(test::eightAwkwardRuns(1));
        const QImage plain = paintPicture(report, {.width = 690});
        const QFont font = QApplication::font();
        const QPalette palette = QApplication::palette();
        QApplication::setFont(QFont("Serif", 30, QFont::Bold, true));
        QApplication::setPalette(QPalette(Qt::darkRed));
        const QImage themed = paintPicture(report, {.width = 690});
        QApplication::setFont(font);
        QApplication::setPalette(palette);
        QCOMPARE(plain.width(), 690);
        QVERIFY(themed == plain);
    }
};

CLGAUGE_TEST(PictureTest)
#include "picturetest.moc"
