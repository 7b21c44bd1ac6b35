#pragma once

#include "core/analysis/runsummary.h"
#include "core/store/runstore.h"

#include <QSet>

#include <functional>

namespace clgauge {

struct DamagedFile {
    QString path;
    QString problem; // Names the file.

    bool operator==(const DamagedFile&) const = default;
};

struct StoreContents {
    QList<RunSummary> runs; // Newest first; undated ones last.
    QList<DamagedFile> damaged;
};

bool isNewer(const RunHeader& first, const RunHeader& second);

// Summaries of a store's files, cached on disk so that only new and changed files are parsed. Deleting the cache is
// safe.
class RunIndex
{
public:
    explicit RunIndex(RunStore store);

    // While files have to be parsed, `onPartial` gets what is known so far now and then; it returns whether to go on.
    // Empty if nothing has changed since the last call.
    std::optional<StoreContents> refresh(const std::function<bool(const StoreContents&)>& onPartial = {});

private:
    struct Entry {
        qint64 modified = 0;
        qint64 size = 0;
        RunSummary summary;
    };

    StoreContents contents() const;
    void shareTexts(RunSummary& summary);
    void readCache();
    void writeCache() const;

    RunStore m_store;
    QString m_cachePath;
    bool m_isFirstRefresh = true;
    QHash<QString, Entry> m_entries;
    QList<DamagedFile> m_damaged;
    QSet<QString> m_texts;
};

} // namespace clgauge
