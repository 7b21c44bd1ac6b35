#pragma once

#include <QHash>
#include <QList>
#include <QString>

namespace clgauge::platform {

// How long this process's threads have run, and waited for a core. It is quick enough to ask around each sample.
class ThreadClocks
{
public:
    struct Times {
        double running = 0;
        double waiting = 0;
    };

    // Follows the threads that there are now.
    ThreadClocks();
    ~ThreadClocks();
    Q_DISABLE_COPY_MOVE(ThreadClocks)

    // In seconds. The thread that made this comes first.
    QList<Times> read() const;

    // The seconds that the calling thread has waited.
    static double ownWaiting();

    // For a thread whose delays hold up no measurement.
    static void leaveOutThisThread();

private:
    QList<int> m_files;
};

// Seconds since the boot, summed over all cores.
struct HostTimes {
    double all = 0;
    double ofOthers = 0; // Spent on other processes than this one and its children.
    double stolen = 0; // Taken by a hypervisor.
    double idle = 0;
    int runnableNow = 0; // Threads, the caller's included.
};

// `root` goes before system paths.
HostTimes readHostTimes(const QString& root = {});

// The processor time of every other process but our parent and the desktop, by its id.
QHash<qint64, double> secondsOfOtherProcesses(const QString& root = {});

// Empty if there is no such process.
QString processName(qint64 pid, const QString& root = {});

// A compositor or clgauge's own window. Waiting for the card behind our kernels, they look busy on it.
bool drawsTheDesktop(qint64 pid, const QString& root = {});

// Keeps the calling thread on one of the cores that it may use, counted from 0.
void stayOnCore(int core);

} // namespace clgauge::platform
