#pragma once

#include "core/drivers/driversource.h"

namespace clgauge {

// A Vulkan driver is known by its manifest: a JSON file that names its library.

DriverSource readManifest(const QString& path);
// Those of these files, and of the manifests in these folders, that are for programs of our kind. Each library counts
// once.
QList<DriverSource> readManifests(const QStringList& paths);

// Those that the loader would find, honouring VK_DRIVER_FILES, VK_ICD_FILENAMES and VK_ADD_DRIVER_FILES.
QList<DriverSource> installedVulkanDrivers(const QProcessEnvironment& environment);

// The driver's manifest, naming the library where it really is.
QByteArray manifestOf(const DriverSource& source);

} // namespace clgauge
