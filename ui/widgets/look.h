#pragma once

// The measures that give every page and picture one look. The colours are in colors.h and, for charts, ChartTheme.
namespace clgauge::look {

// In pixels.
inline constexpr int tightGap = 4;
inline constexpr int gap = 8;
inline constexpr int wideGap = 14; // Also a page's margin.
inline constexpr int radius = 6;

// Type sizes, as multiples of the body's.
inline constexpr double smallType = 0.9;
inline constexpr double leadType = 1.15; // The sentence that gives a page's answer.
inline constexpr double headingType = 1.5;
inline constexpr double figureType = 1.9;

} // namespace clgauge::look
