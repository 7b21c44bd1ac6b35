#pragma once

#include "core/formats/text/textformat.h"

#include <QList>

#include <variant>

namespace clgauge {

// Typed cells, which every format can show. Text stays text in each of them, and numbers stay numbers.
struct Table {
    using Cell = std::variant<std::monostate, QString, double>;

    struct Column {
        QString key; // For CSV and JSON.
        QString title; // Translated, for the other formats. A column without one is left out of those.
    };

    QList<Column> columns;
    QList<QList<Cell>> rows;
};

// UTF-8, with a line end at the end. JSON is an array with an object for each row.
QByteArray renderTable(const Table& table, TextFormat format);

} // namespace clgauge
