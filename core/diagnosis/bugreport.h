#pragma once

#include "core/catalog/catalog.h"
#include "core/model/run.h"

#include <QMap>

namespace clgauge {

// What a driver's developers need to know of one cause of failures, or of one test that got slower, in English and safe
// to post.
struct BugReport {
    QString testId; // Of the test that stands for its cause.
    QString summaryWithLog;
    QString tracker; // The address of the driver's; empty if that is not known.
    QMap<QString, QByteArray> files; // By name.
    // Of a user's program: its output, and a kernel's source, launch and generated code. That may be private work, so
    // these are saved only after include().
    QMap<QString, QByteArray> withheld;

    void include() { files.insert(std::exchange(withheld, {})); }

    // For the tests that failed, or are slower or broken against the earlier run; with a prefix, for those within it.
    // Only the first report has the whole runs, so that all of them together grow no faster than the run.
    static QList<BugReport> allOf(const Run& run, const Catalog& catalog, const std::optional<Run>& before = {},
                                  const QString& prefix = {});

    // For this test's cause. Throws an Error unless the test failed or got worse.
    static BugReport of(const Run& run, const QString& testId, const Catalog& catalog,
                        const std::optional<Run>& before = {});

    QString markdown() const { return QString::fromUtf8(files.value("report.md")); }
    // Of the .zip in its folder, which holds all the other files.
    QString archiveName() const;

    // Makes a new folder in `parent`, never replacing one, and returns its path. Throws an Error, and leaves nothing,
    // if that fails.
    QString saveIn(const QString& parent) const;
};

} // namespace clgauge
