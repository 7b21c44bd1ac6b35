// benchmark_manyruns COUNT
// The real window over COUNT saved Standard runs of one card: once with no index, as after copying them in, then with
// it.

#include "core/platform/filecontent.h"
#include "tests/support/madeupsuite.h"
#include "ui/sidebar/sidebar.h"
#include "ui/window/mainwindow.h"
#include "ui/window/pages.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>

using namespace clgauge;

namespace {

void saveRuns(int count)
{
    constexpr int runsADriver = 10;
    for (int i = 0; i < count; ++i) {
        Run run = test::madeUpSuite(QStringLiteral("500.%1").arg(i / runsADriver), {{"blas", i > count / 2 ? 0.9 : 1}});
        run.created = QDateTime::fromSecsSinceEpoch(1'700'000'000 + 3600LL * i);
        run.id.text = run.created.toString("yyyyMMdd-HHmmss");
        RunStore().add(run);
    }
}

void timeWindow(const QElapsedTimer& clock)
{
    MainWindow window;
    window.show();
    QApplication::processEvents();
    const qint64 shown = clock.elapsed();
    const auto waitUntil = [&](const auto& condition) {
        while (!condition())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        window.repaint();
        return clock.elapsed();
    };
    Workspace& workspace = window.workspace();
    const qint64 usable = waitUntil([&] { return !workspace.library().runs().isEmpty(); });
    const qint64 complete = waitUntil([&] { return workspace.hasReadRuns(); });
    waitUntil([&] { return workspace.survey().isFinished(); });

    window.findChild<Sidebar*>()->select({workspace.library().runs().first().id});
    std::printf("| %lld | %lld | %lld |", shown, usable, complete);
    for (const Pages::Page page : {Pages::CompareTab, Pages::HistoryTab, Pages::DeviceTab, Pages::RunTab}) {
        const qint64 before = clock.elapsed();
        window.findChild<Pages*>()->setCurrentIndex(page);
        // The first round lays the page out and paints it; the second does what that has put off.
        QApplication::processEvents();
        QApplication::processEvents();
        std::printf(" %lld |", clock.elapsed() - before);
    }
    const QString peak = readAttribute("/proc/self/status").section("VmHWM:", 1).simplified().section(u' ', 0, 0);
    std::printf(" %lld |\n", peak.toLongLong() * 1024 / 1'000'000);
}

} // namespace

int main(int argc, char** argv)
{
    QElapsedTimer clock;
    clock.start();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QString argument = QApplication::arguments().value(1);
    if (argument == u"--child") {
        timeWindow(clock);
        return 0;
    }
    if (argument.toInt() < 1) {
        std::fputs("Usage: benchmark_manyruns COUNT\n", stderr);
        return 2;
    }
    const QTemporaryDir home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, home.filePath(variable).toUtf8());
    saveRuns(argument.toInt());
    std::puts("| Start | Shown, ms | First runs | All runs | Compare | History | Device | Run | Peak MB "
              "|\n|---|---|---|---|---|---|---|---|---|");
    for (const char* start : {"no index", "indexed"}) {
        std::printf("| %s ", start);
        std::fflush(stdout);
        if (QProcess::execute(QApplication::applicationFilePath(), {"--child"}) != 0)
            return 1;
    }
}
