#pragma once

#include "core/formats/import/findings.h"

// One reader for each format, in a file of its name. Each takes cleaned text and finds its own parts in it, if any.
namespace clgauge::importing {

void readClpeakText(const QString& text, Findings& findings);
void readClpeakXml(const QString& text, Findings& findings);
void readClpeakJson(const QString& text, Findings& findings);
void readClpeakCsv(const QString& text, Findings& findings);
void readViennaCl(const QString& text, Findings& findings);
void readOpenClBenchmark(const QString& text, Findings& findings);

} // namespace clgauge::importing
