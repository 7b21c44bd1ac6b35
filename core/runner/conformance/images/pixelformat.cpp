#include "core/runner/conformance/images/pixelformat.h"

#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/inputs.h"

namespace clgauge::conformance {
namespace {

using Encoding = PixelFormat::Encoding;

constexpr qsizetype alpha = 3;

// An intensity or a luminance is written from red.
qsizetype componentOf(char channel)
{
    return std::max<qsizetype>(QByteArrayView("RGBA").indexOf(channel), 0);
}

Real fullScale(const PixelFormat& format, qsizetype channel)
{
    return std::scalbn(1.0L, format.bitCounts[channel] - (format.encoding == Encoding::Snorm)) - 1;
}

Real fromSrgb(Real value)
{
    return value <= 0.04045L ? value / 12.92L : std::pow((value + 0.055L) / 1.055L, 2.4L);
}

Real toSrgb(Real value)
{
    return value < 0.0031308L ? 12.92L * value : 1.055L * std::pow(value, 1 / 2.4L) - 0.055L;
}

// In units of the channel's last bit.
Real scaledForWriting(const PixelFormat& format, qsizetype channel, Real value)
{
    const Real clamped =
        std::isnan(value) ? 0 : std::clamp(value, format.encoding == Encoding::Snorm ? -1.0L : 0.0L, 1.0L);
    return fullScale(format, channel) * (format.isSrgb && format.channels[channel] != 'A' ? toSrgb(clamped) : clamped);
}

void acceptPacked(const PixelFormat& format, Arguments color, Accepted& result)
{
    Rows patterns{0};
    int shift = 0;
    for (qsizetype channel = 0; channel < format.channels.size(); shift += format.bitCounts[channel++]) {
        const Real exact = scaledForWriting(format, channel, color[componentOf(format.channels[channel])].real());
        Rows longer;
        for (Bits value = 0; value >> format.bitCounts[channel] == 0; ++value) {
            if (format.channels[channel] != 'x' && std::abs(static_cast<Real>(value) - exact) > 0.6L)
                continue;
            for (const Bits pattern : patterns)
                longer.push_back(pattern | value << shift);
        }
        patterns = longer;
    }
    for (const Bits pattern : patterns)
        result.bits(pattern);
}

} // namespace

int PixelFormat::bytes() const
{
    return std::reduce(bitCounts.begin(), bitCounts.end()) / 8;
}

Operand PixelFormat::stored() const
{
    if (isPacked())
        return {integerType(bytes(), false)};
    const Type floatType = bitCounts[0] == 16 ? Type::Half : Type::Float;
    const Type wholeType = integerType(bitCounts[0] / 8, encoding == Encoding::Snorm || encoding == Encoding::Signed);
    return {encoding == Encoding::Float ? floatType : wholeType, static_cast<int>(channels.size())};
}

Type PixelFormat::colorType() const
{
    if (encoding == Encoding::Signed || encoding == Encoding::Unsigned)
        return integerType(4, encoding == Encoding::Signed);
    return Type::Float;
}

Color PixelFormat::colorAt(const QByteArray& pixels, qint64 index) const
{
    Color color{0, 0, 0, 1};
    int shift = 0;
    for (qsizetype channel = 0; channel < channels.size(); shift += bitCounts[channel++]) {
        Number number = Number::at(stored().type, pixels, index * bytes() + (isPacked() ? 0 : shift / 8));
        if (isPacked())
            number.bits = number.bits >> shift & ((Bits{1} << bitCounts[channel]) - 1);
        Real value = number.real();
        if (encoding == Encoding::Unorm || encoding == Encoding::Snorm)
            value = std::max(value / fullScale(*this, channel), -1.0L);
        const char name = channels[channel];
        if (name == 'I' || name == 'L')
            color = {value, value, value, name == 'I' ? value : 1};
        else if (name != 'x')
            color.at(componentOf(name)) = isSrgb && name != 'A' ? fromSrgb(value) : value;
    }
    return color;
}

Color PixelFormat::border() const
{
    return {0, 0, 0, channels.contains('A') || channels.contains('I') ? 0.0L : 1.0L};
}

void PixelFormat::acceptRead(const Color& color, Results results, const Profile& profile) const
{
    for (std::size_t i = 0; i < color.size(); ++i) {
        const Real value = color.at(i);
        const bool isRounded =
            (encoding == Encoding::Unorm || encoding == Encoding::Snorm) && value != std::trunc(value);
        if (isRounded && isSrgb && i != alpha)
            results[i].within(value, fromSrgb(toSrgb(value) + 0.5L / 255) - value);
        else if (isRounded && bitCounts[0] < 8) // No limit is given for these, so it must only be the nearest step.
            results[i].within(value, 0.5L / 63);
        else if (isRounded)
            results[i].withinUlps(value, profile.isEmbedded ? 2 : 1.5);
        else
            results[i].rounded(value);
    }
}

void PixelFormat::acceptWritten(Arguments color, Results results) const
{
    if (isPacked())
        return acceptPacked(*this, color, results[0]);
    for (qsizetype channel = 0; channel < channels.size(); ++channel) {
        const Real value = color[componentOf(channels[channel])].real();
        if (encoding != Encoding::Unorm && encoding != Encoding::Snorm) {
            results[channel].rounded(value);
            results[channel].rounded(value, Rounding::TowardZero);
            continue;
        }
        // The product with the full scale is a float, and so is rounded itself.
        results[channel].within(scaledForWriting(*this, channel, value), 0.6L + 0x1p-23L * fullScale(*this, channel));
        if (encoding == Encoding::Snorm && value < -1)
            results[channel].rounded(value * fullScale(*this, channel));
    }
}

QByteArray PixelFormat::hardPixels(int count) const
{
    const auto [type, lanes] = stored();
    const Rows edges = edgesOf(type);
    Dice dice(9);
    QByteArray pixels(count * bytes(), 0);
    for (std::size_t i = 0; i < static_cast<std::size_t>(count) * lanes; ++i) {
        Bits bits = isFloat(type) ? Number::rounded(type, dice.scaled(-14, 14)).bits : dice.bits();
        if (bytesOf(type) == 1)
            bits = i / lanes + 85 * (i % lanes);
        else if (i % 3 == 0)
            bits = edges[i / 3 % edges.size()];
        Number{type, bits}.storeAt(pixels, static_cast<qint64>(i) * bytesOf(type));
    }
    return pixels;
}

QByteArray PixelFormat::plainPixels(int count) const
{
    const Type type = stored().type;
    Dice dice(10);
    QByteArray pixels(count * bytes(), 0);
    for (qint64 offset = 0; offset < pixels.size(); offset += bytesOf(type))
        Number::rounded(type, dice.uniform(0, isFloat(type) ? 1 : highestOf(type))).storeAt(pixels, offset);
    return pixels;
}

Rows PixelFormat::colorsToWrite(int count, Type type) const
{
    Rows values = edgesOf(type);
    Dice dice(11);
    if (encoding != Encoding::Unorm && encoding != Encoding::Snorm) {
        const Rows hard = conversionInputs(type, stored().type);
        while (std::ssize(values) < 4 * count)
            values.push_back(dice.oneOf(hard));
    }
    while (std::ssize(values) < 4 * count)
        values.push_back(Number::rounded(type, dice.uniform(encoding == Encoding::Snorm ? -1.1L : -0.1L, 1.1L)).bits);
    // Each value is met in more than one channel.
    Rows colors;
    for (int i = 0; i < 4 * count; ++i)
        colors.push_back(values[(i / 4 + i % 4 * (count - 7)) % values.size()]);
    return colors;
}

} // namespace clgauge::conformance
