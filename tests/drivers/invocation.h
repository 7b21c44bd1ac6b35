#pragma once

#include "core/model/run.h"

#include <QJsonArray>
#include <QProcess>

namespace clgauge::test {

// The real clgauge, started with these arguments.
class Invocation
{
public:
    Invocation(const QStringList& arguments, const QProcessEnvironment& environment);
    ~Invocation();
    Q_DISABLE_COPY_MOVE(Invocation)

    // Waits. -1 if it was killed, or does not end in time.
    int exitStatus(int milliseconds = 240'000);
    // These wait too.
    QString output();
    QString errors();
    QJsonArray jsonOutput();

    pid_t pid() const { return m_pid; }
    QList<pid_t> runners() const;

private:
    QProcess m_process;
    pid_t m_pid;
    QByteArray m_output;
    QByteArray m_errors;
};

// In the test's own store, oldest first.
QList<Run> savedRuns();
void clearSavedRuns();

bool isAlive(pid_t pid);

} // namespace clgauge::test
