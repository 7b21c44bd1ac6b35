#include "core/model/reading.h"

#include "core/model/notes/phrase.h"

#include <algorithm>
#include <numeric>

namespace clgauge {

Reading Reading::of(const QList<FunctionOutcome>& outcomes)
{
    ResultCounts counts;
    counts.add(outcomes);
    QList<FunctionOutcome> failed = outcomes;
    failed.removeIf(std::not_fn(&FunctionOutcome::hasFailed));
    if (failed.isEmpty())
        return {.samples = {static_cast<double>(counts.checked)}, .functions = outcomes};

    // Wrong results lead, and among them those for ordinary inputs.
    std::ranges::stable_sort(failed, std::greater(), [](const FunctionOutcome& outcome) {
        return (outcome.wrong > 0) + (outcome.wrong > outcome.wrongSpecial);
    });
    constexpr qsizetype mostNamed = 5;
    QList<SavedText> names;
    for (const FunctionOutcome& outcome : failed.mid(0, mostNamed))
        names << SavedText(outcome.function);
    if (failed.size() > mostNamed)
        names << SavedText(QStringLiteral("…"));
    const FunctionOutcome& first = failed.first();
    const SavedText list(Phrase::FailingFunctions, failed.size(), counts.functions, SavedText::clauses(names));
    Reading reading{.status = first.status,
                    .note = SavedText::sentences({first.failure(), failed.size() > 1 ? list : SavedText()}),
                    .log = first.log,
                    .functions = outcomes};
    if (const auto& reduced = first.reduced)
        reading.attempt = {first.function,  reduced->source,       reduced->options,
                           reduced->kernel, {reduced->globalSize}, {reduced->localSize}};
    return reading;
}

double medianOf(QList<double> values)
{
    if (values.isEmpty())
        return 0;
    std::ranges::sort(values);
    return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

} // namespace clgauge
