#include "core/runner/problems/expectations.h"

#include "core/runner/harness/failure.h"

namespace clgauge::problems {

void failAt(const QString& name, qint64 index, qint64 count, double expected, double found)
{
    const auto text = [](double number) { return QString::number(number, 'g', 15); };
    throw harness::Failure(Status::WrongResult,
                           SavedText(Phrase::WrongValue, name, index, count, text(expected), text(found)));
}

} // namespace clgauge::problems
