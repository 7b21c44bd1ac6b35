#pragma once

#include "core/model/circumstances.h"
#include "core/model/coderecord.h"
#include "core/model/program.h"
#include "core/model/reading.h"
#include "core/model/unit.h"

namespace clgauge {

// The logarithms of a test's pass medians: all that a verdict needs.
struct PassStatistics {
    int count = 0;
    double meanLog = 0;
    double deviationLog = 0;

    static PassStatistics of(const QList<double>& passMedians);
    double geometricMean() const;
};

// A test without its samples and logs.
struct TestSummary {
    QString id;
    Unit unit;
    int revision = 0;
    QString library;
    Status status = Status::Cancelled;
    PassStatistics passes;
    QList<FunctionFault> faults; // Of a conformance test.
    int shapeRevision = 0; // The oldest revision that had the shape in use; 0 if that is not known.
    TestCircumstances circumstances; // RunSummary fills these in, since they depend on the whole run.
    QStringList outputs; // Of a program. See ProgramRecord.
    // Of a program's kernel: how many that program has, and their seconds together. RunSummary fills these in too.
    int kernelCount = 1;
    float allKernelSeconds = 0;

    std::optional<double> value() const;
    // Most drivers fail a few built-in functions, so a conformance test that names those does not count as failed.
    bool countsAsFailed() const { return isFailure(status) && faults.isEmpty(); }
};

struct TestResult {
    QString id;
    QString title; // See TestInfo.
    Unit unit;
    int revision = 0; // 0 in imported runs.
    QString library; // "CLBlast 1.5.3". Like the revision, it is part of the method.
    std::optional<Tuning> tuning;
    QList<Reading> readings; // Empty for a test that was planned but never reached.
    std::optional<CodeRecord> code; // From the first pass. Absent in runs of 1.0.0.
    std::optional<ProgramRecord> program;
    std::optional<KernelRecord> kernel;
    QJsonObject unknown;

    // The reading whose status and note stand for the test: the first failure, which no later success erases; else
    // the first without a value; else the first. Null if there is none.
    const Reading* decisiveReading() const;
    Status status() const;
    SavedText note() const;

    // Whether another pass is of use. No later success could give a value to a test that has ended without one.
    // A program's figures and kernels are never measured by themselves.
    bool isOpen() const;

    QList<double> passMedians() const;
    // The geometric mean of the passes' medians, if the status is Ok.
    std::optional<double> value() const;
    TestSummary summary() const;
};

} // namespace clgauge
