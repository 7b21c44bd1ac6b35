#include "core/benchmarks/checks.h"

namespace clgauge::benchmarks {

void failAt(const QString& name, qint64 index, qint64 count, double expected, double found)
{
    const auto text = [](double number) { return QString::number(number, 'g', 15); };
    throw Failure(Status::WrongResult,
                  QStringLiteral("At %1[%2] of %3: expected %4, found %5.")
                      .arg(name, QString::number(index), QString::number(count), text(expected), text(found)));
}

} // namespace clgauge::benchmarks
