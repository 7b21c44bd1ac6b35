#pragma once

#include "core/model/catalog.h"
#include "core/model/run.h"

#include <QMap>

namespace clgauge {

// What a driver's developers need to know of one failed test, in English and safe to post.
struct BugReport {
    QString summaryWithLog;
    QMap<QString, QByteArray> files; // By name.

    // Throws an Error if the run has no such failed test.
    static BugReport of(const Run& run, const QString& testId, const Catalog& catalog);

    // Makes a new folder in `parent`, never replacing one, and returns its path. Throws an Error, and leaves nothing,
    // if that fails.
    QString saveIn(const QString& parent, const QString& testId) const;
};

} // namespace clgauge
