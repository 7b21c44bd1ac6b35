#include "app/commands/input.h"

#include "app/commands/console.h"
#include "core/formats/import/importer.h"

namespace clgauge {

QList<Run> runsIn(const QString& argument)
{
    const Imported imported = loadRuns(argument);
    for (const QString& sentence : imported.skipped)
        printMessage(QStringLiteral("%1: %2").arg(argument, sentence));
    return imported.runs;
}

} // namespace clgauge
