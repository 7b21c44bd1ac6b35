#include "core/runner/problems/quantized.h"

#include <QFloat16>

#include <bit>

namespace clgauge::problems {

QuantizedProduct::QuantizedProduct()
    : nibbles(randomWords(11, rowPeriod * wordsPerRow))
    , y(rowPeriod)
{
    for (const quint32 word : randomWords(12, columns))
        x.push_back(static_cast<float>(word % 15 + 1) * (word >> 31 ? -1.0F : 1.0F));
    for (const quint32 word : randomWords(13, rowPeriod * scalesPerRow)) {
        const float scale = static_cast<float>(word % 15 + 1) / 16;
        const qint64 first = std::ssize(scales) * blockLength;
        for (qint64 i = first; i < first + blockLength; ++i) {
            const int weight = static_cast<int>(nibbles[i / 8] >> (i % 8 * 4) & 15) - 8;
            y[i / columns] += scale * static_cast<float>(weight) * x[i % columns];
        }
        scales.push_back(std::bit_cast<quint16>(qfloat16(scale)));
    }
}

} // namespace clgauge::problems
