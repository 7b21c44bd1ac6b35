#include "core/platform/hostload.h"
#include "core/platform/filecontent.h"
#include "core/platform/linux/sysfs.h"

#include <QDir>
#include <QMutex>
#include <QRegularExpression>
#include <QSet>

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace clgauge::platform {
namespace {

QMutex leftOutMutex;
QSet<qint64> leftOutThreads;

// gettid() would need glibc 2.30.
qint64 thisThread()
{
    return syscall(SYS_gettid);
}

int openSchedulerStatistics(qint64 thread)
{
    return open(qPrintable(QStringLiteral("/proc/self/task/%1/schedstat").arg(thread)), O_RDONLY | O_CLOEXEC);
}

// Zeros for a thread that has ended, and under a kernel that keeps no such statistics.
ThreadClocks::Times timesIn(int file)
{
    std::array<char, 96> text{};
    if (pread(file, text.data(), text.size() - 1, 0) <= 0)
        return {};
    char* rest = nullptr;
    const auto running = static_cast<double>(std::strtoull(text.data(), &rest, 10));
    return {running / 1e9, static_cast<double>(std::strtoull(rest, nullptr, 10)) / 1e9};
}

double secondsOfTicks(const QString& ticks)
{
    return ticks.toDouble() / static_cast<double>(sysconf(_SC_CLK_TCK));
}

double secondsUsedBy(int who)
{
    rusage usage{};
    getrusage(who, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
           + static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

} // namespace

ThreadClocks::ThreadClocks()
    : m_files{openSchedulerStatistics(thisThread())}
{
    const QMutexLocker lock(&leftOutMutex);
    for (const QString& name : QDir("/proc/self/task").entryList({"[1-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        if (const qint64 thread = name.toLongLong(); thread != thisThread() && !leftOutThreads.contains(thread))
            m_files << openSchedulerStatistics(thread);
    }
}

ThreadClocks::~ThreadClocks()
{
    std::ranges::for_each(m_files, close);
}

QList<ThreadClocks::Times> ThreadClocks::read() const
{
    // The caller's own come last in time, so that waits during this call are hardly among them.
    QList<Times> times(m_files.size());
    std::transform(m_files.rbegin(), m_files.rend(), times.rbegin(), timesIn);
    return times;
}

double ThreadClocks::ownWaiting()
{
    struct OwnFile {
        int file = openSchedulerStatistics(thisThread());
        ~OwnFile() { close(file); }
    };
    thread_local const OwnFile own;
    return timesIn(own.file).waiting;
}

void ThreadClocks::leaveOutThisThread()
{
    const QMutexLocker lock(&leftOutMutex);
    leftOutThreads << thisThread();
}

HostTimes readHostTimes(const QString& root)
{
    const QString text = readAttribute(root + "/proc/stat");
    // User, nice, system, idle, iowait, irq, softirq and steal. Interrupts may be of our own making.
    const QStringList ticks = text.section(u'\n', 0, 0).split(u' ', Qt::SkipEmptyParts).mid(1, 8);
    HostTimes times{.ofOthers = -secondsUsedBy(RUSAGE_SELF) - secondsUsedBy(RUSAGE_CHILDREN),
                    .stolen = secondsOfTicks(ticks.value(7)),
                    .idle = secondsOfTicks(ticks.value(3)) + secondsOfTicks(ticks.value(4)),
                    .runnableNow = text.section("procs_running ", 1).section(u'\n', 0, 0).toInt()};
    for (qsizetype i = 0; i < ticks.size(); ++i) {
        times.all += secondsOfTicks(ticks[i]);
        times.ofOthers += i < 3 ? secondsOfTicks(ticks[i]) : 0;
    }
    return times;
}

QHash<qint64, double> secondsOfOtherProcesses(const QString& root)
{
    QHash<qint64, double> seconds;
    for (const QString& name : subfolders(root + "/proc", "[1-9]*")) {
        const qint64 pid = name.toLongLong();
        if (pid == getpid() || pid == getppid() || drawsTheDesktop(pid, root))
            continue;
        // The fields follow the program's name, which may hold anything.
        const QStringList fields = readAttribute(root + "/proc/" + name + "/stat").section(") ", -1).split(u' ');
        seconds.insert(pid, secondsOfTicks(fields.value(11)) + secondsOfTicks(fields.value(12)));
    }
    return seconds;
}

QString processName(qint64 pid, const QString& root)
{
    return readAttribute(QStringLiteral("%1/proc/%2/comm").arg(root, QString::number(pid)));
}

bool drawsTheDesktop(qint64 pid, const QString& root)
{
    // systemd holds the compositor's file too. The kernel cuts names at 15 characters, and NixOS wraps them.
    static const QRegularExpression name(
        R"(^\.?(clgauge|systemd|systemd-logind|X|Xorg|Xwayland|gnome-shell|mutter|kwin_\w+|plasmashell|cinnamon|marco)"
        R"(|xfwm4|gala|budgie-wm|compiz|picom|sway|Hyprland|niri|river|labwc|wayfire|weston|cosmic-comp|gamescope(-wl)?))"
        R"((-(w[a-z]*)?)?$)");
    return processName(pid, root).contains(name);
}

void stayOnCore(int core)
{
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0)
        return;
    for (int number = 0, counted = 0; number < CPU_SETSIZE; ++number) {
        if (CPU_ISSET(number, &cores) && counted++ != core)
            CPU_CLR(number, &cores);
    }
    sched_setaffinity(0, sizeof cores, &cores);
}

} // namespace clgauge::platform
