#pragma once

#include "core/formats/import/findings.h"

namespace clgauge::importing {

// One line of llama-bench's results, in whichever format.
struct LlamaRow {
    qsizetype start = 0;
    qsizetype end = 0;
    QString model;
    QString backend;
    QString test; // "pp512", "tg128 @ d512"
    double tokensPerSecond = 0;
    QMap<QString, QString> settings;
    QString build; // These two are only in CSV and JSON.
    QString devices;
};

// In the order of the text.
QList<LlamaRow> llamaRowsIn(const QString& text);

} // namespace clgauge::importing
