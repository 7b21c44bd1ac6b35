#include "core/runner/conformance/judging/tally.h"

#include <cmath>

namespace clgauge::conformance {
namespace {

// Rounded up, so that an error just beyond its limit never reads as within it.
double toHundredths(double error)
{
    return error < 1e12 ? std::ceil(error * 100) / 100 : error;
}

} // namespace

Tally::Tally(const QString& function)
    : m_outcome{.function = function}
{
}

bool Tally::judge(const Trial& trial, const QByteArray& output)
{
    const Rank rankBefore = m_worstRank;
    ++m_trialCount;
    m_trial = &trial;
    m_output = output;
    trial.judge(output, *this);
    return m_worstRank > rankBefore;
}

Number Tally::found(Type type, const Place& place) const
{
    Bits sum = 0;
    for (int term = 0; term < place.terms; ++term)
        sum += Number::at(type, m_output, place.offset + term * bytesOf(type)).bits;
    return {type, sum & maskOf(type)};
}

bool Tally::isWorst(const Accepted& accepted, const Place& place)
{
    if (accepted.isOpen())
        return false;
    ++m_outcome.checked;
    const Bits bits = found(accepted.type(), place).bits;
    const bool isRight = accepted.holds(bits);
    const std::optional<double> error = accepted.errorOf(bits);
    if (error && (!m_outcome.worstError || *error > *m_outcome.worstError)) {
        m_outcome.limit = accepted.limit();
        m_outcome.worstError = isRight ? std::min(toHundredths(*error), *m_outcome.limit) : toHundredths(*error);
    }
    if (isRight)
        return false;
    m_outcome.status = Status::WrongResult;
    ++m_outcome.wrong;
    m_outcome.wrongSpecial += place.isSpecial;
    // An ordinary input makes the more telling example, and an earlier trial the simpler one.
    const Rank rank{!place.isSpecial, -m_trialCount, error.value_or(0)};
    return rank > std::exchange(m_worstRank, std::max(rank, m_worstRank));
}

void Tally::keep(const Accepted& accepted, const Place& place, const Circumstances& circumstances)
{
    const Number number = found(accepted.type(), place);
    const QString part = circumstances.part.isEmpty() ? QString() : circumstances.part + " = ";
    const std::optional<double> error = accepted.errorOf(number.bits);
    m_outcome.example = {m_trial->call,
                         circumstances.input,
                         part + accepted.expected().text(),
                         part + number.text(),
                         accepted.limit(),
                         accepted.tolerance(),
                         error ? std::optional(toHundredths(*error)) : std::nullopt};

    const int perItem = m_trial->outputBytesPerItem;
    ReducedCase reduced = reducedCaseOf(*m_trial, perItem ? std::optional(place.offset / perItem) : std::nullopt);
    reduced.expectation = {perItem ? place.offset % perItem : place.offset, bytesOf(accepted.type()), place.terms,
                           accepted.ranges()};
    reduced.premise = circumstances.premise;
    m_outcome.reduced = reduced;
}

ReducedCase reducedCaseOf(const Trial& trial, std::optional<qint64> item)
{
    if (!item || trial.outputBytesPerItem == 0) {
        return {.globalSize = trial.items,
                .localSize = trial.groupSize,
                .input = trial.input,
                .output = trial.output,
                .outputBytes = trial.outputBytes,
                .image = trial.image};
    }
    return {.input = trial.input.mid(*item * trial.inputBytesPerItem, trial.inputBytesPerItem),
            .output = trial.output.mid(*item * trial.outputBytesPerItem, trial.outputBytesPerItem),
            .outputBytes = trial.outputBytesPerItem,
            .image = trial.image};
}

} // namespace clgauge::conformance
