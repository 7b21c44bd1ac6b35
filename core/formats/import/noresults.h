#pragma once

#include <QStringList>

namespace clgauge::importing {

// Why a text gave no run, and what that means where the text shows a known failure.
QString explainNoResults(const QString& text, const QStringList& skipped);

} // namespace clgauge::importing
