#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace clgauge::test {

// A reproduce.c, built as its first lines say.
class Reproduction
{
public:
    explicit Reproduction(const QByteArray& source);

    // Its exit status; -1 if it did not build, or was killed.
    int run(const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment(),
            const QStringList& arguments = {});
    // Of the compiler, or else of the last run.
    const QByteArray& output() const { return m_output; }

private:
    int execute(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment);

    QTemporaryDir m_folder;
    QByteArray m_output;
    bool m_isBuilt = false;
};

} // namespace clgauge::test
