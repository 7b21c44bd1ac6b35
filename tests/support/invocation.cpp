#include "tests/support/invocation.h"

#include "core/platform/filecontent.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>

namespace clgauge::test {

Invocation::Invocation(const QStringList& arguments, const QProcessEnvironment& environment, const QString& folder,
                       const QByteArray& input)
{
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(folder);
    m_process.start(CLGAUGE_BIN_DIR "/clgauge", arguments);
    m_process.write(input);
    m_process.closeWriteChannel();
    m_pid = static_cast<pid_t>(m_process.processId());
}

Invocation::~Invocation()
{
    m_process.kill();
    m_process.waitForFinished();
}

int Invocation::exitStatus(int milliseconds)
{
    m_process.waitForFinished(milliseconds);
    m_output += m_process.readAllStandardOutput();
    m_errors += m_process.readAllStandardError();
    const bool hasExited = m_process.state() == QProcess::NotRunning && m_process.exitStatus() == QProcess::NormalExit;
    return hasExited ? m_process.exitCode() : -1;
}

bool Invocation::waitForError(const QByteArray& text)
{
    for (const QDeadlineTimer deadline(240'000); !m_errors.contains(text) && !deadline.hasExpired();) {
        exitStatus(10);
        if (m_process.state() == QProcess::NotRunning)
            break;
    }
    return m_errors.contains(text);
}

QString Invocation::output()
{
    exitStatus();
    return QString::fromUtf8(m_output);
}

QString Invocation::errors()
{
    exitStatus();
    return QString::fromUtf8(m_errors);
}

QJsonArray Invocation::jsonOutput()
{
    return QJsonDocument::fromJson(output().toUtf8()).array();
}

QList<pid_t> Invocation::runners() const
{
    QList<pid_t> children;
    for (const QString& process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (readAttribute("/proc/" + process + "/status").contains(QStringLiteral("\nPPid:\t%1\n").arg(m_pid)))
            children << process.toInt();
    }
    return children;
}

bool isAlive(pid_t pid)
{
    const QString status = readAttribute(QStringLiteral("/proc/%1/status").arg(pid));
    return !status.isEmpty() && !status.contains("(zombie)");
}

} // namespace clgauge::test
