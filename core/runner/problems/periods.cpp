#include "core/runner/problems/periods.h"

#include <algorithm>

namespace clgauge::problems {

std::vector<quint32> randomWords(quint32 seed, qint64 count)
{
    std::vector<quint32> words(count);
    std::ranges::generate(words, std::mt19937(seed));
    return words;
}

} // namespace clgauge::problems
