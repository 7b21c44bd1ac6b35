#include "core/runner/problems/forces.h"

#include <algorithm>
#include <array>

namespace clgauge::problems {

namespace {

// Four numbers between 1 and 2 for each.
std::vector<float> randomParticles(quint32 seed, qint64 count)
{
    std::vector<float> values = randomReals<float>(seed, 4 * count);
    std::ranges::transform(values, values.begin(), [](float value) { return std::abs(value); });
    return values;
}

struct Separation {
    Separation(const std::vector<float>& particles, qint64 from, qint64 to, double softening)
        : square(softening)
    {
        for (int axis = 0; axis < 3; ++axis) {
            offset.at(axis) = particles[4 * to + axis] - particles[4 * from + axis];
            square += offset.at(axis) * offset.at(axis);
        }
    }

    void addTo(double* result, double strength, double energy) const
    {
        for (int axis = 0; axis < 3; ++axis)
            result[axis] += offset.at(axis) * strength;
        result[3] += energy;
    }

    std::array<double, 3> offset{};
    double square;
};

} // namespace

// The faintest body adds over 0.5 to a potential, which is ten times the tolerance.
Gravity::Gravity(qint64 clusterSize)
    : bodies(randomParticles(4, clusterSize))
    , fields{std::vector<double>(bodies.size()), 1e-4 * static_cast<double>(clusterSize)}
{
    for (qint64 i = 0; i < clusterSize; ++i) {
        for (qint64 j = 0; j < clusterSize; ++j) {
            const Separation apart(bodies, i, j, softening);
            const double potential = bodies[4 * j + 3] / std::sqrt(apart.square);
            apart.addTo(&fields.expected[4 * i], potential / apart.square, potential);
        }
    }
}

// The faintest pair adds over 0.5 to an energy.
AtomCell::AtomCell()
    : atoms(randomParticles(8, atomCount))
    , forces{std::vector<double>(atoms.size()), 0.02}
{
    for (qint64 i = 0; i < atomCount; ++i) {
        for (int k = 0; k < neighbours; ++k) {
            const qint64 j = ((i / clusterSize + 1) * clusterSize + k) % atomCount;
            const Separation apart(atoms, j, i, softening);
            const double coulomb = double{atoms[4 * i + 3]} * atoms[4 * j + 3] / std::sqrt(apart.square);
            const double sixth = std::pow(sigmaSquared / apart.square, 3);
            apart.addTo(&forces.expected[4 * i], (coulomb + sixth * (12 * sixth - 6)) / apart.square,
                        coulomb + sixth * (sixth - 1));
        }
    }
}

} // namespace clgauge::problems
