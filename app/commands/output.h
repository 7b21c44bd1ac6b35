#pragma once

#include "core/formats/text/textformat.h"
#include "core/language/language.h"
#include "core/report/rowchoice.h"

#include <QCommandLineParser>

namespace clgauge {

void declareFormatOption(QCommandLineParser& parser);
// Throws an Error for an unknown format.
TextFormat formatOption(const QCommandLineParser& parser);
// Terminal text is for the user. For every other format, texts are English while the result lives.
[[nodiscard]] std::optional<ScopedLanguage> languageOf(TextFormat format);

// A report is built where its language is known.
using ReportMaker = std::function<Report()>;
ReportMaker publicReportOn(const QList<Run>& runs);
QList<ReportMaker> publicReportOnEach(const QList<Run>& runs);

// A text for a forum is as short as Share makes it. Terminal text has every row.
RowChoice usualRows(TextFormat format);

void printReports(const QList<ReportMaker>& makers, TextFormat format);

} // namespace clgauge
