#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <functional>

namespace clgauge {

// Foreign text made fit to show: control characters become spaces, and what passes the length an ellipsis.
QString oneLine(const QString& text, qsizetype maxLength = 200);

// Without a terminal's sequences for colours, titles and the like, and without lone surrogates.
QString withoutEscapeCodes(const QString& text);
// The same, and no other control character than line breaks and tabs is left.
QString printable(const QString& text);

// Leaves out the empty parts.
QString joined(QStringList parts, const QString& separator);

// The same, with the dots that part the facts on one line of the window.
inline const QString dotBetweenFacts = QStringLiteral(" · ");
QString dotted(const QStringList& parts);

// Unlike QString::replace(), it takes time and memory in proportion to the text, however many matches there are.
QString replaced(const QString& text, const QRegularExpression& pattern,
                 const std::function<QString(const QRegularExpressionMatch&)>& replacement);

} // namespace clgauge
