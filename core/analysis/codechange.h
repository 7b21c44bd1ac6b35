#pragma once

#include "core/model/testresult.h"

namespace clgauge {

// In the order of how much they explain.
enum class CodeFact { Registers, Spills, SpillInstructions, ScalarRegisters, LocalMemory, Size, PrivateMemory };

inline constexpr std::array everyCodeFact{CodeFact::Registers,       CodeFact::Spills,      CodeFact::SpillInstructions,
                                          CodeFact::ScalarRegisters, CodeFact::LocalMemory, CodeFact::Size,
                                          CodeFact::PrivateMemory};

std::optional<qint64> factOf(const KernelCode& kernel, CodeFact fact);

// What became of a test's generated code between two runs.
struct CodeChange {
    enum class Kind {
        Untold, // A run has no hash that can be believed.
        OtherShape, // The drivers were given different things to compile.
        OtherSource,
        Same,
        SameIntermediate, // What was made of it in the end is not known.
        Changed,
    };

    struct Step {
        CodeFact fact;
        qint64 before = 0;
        qint64 after = 0;
    };

    Kind kind = Kind::Untold;
    // Of the kernel that has changed most tellingly. It is named only if the test has several.
    QList<Step> steps;
    QString kernel;

    static CodeChange between(const TestResult& before, const TestResult& after);
};

} // namespace clgauge
