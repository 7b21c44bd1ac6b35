#include "core/model/functionoutcome.h"

#include "core/model/notes/phrase.h"

namespace clgauge {

std::optional<FunctionFault> FunctionOutcome::fault() const
{
    if (!hasFailed())
        return std::nullopt;
    return FunctionFault{function, wrong - wrongSpecial, wrongSpecial,
                         std::max(worstError.value_or(0), limit.value_or(0))};
}

SavedText FunctionOutcome::failure() const
{
    if (!example)
        return note.isEmpty() ? SavedText(Phrase::FunctionNotBuilt, function)
                              : SavedText(Phrase::FunctionLost, function, note);
    const auto text = [](double number) { return QString::number(number, 'g', 5); };
    SavedText allowed = Phrase::MustBeExact;
    if (example->limit && example->error)
        allowed = {Phrase::UlpsOff, text(*example->error), text(*example->limit)};
    else if (example->limit)
        allowed = {Phrase::UlpLimit, text(*example->limit)};
    else if (example->tolerance)
        allowed = {Phrase::AbsoluteLimit, QString::number(*example->tolerance, 'g', 2)};
    const SavedText call = example->input.isEmpty() ? SavedText(example->call)
                                                    : SavedText(Phrase::WithInput, example->call, example->input);
    return SavedText::sentences({{Phrase::WrongAnswer, call, example->expected, example->found}, allowed});
}

void ResultCounts::add(const QList<FunctionOutcome>& outcomes)
{
    for (const FunctionOutcome& outcome : outcomes) {
        checked += outcome.checked;
        wrong += outcome.wrong;
        ++functions;
        failedFunctions += outcome.hasFailed();
    }
}

} // namespace clgauge
