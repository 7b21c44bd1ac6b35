#pragma once

#include "core/model/run.h"

namespace clgauge {

// What the user knows better than the text. Empty fields change nothing.
struct Corrections {
    QString device;
    QString driver;
    QString label;
    QDateTime date;
    std::optional<CardKey> card; // An empty key leaves it to the automatic match.

    // Takes ISO 8601 only, since 01/02/2024 is two dates. An empty text is no date; any other throws an Error.
    static QDateTime dateFrom(const QString& text);

    bool isEmpty() const;
    // The id stays, so that the same text is still recognised.
    void applyTo(Run& run) const;
};

} // namespace clgauge
