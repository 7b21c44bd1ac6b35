#pragma once

#include <QString>

namespace clgauge::importing {

// Undoes what terminals, editors, mail programs and forums do to text: line ends, odd spaces, control characters,
// colours, quote marks and emphasis.
QString cleanPastedText(const QString& text);

// One line without control characters, cut to maxNameLength.
QString cleanName(QStringView text);

} // namespace clgauge::importing
