#pragma once

#include "core/runner/conformance/judging/layout.h"
#include "core/runner/opencl/suite/correctness/running/check.h"

// Turns functions into checks that call them, once for each row of their tables.
namespace clgauge::opencl {

using conformance::Function, conformance::Functions, conformance::Overload, conformance::Profile, conformance::Type;

inline const QList<int> everyWidth{1, 2, 3, 4, 8, 16};

// One overload in OpenCL C. The statement finds the arguments in x, y, z and w, and pointers to the results in r and s;
// an argument in an array is a pointer too. It may name their types as $X, $R and $S. In it and in the function's name,
// a # stands for the width of a vector.
struct Spelling {
    Overload overload;
    QString statement; // Empty for a plain call, or for the expression that is the function's name.
    QString remark; // What else tells it from the other overloads: "__local".
};

// "float3"
QString typeText(Type type, int lanes = 1);

// Plain calls at those of the widths that the function has.
QList<Spelling> atWidths(const Function& function, const QList<int>& widths);

// Scalars, three lanes, and one of the other widths, which take turns.
QList<int> someWidths(qsizetype turn);

// A statement that uses `own` gets that much local memory: room for one vector.
Check checkOf(const Function& function, const Profile& profile, const QList<Spelling>& spellings);

} // namespace clgauge::opencl
