#pragma once

#include <QJsonArray>
#include <QProcess>

namespace clgauge::test {

// The real clgauge, started with these arguments.
class Invocation
{
public:
    Invocation(const QStringList& arguments,
               const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment(),
               const QString& folder = {}, const QByteArray& input = {});
    ~Invocation();
    Q_DISABLE_COPY_MOVE(Invocation)

    // Waits. -1 if it was killed, or does not end in time.
    int exitStatus(int milliseconds = 240'000);
    // Waits until it has printed this on standard error, and is false if it ends first.
    bool waitForError(const QByteArray& text);
    // These wait for its end.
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

bool isAlive(pid_t pid);

} // namespace clgauge::test
