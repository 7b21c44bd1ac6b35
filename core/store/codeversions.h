#pragma once

#include "core/store/codestore.h"

namespace clgauge {

// One listing of a test's generated code, under two drivers. A side is absent if its run has no such listing, or if
// that is not on this computer.
struct CodeVersions {
    struct Listing {
        QString name;
        QString text;
    };

    std::optional<Listing> before;
    std::optional<Listing> after;

    // Those that are text, matched by name, and the rest in their order.
    static QList<CodeVersions> of(const CodeRecord& before, const CodeRecord& after, const CodeStore& store);
    // A sentence, if a listing that they name cannot be had.
    static QString whyIncomplete(const CodeRecord& before, const CodeRecord& after, const CodeStore& store);

    // As a unified diff. Empty unless both are there, and differ.
    QString difference() const;
};

// Writes what each run's driver generated into a new folder, numbered by run, and returns its path. Throws an Error.
QString saveGeneratedCode(const QList<CodeRecord>& records, const CodeStore& store, const QString& parent,
                          const QString& testId);

} // namespace clgauge
