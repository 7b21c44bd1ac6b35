#pragma once

#include <QString>

#include <optional>

namespace clgauge {

// Both do nothing on a desktop that does not listen.

void notifyUser(const QString& title, const QString& text);

// In the task bar's button, from 0 to 1. Nothing takes it away.
void showTaskProgress(std::optional<double> fraction);

} // namespace clgauge
