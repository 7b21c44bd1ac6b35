#include "tests/wholeprogram/commands/savedruns.h"

#include "core/store/runstore.h"

#include <QDir>

namespace clgauge::test {

QList<Run> savedRuns()
{
    const RunStore store;
    QList<Run> runs;
    for (const QFileInfo& file : QDir(store.folder()).entryInfoList({"*.json"}))
        runs << store.load(file.filePath());
    std::ranges::sort(runs, {}, &Run::created);
    return runs;
}

qsizetype savedReadings()
{
    qsizetype count = 0;
    for (const Run& run : savedRuns())
        count += run.readingCount();
    return count;
}

void clearSavedRuns()
{
    QDir(RunStore().folder()).removeRecursively();
}

} // namespace clgauge::test
