#pragma once

#include <QProcessEnvironment>

#include <stop_token>

// Where this system keeps drivers, and how it finds their libraries.
namespace clgauge::platform {

// The folders of .icd files, which name the installed OpenCL drivers.
QStringList icdFolders();

// Patterns for the file names of the OpenCL drivers that are known.
QStringList driverLibraryPatterns();

// Where an install prefix may have libraries, relative to it.
QStringList libraryFoldersOfAPrefix();

// Makes programs look for libraries in this folder first.
void preferLibrariesIn(const QString& folder, QProcessEnvironment& environment);
void preferProgramsIn(const QString& folder, QProcessEnvironment& environment);

// For small files that must be written even when the disk is full.
QString volatileFolder();

// The name and version of the system's package that owns a file; empty if none does. Blocks.
QString systemPackageOf(const QString& path, const std::stop_token& stop);

} // namespace clgauge::platform
