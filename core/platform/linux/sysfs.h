#pragma once

#include "core/platform/filecontent.h"

#include <QStringList>

#include <optional>

namespace clgauge::platform {

// From the first of these files that holds a number above 0, which is what drivers give for a sensor that they lack.
std::optional<double> readPositive(const QStringList& paths, double divisor = 1);

QStringList subfolders(const QString& folder, const QString& pattern = QStringLiteral("*"));

// Of a device's folder.
QString kernelDriverOf(const QString& device);
QString kernelDriverVersionOf(const QString& device, const QString& root);
bool isIntegratedGpu(const QString& device);

} // namespace clgauge::platform
