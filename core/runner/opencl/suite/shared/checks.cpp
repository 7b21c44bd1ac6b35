#include "core/runner/opencl/suite/shared/checks.h"

namespace clgauge::opencl {

void failAt(const QString& name, qint64 index, qint64 count, double expected, double found)
{
    const auto text = [](double number) { return QString::number(number, 'g', 15); };
    throw Failure(Status::WrongResult, SavedText(Phrase::WrongValue, name, index, count, text(expected), text(found)));
}

} // namespace clgauge::opencl
