#pragma once

#include "core/model/run.h"

#include <QCoreApplication>
#include <QLockFile>

#include <memory>

namespace clgauge {

// The folder of saved runs, one file each. Whatever fails throws an Error that names the file and the cause.
class RunStore
{
    Q_DECLARE_TR_FUNCTIONS(RunStore)

public:
    // Under the XDG data folder.
    RunStore();
    explicit RunStore(QString folder);

    QString folder() const { return m_folder; }
    QString pathOf(const RunId& runId) const;

    // Returns the path.
    QString save(const Run& run) const;
    // A run that says Running, but that nobody holds, comes back as Died.
    Run load(const QString& path) const;
    void moveToTrash(const QString& path) const;

    // Held while a run is measured, which tells a live run from one whose program or machine went down.
    std::unique_ptr<QLockFile> hold(const RunId& runId) const;
    bool isHeld(const RunId& runId) const;
    bool isAnyHeld() const;

private:
    QString lockPathOf(const RunId& runId) const;

    QString m_folder;
};

} // namespace clgauge
