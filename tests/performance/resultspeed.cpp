#include "core/report/buildreport.h"
#include "tests/support/madeupsuite.h"
#include "ui/pages/compare/comparepage.h"
#include "ui/pages/history/historypage.h"
#include "ui/share/sharedialog.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTabWidget>
#include <QTemporaryDir>

#include <cstdio>

// Times the default export, the Share dialog, and the Compare and History pages over made-up runs of one card.
// Usage: benchmark_results [RUNS...]
using namespace clgauge;

namespace {

// Each time includes the painting that the action asks for.
void measure(const char* what, const std::function<void(int round)>& action)
{
    QList<double> times;
    for (int round = 0; round < 7; ++round) {
        QElapsedTimer timer;
        timer.start();
        action(round);
        QApplication::processEvents();
        QApplication::processEvents();
        times << timer.nsecsElapsed() / 1e6;
    }
    const double first = times.first();
    std::ranges::sort(times);
    std::printf("  %-36s first %7.1f ms, median %7.1f ms\n", what, first, times[times.size() / 2]);
}

void measureExports(const Catalog& catalog)
{
    const QList<Run> runs = test::madeUpUpdate();
    std::printf("Default export of two runs of %lld tests, anonymizing included\n", runs.first().results.size());
    for (const PictureFormat format : {PictureFormat::Png, PictureFormat::Svg, PictureFormat::Pdf}) {
        qsizetype bytes = 0;
        measure(qPrintable(idOf(format)),
                [&](int) { bytes = renderPicture(buildReport(runs, catalog, Audience::Public), format).size(); });
        std::printf("  %-36s %lld KiB\n", "", bytes >> 10);
    }
}

// The times are those for which the window's thread is busy. The PNG is encoded meanwhile on another.
void measureShare(const Catalog& catalog)
{
    QList<Run> runs;
    while (runs.size() < maxReportRuns)
        runs << test::madeUpSuite(QString::number(530 + runs.size()), {{"blas", 1 + runs.size() / 20.0}});
    const ShareSubject subject{[&] { return buildReport(runs, catalog, Audience::Public); }};
    std::printf("Share, with eight runs of %lld tests\n", runs.first().results.size());
    std::unique_ptr<ShareDialog> dialog;
    measure("Open", [&](int) {
        dialog = std::make_unique<ShareDialog>(subject);
        dialog->show();
    });
    Exporter exporter(subject);
    exporter.report(Language::English);
    measure("Draw the full picture", [&](int) { exporter.paint({}); });
    measure("Draw all rows", [&](int) { exporter.paint({.picture = {{RowChoice::All}}}); });
    measure("Draw the values of the best widths",
            [&](int) { exporter.paint({.picture = {.rows = {RowChoice::Best}, .chart = ChartKind::Values}}); });
}

// A new driver for every twenty runs. One pass stands for seven, since only summaries matter here, and files are small.
void fill(Library& library, int count)
{
    Run run = test::madeUpSuite("0", {}, 1);
    run.sensors.clear();
    for (TestResult& result : run.results)
        result.tuning.reset();
    QRandomGenerator random(1);
    for (int i = 0; i < count; ++i) {
        run.id.text = QStringLiteral("run-%1").arg(i);
        run.created = run.created.addSecs(-3600);
        run.driver.version = QString::number(1000 - i / 20);
        for (TestResult& result : run.results)
            result.readings.first().samples = {100 + random.bounded(5.0)};
        library.store().add(run);
    }
    QEventLoop loop;
    QObject::connect(&library, &Library::scanned, &loop, &QEventLoop::quit);
    library.scan();
    loop.exec();
}

void measurePages(const Catalog& catalog, int count)
{
    const QTemporaryDir folder;
    Library library{RunStore(folder.path())};
    fill(library, count);
    const QList<Run> update = test::madeUpUpdate();
    library.add(update);
    const CardKey card = library.cardKeyOf(update.first());

    QTabWidget tabs;
    auto* compare = new ComparePage(catalog, library);
    auto* history = new HistoryPage(catalog, library);
    tabs.addTab(compare, {});
    tabs.addTab(history, {});
    tabs.resize(940, 710);
    tabs.show();
    QApplication::processEvents();

    std::printf("%d saved runs\n", count);
    measure("Compare: open two runs", [&](int) {
        compare->setRuns({});
        compare->setRuns({update[0].id, update[1].id});
    });
    measure("Compare: Change to Values and back", [&](int) {
        compare->setView(ComparePage::Values);
        QApplication::processEvents();
        compare->setView(ComparePage::Change);
    });
    measure("History: open a card", [&](int) {
        history->setCard({});
        history->setCard(card);
        tabs.setCurrentWidget(history);
    });
    measure("History: another test", [&](int round) { history->openTest(catalog.tests()[10 * round].id); });
    measure("Switch pages", [&](int round) { tabs.setCurrentIndex(round % 2); });
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", cache.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Catalog catalog = test::madeUpCatalog();
    measureExports(catalog);
    measureShare(catalog);
    const QStringList counts = QApplication::arguments().mid(1);
    for (const QString& count : counts.isEmpty() ? QStringList{"1000", "10000"} : counts)
        measurePages(catalog, count.toInt());
}
