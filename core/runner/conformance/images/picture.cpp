#include "core/runner/conformance/images/picture.h"

#include "core/runner/conformance/functions/dice.h"

namespace clgauge::conformance {
namespace {

using Addressing = Sampling::Addressing;

// The specification gives the filter's formula, but no precision. This is four times what 8-bit weights can lose.
constexpr Real filterTolerance = 1.0L / 64;

struct Tap {
    int index; // Outside the image, it stands for the border.
    Real weight;
};

int addressed(int index, int size, Addressing addressing)
{
    if (addressing == Addressing::Repeat)
        return (index % size + size) % size;
    if (addressing == Addressing::MirroredRepeat) {
        const int folded = (index % (2 * size) + 2 * size) % (2 * size);
        return std::min(folded, 2 * size - 1 - folded);
    }
    return addressing == Addressing::ClampToEdge ? std::clamp(index, 0, size - 1) : index;
}

QList<Tap> tapsAlong(const Picture& picture, qsizetype axis, Real coordinate, const Sampling& sampling)
{
    const int size = picture.sizes[axis];
    if (picture.isArray && axis == picture.sizes.size() - 1)
        return {{std::clamp(static_cast<int>(std::rint(coordinate)), 0, size - 1), 1}};
    const Real position = coordinate * (sampling.isNormalized ? size : 1) - (sampling.isLinear ? 0.5L : 0);
    const auto index = static_cast<int>(std::floor(position));
    if (!sampling.isLinear)
        return {{addressed(index, size, sampling.addressing), 1}};
    return {{addressed(index, size, sampling.addressing), 1 - (position - index)},
            {addressed(index + 1, size, sampling.addressing), position - index}};
}

// Empty where it reaches outside without an addressing mode.
std::optional<Color> sampled(const Picture& picture, Arguments coordinate, const Sampling& sampling)
{
    constexpr int outside = -1;
    QList<Tap> pixels{{0, 1}};
    for (qsizetype axis = picture.sizes.size() - 1; axis >= 0; --axis) {
        QList<Tap> finer;
        for (const Tap& tap : tapsAlong(picture, axis, coordinate[axis].real(), sampling)) {
            const bool isInside = tap.index >= 0 && tap.index < picture.sizes[axis];
            if (!isInside && sampling.addressing == Addressing::None)
                return std::nullopt;
            for (const Tap& pixel : pixels)
                finer.append(
                    {isInside && pixel.index != outside ? pixel.index * picture.sizes[axis] + tap.index : outside,
                     pixel.weight * tap.weight});
        }
        pixels = finer;
    }
    Color sum{-0.0L, -0.0L, -0.0L, -0.0L};
    for (const Tap& pixel : pixels) {
        const Color color =
            pixel.index == outside ? picture.format.border() : picture.format.colorAt(picture.pixels, pixel.index);
        for (std::size_t i = 0; i < sum.size(); ++i)
            sum.at(i) += pixel.weight * color.at(i);
    }
    return sum;
}

Rows coordinatesOf(const Picture& picture, int pixel)
{
    Rows row(4);
    for (qsizetype axis = 0; axis < picture.sizes.size(); pixel /= picture.sizes[axis++])
        row[axis] = pixel % picture.sizes[axis];
    return row;
}

Rows samplePoints(const Picture& picture, const Sampling& sampling, Type type)
{
    // Only unnormalized coordinates must find the right side of a pixel's very edge.
    const std::array fractions{0.25L, 0.5L, 0.75L, sampling.isNormalized ? 0.375L : 0,
                               sampling.isNormalized ? 0.625L : 0.984375L};
    Dice dice(12);
    Rows rows;
    for (int i = 0; i < 4 * 256; ++i) {
        const int size = picture.sizes.value(i % 4, 1);
        const bool isLayer = picture.isArray && i % 4 == picture.sizes.size() - 1;
        // How a layer is chosen is the same for all samplers, so one of them tries the hard cases.
        const bool isPlain = isLayer && sampling != Sampling{.addressing = Addressing::ClampToEdge};
        const int reach = sampling.addressing == Addressing::None || isPlain || dice.below(2) ? 0 : 2 * size;
        const Real whole = dice.between(-reach, size - 1 + reach);
        const Real position = whole + (isFloat(type) && !isPlain ? dice.oneOf(fractions) : 0);
        rows.push_back(Number::rounded(type, sampling.isNormalized && !isLayer ? position / size : position).bits);
    }
    return rows;
}

} // namespace

QList<Sampling> Sampling::every()
{
    QList<Sampling> list;
    for (const bool linear : {false, true}) {
        for (const auto mode : {Addressing::None, Addressing::ClampToEdge, Addressing::Clamp})
            list << Sampling{false, mode, linear} << Sampling{true, mode, linear};
        list << Sampling{true, Addressing::Repeat, linear} << Sampling{true, Addressing::MirroredRepeat, linear};
    }
    return list;
}

int Picture::pixelCount() const
{
    return std::reduce(sizes.begin(), sizes.end(), 1, std::multiplies());
}

Function Picture::read(Type colorType, const Profile& profile) const
{
    Function function = sample({}, Type::Int, profile);
    function.results = {{colorType, 4}};
    function.inputs = [picture = *this] {
        Rows rows;
        for (int pixel = 0; pixel < picture.pixelCount(); ++pixel)
            std::ranges::copy(coordinatesOf(picture, pixel), std::back_inserter(rows));
        return rows;
    };
    return function;
}

Function Picture::sample(const Sampling& sampling, Type coordinateType, const Profile& profile) const
{
    const auto reference = [picture = *this, sampling, profile](Arguments x, Results r) {
        const std::optional<Color> color = sampled(picture, x, sampling);
        if (color && !sampling.isLinear)
            picture.format.acceptRead(*color, r, profile);
        for (std::size_t i = 0; color && sampling.isLinear && i < r.size(); ++i)
            r[i].within(color->at(i), filterTolerance);
    };
    return {"read",
            {{coordinateType, 4}},
            {{format.colorType(), 4}},
            [picture = *this, sampling, coordinateType] { return samplePoints(picture, sampling, coordinateType); },
            reference,
            Function::Form::Scalar};
}

Function Picture::write(Type colorType) const
{
    const auto inputs = [picture = *this, colorType] {
        const Rows colors = picture.format.colorsToWrite(picture.pixelCount(), colorType);
        Rows rows;
        for (int pixel = 0; pixel < picture.pixelCount(); ++pixel) {
            std::ranges::copy(coordinatesOf(picture, pixel), std::back_inserter(rows));
            std::copy_n(colors.begin() + 4 * pixel, 4, std::back_inserter(rows));
        }
        return rows;
    };
    return {"write",
            {{Type::Int, 4}, {colorType, 4}},
            {format.stored()},
            inputs,
            [pixelFormat = format](Arguments x, Results r) { pixelFormat.acceptWritten(x.last(4), r); },
            Function::Form::Scalar};
}

Profile profileForImages(Profile profile)
{
    profile.floats = profile.halves = {.hasDenormals = false};
    return profile;
}

} // namespace clgauge::conformance
