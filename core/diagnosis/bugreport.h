#pragma once

#include "core/catalog/catalog.h"
#include "core/model/run.h"

#include <QMap>

namespace clgauge {

// What a driver's developers need to know of one test that failed or got worse, in English and safe to post.
struct BugReport {
    QString summaryWithLog;
    QMap<QString, QByteArray> files; // By name.

    // Whether the test failed, or is slower or broken against the earlier run.
    static bool isWarranted(const Run& run, const QString& testId, const std::optional<Run>& before);

    // Throws an Error unless it is warranted.
    static BugReport of(const Run& run, const QString& testId, const Catalog& catalog,
                        const std::optional<Run>& before = {});

    // Makes a new folder in `parent`, never replacing one, and returns its path. Throws an Error, and leaves nothing,
    // if that fails.
    QString saveIn(const QString& parent, const QString& testId) const;
};

} // namespace clgauge
