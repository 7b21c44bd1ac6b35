#include "core/runner/problems/fourier.h"

#include <numbers>

namespace clgauge::problems {

// Every input adds at least 1.4 to the size of every output.
Fourier::Fourier()
    : signal(randomReals<float>(9, 3 * 2 * points))
    , spectra{{}, 2e-3}
{
    std::vector<double> cosines;
    std::vector<double> sines;
    for (int k = 0; k < points; ++k) {
        cosines.push_back(std::cos(2 * std::numbers::pi * k / points));
        sines.push_back(-std::sin(2 * std::numbers::pi * k / points));
        if (k < points / 2)
            twiddles.insert(twiddles.end(), {static_cast<float>(cosines[k]), static_cast<float>(sines[k])});
    }
    // By the definition, which shares no idea with the kernels.
    for (qint64 out = 0; out < std::ssize(signal) / 2; ++out) {
        const float* in = &signal[2 * (out - out % points)];
        double real = 0;
        double imaginary = 0;
        for (qint64 n = 0; n < points; ++n) {
            const qint64 turn = n * out % points;
            real += in[2 * n] * cosines[turn] - in[2 * n + 1] * sines[turn];
            imaginary += in[2 * n] * sines[turn] + in[2 * n + 1] * cosines[turn];
        }
        spectra.expected.insert(spectra.expected.end(), {real, imaginary});
    }
}

} // namespace clgauge::problems
