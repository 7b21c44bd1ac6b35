#pragma once

#include "ui/workspace/workspace.h"

class QWidget;

namespace clgauge {

// What "clgauge doctor" prints, kept up to date.
void openDoctor(Workspace& workspace, QWidget* parent);

// A failed test's summary and log, with "Save bug report".
void openFailure(const Run& run, const QString& testId, const Catalog& catalog, QWidget* parent);

} // namespace clgauge
