#pragma once

#include "core/formats/text/document.h"

#include <QCoreApplication>

namespace clgauge {

// What a text for people says of a report, and in which order. All their formats share it.
class Post
{
    Q_DECLARE_TR_FUNCTIONS(Post)

public:
    static Document of(const Report& report, const QByteArray& png);
    static Block allRows(const Report& report);
    // A table for each conformance test that has something to tell.
    static Document functionTables(const Report& report);
    static Block footer();

private:
    static QStringList runLines(const Report& report);
    static QStringList remarks(const Report& report);
    static QString direction(const Report& report);
};

} // namespace clgauge
