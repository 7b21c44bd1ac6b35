#include "tests/support/reproduction.h"

#include "core/platform/filecontent.h"

namespace clgauge::test {

Reproduction::Reproduction(const QByteArray& source)
{
    writeFile(m_folder.filePath("reproduce.c"), source);
    const QString command = QString::fromUtf8(source).section("//     cc ", 1, 1).section(" &&", 0, 0);
    m_isBuilt = execute("cc", command.split(u' '), QProcessEnvironment::systemEnvironment()) == 0 && m_output.isEmpty();
}

int Reproduction::run(const QProcessEnvironment& environment, const QStringList& arguments)
{
    return m_isBuilt ? execute(m_folder.filePath("a.out"), arguments, environment) : -1;
}

int Reproduction::execute(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment)
{
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool hasEnded = process.waitForFinished(240'000);
    m_output = process.readAll();
    return hasEnded && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
}

} // namespace clgauge::test
