#pragma once

#include "core/model/functionoutcome.h"
#include "core/runner/conformance/judging/accepted.h"
#include "core/runner/conformance/judging/trial.h"

namespace clgauge::conformance {

// Where a result lies in a trial's output.
struct Place {
    qint64 offset = 0;
    int terms = 1; // It is the wrapping sum of so many in a row.
    bool isSpecial = false;
};

// What to say of a wrong result. Asked for only when it is the worst so far.
struct Circumstances {
    QString input;
    QString part; // Which of several results it is: "*p", "[2]".
    std::optional<Expectation> premise;
};

// Gathers one function's outcome from its trials.
class Tally
{
public:
    explicit Tally(const QString& function);

    // True if the worst result so far came from this trial. The outcome's reduced case then lacks only its kernel.
    bool judge(const Trial& trial, const QByteArray& output);

    // For a trial's judge.
    int groupSize() const { return m_trial->groupSize; }
    template<typename Describe>
    void check(const Accepted& accepted, const Place& place, const Describe& describe)
    {
        if (isWorst(accepted, place))
            keep(accepted, place, describe());
    }

    FunctionOutcome& outcome() { return m_outcome; }

private:
    using Rank = std::tuple<int, int, double>;

    Number found(Type type, const Place& place) const;
    bool isWorst(const Accepted& accepted, const Place& place);
    void keep(const Accepted& accepted, const Place& place, const Circumstances& circumstances);

    FunctionOutcome m_outcome;
    Rank m_worstRank{-1, 0, 0};
    int m_trialCount = 0;
    const Trial* m_trial = nullptr;
    QByteArray m_output;
};

// The launch of one work-item alone, if the trial allows that, or else of all. It lacks a kernel and an expectation.
ReducedCase reducedCaseOf(const Trial& trial, std::optional<qint64> item = {});

} // namespace clgauge::conformance
