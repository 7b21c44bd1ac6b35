#pragma once

#include <QProcessEnvironment>

#include <stop_token>

// Where this system keeps drivers. Lists of folders hold only those that exist.
namespace clgauge::platform {

// The folders of .icd files, which name OpenCL drivers: the system's, or those of an install prefix or unpacked
// package.
QStringList icdFolders();
QStringList icdFoldersOf(const QString& prefix);
// The same for the manifests of Vulkan drivers.
QStringList manifestFolders(const QProcessEnvironment& environment);
QStringList manifestFoldersOf(const QString& prefix);
QString vulkanLoaderName();

QStringList libraryFoldersOf(const QString& prefix);

// The install prefix or unpacked package that holds a library or .icd file; empty for the system's own.
QString prefixOf(const QString& path);

// Patterns for the file names of the OpenCL drivers that are known.
QStringList driverLibraryPatterns();

// For small files that must be written even when the disk is full.
QString volatileFolder();

// The name and version of the system's package that owns a file; empty if none does. Blocks.
QString systemPackageOf(const QString& path, const std::stop_token& stop);

} // namespace clgauge::platform
