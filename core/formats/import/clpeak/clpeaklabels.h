#pragma once

#include "core/formats/import/clpeak/clpeaktests.h"
#include "core/formats/import/labelscanner.h"

// The labels of clpeak's text in all its layouts, and what they tell by themselves.
namespace clgauge::importing {

inline constexpr auto mixbench = "mixbench";
inline constexpr auto zePeak = "ze_peak (Level Zero)";

const QRegularExpression& clpeakLabels();

// The back end, or the other tool, that alone prints the label's "sign".
QString ownerOfSign(const Label& label);
// The back end that a digest names above its rows, if it does.
QString backendNamedIn(const QString& text, bool mayHaveBackends);
// The only test that has this row, if there is just one.
const ClpeakTest* testOfRow(QStringView row);

std::optional<Figure> figureOf(const Label& label);

} // namespace clgauge::importing
