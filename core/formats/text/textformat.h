#pragma once

#include "core/model/enumnames.h"

namespace clgauge {

enum class TextFormat { Text, Csv, Json, Markdown, BbCode, XenForo, VBulletin, Ascii, Html, Reddit, Discord };

// The values of --format.
constexpr auto enumNames(TextFormat)
{
    return std::array{"text",      "csv",   "json", "markdown", "bbcode", "xenforo",
                      "vbulletin", "ascii", "html", "reddit",   "discord"};
}

// CSV and JSON are for programs, and ignore language and locale.
bool isForPrograms(TextFormat format);
// Those, and ASCII, which has no letters for most other languages.
bool isAlwaysEnglish(TextFormat format);
// Whether the site can fold a long table away.
bool foldsDetails(TextFormat format);
// The most letters that a comment may have, on the strictest of the sites that take this format.
std::optional<qsizetype> letterLimit(TextFormat format);

QString fileSuffix(TextFormat format);

// Throws an Error that lists the names.
TextFormat textFormatNamed(const QString& name);

} // namespace clgauge
