#pragma once

#include "core/formats/import/figure.h"
#include "core/formats/import/labelscanner.h"
#include "core/model/reading.h"

// The labels of clpeak's text in all three layouts, and what may follow a row's label.
namespace clgauge::importing {

const QRegularExpression& clpeakLabels();

std::optional<Figure> figureOf(const Label& label);
// clpeak prints two decimals, so a figure with fewer at the very end of the text is not whole.
bool isCutOff(const Label& label, const Figure& figure);
Reading failureInPlaceOfValue(const Label& label, bool isCut);

} // namespace clgauge::importing
