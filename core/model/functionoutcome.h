#pragma once

#include "core/model/notes/savedtext.h"
#include "core/model/reducedcase.h"
#include "core/model/status.h"

namespace clgauge {

// The numbers are texts, since no JSON number holds a NaN, a negative zero or all 64 bits of an integer.
struct WrongValue {
    QString call; // The overload that gave it: "pow(float3)".
    QString input; // "2, 0.5"
    QString expected;
    QString found;
    std::optional<double> limit; // In ulps. With neither this nor a tolerance, the result must be exact.
    std::optional<double> tolerance; // Absolute.
    std::optional<double> error; // In ulps, where there is a limit and both values are finite.
    QJsonObject unknown;
};

// All that a verdict needs of a function that failed.
struct FunctionFault {
    QString function;
    qint64 wrongOrdinary = 0;
    qint64 wrongSpecial = 0;
    double worstError = 0; // In ulps; no less than the limit.

    bool hasRun() const { return wrongOrdinary + wrongSpecial > 0; }
};

// What a conformance test found for one function of one type, over all the vector widths that it tried.
struct FunctionOutcome {
    static constexpr qsizetype maxLogCharacters = 1000;

    QString function; // "pow(float)"
    Status status = Status::Ok;
    qint64 checked = 0;
    qint64 wrong = 0;
    qint64 wrongSpecial = 0; // Those of `wrong` that involve a zero, a denormal, an infinity or a NaN.
    std::optional<double> limit; // In ulps. Absent where results must be exact, or within an absolute tolerance.
    std::optional<double> worstError; // In ulps.
    std::optional<WrongValue> example; // The worst.
    SavedText note; // Of a failed call, a crash or a hang.
    QString log; // Of those, or of a failed build.
    std::optional<ReducedCase> reduced; // For every failure.
    QJsonObject unknown;

    bool hasFailed() const { return isFailure(status); }
    std::optional<FunctionFault> fault() const;
    // What went wrong, in sentences that name the function.
    SavedText failure() const;
};

// Sums over the outcomes of one or more tests: "61,000 results checked, none wrong".
struct ResultCounts {
    qint64 checked = 0;
    qint64 wrong = 0;
    int functions = 0;
    int failedFunctions = 0; // Also those that did not build, or crashed.

    void add(const QList<FunctionOutcome>& outcomes);
};

} // namespace clgauge
