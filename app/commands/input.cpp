#include "app/commands/input.h"

#include "app/commands/apioption.h"
#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/formats/import/importer.h"
#include "core/store/runstore.h"

namespace clgauge {

void declareInputApiOption(QCommandLineParser& parser)
{
    declareApiOption(parser, CommandText::tr("Which runs of a file to take. By default all."));
}

QList<Run> runsIn(const QString& argument, const QList<Api>& apis)
{
    Imported imported = loadRuns(argument, apis);
    for (const QString& sentence : imported.skipped)
        printMessage(QStringLiteral("%1: %2").arg(argument, sentence));
    for (Run& run : imported.runs)
        run = RunStore::settled(run);
    return imported.runs;
}

} // namespace clgauge
