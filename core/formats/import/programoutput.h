#pragma once

#include "core/model/testresult.h"

namespace clgauge {

// The figures in what a program has printed, as rows of one reading: llama-bench's, hashcat's, and the one that its
// pattern finds.
QList<TestResult> figuresIn(const QString& output, const UserProgram& added);

// The pattern for the figure at this place of an output, which goes by the words around it. Empty if there is none.
QString figurePatternAt(const QString& output, qsizetype position);

} // namespace clgauge
