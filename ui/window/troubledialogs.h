#pragma once

#include "ui/workspace/workspace.h"

class QWidget;

namespace clgauge {

// What "clgauge doctor" prints, kept up to date.
void openDoctor(Workspace& workspace, QWidget* parent);

// The summary and log of a test that failed, or got worse since `before`, with "Save bug report".
void openBugReport(const Run& run, const QString& testId, const std::optional<Run>& before, const Catalog& catalog,
                   QWidget* parent);

} // namespace clgauge
