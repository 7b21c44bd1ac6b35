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

// The same for a FILE of the command line, where "FILE:N" picks the Nth run.
Imported loadRuns(const QString& argument);

// The files in a folder and its subfolders, by name, or else the path itself. Throws an Error if there are too many.
QStringList filesToImport(const QString& path);

// What the user knows better than the text. Empty fields change nothing.
struct Corrections {
    QString device;
    QString driver;
    QString label;
    QDateTime date;

    // Takes ISO 8601 only, since 01/02/2024 is two dates. An empty text is no date; any other throws an Error.
    static QDateTime dateFrom(const QString& text);

    bool isEmpty() const;
    // The id stays, so that the same text is still recognised.
    void applyTo(Run& run) const;
};

} // namespace clgauge
