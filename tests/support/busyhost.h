#pragma once

#include <QProcess>
#include <QThread>

#include <list>

namespace clgauge::test {

// Two processes called md5sum for each core, busy for as long as this lives.
class BusyHost
{
public:
    BusyHost()
    {
        for (int i = 0; i < 2 * QThread::idealThreadCount(); ++i)
            m_processes.emplace_back().start("md5sum", {"/dev/zero"});
    }
    ~BusyHost()
    {
        for (QProcess& process : m_processes) {
            process.kill();
            process.waitForFinished();
        }
    }
    Q_DISABLE_COPY_MOVE(BusyHost)

private:
    std::list<QProcess> m_processes;
};

} // namespace clgauge::test
