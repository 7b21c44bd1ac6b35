#pragma once

#include "core/formats/text/document.h"

namespace clgauge {

// The columns that the text takes in a monospaced font: two for a Chinese character, none for an accent.
qsizetype displayWidth(QStringView text);

// Lays a document out for a monospaced font, in lines no wider than this.
QString layOutPlain(const Document& document, qsizetype width);

// The same document, with each of its texts rewritten.
Document withEachText(Document document, const std::function<QString(const QString&)>& rewrite);

} // namespace clgauge
