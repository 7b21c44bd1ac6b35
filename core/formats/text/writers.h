#pragma once

#include "core/formats/text/document.h"
#include "core/formats/text/table.h"

// One writer for each format. Each escapes what its format would take for markup.
namespace clgauge {

QByteArray writeCsv(const Table& table);
QByteArray writeJson(const Table& table);

QString writeTerminalText(const Document& document);
QString writeAscii(const Document& document);
QString writeMarkdown(const Document& document, TextFormat dialect);
// One code block. Its last lines go if it would be longer than a message may be.

QString writeDiscord(const Document& document, qsizetype mostLetters);
QString writeBbCode(const Document& document, TextFormat dialect);
QString writeHtml(const Document& document);

// In any format that is for people.
QByteArray renderDocument(const Document& document, TextFormat format);

} // namespace clgauge
