#pragma once

#include "core/platform/filecontent.h"

#include <QStringList>

#include <optional>

namespace clgauge::platform {

// From the first of these files that holds a number above 0, which is what drivers give for a sensor that they lack.
std::optional<double> readPositive(const QStringList& paths, double divisor = 1);

QStringList subfolders(const QString& folder, const QString& pattern = QStringLiteral("*"));

// The kernel numbers these folders as it goes. If there is none, this is a path under which nothing can be read.
QString numberedFolder(const QString& parent, const QString& stem);

// Of a device's folder.
QString kernelDriverOf(const QString& device);
QString kernelDriverVersionOf(const QString& device, const QString& root);
bool isIntegratedGpu(const QString& device);
// The largest window into a card's memory. 0 for an integrated GPU, which has no memory of its own.
qint64 barBytesOf(const QString& device);

} // namespace clgauge::platform
