#pragma once

#include <QString>

namespace clgauge::importing {

// Undoes what terminals, editors and mail programs do to text: line ends, odd spaces, NULs, colours and quote marks.
QString cleanPastedText(const QString& text);

// One line without control characters, cut to maxNameLength.
QString cleanName(QStringView text);

} // namespace clgauge::importing
