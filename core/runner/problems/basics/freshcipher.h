#pragma once

#include <QRandomGenerator>

#include <array>
#include <bit>

namespace clgauge::problems {

// What the kernel whose compiling is timed computes. Its keys are new each time, so that no cache knows it.
struct FreshCipher {
    quint32 resultOf(quint32 id) const
    {
        quint32 x = id;
        quint32 y = ~id;
        quint32 sum = 0;
        for (int round = 0; round < 16; ++round) {
            sum += 0x9E3779B9;
            x += (std::rotl(y, 5) + keys[0]) ^ (y + sum);
            y += (std::rotl(x, 11) + keys[1]) ^ (x + sum);
        }
        return (x > y ? x / (id + 3) : y % (id + 7)) | 1;
    }

    std::array<quint32, 2> keys{QRandomGenerator::system()->generate(), QRandomGenerator::system()->generate()};
};

} // namespace clgauge::problems
