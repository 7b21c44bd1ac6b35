#pragma once

#include "core/engine/programs/programstart.h"
#include "core/model/testresult.h"

namespace clgauge {

// What a program's starts come to, as rows of one reading each.
struct ProgramPass {
    static constexpr qsizetype mostKernels = 300;

    TestResult time;
    QList<TestResult> followers; // Its figures, and then its kernels.

    // `traced` shows what the program used, and gives the kernels. It may be the same start as `timed`.
    static ProgramPass of(const ProgramStarter& starter, const ProgramStart& timed, const ProgramStart& traced);
};

} // namespace clgauge
