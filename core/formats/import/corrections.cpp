#include "core/formats/import/corrections.h"

#include "core/formats/import/findings.h"
#include "core/model/error.h"

namespace clgauge {

QDateTime Corrections::dateFrom(const QString& text)
{
    if (text.trimmed().isEmpty())
        return {};
    QDateTime date = QDateTime::fromString(text.trimmed(), Qt::ISODate);
    if (!date.isValid())
        throw Error(
            importing::Findings::tr("\"%1\" is no date. Write it as 2024-07-29, or as 2024-07-29 14:30.").arg(text));
    return date;
}

bool Corrections::isEmpty() const
{
    return device.isEmpty() && driver.isEmpty() && label.isEmpty() && !date.isValid() && !card;
}

void Corrections::applyTo(Run& run) const
{
    if (!device.isEmpty())
        run.device.name = device;
    // A version that clgauge read from the driver is a fact, so that driver gets a name instead.
    if (!driver.isEmpty())
        (run.tool.isClgauge() ? run.driver.name : run.driver.version) = driver;
    if (!label.isEmpty())
        run.label = label;
    if (date.isValid())
        run.created = date;
    if (card)
        run.chosenCard = *card;
}

} // namespace clgauge
