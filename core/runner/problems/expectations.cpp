#include "core/runner/problems/expectations.h"

#include "core/runner/harness/failure.h"

namespace clgauge::problems {

void failAt(const QString& name, qint64 index, qint64 count, double expected, double found)
{
    const auto text = [](double number) { return QString::number(number, 'g', 15); };
    harness::Failure failure(Status::WrongResult,
                             SavedText(Phrase::WrongValue, name, index, count, text(expected), text(found)));
    failure.wasLeftUndone = std::isnan(found);
    throw harness::Failure(failure);
}

void expectComparisonRan(const std::vector<quint32>& findings)
try {
    expectEach("the comparing kernel's findings", findings, [](qint64 i) { return i == 0 ? noBlock : 1; });
} catch (harness::Failure& failure) {
    failure.wasLeftUndone = true;
    throw;
}

} // namespace clgauge::problems
