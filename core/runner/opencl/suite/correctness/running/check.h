#pragma once

#include "core/runner/conformance/judging/trial.h"
#include "core/runner/conformance/programs/reduction.h"

#include <span>

namespace clgauge::opencl {

// A kernel of kernels/opencl/correctness. Its arguments are an input buffer, an output buffer, and which case to run.
struct Frame {
    QString name;
    QString source;

    // A part of frames.cl. One that is used in several forms gets a name for each, and its other blanks filled.
    static Frame of(const QString& part, const QString& name = {},
                    const QList<std::pair<QString, QString>>& blanks = {});
};

// What follows the line "// == name" in a file of kernels, up to the next such line.
QString kernelPart(const QString& file, const QString& name);

// Statements for a frame's switch. A kernel that is written out whole has none.
struct Case {
    Frame frame;
    QString code;

    bool operator==(const Case& other) const { return frame.name == other.frame.name && code == other.code; }
};

struct Launch {
    qsizetype caseIndex = 0;
    conformance::Trial trial;
};

inline constexpr int aProgramOfItsOwn = 1000; // A weight.

// All that is tried of one function for one type.
struct Check {
    QString function;
    QList<Case> cases;
    // Computes the references. It runs on another thread while the driver compiles.
    std::function<QList<Launch>()> launches;
    QString options;
    QString definitions; // Types and functions that its cases need.
    int weight = 1; // How long each case takes to compile, against a simple one.
    bool needsAllCores = false; // On a CPU that others keep busy, its work-items would hardly ever meet.
    int since = 1; // The test's revision that added it.
    // For a generated program that has failed: hands ever smaller ones to the attempt.
    std::function<void(const std::function<conformance::Smaller(const Check&)>& attempt)> reduce;
};

using Checks = QList<Check>;

// The program that holds all the cases of some checks.
class CheckSource
{
public:
    CheckSource(const QString& prologue, std::span<const Check> checks);

    const QString& text() const { return m_text; }
    // What the kernel's third argument must be.
    int numberOf(const Case& wanted) const;

private:
    QString m_text;
    QMap<QString, QStringList> m_codes; // By frame.
};

} // namespace clgauge::opencl
