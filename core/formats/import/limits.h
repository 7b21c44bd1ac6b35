#pragma once

namespace clgauge::importing {

// Input past these is refused, as is a file past maxFileBytes.
inline constexpr int maxFilesPerFolder = 5000;
inline constexpr int maxRunsPerFile = 1000;
inline constexpr int maxRowsPerFile = 200'000;
inline constexpr int maxLinesPerFile = 1'000'000;
inline constexpr int maxXmlDepth = 100;
inline constexpr int maxXmlAttributes = 100;
inline constexpr int maxCsvColumns = 100;
inline constexpr int maxTestIdLength = 200;

// Past this, what is left out is counted, not quoted.
inline constexpr int maxMentions = 40;

// Texts past these numbers of characters are cut.
inline constexpr int maxNameLength = 256;
inline constexpr int maxLogLength = 16'000;
inline constexpr int maxKeptTextLength = 4 << 20; // The original text, in all of a file's runs together.

} // namespace clgauge::importing
