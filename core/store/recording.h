#pragma once

#include "core/store/runstore.h"

namespace clgauge {

// Keeps a run on disk while it is measured, at a cost that grows with what is new. Nobody else may change it meanwhile.
class Recording
{
    Q_DECLARE_TR_FUNCTIONS(Store)

public:
    // Throws an Error if another is measuring this run, or if more of it is saved than is given here.
    Recording(const RunStore& store, const Run& run);

    QString path() const { return m_path; }
    // Throws an Error if the run is not on disk as it is now. The next call makes up for that, if it can.
    void save(const Run& run);
    // For a run that has ended without a reading.
    void discard();

private:
    void rewrite(Run run);
    void append(const Run& run);

    QString m_path;
    RunStore::Lock m_lock;
    std::optional<Run> m_onDisk;
    qsizetype m_readingsAtNextRewrite = 0;
    qint64 m_endingBytes = 0; // Of the journal's last line, if that is ours and still there.
};

} // namespace clgauge
