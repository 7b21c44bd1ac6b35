#pragma once

#include "core/formats/import/findings.h"

// One reader for each format, in a file of its name. Each finds its own parts in the text, if there are any.
namespace clgauge::importing {

void readClpeakText(Findings& findings);
void readClpeakXml(Findings& findings);
void readClpeakJson(Findings& findings);
void readClpeakCsv(Findings& findings);
void readViennaCl(Findings& findings);
void readOpenClBenchmark(Findings& findings);
void readVkpeak(Findings& findings);
void readLlamaBench(Findings& findings);
void readHashcat(Findings& findings);

} // namespace clgauge::importing
