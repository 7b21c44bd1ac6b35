#pragma once

#include "core/model/run.h"

namespace clgauge {

struct Imported {
    QList<Run> runs; // In the order of the text; never empty.
    QStringList skipped; // What was seen and left out, a translated sentence each.
};

// Reads a clgauge run, or the output of another tool, told by content. Throws an Error that says why there is no run.
Imported importBytes(const QByteArray& bytes);

// The same for a file, or "-" for standard input. The Error names the file.
Imported importFile(const QString& path);

// The same for a FILE of the command line, where "FILE:N" picks the Nth of the runs of these APIs. Without any, a file
// that has OpenCL runs gives only those, so that they keep the numbers that they had before other APIs were read.
Imported loadRuns(const QString& argument, const QList<Api>& apis = {});

// The files in a folder and its subfolders, by name, or else the path itself. Throws an Error if there are too many.
QStringList filesToImport(const QString& path);

} // namespace clgauge
