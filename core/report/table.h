#pragma once

#include <QStringList>

namespace clgauge {

// The cells of one table for people to read.
struct ReportTable {
    struct Column {
        QString title;
        bool isNumeric = false;
    };

    QList<Column> columns;
    QList<QStringList> rows;
};

} // namespace clgauge
