#pragma once

#include "core/model/notes/savedtext.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace clgauge {

// A program that this user has added as a test. No run holds any of this but the name.
struct UserProgram {
    QString name; // As it stands in ids.
    QStringList command; // Never a shell's text.
    QString folder;
    QString figurePattern; // A regular expression, whose first group is a figure in the output.
    bool isLowerBetter = false;
    QString checkedOutput; // A file that it writes, or "-" for its standard output.
    double seconds = 0; // Of one start, if it has been tried.
};

// What a program's row of time knows besides. Its `library` stands for the program's files and arguments.
struct ProgramRecord {
    QStringList outputs; // The hashes of what it wrote, each once. Empty if that is not checked.
    SavedText remark; // Why it has no rows of kernels, or what could not be told of it.
    QJsonObject unknown;
};

struct KernelRecord {
    qint64 launches = 0; // In one start.
    double compileSeconds = 0; // In the run's first start. Kernels of one OpenCL program each have that program's.
    QJsonObject unknown;
};

// The ids of a program's rows.
namespace program {

// Small letters, digits, hyphens and underscores.
QString idPart(const QString& text, qsizetype maxLength = 60);

QString timeId(const QString& name);
QString figureId(const QString& name, const QString& what);
QString kernelId(const QString& name, const QString& kernel);

// Empty for any other test.
QString nameOf(const QString& id);
bool isKernel(const QString& id);
// A figure or a kernel, which is measured along with the program's time.
bool isFollower(const QString& id);
// The test to tick for a row: a program's time, and for any other the row itself.
QString testOf(const QString& id);

} // namespace program

} // namespace clgauge
