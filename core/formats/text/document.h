#pragma once

#include "core/report/table.h"

#include <functional>

namespace clgauge {

// A part of a text for people. Its texts are single lines without control characters, and not yet escaped.
struct Block {
    enum Kind { Title, Summary, Paragraph, List, Cells, Details, Commands, Picture, Footer };

    Kind kind = Paragraph;
    QStringList lines; // For a picture, what it shows; for details, what they are called while folded.
    ReportTable table; // For Cells, and for Details, which only formats that can fold them get.
    QByteArray png; // For a Picture, which only HTML can hold.
};

using Document = QList<Block>;

// The document, with each of its texts rewritten.
Document withEachText(Document document, const std::function<QString(const QString&)>& rewrite);

} // namespace clgauge
