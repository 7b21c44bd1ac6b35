#pragma once

#include "core/analysis/verdict.h"

#include <span>

namespace clgauge {

// What a comparison counts and filters its tests by, in the order in which it tells of them. These are the verdicts,
// except that a test without one is told from a test that has nothing to compare.
enum class Standing { Broken, Slower, Faster, Fixed, Unclear, NoVerdict, Unchanged, NotCompared };

// One test in one run, and what became of it since the run that it is judged against. Every page, picture, post and
// exit status takes that from here.
struct Conclusion {
    std::optional<Status> status; // Absent if the run did not include the test.
    std::optional<double> value;
    Judgement judgement;
    std::optional<double> hiddenChange; // See hiddenshape.h.
    bool isOfConformance = false;
    bool hasOldFaults = false; // It fails the same functions as before, which is no news.
    std::optional<double>
        kernelLoss; // Of a program's kernel: the time that it has lost, as a share of all its kernels' before.

    // A test is null where its run did not include it. The first judges nothing.
    static Conclusion of(const TestSummary* test);
    static Conclusion between(const RunSummary& beforeRun, const TestSummary* before, const RunSummary& afterRun,
                              const TestSummary* after);

    bool hasFailed() const { return status && isFailure(*status); }
    Standing standing() const;
    // The size of the change, which is the same for twice as fast and for half as fast. A kernel's is that of the
    // change which it makes to its program.
    double magnitude() const;
    // The lowest is the one to name for several: the first standing, and in that the largest change.
    std::pair<Standing, double> extremity() const { return {standing(), -magnitude()}; }
    // Lists go by this, the lowest first: losses, then gains, then what is in doubt, then the rest. Within each,
    // kernels follow all other tests, and the largest change comes first.
    using Severity = std::tuple<int, bool, double>;
    Severity severity() const;
};

// One test through several runs or drivers. Nothing is judged in the first cell.
template<std::derived_from<Conclusion> Cell>
struct TestLineOf {
    QString id;
    Unit unit;
    QList<Cell> cells;

    Verdict worstVerdict() const
    {
        return least(Verdict::None, [](const Conclusion& cell) { return cell.judgement.verdict; });
    }
    Standing standing() const { return least(Standing::NotCompared, &Conclusion::standing); }
    Conclusion::Severity severity() const
    {
        return least(Conclusion::Severity(std::numeric_limits<int>::max(), false, 0), &Conclusion::severity);
    }

    // In any judged cell. But a test is unchanged, or not compared, only if it is nothing else.
    bool has(Standing wanted) const
    {
        if (wanted >= Standing::Unchanged)
            return standing() == wanted;
        return std::ranges::count(judged(), wanted, &Conclusion::standing) > 0;
    }

    // Whether it has changed, has failed by more than old faults, or hides a slower shape.
    bool isNotable() const
    {
        if (cells.size() > 1 && std::ranges::all_of(judged(), &Conclusion::hasOldFaults))
            return false;
        return isChange(worstVerdict())
               || std::ranges::any_of(cells, [](const Cell& cell) { return cell.hasFailed() || cell.hiddenChange; });
    }

    // Whether a comparison has nothing to say of it.
    bool isQuiet() const { return standing() >= Standing::Unchanged && !isNotable(); }

    // Where there is room for only some tests, those with the lowest are kept.
    auto dispensability() const
    {
        const Standing first = standing();
        // What the last run has lost comes before what an earlier one had.
        const bool isLost = cells.size() > 2 && isWorse(cells.last().judgement.verdict);
        return std::tuple(first != Standing::Broken, !isLost, first != Standing::Fixed, first >= Standing::Unclear,
                          !isNotable(), least(0.0, [](const Conclusion& cell) { return -cell.magnitude(); }));
    }

private:
    std::span<const Cell> judged() const
    {
        return std::span(cells.data(), cells.size()).subspan(cells.isEmpty() ? 0 : 1);
    }

    template<typename Measure>
    Measure least(Measure most, const auto& measureOf) const
    {
        for (const Cell& cell : judged())
            most = std::min<Measure>(most, std::invoke(measureOf, cell));
        return most;
    }
};

using TestLine = TestLineOf<Conclusion>;

} // namespace clgauge
